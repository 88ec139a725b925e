"""JSON in and out, and the status of each refusal."""

import codecs
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, overload

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from baraha.core.errors import BarahaError
from baraha.core.i18n import _, speaking
from baraha.tables import errors
from baraha.web import wire
from baraha.web.language import voice_of
from baraha.web.rendering import error_page

T = TypeVar("T")


class Unreadable(errors.Refusal):
    """Not JSON at all."""


class TooLarge(errors.Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__("too_large", _("That is too large: the limit is {limit} bytes.", limit=f"{limit:,}"))


_STATUSES: dict[type[BarahaError], int] = {
    Unreadable: 400,
    errors.NoSeat: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    TooLarge: 413,
    errors.TooFast: 429,
    errors.Unavailable: 503,
    BarahaError: 422,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    all_headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(value), status, all_headers, "application/json")


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def decode(text: bytes | str, shape: Any) -> Any:
    """JSON checked against a type, or a refusal that says what is wrong with it."""
    try:
        return _decoder(shape).decode(text)
    except msgspec.ValidationError as error:
        detail = repr(str(error)[:200])[1:-1]
        raise errors.Refusal("bad_request", _("The request has the wrong shape: {detail}.", detail=detail)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Unreadable("bad_json", _("The request is not JSON, or is nested too deeply.")) from None


async def read_bytes(request: Request, limit: int | None = None) -> bytes:
    """A request's body, of which no more is read than `limit`, or by default the server's limit on a message."""
    most = limit or request.app.state.tables.limits.message_bytes
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise TooLarge(most)
    except ClientDisconnect:
        raise Unreadable("bad_json", _("The request was cut short.")) from None
    return bytes(body)


@overload
async def read_body(request: Request, shape: type[T], limit: int | None = None) -> T: ...
@overload
async def read_body(request: Request, shape: object, limit: int | None = None) -> Any: ...
async def read_body(request: Request, shape: object, limit: int | None = None) -> Any:
    return decode((await read_bytes(request, limit)).removeprefix(codecs.BOM_UTF8), shape)


def token_of(request: Request) -> str | None:
    """The token in `Authorization: Bearer TOKEN`. A header of another scheme, such as a proxy's own, has none."""
    scheme, _space, token = request.headers.get("authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def refusal(connection: HTTPConnection, error: Exception) -> Response:
    """Any exception as an answer: JSON under /api, and a page elsewhere."""
    with speaking(*voice_of(connection)):
        status, code, message = explain(error)
    headers = {**_HEADERS.get(status, {}), **(getattr(error, "headers", None) or {})}
    if connection.scope["type"] == "websocket" or connection.scope["path"].startswith(("/api", "/healthz")):
        return json_response(wire.Error(code, message), status, headers)
    page = error_page(connection, status, message if isinstance(error, BarahaError) else None)
    page.headers.update(headers)
    return page


def explain(error: Exception) -> tuple[int, str, str]:
    """An exception's status, stable code and message."""
    if isinstance(error, BarahaError):
        return next(status for kind, status in _STATUSES.items() if isinstance(error, kind)), error.code, str(error)
    if not isinstance(error, HTTPException):
        return 500, "server_error", _("Something went wrong on the server. Try again in a moment.")
    if error.status_code == 404:
        return 404, "not_found", _("There is nothing at this address.")
    if error.status_code == 405:
        return 405, "wrong_method", _("This address does not take that method.")
    return error.status_code, "bad_request", error.detail

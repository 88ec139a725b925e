"""What every request passes first: the Host, Origin and rate checks. And the headers that every answer gets."""

import logging
import time

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from baraha.core.errors import BarahaError, quoted
from baraha.core.i18n import _
from baraha.tables.errors import Forbidden
from baraha.web.answers import TooLarge, refusal
from baraha.web.metrics import Metrics
from baraha.web.quotas import Quotas, client_of
from baraha.web.site import Site

requests_logger = logging.getLogger("baraha.requests")

LARGEST_BODY = 2_000_000
"""Whatever a route allows. The largest thing that anyone uploads is a record."""

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
# Browsers ignore the opener policy on plain HTTP, and complain of it in the console.
_PLAIN_HEADERS = [header for header in _HEADERS if header[0] != b"cross-origin-opener-policy"]


class Guard:
    def __init__(self, app: ASGIApp, site: Site, quotas: Quotas, metrics: Metrics, largest_body: int) -> None:
        self.app = app
        self._site = site
        self._quotas = quotas
        self._metrics = metrics
        self._largest_body = largest_body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        app = self.app
        try:
            self._check(scope)
        except BarahaError as error:
            app = refusal(HTTPConnection(scope), error)
        if scope["type"] == "websocket":
            return await app(scope, receive, send)

        started, status = time.perf_counter(), 500

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = _HEADERS if scope["scheme"] == "https" else _PLAIN_HEADERS
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            await app(scope, receive, send_with_headers)
        finally:
            # The route's pattern and not the path: a table's id is an invitation, and stays out of logs.
            route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - started
            self._metrics.count_request(route, status)
            requests_logger.debug(
                "%s %s %s %d %.1f ms", client_of(scope), scope["method"], route, status, seconds * 1e3
            )
        return None

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if scope["path"] != "/healthz" and not self._site.answers_to(host):
            message = _("This server does not answer to {host}. Its owner can add --allow-host.", host=quoted(host))
            raise Forbidden("wrong_host", message)
        is_read = scope.get("method") in ("GET", "HEAD")
        if origin is not None and not is_read and not self._site.is_own(origin, host):
            raise Forbidden("wrong_origin", _("Pages on other sites may not use this server."))
        self._quotas.requests.spend(client_of(scope))
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length[:20]) > self._largest_body:
            raise TooLarge(self._largest_body)

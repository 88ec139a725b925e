"""The HTTP API. `baraha.web.wire` lists it, and docs/http-api.md explains it."""

import time

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from baraha.core.errors import quoted
from baraha.core.i18n import _
from baraha.core.rules import whole_number
from baraha.tables import commands, tokens
from baraha.tables.errors import NoSeat, NotFound, Refusal
from baraha.tables.live import LiveTable
from baraha.tables.service import Tables
from baraha.web import telling, wire
from baraha.web.answers import json_response, read_body, token_of
from baraha.web.history import history
from baraha.web.quotas import client_of

_TICKET_BYTES = 200


def tables_of(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def table_of(request: Request, fresh: bool = True) -> LiveTable:
    """The table of a route with `{id}` in it."""
    return await tables_of(request).get(request.path_params["id"].lower(), fresh)


def seat_of(request: Request, live: LiveTable) -> int | None:
    """The seat of the request's token, or None without one. A token that is no good is refused."""
    token = token_of(request)
    seat = live.seat_of(token)
    if token is not None and seat is None:
        raise NoSeat
    return seat


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise Refusal("bad_request", _("{value} is not a whole number.", value=quoted(text)))
    return number


async def create(request: Request) -> Response:
    wanted = await read_body(request, commands.NewTable)
    request.app.state.quotas.tables.spend(client_of(request.scope))
    table = (await tables_of(request).create(wanted)).table
    return json_response(wire.Created(table.id), 201, {"Location": f"/api/tables/{table.id}"})


async def show(request: Request) -> Response:
    live = await table_of(request)
    seat = seat_of(request, live)
    if (after := request.query_params.get("after")) is not None:
        with request.app.state.quotas.socket(client_of(request.scope)):
            await live.wait_past(_number(after), tables_of(request).limits.wait_seconds)
        seat = seat_of(request, live)
    return json_response(telling.table_state(live.table, seat, live.presence.everywhere))


async def sit(request: Request) -> Response:
    live = await table_of(request, fresh=False)
    body = await read_body(request, wire.SeatBody)
    outcome = await live.command(commands.Sit(_number(request.path_params["seat"]), body.name, body.take_over), None)
    return json_response(telling.reply(request, live.table.id, None, outcome))


async def move(request: Request) -> Response:
    live, token = await table_of(request, fresh=False), token_of(request)
    if not token:
        raise NoSeat
    body = await read_body(request, wire.MoveBody)
    started = time.perf_counter()
    await live.command(commands.Move(body.move, body.version), token)
    request.app.state.metrics.move_seconds.observe(time.perf_counter() - started)
    return json_response(telling.table_state(live.table, live.seat_of(token), live.presence.everywhere))


async def command(request: Request) -> Response:
    live = await table_of(request, fresh=False)
    asked: commands.Command = await read_body(request, commands.Command)
    if isinstance(asked, commands.Rematch):
        request.app.state.quotas.tables.spend(client_of(request.scope))
    outcome = await live.command(asked, token_of(request))
    return json_response(telling.reply(request, live.table.id, asked.id, outcome))


async def invitation(request: Request) -> Response:
    table = (await table_of(request, fresh=False)).table
    url = telling.table_url(request, table.id)
    local_only = request.app.state.site.local_only
    return json_response(wire.Invitation(url, tokens.show_code(table.code), telling.qr_image(url), local_only))


async def record(request: Request) -> Response:
    live, number = await table_of(request), _number(request.path_params["number"])
    text = msgspec.json.format(msgspec.json.encode(await live.record(number)), indent=1)
    name = f"{live.table.game}-{time.strftime('%Y-%m-%d', time.gmtime(live.table.updated))}-hand-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(text, headers=headers, media_type="application/json")


async def find_table(request: Request, code: str) -> str:
    """The id for a short code. A turn is spent before looking, so guesses sent all at once gain nothing."""
    guesses, client = request.app.state.quotas.wrong_codes, client_of(request.scope)
    guesses.spend(client)
    table_id = await tables_of(request).find_code(code)
    if table_id is None:
        raise NotFound("no_code", _("No table has that code. Check it with whoever invited you."))
    guesses.spend(client, -1)
    return table_id


async def by_code(request: Request) -> Response:
    return json_response(wire.Created(await find_table(request, request.path_params["code"])))


async def past_tables(request: Request) -> Response:
    tables = tables_of(request)
    most = tables.limits.history_tables
    tickets = (await read_body(request, wire.HistoryBody, (most + 1) * _TICKET_BYTES)).tables
    if len(tickets) > most:
        raise Refusal("bad_request", _("A history has at most {most} tables.", most=most))
    return json_response(history(await tables.briefs(ticket.id for ticket in tickets), tickets))


routes = [
    Route("/api/tables/{id}/moves", move, methods=["POST"]),
    Route("/api/tables/{id}", show),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables/{id}/seats/{seat}", sit, methods=["POST"]),
    Route("/api/tables/{id}/commands", command, methods=["POST"]),
    Route("/api/tables/{id}/invitation", invitation),
    Route("/api/tables/{id}/hands/{number}", record),
    Route("/api/codes/{code}", by_code),
    Route("/api/history", past_tables, methods=["POST"]),
]

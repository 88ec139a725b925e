"""The coach over HTTP: hints at a table, and the replay, review and retry of a record. See docs/coach.md.

Every request about a record carries the whole record as its body, and nothing is kept. So none of them can reach a
table, and any server can answer.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import msgspec
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from baraha import bots, coach
from baraha.coach.reviews import quickest_effort
from baraha.core.errors import BarahaError
from baraha.core.i18n import _
from baraha.core.record import MAX_BYTES
from baraha.tables.errors import Conflict, Forbidden, NoSeat, Refusal, Unavailable
from baraha.web import wire
from baraha.web.answers import json_response, read_bytes
from baraha.web.api import seat_of, table_of
from baraha.web.coaching import replays
from baraha.web.coaching.desk import Visit, visit
from baraha.web.rendering import render

_WAKING_SECONDS = 300
_POLL_SECONDS = 0.2
_STREAM_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # or nginx holds the progress back


class _Query(msgspec.Struct):
    seat: int | None = None
    open: bool = False
    start: int = 0
    move: str | None = None
    bots: str = "normal"


def _query(request: Request) -> _Query:
    try:
        return msgspec.convert(dict(request.query_params), _Query, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", _("The request has the wrong shape: {detail}.", detail=error)) from None


@asynccontextmanager
async def _opening(request: Request) -> AsyncIterator[tuple[Visit, replays.Opened]]:
    """A place at the desk, and the request's record. A slow upload holds no place."""
    seat, body = _query(request).seat, await read_bytes(request, MAX_BYTES)
    with visit(request) as turns:
        yield turns, await turns.run(partial(replays.open_record, body, seat))


def _no_turn() -> Conflict:
    return Conflict("not_your_turn", _("Hints come on your turn."))


async def table_hint(request: Request) -> Response:
    live = await table_of(request)
    seat, table = seat_of(request, live), live.table
    if seat is None:
        raise NoSeat
    if not table.hints:
        raise Forbidden("no_hints", _("Hints are off at this table."))
    # The view alone says whose turn it is, so a refusal cannot tell who else is being asked about a shown card.
    view = table.hand.view(seat) if table.hand and table.phase == "playing" else None
    if view is None or not view.legal_moves:
        raise _no_turn()
    with visit(request) as turns:
        return json_response(await turns.run(partial(coach.ready_hint, view)))


async def record_hint(request: Request) -> Response:
    async with _opening(request) as (turns, opened):
        hand = opened.hand
        if hand.to_move is None:
            raise _no_turn()
        return json_response(await turns.run(lambda: coach.ready_hint(hand.view(hand.to_move))))


async def replay(request: Request) -> Response:
    query = _query(request)
    async with _opening(request) as (turns, opened):
        return json_response(await turns.run(partial(replays.replay_of, opened, query.open, query.start)))


async def retry(request: Request) -> Response:
    query = _query(request)
    async with _opening(request) as (turns, opened):
        game = replays.Retry(opened, query.bots)
        if query.move is not None:
            await turns.run(partial(game.play, query.move))
        while await turns.run(game.advance):
            pass
        return json_response(game.answer())


async def review(request: Request) -> Response:
    """Lines of JSON: progress, and then the review. A bad record is refused before the first."""
    async with _opening(request) as (turns, opened):
        effort = quickest_effort(opened.hand)
        reviewer = await turns.run(partial(coach.Reviewer, opened.hand, opened.seat, effort))

    async def lines() -> AsyncIterator[bytes]:
        try:
            async for news in _reviewing(request, reviewer, is_compiled=effort > 0):
                yield msgspec.json.encode(news) + b"\n"
        except BarahaError as error:
            yield msgspec.json.encode({"error": wire.Error(error.code, str(error))}) + b"\n"

    return StreamingResponse(lines(), headers=_STREAM_HEADERS, media_type="application/x-ndjson")


async def _reviewing(request: Request, reviewer: coach.Reviewer, is_compiled: bool) -> AsyncIterator[dict[str, object]]:
    with visit(request) as turns:
        bots.warm_up()
        give_up = time.monotonic() + _WAKING_SECONDS
        while is_compiled and not bots.is_warm():
            if time.monotonic() > give_up:
                raise Unavailable("no_coach", _("The coach is not ready yet. Try again in a moment."))
            yield {"waking": True}
            await asyncio.sleep(_POLL_SECONDS)
        steps = reviewer.steps()
        while (done := await turns.run(lambda: next(steps, None))) is not None:
            yield {"done": done, "total": reviewer.total}
        yield {"review": await turns.run(reviewer.result)}


async def page(request: Request) -> Response:
    bots.warm_up()  # while the record is being chosen
    return render(request, "review.html", most_bytes=MAX_BYTES)


routes = [
    Route("/api/tables/{id}/hint", table_hint),
    Route("/review", page),
    Route("/api/review", review, methods=["POST"]),
    Route("/api/review/replay", replay, methods=["POST"], middleware=[Middleware(GZipMiddleware, compresslevel=3)]),
    Route("/api/review/retry", retry, methods=["POST"]),
    Route("/api/review/hint", record_hint, methods=["POST"]),
]

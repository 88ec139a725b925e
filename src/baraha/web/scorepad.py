"""The score pad's pages and API. docs/scorepad.md lists the routes."""

import time

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from baraha.core.rules import whole_number
from baraha.games import GAMES
from baraha.pads.edits import Configure, Edit
from baraha.pads.entries import Entry, Setup
from baraha.pads.export import write_csv
from baraha.pads.pad import SCORERS
from baraha.pads.sheet import quote, sheet
from baraha.pads.store import Pads
from baraha.web.answers import json_response, read_body
from baraha.web.quotas import client_of
from baraha.web.rendering import render
from baraha.web.telling import qr_image

LATEST = 20
"""The hands that are sent, unless more are asked for."""


def _find(request: Request) -> tuple[Pads, str]:
    return request.app.state.pads, request.path_params["id"].lower()


def _query(request: Request, name: str, default: int) -> int:
    number = whole_number(request.query_params.get(name))
    return default if number is None else number


async def start_page(request: Request) -> Response:
    return render(request, "scorepad/start.html", games=[GAMES[name] for name in SCORERS])


async def pad_page(request: Request) -> Response:
    pads, pad_id = _find(request)
    async with pads.open(pad_id) as pad:
        first = msgspec.json.encode(sheet(pad_id, pad, LATEST)).decode()
    response = render(request, "scorepad/pad.html", id=pad_id, game=pad.game, sheet=first)
    response.headers["X-Robots-Tag"] = "noindex"
    return response


async def download(request: Request) -> Response:
    pads, pad_id = _find(request)
    async with pads.open(pad_id) as pad:
        name = f"{pad.game.name}-score-pad-{time.strftime('%Y-%m-%d', time.gmtime())}.csv"
        headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        return Response(write_csv(pad), headers=headers, media_type="text/csv")


async def create(request: Request) -> Response:
    setup = await read_body(request, Setup)
    request.app.state.quotas.tables.spend(client_of(request.scope))
    pad_id = await request.app.state.pads.create(setup)
    return json_response({"id": pad_id}, 201, {"Location": f"/api/pads/{pad_id}"})


async def show(request: Request) -> Response:
    pads, pad_id = _find(request)
    async with pads.open(pad_id) as pad:
        if pad.version == _query(request, "after", 0):
            return json_response({"version": pad.version})
        return json_response(sheet(pad_id, pad, _query(request, "hands", LATEST)))


async def edit(request: Request) -> Response:
    pads, pad_id = _find(request)
    asked: Edit = await read_body(request, Edit)
    if isinstance(asked, Configure):  # as dear as starting a pad, or dearer
        request.app.state.quotas.tables.spend(client_of(request.scope))
    await pads.edit(pad_id, asked)
    return await show(request)


async def price(request: Request) -> Response:
    pads, pad_id = _find(request)
    entry = await read_body(request, Entry)
    async with pads.open(pad_id) as pad:
        return json_response(quote(pad, entry))


async def link(request: Request) -> Response:
    pads, pad_id = _find(request)
    async with pads.open(pad_id):
        site = request.app.state.site
        url = f"{site.base_url(request)}/scorepad/{pad_id}"
    return json_response({"url": url, "qr": qr_image(url), "local_only": site.local_only})


routes = [
    Route("/scorepad", start_page),
    Route("/scorepad/{id}.csv", download),
    Route("/scorepad/{id}", pad_page),
    Route("/api/pads", create, methods=["POST"]),
    Route("/api/pads/{id}", show),
    Route("/api/pads/{id}/edits", edit, methods=["POST"]),
    Route("/api/pads/{id}/quote", price, methods=["POST"]),
    Route("/api/pads/{id}/link", link),
]

"""The application: every route, behind the guards.

Routes find what they share in `request.app.state`: `tables`, `pads`, `database`, `site`, `quotas` and `metrics`.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from baraha.core.errors import BarahaError
from baraha.pads.store import Pads
from baraha.tables.service import Tables
from baraha.web import api, assets, coaching, learn, metrics, pages, rulebook, scorepad, sockets
from baraha.web.answers import refusal
from baraha.web.guards import LARGEST_BODY, Guard
from baraha.web.language import LanguageMiddleware
from baraha.web.quotas import Quotas
from baraha.web.site import Site

ROUTES: list[BaseRoute] = [
    *api.routes,
    *sockets.routes,
    *metrics.routes,
    *assets.routes,
    *pages.routes,
    *coaching.routes,
    *scorepad.routes,
    *rulebook.routes,
    *learn.routes,
]


class _GzipPages:
    """The API's answers are small, frequent and sometimes secret, and static files compress themselves."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._zipped = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith(("/api/", "/static/"))
        await (self._zipped if is_page else self._plain)(scope, receive, send)


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(request, error)


def create_app(tables: Tables, site: Site) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with tables.running():
            yield

    app = Starlette(
        routes=ROUTES,
        middleware=[Middleware(_GzipPages)],
        exception_handlers=dict.fromkeys((BarahaError, HTTPException, Exception), _refuse),
        lifespan=lifespan,
    )
    state = app.state
    state.tables, state.database, state.site = tables, tables.database, site
    state.pads = Pads(tables.database, tables.limits)
    state.quotas = Quotas(tables.limits)
    state.metrics = metrics.Metrics(tables, state.quotas)
    largest_body = max(LARGEST_BODY, tables.limits.message_bytes)
    return LanguageMiddleware(Guard(app, site, state.quotas, state.metrics, largest_body))

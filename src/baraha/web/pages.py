"""The first page, a table's page, the history, and the manifest that puts Baraha on a home screen."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from baraha.core.i18n import _, voice
from baraha.games import GAMES
from baraha.web.api import table_of
from baraha.web.assets import static
from baraha.web.rendering import render


async def home(request: Request) -> Response:
    return render(request, "home.html", games=GAMES.values())


async def table(request: Request) -> Response:
    """The same page for everyone. It only looks, since chat apps open links too."""
    found = (await table_of(request)).table
    return render(request, "table.html", id=found.id, game=found.match.game, rules=found.rules)


async def history(request: Request) -> Response:
    return render(request, "history.html")


async def manifest(request: Request) -> Response:
    icons = [
        {"src": static(f"art/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": "Baraha",
        "description": _("Play, learn and score Cuajo and Pekwa, the Filipino card games."),
        "lang": voice.get().language,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#14503c",
        "theme_color": "#0e3b2c",
        "icons": icons,
    }
    return JSONResponse(app, media_type="application/manifest+json")


routes = [
    Route("/", home),
    Route("/t/{id}", table),
    Route("/history", history),
    Route("/manifest.webmanifest", manifest),
]

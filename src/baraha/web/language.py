"""Which language a browser is answered in: the player's own choice, or else what the browser asks for."""

import re
from functools import cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from baraha.core.i18n import Voice, languages, speaking

_ALIASES = {"tl": "fil"}
_OWN_NAMES = {"pam": "Kapampangan"}  # Babel calls it after its province
_RANGE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?")


def best_language(accept_language: str) -> str:
    """The language that an Accept-Language header likes best among those that there are."""
    best, best_weight = "en", 0.0
    for wish in accept_language[:500].lower().split(","):
        if found := _RANGE.fullmatch(wish):
            language, weight = _ALIASES.get(found[1], found[1]), float(found[2] or 1)
            if language in languages() and weight > best_weight:
                best, best_weight = language, weight
    return best


def voice_of(connection: HTTPConnection) -> Voice:
    """How to speak on a request or a socket. `static/preferences.js` writes the cookies."""
    language = connection.cookies.get("language", "")
    if language not in languages():
        language = best_language(connection.headers.get("accept-language", ""))
    return Voice(language, connection.cookies.get("card_names") == "table")


@cache
def language_name(code: str) -> str:
    """A language's name for itself, or its English name where Babel has no other."""
    from babel import Locale, localedata

    name = Locale.parse(code).display_name if localedata.exists(code) else Locale("en").languages.get(code)
    return _OWN_NAMES.get(code, name or code)


class LanguageMiddleware:
    """Write every message of a request or a socket in its player's language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(*(Voice() if scope["type"] == "lifespan" else voice_of(HTTPConnection(scope)))):
            await self.app(scope, receive, send)

"""The static folder, served under one version so that browsers can keep every file for good."""

import hashlib
import json
import mimetypes
import posixpath
import re
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from baraha.core.i18n import LOCALE, catalogue, languages

STATIC = Path(__file__).parent / "static"

_IMPORT = re.compile(r'^(?:@?import\b[^;"]*|export\b[^;"]*\bfrom )"([^"]+\.(?:js|css))"', re.MULTILINE)
_MESSAGES = re.compile(r"messages[/\\](\w+)\.js")

# Some Windows hosts map these wrongly, and a browser refuses a module or a sprite of the wrong type.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


@cache
def version() -> str:
    """A digest of every static file and catalogue."""
    digest = hashlib.sha256()
    for path in sorted([*STATIC.rglob("*.*"), *LOCALE.glob("*.po")]):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def static(path: str) -> str:
    """The address of a file in the static folder."""
    return f"/static/{version()}/{path}"


@cache
def with_imports(entry: str) -> tuple[str, ...]:
    """A script or style sheet and all that it imports, so that a page can ask for them in one round trip."""
    found = [entry]
    for path in found:
        for relative in _IMPORT.findall((STATIC / path).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found)


@cache
def messages_script(language: str) -> str:
    """The part of a catalogue that the scripts use, for `i18n.js` to read."""
    source = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js")).replace("\\", "")
    used = {
        message: translation
        for message, translation in catalogue(language).items()
        if f'"{message}"' in source or f"'{message}'" in source
    }
    return f"globalThis.barahaMessages = {json.dumps(used, ensure_ascii=False, separators=(',', ':'))};\n"


class _VersionedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if messages := _MESSAGES.fullmatch(path):
            if messages[1] not in languages():
                raise HTTPException(404)
            response = Response(messages_script(messages[1]), media_type="text/javascript")
        else:
            response = await super().get_response(path, scope)
        # A page left open over an upgrade still gets its files, but must not keep them under the old version.
        is_current = scope["path_params"]["version"] == version()
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if is_current else "no-store"
        return response


routes = [Mount("/static/{version}", _VersionedFiles(directory=STATIC), middleware=[Middleware(GZipMiddleware)])]

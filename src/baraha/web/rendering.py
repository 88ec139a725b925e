"""Pages from Jinja templates, in the player's language."""

from functools import cache
from http import HTTPStatus
from pathlib import Path

import jinja2
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from baraha.core.i18n import _, languages, speaking, voice
from baraha.web.assets import static, with_imports
from baraha.web.house_rules import preset_values, value_words
from baraha.web.language import language_name, voice_of

THEMES = ("light", "dark")


def _translate(message: str, /, **values: object) -> Markup:
    """`_` for templates. The translation and the values are escaped, except values that are markup already."""
    text = escape(_(message))
    return text.format(**values) if values else text


def _translate_plural(singular: str, plural: str, n: int, /, **values: object) -> Markup:
    return _translate(singular if n == 1 else plural, n=n, **values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        _=_translate,
        ngettext=_translate_plural,
        static=static,
        with_imports=with_imports,
        voice=voice.get,
        languages=languages,
        language_name=language_name,
        preset_values=preset_values,
        value_words=value_words,
    )
    return environment


def render(request: HTTPConnection, template: str, *, status: int = 200, **context: object) -> HTMLResponse:
    theme = request.cookies.get("theme")
    page = _environment().get_template(template)
    html = page.render(request=request, theme=theme if theme in THEMES else "", **context)
    return HTMLResponse(html, status, {"Cache-Control": "private, no-cache", "Vary": "Accept-Language, Cookie"})


def error_page(request: HTTPConnection, status: int, message: str | None = None) -> HTMLResponse:
    """A page that says what went wrong and leads home."""
    with speaking(*voice_of(request)):  # a crash is reported from outside the middleware that sets the language
        if status == HTTPStatus.NOT_FOUND:
            heading, advice = _("There is nothing here"), _("Check that the whole link was copied.")
        elif status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            heading, advice = _("Something went wrong"), _("Your games are safe. Try again in a moment.")
        else:
            heading, advice = _("That did not work"), _("Go back and try again.")
        return render(request, "error.html", status=status, heading=heading, message=message or advice)

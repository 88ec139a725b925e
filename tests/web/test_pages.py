import asyncio
import json
import re

import httpx
import pytest
from markupsafe import Markup
from starlette.applications import Starlette
from starlette.middleware import Middleware

from baraha.core import i18n
from baraha.web import assets, pages, rendering
from baraha.web.language import LanguageMiddleware, best_language, language_name

CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Play against bots"
msgstr "Labanan ang <mga> bot"

msgid "Pass to {name}"
msgstr "Ipasa kay {name}"

msgid "There is nothing here"
msgstr "Walang laman dito"
"""


@pytest.fixture
def filipino(tmp_path, monkeypatch):
    """A small catalogue in place of the real ones."""
    (tmp_path / "fil.po").write_text(CATALOGUE)
    monkeypatch.setattr(i18n, "LOCALE", tmp_path)
    caches = (i18n.languages, i18n.catalogue, assets.messages_script)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


@pytest.fixture
def get():
    app = Starlette(
        routes=[*assets.routes, *pages.routes],
        middleware=[Middleware(LanguageMiddleware)],
        exception_handlers={404: lambda request, error: rendering.error_page(request, 404)},
    )
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    return lambda path, headers=None: asyncio.run(client.get(path, headers=headers))


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fil", "fil"),
        ("tl-PH,en;q=0.5", "fil"),
        ("FIL-ph, en-US;q=0.9", "fil"),
        ("en-PH,fil;q=0.9", "en"),
        ("en;q=0.3, tl ; q=0.8", "fil"),
        ("ceb,fil;q=0.7,en;q=0.6", "fil"),
        ("fil;q=0", "en"),
        ("fi-FI", "en"),
        ("*;q=x,,;", "en"),
    ],
)
def test_the_browsers_best_language_is_chosen(filipino, header, language):
    assert best_language(header) == language


def test_a_picked_language_beats_the_browsers(filipino, get):
    def language(**headers):
        return re.search(r'<html lang="(\w+)"', get("/", headers=headers).text)[1]

    assert language(**{"accept-language": "tl"}) == "fil"
    assert language(**{"accept-language": "tl", "cookie": "language=en"}) == "en"
    assert language(**{"accept-language": "tl", "cookie": "language=../x"}) == "fil"
    assert language(cookie="language=fil") == "fil"


def test_languages_are_named_even_where_babel_has_no_locale():
    names = {"en": "English", "fil": "Filipino", "pam": "Kapampangan", "ban": "Balinese", "zzz": "zzz"}
    assert {code: language_name(code) for code in names} == names


def test_translations_and_their_values_are_escaped(filipino, get):
    assert "Labanan ang &lt;mga&gt; bot" in get("/", headers={"accept-language": "fil"}).text
    template = rendering._environment().from_string('{{ _("Pass to {name}", name=name) }}')
    with i18n.speaking("fil"):
        assert template.render(name="<b>{x}") == "Ipasa kay &lt;b&gt;{x}"
        assert template.render(name=Markup("<b>Ana</b>")) == "Ipasa kay <b>Ana</b>"


def test_only_other_languages_load_messages_and_only_those_that_scripts_use(filipino, get):
    assert "/messages/" not in get("/").text
    address = re.search(r'src="([^"]+/messages/fil.js)"', get("/", headers={"accept-language": "fil"}).text)[1]
    script = get(address)
    assert json.loads(script.text.partition("=")[2].rstrip(";\n")) == {"Pass to {name}": "Ipasa kay {name}"}
    assert "immutable" in script.headers["cache-control"]
    assert get(assets.static("messages/xx.js")).status_code == 404


def test_a_missing_page_leads_home_in_the_players_language(filipino, get):
    answer = get("/nowhere", headers={"accept-language": "fil"})
    assert answer.status_code == 404
    assert "<h1>Walang laman dito</h1>" in answer.text


def test_only_a_known_theme_reaches_the_page(get):
    assert 'data-theme="dark"' in get("/", headers={"cookie": "theme=dark"}).text
    assert "data-theme" not in get("/", headers={"cookie": "theme=pink"}).text


def test_static_files_are_kept_for_good_under_their_own_version_only(get):
    current = get(assets.static("dom.js"))
    assert current.headers["content-type"].startswith("text/javascript")
    assert current.headers["content-encoding"] == "gzip"
    assert "immutable" in current.headers["cache-control"]
    stale = get("/static/0000000000/dom.js")
    assert (stale.text, stale.headers["cache-control"]) == (current.text, "no-store")


def test_the_manifest_names_icons_that_exist(get):
    manifest = get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert get(icon["src"]).content.startswith(b"\x89PNG")

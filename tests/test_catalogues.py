"""Every catalogue holds exactly the messages in the source, all translated, and the translations reach the player."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from baraha.core import i18n
from baraha.core.i18n import LOCALE, _, catalogue, languages, speaking
from baraha.core.views import Event
from baraha.games import GAMES
from baraha.web.assets import messages_script
from tests.support.client import TWO_CLAIMS, Client
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "baraha"
CALL = re.compile(r"""\b(?:_|N_|ngettext)\(\s*(["'`])((?:\\.|(?!\1).)*)\1""")
TYPED = re.compile(r"--[a-z][a-z-]*|\bbaraha (?:play|replay|review)\b")

each_language = pytest.mark.parametrize("language", languages()[1:])


def entries(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def pairs(language):
    """Each English form with its translation, which may be empty."""
    return [
        pair
        for message in entries(LOCALE / f"{language}.po")
        if message.id
        for pair in zip(forms(message.id), forms(message.string), strict=True)
    ]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def marked(path):
    """The messages in a file, found without Babel."""
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return {re.sub(r"\\(.)", r"\1", message) for _quote, message in CALL.findall(text)}
    return {
        node.args[0].value if isinstance(node.args[0], ast.Constant) else ast.unparse(node.args[0])
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in ("_", "N_", "ngettext")
        and isinstance(node.args[0], ast.Constant | ast.JoinedStr | ast.BinOp)
    }


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """What `make messages` finds in the source."""
    template = tmp_path_factory.mktemp("messages") / "messages.pot"
    words = ["pybabel", "--quiet", "extract", "--mapping-file", ROOT / "pyproject.toml", "--output", template, SOURCE]
    CommandLineInterface().run([str(word) for word in words])
    return [message for message in entries(template) if message.id]


@pytest.mark.parametrize("suffix", ["py", "html", "js"])
def test_the_extractor_finds_every_message(extracted, suffix):
    """It cannot see into an f-string on Python 3.11, nor read a message that is put together at run time."""
    written = {message for path in SOURCE.rglob(f"*.{suffix}") for message in marked(path)}
    assert written
    assert written - {form for message in extracted for form in forms(message.id)} == set()


@each_language
def test_a_catalogue_is_up_to_date(extracted, language):
    found = entries(LOCALE / f"{language}.po")
    assert {message.id for message in found if message.id} == {message.id for message in extracted}, "make messages"
    assert list(found.obsolete) == []


@each_language
def test_every_message_is_translated(language):
    assert [english for english, translation in pairs(language) if not translation.strip()] == []
    assert [message.id for message in entries(LOCALE / f"{language}.po") if message.id and message.fuzzy] == []


@each_language
@pytest.mark.parametrize("kept", [placeholders, lambda text: set(TYPED.findall(text))], ids=["placeholders", "options"])
def test_a_translation_keeps(language, kept):
    assert [pair for pair in pairs(language) if pair[1] and kept(pair[0]) != kept(pair[1])] == []


@each_language
def test_the_same_english_has_one_translation(language):
    """A message is looked up by its English alone, so a plural form must not differ from a message that it equals."""
    used = catalogue(language)
    assert [english for english, translation in pairs(language) if used.get(english, translation) != translation] == []


@each_language
def test_the_browser_is_sent_every_message_of_its_scripts(extracted, language):
    sent = json.loads(messages_script(language).partition("=")[2].rstrip(";\n"))
    in_scripts = [message for message in extracted if any(path.endswith(".js") for path, _line in message.locations)]
    assert in_scripts
    assert {form for message in in_scripts for form in forms(message.id)} - sent.keys() == set()


def test_an_unfinished_catalogue_leaves_the_rest_in_english(tmp_path, monkeypatch):
    (tmp_path / "fil.po").write_text(
        'msgid "Draw"\nmsgstr "Bunot"\n\n'
        'msgid "Take"\nmsgstr ""\n\n'
        '#, fuzzy\nmsgid "Pass"\nmsgstr "Tapon"\n\n'
        'msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] ""\nmsgstr[1] ""\n'
    )
    assert "fil" in languages()
    monkeypatch.setattr(i18n, "LOCALE", tmp_path)
    assert catalogue.__wrapped__("fil") == {"Draw": "Bunot"}


@pytest.mark.parametrize(
    ("game", "with_card", "without_card"),
    [
        ("cuajo", "draw show take discard secret claim win", "draw secret pass purro rescind served"),
        ("pekwa", "play", "pass win"),
    ],
)
def test_filipino_speaks_to_the_reader_and_of_the_others(game, with_card, without_card):
    """A name takes `si` or `ni`, which the word for "you" never does."""
    narrate, card = GAMES[game].narrate, GAMES[game].pack.cards[0]
    events = [Event(kind, 0, card) for kind in with_card.split()] + [Event(kind, 0) for kind in without_card.split()]
    for event in events:
        assert narrate(event, "You") == narrate(event, "Ana").replace("Ana", "You")
        with speaking("fil"):
            assert re.search(r" (si|ni) Ana\b", narrate(event, "Ana"))
            assert re.search(r" (ka|mo)\b", narrate(event, _("You")))


def test_filipino_comes_out_of_a_page_an_error_and_a_hint(tmp_path):
    filipino = catalogue("fil")
    with Server(tmp_path, deals=[TWO_CLAIMS]) as server, Client(server) as client:
        client.http.headers["Accept-Language"] = "fil-PH,en;q=0.5"
        page = client.http.get("/").text
        table = client.open("cuajo", hints=True)
        refusal = table.move(0, "draw").json()["message"]
        hint = table.get("/hint", 2).raise_for_status().json()
    assert filipino["Play against bots"] in page
    assert "Play against bots" not in page
    assert refusal == filipino["It is not your turn."] != "It is not your turn."
    assert re.fullmatch(r"(Itapon|Ilapag) ang \w+ ng (oros|kopas|espada|bastos)\b.*", hint["advice"])
    assert re.search(r"\b(ang|ng|sa)\b", hint["reason"])
    assert not re.search(r"\b(the|you|cards?)\b", hint["reason"], re.IGNORECASE)


def test_filipino_comes_out_of_the_terminal():
    cards = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko"
    words = ["--language", "fil", "score", cards, "--sowee", "5e", "--bounit", "alas ng espada", "--from", "discard"]
    settings = os.environ | {"COLUMNS": "200", "PYTHONUTF8": "1"}
    shown = subprocess.check_output([sys.executable, "-m", "baraha", *words], env=settings, encoding="utf-8")
    assert catalogue("fil")["Each opponent pays"] in shown
    assert "alas ng espada" in shown
    assert "Each opponent" not in shown

import subprocess
import sys

import pytest

import baraha
from baraha.cli import COMMANDS, language
from baraha.core import i18n
from baraha.games import GAMES

WIN = ("3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko", "--sowee", "5e", "--bounit", "Ae", "--from", "discard")


def test_version(run):
    assert run("--version")[:2] == (0, baraha.__version__ + "\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(run, command):
    assert f" {command} " in run("--help").out
    ran = run("help", command)
    assert ran.status == 0
    assert f"baraha {command}" in ran.out
    assert "--language" in ran.out


@pytest.mark.parametrize(("command", "games"), [("play", GAMES), ("score", ["cuajo"]), ("analyze", ["cuajo"])])
def test_help_shows_every_house_rule_and_preset(run, command, games):
    words = run(command, "--help").words
    for game in map(GAMES.get, games):
        for option in game.options:
            name = "secret-price" if option.name == "secret" and command != "play" else option.name.replace("_", "-")
            assert f"--{name} " in words
        assert all(preset in words for preset in game.presets)


def test_no_command_starts_the_server(run, monkeypatch):
    ports = []

    def start(*, port: int = 0):
        ports.append(port)

    monkeypatch.setattr("baraha.cli.serve.start", start)
    assert run().status == run("--port", "9").status == run("--table-names").status == 0
    assert ports == [0, 9, 0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["scor"], "no command 'scor'. Did you mean score?"),
        (["play", "pekwa", "--player", "5"], "no option '--player'. Did you mean --players?"),
        (["play", "pekwa", "--ACE-HIGH"], "Did you mean --ace-high?"),
        (["play", "pekwa", "--zzz"], "no option '--zzz'. For help: baraha play --help"),
        (["score", WIN[0], "--sowe", *WIN[2:]], "no option '--sowe'. Did you mean --sowee?"),
        (["score", *WIN[:5]], "--from is missing"),
        (["score", "--sowee"], "--sowee needs a value"),
        (["play", "pekwa", "--seed", "1", "--seed", "2"], "--seed is given more than once"),
        (["play", "pekwa", "--seed", "x"], "--seed is a whole number, not 'x'"),
        (["play", "pekwa", "--pace", "x"], "--pace is a number, not 'x'"),
        (["play", "pekwa", "cuajo"], "'cuajo' is one word too many"),
        (["play", "cuajo", "--partners=perhaps"], "--partners"),
        (["play", "--language", "xx"], "no language 'xx'"),
        (["play", "--language"], "--language needs a value"),
        (["play", "--\x1b[2J"], "\\x1b[2J"),
    ],
)
def test_usage_errors(run, words, cause):
    ran = run(*words)
    ran.refused(cause)
    assert ran.out == ""


@pytest.fixture
def filipino(tmp_path, monkeypatch):
    """A catalogue of two messages, so that these tests do not depend on the real one's wording."""
    messages = {"Each opponent pays": "BAYAD", "{option} is missing.": "WALA ANG {option}."}
    entries = [f'msgid "{english}"\nmsgstr "{other}"\n' for english, other in messages.items()]
    (tmp_path / "fil.po").write_text("\n".join(entries))
    monkeypatch.setattr(i18n, "LOCALE", tmp_path)
    for cached in (i18n.languages, i18n.catalogue):
        cached.cache_clear()
    yield
    for cached in (i18n.languages, i18n.catalogue):
        cached.cache_clear()


@pytest.mark.usefixtures("filipino")
def test_language_goes_anywhere_and_reaches_errors(run, monkeypatch):
    assert "BAYAD" in run("--language", "fil", "score", *WIN).out
    assert "BAYAD" in run("score", *WIN, "--language=TL").out
    run("score", *WIN[:5], "--language", "Filipino").refused("WALA ANG --from.")
    monkeypatch.setenv("LANGUAGE", "tl_PH")
    assert "BAYAD" in run("score", *WIN).out
    assert "BAYAD" not in run("score", *WIN, "--language", "en").out


@pytest.mark.usefixtures("filipino")
@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({}, "en"),
        ({"LANG": "fil_PH.UTF-8"}, "fil"),
        ({"LANG": "fil_PH", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "tl_PH", "LC_ALL": ""}, "fil"),
        ({"LANGUAGE": "ceb:tl:en"}, "fil"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_language_from_the_environment(monkeypatch, settings, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert language.from_environment() == code


def test_table_names(run):
    assert "alas espada" in run("score", *WIN, "--table-names").words


def test_completion(run, tmp_path):
    script = tmp_path / "baraha.bash"
    assert run("--install-completion", "--shell", "bash", "--output", script).status == 0
    assert all(word in script.read_text() for word in ("analyze", "--start-rank", "--no-partners"))
    assert "traditional" in run("__complete", "play", "cuajo", "--preset", "").out


@pytest.mark.usefixtures("data")
def test_score_loads_nothing_heavy():
    code = "import sys; from baraha.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    ran = subprocess.run([sys.executable, "-c", code, "score", *WIN], capture_output=True, text=True, check=True)
    assert "$0.90" in ran.stdout
    heavy = {"numba", "numpy", "sqlalchemy", "starlette", "babel", "pygments", "baraha.web", "baraha.cli.play"}
    assert not heavy & set(ran.stderr.split())

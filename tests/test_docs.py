"""The manual is true: its Python runs, its commands work, and its links lead somewhere."""

import doctest
import importlib
import json
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import baraha
from baraha.cli import build_app, language
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
ENDLESS = {"start", "serve", "backup", "prune"}
"""These need a server's database or never return, so only their options are checked here."""


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [(kind, code) for kind, code in found if kind in languages]


def lines(page, program):
    text = "".join(code for _kind, code in blocks(page, "sh")).replace("\\\n", " ")
    return [line for line in text.splitlines() if line.split()[:1] == [program]]


def pages_with(wanted):
    return pytest.mark.parametrize("page", [page for page in PAGES if wanted(page)], ids=lambda page: page.name)


@pages_with(lambda page: blocks(page, "python", "pycon"))
def test_python_in_the_manual(page, needs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for kind, code in blocks(page, "python", "pycon"):
        for extra in re.findall(r"\b(pyspiel|pettingzoo)\b", code):
            needs(extra)
        if kind == "python":
            exec(code, names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(example).failed == 0


def test_python_in_docstrings():
    packages = [module.name for module in pkgutil.iter_modules(baraha.__path__, "baraha.") if module.ispkg]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["baraha", *packages]]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)


@pytest.fixture
def shell(tmp_path):
    """Runs a line in a folder that holds `hand.json`, answering 1 to every prompt."""
    shutil.copy(ROOT / "tests/golden/record-v1-cuajo.json", tmp_path / "hand.json")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "XDG_DATA_HOME": str(tmp_path)}

    def run(line):
        done = subprocess.run(
            line, shell=True, cwd=tmp_path, env=env, input="1\n" * 400, capture_output=True, text=True
        )
        assert done.returncode == 0, (line, done.stdout[-500:], done.stderr)
        return done.stdout

    return run


@pages_with(lambda page: lines(page, "baraha"))
def test_commands_in_the_manual(page, shell):
    for line in lines(page, "baraha"):
        words = language.split_options(shlex.split(line, comments=True)[1:])[1]
        words = words if words and not words[0].startswith("-") else ["start", *words]
        if "completion" in line:
            continue  # it would change this machine's shell; tests/cli tries it in a scratch home
        if words[0] in ENDLESS:
            build_app().parse_args(words)
            continue
        if "last" in words:
            shell("baraha play pekwa --hands 1")
        shell(line)


@pages_with(lambda page: lines(page, "curl"))
def test_requests_in_the_manual(page, shell, tmp_path, missing):
    if not shutil.which("curl"):
        missing("curl")
    with Server(tmp_path, deals=[{"dealer": 3, "deal": {"hands": [["6h"], [], [], []]}}]) as server:
        known = {"localhost:8000": server.url}
        for line in lines(page, "curl"):
            for placeholder, value in known.items():
                line = line.replace(placeholder, value)
            answer = json.loads(shell(line.replace("curl", "curl --silent --fail-with-body", 1)).splitlines()[-1])
            known |= {key.upper(): answer[key] for key in ("id", "token") if key in answer}


@pages_with(bool)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], anchor

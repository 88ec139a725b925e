import io
import json
import sys
from typing import NamedTuple

import pytest

from baraha.cli import main, output
from baraha.tables.data import data_path


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """The output with its line breaks and columns closed up."""
        return " ".join(self.out.split())

    def refused(self, *causes):
        assert self.status == 2
        assert self.err.startswith("baraha: ")
        for cause in causes:
            assert cause in self.err


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A data folder of the test's own, and an English terminal 80 columns wide, here and in child processes."""
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "LC_ALL", "LC_MESSAGES", "ZDOTDIR"):
        monkeypatch.delenv(name, raising=False)
    settings = {"HOME": tmp_path, "XDG_DATA_HOME": tmp_path, "LANGUAGE": "en", "COLUMNS": 80, "PYTHONUTF8": 1}
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    for console in (output.console, output.error_console):
        monkeypatch.setattr(console, "_width", 80)
        monkeypatch.setattr(console, "_color_system", None)
    return data_path("saves").parent


@pytest.fixture
def run(data, capsys, monkeypatch):
    """Runs `baraha` in this process. `stdin` is text or bytes, or a list of lines."""

    def run(*words, stdin=""):
        typed = "".join(f"{line}\n" for line in stdin) if isinstance(stdin, list) else stdin
        stream = io.BytesIO(typed.encode() if isinstance(typed, str) else typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream, encoding="utf-8"))
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run

"""The command as its own process, on real terminals and pipes."""

import os
import re
import select
import signal
import subprocess
import sys

import pytest

from baraha.cli.terminal import saves

pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
pytestmark = pytest.mark.usefixtures("data")

BARAHA = [sys.executable, "-m", "baraha"]
PEKWA = ["play", "pekwa", "--seed", "1", "--pace", "0"]  # the person leads, and can play only 6h
PATIENCE = 60
COLOUR = re.compile(r"\x1b\[[\d;]*(?:3[1-6]|9[1-6])m")

# A child takes the terminal as its own before it becomes the command, so that Ctrl-C and hanging up reach it.
LOG_IN = (
    "import os, signal, sys; signal.signal(2, signal.SIG_DFL); os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
)


class Terminal:
    def __init__(self, words, settings):
        self.keyboard, theirs = pty.openpty()
        environment = os.environ | {"TERM": "xterm"} | settings
        self.process = subprocess.Popen([sys.executable, "-c", LOG_IN, *BARAHA, *words], stdin=theirs, env=environment)
        os.close(theirs)

    def read_until(self, text):
        shown = b""
        while not re.search(text, shown.decode(errors="ignore")):
            assert select.select([self.keyboard], [], [], PATIENCE)[0], shown
            shown += os.read(self.keyboard, 65536)
        return shown.decode(errors="ignore")

    def answer(self, line=None):
        """Type a line, and give all that is shown up to the next prompt."""
        if line is not None:
            os.write(self.keyboard, line.encode() + b"\n")
        return self.read_until(r"(\n|\?2004h|\?1034h)> $")

    def hang_up(self):
        if self.keyboard is not None:
            os.close(self.keyboard)
        self.keyboard = None


@pytest.fixture
def terminal():
    opened = []

    def open_terminal(*words, **settings):
        opened.append(Terminal(words, settings))
        return opened[-1]

    yield open_terminal
    for one in opened:
        one.process.kill()
        one.process.wait()
        one.hang_up()


def saved_moves():
    [sitting] = saves.unfinished(None).values()
    return sitting.hand.moves


# Python misses a signal that comes in the instant between the prompt and the wait for a key, until the line ends.
@pytest.mark.parametrize(("key", "status"), [(b"\x03\n", 130), (b"\x04", 0)], ids=["ctrl-c", "ctrl-d"])
def test_leaving_by_key_saves(terminal, key, status):
    game = terminal(*PEKWA)
    assert COLOUR.search(game.answer())
    game.answer("6h")
    os.write(game.keyboard, key)
    assert "Traceback" not in game.read_until("The game is saved")
    assert game.process.wait(PATIENCE) == status
    assert saved_moves()[0] == "6h"


@pytest.mark.parametrize("ending", ["closed", "SIGTERM"])
def test_losing_the_terminal_while_a_bot_thinks_saves(terminal, ending):
    game = terminal(*PEKWA[:-1], "10", NO_COLOR="1")
    shown = game.answer()
    assert "[6♥]" in shown
    assert not COLOUR.search(shown)
    os.write(game.keyboard, b"6h\n")
    game.read_until("You played")
    if ending == "closed":
        game.hang_up()
    else:
        game.process.send_signal(signal.SIGTERM)
    assert game.process.wait(PATIENCE) in (2, 128 + signal.SIGHUP, 128 + signal.SIGTERM)
    assert saved_moves()[0] == "6h"


def test_a_hot_seat_hand_is_only_ever_on_the_screen_that_is_wiped(terminal):
    game = terminal(*PEKWA, "--people", "4")
    shown = game.answer() + game.answer("") + game.answer("6h")
    before, private, after = re.split(r"\x1b\[\?1049[hl]", shown)
    assert "Your hand" in private
    assert private.endswith("\x1b[2J\x1b[H")
    assert "Your hand" not in before + after
    assert "Player 2, press Enter" in after


def test_an_ascii_pipe():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    typed = "9h\nhelp\n" + "1\n" * 100
    command = [*BARAHA, *PEKWA, "--hands", "1", "--people", "Niño"]
    ran = subprocess.run(command, input=typed, env=environment, capture_output=True, encoding="ascii", check=True)
    assert all(said in ran.stdout for said in ("[6h]", "You do not hold 9h.", "Nino played", "won the match"))
    assert not set(ran.stdout) & set("?\x1b")


@pytest.mark.parametrize("words", [PEKWA, ["analyze", "Ko Ko Ko Ko Kc Kc Kc Kc Ke Ke Ke Ke Kb Kb Kb", "--json"]])
def test_a_closed_pipe(words):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*BARAHA, *words], stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (2, "baraha: The output was closed before everything was written.\n")
    assert len(saves.unfinished(None)) == (words is PEKWA)

"""Lines from the keyboard or a pipe, numbered menus, and a screen that leaves no trace."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby

from rich.columns import Columns
from rich.padding import Padding
from rich.text import Text

from baraha.cli.output import columns, console, printable, say, say_whole
from baraha.cli.screens import Choice
from baraha.core.errors import BarahaError, IllegalMove
from baraha.core.i18n import _
from baraha.core.rules import whole_number

MAX_LINE = 1000
PROMPT = "> "


def is_live() -> bool:
    """Whether a person is typing and watching, rather than a script."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def read_line() -> str:
    """The next line, without outer spaces. Raises `EOFError` at the end of the input."""
    if is_live():
        with suppress(ImportError):
            import readline  # gives `input` the arrow keys, where Python has it

            readline.set_auto_history(False)  # or the up arrow would show the last player's secret
        return input(PROMPT).strip()
    line = sys.stdin.readline(MAX_LINE + 1) if sys.stdin else ""
    if not line:
        raise EOFError
    if len(line) > MAX_LINE:
        raise BarahaError(_("A line of input is longer than the limit of {most} characters.", most=MAX_LINE))
    line = line.removeprefix("\ufeff").strip()
    say_whole(PROMPT + printable(line))  # so that a transcript reads as the game went
    return line


def show_choices(choices: Sequence[Choice]) -> None:
    """Number the choices. Those with notes get a line each, and the others share lines."""
    width = len(str(len(choices)))
    numbered = [
        (Text.assemble((f"{number:>{width}})", "dim"), " ", choice.label), choice)
        for number, choice in enumerate(choices, 1)
    ]
    for title, section in groupby(numbered, key=lambda entry: entry[1].heading):
        entries = list(section)
        if title:
            say(title + ":")
        if any(choice.note for _label, choice in entries):
            table = columns("", "")
            for label, choice in entries:
                table.add_row(label, choice.note)
            say(Padding.indent(table, 2))
        else:
            say(Padding.indent(Columns([label for label, _choice in entries], padding=(0, 3)), 2))


def pick_number(typed: str, count: int) -> int | None:
    """The place in a menu that a typed number picks, from 0; None if it is no number."""
    number = whole_number(typed.rstrip(")."))
    if number is not None and not 1 <= number <= count:
        raise IllegalMove(_("There is no choice {number}: the last is {last}.", number=number, last=count))
    return None if number is None else number - 1


@contextmanager
def private_screen() -> Iterator[None]:
    """What is printed inside is gone afterwards, from the scrollback too, if this is a terminal."""
    console.set_alt_screen(True)
    console.clear()
    try:
        yield
    finally:
        console.clear()
        console.set_alt_screen(False)
        if console.is_dumb_terminal:
            console.line(console.height)

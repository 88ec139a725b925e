"""Printing. Nothing printed here is read as markup, and `printable` disarms the control characters in users' text."""

import codecs
import io
import json
import sys
import unicodedata

import msgspec
from cyclopts import Parameter
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from baraha.core.i18n import _

_STAND_INS = dict(zip("♣♦♥♠−–—·•›×…₱‘’“”±", "cdhs---.*>x~P''\"\"~", strict=True))
_HARMLESS = "\u00a0\u200c\u200d\u3000"  # wide spaces, and the joiners that emoji and some scripts are spelt with


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit without a word; let the command save its work and `main` say what happened."""
        raise BrokenPipeError


console = _Console(markup=False, emoji=False, highlight=False)
error_console = _Console(markup=False, emoji=False, highlight=False, stderr=True)


def json_flag() -> Parameter:
    """Describes `--json`: write `json: Annotated[bool, json_flag()] = False`."""
    return switch(_("Print the result as JSON."))


def switch(help: str) -> Parameter:
    """Describes an option that is off unless it is given."""
    return Parameter(help=help, negative=(), show_default=False)


def printable(text: object) -> str:
    """Users' text on one line, with control and direction characters spelt out instead of acted on."""
    return "".join(
        letter if letter.isprintable() or letter in _HARMLESS else ascii(letter)[1:-1] for letter in str(text)
    )


def say(*parts: RenderableType, style: str = "") -> None:
    """Print each part on its own line, or else an empty line. `style` is for the parts that are plain strings."""
    lines = []
    for part in parts or ("",):
        for segments in console.render_lines(Text(part, style) if isinstance(part, str) else part, pad=False):
            lines.append(Text.assemble(*[(segment.text, segment.style or "") for segment in segments]))
            lines[-1].rstrip()  # Rich pads its tables, and the padding would wrap when a window is made narrower
    console.print(Text("\n").join(lines), soft_wrap=True)


def say_whole(text: str, style: str = "") -> None:
    """Print a line that may be copied, such as a path or a command, without breaking it."""
    console.print(text, style=style, soft_wrap=True)


def heading(title: str) -> None:
    """Start a new part of the output."""
    say("", Rule(Text(title, "bold"), align="left", style="dim"))


def warn(message: str) -> None:
    """Tell of trouble on standard error."""
    error_console.print(Text.assemble(("baraha: ", "bold red"), printable(message)), soft_wrap=True)


def print_json(data: object) -> None:
    """Print plain data or msgspec structs. The JSON is ASCII, so every terminal and pipe carries it unchanged."""
    print(json.dumps(msgspec.to_builtins(data), indent=2))


def flush() -> None:
    """Write out what is waiting, so that a full disk or a closed pipe is an error now."""
    if sys.stdout:
        sys.stdout.flush()


def columns(*headings: str, right: tuple[int, ...] = ()) -> Table:
    """A table without rules. The columns whose numbers are in `right` are for figures. Empty headings are not shown."""
    table = Table(box=None, pad_edge=False, show_header=any(headings), header_style="dim")
    for number, title in enumerate(headings):
        table.add_column(title, justify="right" if number in right else "left", overflow="fold")
    return table


def prepare_streams() -> None:
    """Make a terminal that cannot print `9♥` show `9h`, and keep bytes that are not text from stopping a game."""
    codecs.register_error("baraha", _stand_in)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "baraha"), (sys.stderr, "baraha")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter)[0]
    return _STAND_INS.get(letter, bare if bare.isascii() else "?"), error.start + 1

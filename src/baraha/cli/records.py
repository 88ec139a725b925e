"""Opening the record that a command line names, and keeping those of hands played in the terminal."""

import hashlib
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec
from cyclopts import Parameter

from baraha.cli.files import newest_first, write_whole
from baraha.coach.records import names_in
from baraha.core.cards import tidy
from baraha.core.errors import BadOption, BadRecord, quoted, suggestion
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.record import Record, Seal, read_record
from baraha.core.rules import whole_number
from baraha.games import replay
from baraha.tables.data import data_path


class Opened(NamedTuple):
    """A record that has been checked, seal and all. `names` are users' text: print them through a screen."""

    hand: Hand
    names: list[str]
    seal: Seal | None

    def find_seat(self, wanted: str) -> int:
        """The seat with this number, or else with this player's name."""
        if (number := whole_number(wanted)) is not None:
            return self.hand.rules.check_seat(number)
        seats = [seat for seat, name in enumerate(self.names) if tidy(name) == tidy(wanted)]
        if len(seats) > 1:
            raise BadOption(_("Several players are called {name}: give the number of the seat.", name=quoted(wanted)))
        if not seats:
            raise BadOption(_("Nobody is called {name}.", name=quoted(wanted)) + " " + suggestion(wanted, self.names))
        return seats[0]


def record_argument() -> Parameter:
    """Describes the argument that goes to `open_record`: write `file: Annotated[Path | None, record_argument()]`."""
    return Parameter(help=_("A record's file; - for standard input; or last, for your last hand in the terminal."))


def open_record(file: Path | None) -> Opened:
    """Check the record in a file. `-`, or no file at all, is standard input, and `last` is the newest one kept."""
    record = _read(file)
    hand = replay(record)
    return Opened(hand, names_in(record, hand), record.seal)


def _read(file: Path | None) -> Record:
    if file is None or file == Path("-"):
        if sys.stdin is None or (file is None and sys.stdin.isatty()):
            raise BadOption(_("Name the file of a record, or write last for your last hand in the terminal."))
        return read_record(sys.stdin.buffer)
    if file == Path("last") and not file.is_file():
        kept = newest_first(data_path("records"))
        if not kept:
            raise BadRecord(_("You have not finished a hand in the terminal yet."))
        file = kept[0]
    with file.open("rb") as source:
        return read_record(source)


def keep_record(hand: Hand, names: Sequence[str]) -> Path:
    """Store a hand's record. It is named after its content, so it never replaces a different one."""
    content = msgspec.json.encode(hand.record() | {"names": names}) + b"\n"
    path = data_path("records") / f"{hand.game}-{date.today()}-{hashlib.sha256(content).hexdigest()[:10]}.json"
    write_whole(path, content)
    return path

"""Chat: people's own words, one-tap phrases and the table's notices. The last two are stored as keys."""

import unicodedata
from typing import Literal

import msgspec

from baraha.core.i18n import N_, _
from baraha.tables.errors import Refusal

PHRASES = {
    "hello": N_("Hello, everyone!"),
    "good_luck": N_("Good luck!"),
    "nice": N_("Nice one!"),
    "oops": N_("Oops!"),
    "close": N_("So close!"),
    "your_turn": N_("It's your turn."),
    "wait": N_("One moment, please."),
    "thanks": N_("Thank you!"),
    "good_game": N_("Good game!"),
    "again": N_("One more?"),
}

NOTICES = {
    "sat": N_("{name} sat down."),
    "took_over": N_("{name} took over from {other}."),
    "left": N_("{name} left the table."),
    "removed": N_("{name} removed {other} from the table."),
    "swapped": N_("{name} changed seats."),
    "renamed": N_("{other} is now called {name}."),
    "moved": N_("{name} moved to another device."),
    "handing_back": N_("{name} made a link that hands the seat of {other} back."),
    "handed_back": N_("The seat of {name} was handed back."),
    "stand_in": N_("A bot is standing in for {name}."),
    "back": N_("{name} is back."),
    "clock_on": N_("{name} set the turn clock."),
    "clock_off": N_("{name} turned the turn clock off."),
    "hints_on": N_("{name} allowed hints."),
    "hints_off": N_("{name} turned hints off."),
    "rematch": N_("{name} opened a rematch."),
}

_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them


class Remark(msgspec.Struct, frozen=True, gc=False):
    """A line of chat as a table keeps it. `detail` is a person's text, or the other name in a notice."""

    number: int
    at: float
    kind: Literal["text", "phrase", "notice"]
    key: str | None
    seat: int
    name: str
    detail: str

    def words(self) -> str:
        """The line in the current language."""
        if self.key is None:
            return self.detail
        if self.kind == "phrase":
            return _(PHRASES[self.key])
        return _(NOTICES[self.key], name=self.name, other=self.detail)


def one_line(text: str) -> str:
    """A person's text on one line, without control or direction characters. Markup stays as it was typed."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = "".join(each for each in spaced if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return kept.strip(" " + _JOINERS)


def read_name(text: str, most: int) -> str:
    name = one_line(text)
    if not 0 < len(name) <= most:
        raise Refusal("bad_name", _("A name is 1 to {most} characters long.", most=most))
    return name


def read_chat(text: str, most: int) -> str:
    line = one_line(text)
    if not 0 < len(line) <= most:
        raise Refusal("bad_chat", _("A line of chat is 1 to {most} characters long.", most=most))
    return line

"""What people write on a pad, and what is stored of it."""

from typing import Any

import msgspec

from baraha.core.errors import BadHand
from baraha.core.i18n import _

FORMAT = 1


class Written(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that arrives from outside, so a misspelt field is refused."""


class Setup(Written, frozen=True):
    game: str
    names: tuple[str, ...]
    """In the order of play."""
    options: dict[str, Any] = {}
    hands: int | None = None
    """None for a match with no set end."""
    dealer: int | None = None
    """Who deals first. None draws lots."""


class Win(Written, frozen=True):
    """A winning Cuajo hand, in cards as people type them. A laid secret may be in `cards`, in `secrets` or in both."""

    cards: str = ""
    secrets: str = ""
    sowee: str = ""
    bounit: str = ""
    source: str = ""
    extra: str = ""


class Entry(Written, frozen=True):
    """How a hand ended. `noted` counts each seat's laid secrets in Cuajo, and its passes in Pekwa."""

    winner: int | None
    noted: tuple[int, ...] = ()
    win: Win | None = None
    amount: str | None = None
    """What each opponent pays for a Cuajo win whose cards are not given."""
    left: tuple[int, ...] = ()
    """Each seat's cards left in Pekwa."""


class Scored(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A checked entry in its plainest writing, with its scores: they are stored, so an upgrade never moves money."""

    entry: Entry
    scores: tuple[int, ...]
    cents: int | None = None
    """What each opponent paid for a Cuajo win."""
    way: str | None = None
    """The name of its price, if the cards were given."""
    removed: bool = False


class Change(msgspec.Struct, frozen=True, omit_defaults=True):
    """One row of a pad's log: the parts of the pad that it replaces."""

    setup: Setup | None = None
    noted: tuple[int, ...] | None = None
    """The counts of the hand being played."""
    hands: dict[int, Scored] = {}
    """By id. Ids count up from 1, and a removed hand keeps its own."""


def for_each_seat(counts: tuple[int, ...], seats: int) -> tuple[int, ...]:
    """One count for each seat, where none at all means zeros."""
    if counts and len(counts) != seats:
        raise BadHand(_("Give one number for each of the {players} players.", players=seats))
    return counts or (0,) * seats

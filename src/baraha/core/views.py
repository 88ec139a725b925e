"""What a seat may know: events, results and views. All are immutable values."""

from typing import ClassVar, Protocol, TypeAlias

import msgspec

from baraha.core.cards import Card
from baraha.core.rules import Rules

Move: TypeAlias = str
"""A move is its text: `6h`, `pass`, `discard 5o`."""


class Event(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened, as one seat saw it. A card that the seat did not see is None."""

    kind: str
    seat: int
    card: Card | None = None
    cover: Card | None = None


class Result(msgspec.Struct, frozen=True):
    """How a hand ended. `winner` is None for a drawn hand, and `scores` has one integer for each seat."""

    winner: int | None
    scores: tuple[int, ...]


class View(msgspec.Struct, frozen=True):
    """All that one seat has seen so far, and nothing else. An onlooker's `seat` is None."""

    game: ClassVar[str]

    rules: Rules
    seat: int | None
    dealer: int
    to_move: int | None
    legal_moves: tuple[Move, ...]
    """Empty unless this seat is to move."""
    cards: tuple[Card, ...]
    """This seat's own cards, in pack order."""
    counts: tuple[int, ...]
    """How many cards each seat is seen to hold."""
    events: tuple[Event, ...]
    result: Result | None


class Bot(Protocol):
    """A player. It is given views, never the hand."""

    def choose(self, view: View) -> Move: ...

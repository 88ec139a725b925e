"""A hand in play: its rules, its deal and its moves."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from baraha.core.cards import Card, Pack
from baraha.core.deal import Layout, write_deal
from baraha.core.errors import BadCard, IllegalMove, quoted
from baraha.core.i18n import _
from baraha.core.record import FORMAT
from baraha.core.rules import Rules
from baraha.core.views import Event, Move, Result, View


class Hand(ABC):
    """One hand of a game. It knows every card, so players are given `view(seat)` instead."""

    game: ClassVar[str]
    pack: ClassVar[Pack]
    all_moves: tuple[Move, ...]
    """Every move of the game. A move's number, which the kernel uses, is its place here."""

    rules: Rules
    dealer: int
    to_move: int | None
    """The seat that must decide next, or None when the hand is over."""
    is_over: bool
    order: Sequence[int]
    """The card numbers of the shuffled pack, which `layout` shares out."""
    _moves: list[int]

    @abstractmethod
    def __init__(self, rules: Any, dealer: int, order: Sequence[int]) -> None:
        """Deal a pack that lies in `order`. Use `baraha.new_hand`, which checks its input."""

    @staticmethod
    @abstractmethod
    def layout(rules: Any, dealer: int) -> Layout:
        """Where each card of the pack goes."""

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to `to_move`; none when the hand is over."""

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` with the reason and change nothing."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """All that a seat has seen so far. None is an onlooker."""

    @abstractmethod
    def events(self, seat: int | None, start: int = 0) -> tuple[Event, ...]:
        """What a seat saw happen, from event number `start`. Every seat has the same number of events."""

    @abstractmethod
    def cards(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat holds, in pack order."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """How the hand ended; None until it has."""

    @abstractmethod
    def _read(self, text: str) -> int:
        """The number of a loosely typed move."""

    @abstractmethod
    def _refusal(self, number: int) -> str | None:
        """Why the seat to move may not make this move; None if it may."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves made so far, hidden ones included."""
        return tuple([self.all_moves[number] for number in self._moves])

    def check(self, move: Move) -> Move:
        """The exact text of a legal move, which is not played. Raises `IllegalMove` as `play` would."""
        return self.all_moves[self._check(move)]

    def record(self) -> dict[str, Any]:
        """Plain JSON data from which `baraha.replay` makes this hand again. It shows every card."""
        return {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules.options(),
            "dealer": self.dealer,
            "deal": write_deal(self.pack, self.layout(self.rules, self.dealer), self.order),
            "moves": list(self.moves),
        }

    def copy(self) -> Self:
        """A hand that can be played on without changing this one."""
        return copy.copy(self)

    def rewound(self, moves: int) -> Self:
        """A new hand, as this one stood after its first `moves` moves."""
        hand = type(self)(self.rules, self.dealer, self.order)
        for move in self.moves[:moves]:
            hand.play(move)
        return hand

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, list) else value)
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()  # all that a copy shares is immutable

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.to_move} to move"
        return f"<{type(self).__name__}: {len(self._moves)} moves, {status}>"

    def _check(self, move: object) -> int:
        if self.is_over:
            raise IllegalMove(_("The hand is over."))
        if not isinstance(move, str):
            raise IllegalMove(_("A move is a text, not {value}.", value=quoted(move)))
        try:
            number = self._read(move)
        except BadCard as error:
            raise IllegalMove(str(error)) from None
        if reason := self._refusal(number):
            raise IllegalMove(reason)
        return number

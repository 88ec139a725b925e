"""The parts that every game's scene has."""

from functools import cache
from typing import Any, Protocol, TypeAlias

import msgspec

from baraha.core.cards import Card, Pack
from baraha.core.i18n import Voice, _, voice
from baraha.core.views import Move, Result, View


class Beat(msgspec.Struct, frozen=True, gc=False):
    """An event with its sentence. A card that the seat did not see is None."""

    kind: str
    seat: int
    text: str
    card: Card | None


class Group(msgspec.Struct, frozen=True, omit_defaults=True):
    """Cards of one hand that lie together."""

    cards: tuple[Card, ...]
    label: str = ""
    complete: bool = False
    laid: bool = False


Hands: TypeAlias = tuple[tuple[Group, ...], ...] | None


class CardWords(msgspec.Struct, frozen=True):
    """The parts of a card's name, which are far shorter than a list of all the names."""

    pattern: str
    ranks: dict[str, str]
    suits: dict[str, str]


class Scene(msgspec.Struct, frozen=True):
    """`turn` is whose turn it is, which is not always who is being asked. It is None when the hand is over."""

    game: str
    seat: int | None
    dealer: int
    turn: int | None
    legal: tuple[Move, ...]
    counts: tuple[int, ...]
    sides: tuple[tuple[int, ...], ...]
    words: CardWords
    result: Result | None
    groups: tuple[Group, ...]
    hands: Hands


class Stage(Protocol):
    """What a game's module provides."""

    UNSPOKEN: tuple[str, ...]
    """The kinds of event that only their own seat is told."""

    def groups(self, view: Any) -> tuple[Group, ...]:
        """A seat's own cards, arranged."""

    def scene(self, view: Any, hands: Hands) -> Scene: ...


def common(view: View, pack: Pack, turn: int | None) -> tuple[Any, ...]:
    """The fields of `Scene` that every view gives in the same way: those before `groups`."""
    result = view.result and Result(view.result.winner, view.result.scores)
    words = _card_words(pack, voice.get())
    return view.game, view.seat, view.dealer, turn, view.legal_moves, view.counts, view.rules.sides, words, result


@cache
def _card_words(pack: Pack, spoken: Voice) -> CardWords:
    return CardWords(
        "{rank} {suit}" if spoken.table_names else _("{rank} of {suit}"),
        {letter: rank.spoken() for letter, rank in pack.ranks.items()},
        {letter: suit.spoken() for letter, suit in pack.suits.items()},
    )

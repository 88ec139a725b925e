"""The sentences of a reason. Each is filled in from its facts and nothing else, so that it can be checked."""

from typing import TypeAlias

import msgspec

from baraha.core.cards import Card
from baraha.core.i18n import _
from baraha.core.views import View
from baraha.games import GAMES

Fact: TypeAlias = int | Card | tuple[Card, ...]


class Point(msgspec.Struct, frozen=True):
    """One true sentence. `kind` is a stable name for what it says, and `facts` are its numbers and cards."""

    kind: str
    text: str
    facts: dict[str, Fact]
    against: bool = False
    """It speaks for another move."""


class Case:
    """The points for and against a move, as they are gathered."""

    def __init__(self, view: View) -> None:
        self._rules = view.rules
        self._pack = GAMES[view.game].pack
        self.points: list[Point] = []
        self.is_decided = True
        """False when the simple counts cannot tell the move from its rival."""

    @property
    def is_contested(self) -> bool:
        return any(point.against for point in self.points)

    def add(self, kind: str, message: str, plural: str = "", /, against: bool = False, **facts: Fact) -> None:
        """Say a sentence, whose plural form goes by the fact `n`. A fact whose name ends in `cents` is money."""
        words = {name: self._words(name, fact) for name, fact in facts.items()}
        text = _(plural if plural and facts["n"] != 1 else message, **words)
        self.points.append(Point(kind, text, facts, against))

    def _words(self, name: str, fact: Fact) -> str:
        if isinstance(fact, int):
            return self._rules.amount(fact) if name.endswith("cents") else str(fact)
        return self._pack.name(fact) if isinstance(fact, str) else self._any_of(fact)

    def _any_of(self, cards: tuple[Card, ...]) -> str:
        """Such as `the 3 of cups or any king`."""
        names = []
        for letter, rank in self._pack.ranks.items():
            same = [card for card in cards if card[:-1] == letter]
            if len(same) == len(self._pack.suits):
                names.append(_("any {rank}", rank=rank.spoken()))
            else:
                names += [_("the {card}", card=self._pack.name(card)) for card in same]
        *first, last = names
        return _("{cards} or {last}", cards=", ".join(first), last=last) if first else last

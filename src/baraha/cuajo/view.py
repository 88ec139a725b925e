"""A seat's view of a hand of Cuajo, and the result that all see."""

from typing import ClassVar, Literal

from baraha.core.cards import Card
from baraha.core.kernel import NONE
from baraha.core.views import Result, View
from baraha.cuajo import memory
from baraha.cuajo.cards import KINDS, PACK
from baraha.cuajo.loading import new_holding
from baraha.cuajo.rules import CuajoRules
from baraha.cuajo.scoring import Score

Phase = Literal["draw", "offer", "discard", "over"]


class CuajoResult(Result, frozen=True):
    """`scores` are net cents, secrets included. At the end of a hand all cards are shown."""

    payment: Score | None
    hands: tuple[tuple[Card, ...], ...]
    secrets: tuple[tuple[Card, ...], ...]
    """For each seat, one card for each secret that it laid."""


class CuajoView(View, frozen=True):
    """Its events are `draw` (hidden from others), `show` (a shown draw), `take`, `secret`, `discard`, `purro`,
    `rescind`, `served` (the penalty is over), `pass`, `claim`, `win` and `drawn` (nobody won).

    `cards` are those not laid as secrets, and so include a cover. `counts` take four cards off for every secret.
    """

    game: ClassVar[str] = "cuajo"

    rules: CuajoRules
    result: CuajoResult | None
    phase: Phase
    turn: int
    """Whose turn it is. While a shown card is offered round, `to_move` is the seat that is being asked."""
    sowee: Card
    stock: int
    secrets: tuple[Card, ...]
    """One card for each of this seat's laid secrets."""
    cover: Card | None
    secret_counts: tuple[int, ...]
    discards: tuple[tuple[Card, ...], ...]
    """For each seat, its discards that nobody took, oldest first."""
    last_discard: Card | None
    """The discard that the next player has yet to take or leave."""
    received: Card | None
    """The card drawn or taken in this turn, if this seat saw it. During an offer, it is the card on offer."""
    purro: tuple[bool, ...]
    penalties: tuple[int, ...]
    """For each seat, the turns of its penalty still to be served."""
    takes: int
    """Takes in a row since the last draw."""
    money: tuple[int, ...]

    def holding(self) -> list[int]:
        """This seat's cards as a kernel holding."""
        numbers = PACK.numbers
        triple = numbers[self.sowee] if self.rules.sowee_secret else NONE
        return new_holding([numbers[card] for card in self.cards], [numbers[card] for card in self.secrets], triple)

    def memory(self) -> list[int]:
        """What the whole table has seen, as the kernel in `baraha.cuajo.memory` keeps it."""
        seen = [0] * memory.SIZE
        for event in self.events:
            if event.card and event.kind in memory.KINDS_OF_EVENT:
                kind = memory.KINDS_OF_EVENT[event.kind]
                memory.note(seen, kind, event.seat, PACK.numbers[event.card], self.turn)
        return seen

    def unseen(self) -> list[int]:
        """For each card number, the copies that this seat cannot place: in the stock, or hidden in other hands."""
        unseen = [0] * KINDS
        seat = NONE if self.seat is None else self.seat
        memory.count_unseen(self.memory(), seat, self.holding(), 0, PACK.numbers[self.sowee], unseen)
        return unseen

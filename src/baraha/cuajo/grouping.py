"""Arranging a hand into combinations and near-combinations that lie on a shortest way to going out."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

import msgspec

from baraha.core.cards import Card
from baraha.core.i18n import N_, _
from baraha.core.kernel import bits
from baraha.cuajo import holding
from baraha.cuajo.cards import JACKS, KINGS, PACK, THREES
from baraha.cuajo.loading import held_cards
from baraha.cuajo.payment import sequence_of

Kind = Literal["secret", "sequence", "set", "kings", "loose"]

_LABELS = {
    "secret": (N_("Secret"), N_("Toward a secret")),
    "sequence": (N_("Sequence"), N_("Near sequence")),
    "set": (N_("Set"), N_("Near set")),
    "kings": (N_("Kings"), ""),
    "loose": ("", N_("Loose")),
}


class Group(msgspec.Struct, frozen=True):
    """Cards that belong together. `kings` are those that stand alone, and `loose` cards fit nothing."""

    kind: Kind
    cards: tuple[Card, ...]
    complete: bool = True
    needs: tuple[Card, ...] = ()
    """The cards of which any one would bring an incomplete group closer."""
    laid: bool = False

    @property
    def label(self) -> str:
        return _(_LABELS[self.kind][not self.complete])


class Combination(NamedTuple):
    kind: Kind
    cards: tuple[int, ...]


def secret_of(cards: list[int], card: int) -> Combination:
    return Combination("secret", (card,) * holding.secret_size(cards, 0, card))


def sequence_with(card: int) -> Combination:
    return Combination("sequence", tuple(bits(sequence_of(card))))


_SEQUENCES = [sequence_with(first + suit) for first in (JACKS, THREES) for suit in range(4)]
_SETS = [
    Combination("set", cards)
    for size in (4, 3)
    for rank in range(0, KINGS, 4)
    for cards in combinations(range(rank, rank + 4), size)
]


def group(cards: list[int], first: Sequence[Combination] = ()) -> tuple[Group, ...]:
    """Group a holding, laid secrets included, starting with the combinations in `first`."""
    laid = [secret_of(cards, card) for card in bits(cards[holding.LAID])]
    groups = []
    for combination in first:
        groups.append(_describe(cards, combination))
        cards = _without(cards, combination)

    # The kernel says whether a combination keeps the hand on a shortest way. What is left is paired up as it comes.
    remaining = holding.distance(cards, 0)
    for shortest in (True, False):
        for missing in range(3):
            for combination in _candidates(cards):
                while _missing(cards, combination) == missing:
                    rest = _without(cards, combination)
                    if shortest and holding.distance(rest, 0) != remaining - missing:
                        break
                    groups.append(_describe(cards, combination))
                    cards, remaining = rest, remaining - missing

    left = held_cards(cards, 0)
    if kings := tuple(card for card in left if PACK.numbers[card] >= KINGS):
        groups.append(Group("kings", kings))
    if loose := left[: len(left) - len(kings)]:
        groups.append(Group("loose", loose, complete=False))
    groups.sort(key=lambda found: (not found.complete, found.kind == "loose", PACK.numbers[found.cards[0]]))
    return (*(Group("secret", PACK.texts(secret.cards), laid=True) for secret in laid), *groups)


def _candidates(cards: list[int]) -> Iterator[Combination]:
    present = cards[holding.PRESENT]
    for card in bits(present):
        if holding.count(cards, 0, card) >= (2 if card < KINGS else holding.secret_size(cards, 0, card)):
            yield secret_of(cards, card)
    for combination in _SEQUENCES + _SETS:
        if sum([present >> card & 1 for card in combination.cards]) >= max(2, 4 * (len(combination.cards) == 4)):
            yield combination


def _kept(cards: list[int], combination: Combination) -> tuple[int, ...]:
    if combination.kind == "secret":
        return combination.cards[: holding.count(cards, 0, combination.cards[0])]
    return tuple([card for card in combination.cards if cards[holding.PRESENT] >> card & 1])


def _missing(cards: list[int], combination: Combination) -> int | None:
    """How many cards a combination lacks; None if it is not worth showing or can never be made."""
    kept = _kept(cards, combination)
    missing = len(combination.cards) - len(kept)
    if len(kept) < 2 or (combination.kind == "set" and len(combination.cards) == 4 and missing):
        return None
    for card in set(combination.cards):
        if holding.used(cards, 0, card) + combination.cards.count(card) > PACK.copies:
            return None
    return missing


def _without(cards: list[int], combination: Combination) -> list[int]:
    rest = cards.copy()
    for card in _kept(cards, combination):
        holding.add(rest, 0, card, -1)
    for card in combination.cards:
        holding.reserve(rest, 0, card, 1)
    return rest


def _describe(cards: list[int], combination: Combination) -> Group:
    kept = _kept(cards, combination)
    if len(kept) == len(combination.cards):
        return Group(combination.kind, PACK.texts(kept))
    rank = kept[0] - kept[0] % 4
    wanted = set(range(rank, rank + 4) if combination.kind == "set" else combination.cards) - set(kept) or {kept[0]}
    needs = [card for card in sorted(wanted) if holding.has_room(cards, 0, card)]
    return Group(combination.kind, PACK.texts(kept), complete=False, needs=PACK.texts(needs))

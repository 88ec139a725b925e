"""How far a hand is from going out, what would help it, and what to discard."""

from collections.abc import Iterable, Sequence

import msgspec

from baraha.core.cards import Card, Cards
from baraha.core.errors import BadOption
from baraha.core.i18n import _
from baraha.core.kernel import NONE, bits
from baraha.cuajo import holding
from baraha.cuajo.cards import KINDS, NOT_KINGS, PACK
from baraha.cuajo.grouping import Group, group
from baraha.cuajo.loading import read_holding, read_rules
from baraha.cuajo.view import CuajoView


class Discard(msgspec.Struct, frozen=True):
    """The fifteen cards that a discard leaves. At distance 1, `useful` are the waits."""

    card: Card
    distance: int
    useful: tuple[Card, ...]
    live: int
    """How many copies of the useful cards have not been seen."""


class Analysis(msgspec.Struct, frozen=True):
    """Fifteen cards have `useful` cards, `live` copies of them and perhaps `waits`. Sixteen have `discards`."""

    distance: int
    groups: tuple[Group, ...]
    waits: tuple[Card, ...] = ()
    useful: tuple[Card, ...] = ()
    live: int = 0
    discards: tuple[Discard, ...] = ()
    """Best first: least distance, then most live cards."""


def distance(cards: Cards, secrets: Cards = (), *, sowee: Card | None = None, **options: object) -> int:
    """The fewest cards that 15 or 16 still have to receive to become a complete hand."""
    return holding.distance(_read(cards, secrets, sowee, options, (15, 16)), 0)


def waits(cards: Cards, secrets: Cards = (), *, sowee: Card | None = None, **options: object) -> tuple[Card, ...]:
    """The cards that would complete these 15, whether or not any is still to be had."""
    return waits_of(_read(cards, secrets, sowee, options, (15,)))


def analyze(
    cards: Cards, secrets: Cards = (), *, sowee: Card | None = None, seen: Cards = (), **options: object
) -> Analysis:
    """Analyse 15 or 16 cards. `seen` are other cards that cannot come any more, such as the discards."""
    gone = PACK.read(seen)
    held = _read(cards, secrets, sowee, options, (15, 16), gone)
    unseen = [PACK.copies - holding.owned(held, 0, card) for card in range(KINDS)]
    for card in gone if sowee is None else [*gone, PACK.read_one(sowee)]:
        unseen[card] -= 1
    return _analyze(held, unseen, bits(held[holding.PRESENT] & NOT_KINGS))


def analyze_view(view: CuajoView) -> Analysis:
    """Analyse a seat's own hand with all that it has seen. Only legal discards are ranked."""
    if view.seat is None:
        raise BadOption(_("An onlooker has no hand."))
    discards = [PACK.numbers[move.split()[1]] for move in view.legal_moves if move.startswith("discard")]
    return _analyze(view.holding(), view.unseen(), discards)


def waits_of(cards: list[int]) -> tuple[Card, ...]:
    """The waits of a holding of fifteen."""
    return PACK.texts(bits(holding.useful(cards, 0))) if holding.has_wait(cards, 0) else ()


def _read(
    cards: Cards,
    secrets: Cards,
    sowee: Card | None,
    options: dict[str, object],
    sizes: Sequence[int],
    elsewhere: Sequence[int] = (),
) -> list[int]:
    number = NONE if sowee is None else PACK.read_one(sowee)
    return read_holding(cards, secrets, number, read_rules(options), sizes, elsewhere)


def _analyze(cards: list[int], unseen: list[int], discards: Iterable[int]) -> Analysis:
    now = holding.distance(cards, 0)
    if cards[holding.GAP]:
        mask = holding.useful(cards, 0)
        useful = PACK.texts(bits(mask))
        return Analysis(now, group(cards), useful if now == 1 else (), useful, holding.live(mask, unseen))
    ranked = []
    for card in discards:
        holding.add(cards, 0, card, -1)
        mask = holding.useful(cards, 0)
        left = holding.distance(cards, 0)
        ranked.append(Discard(PACK.cards[card], left, PACK.texts(bits(mask)), holding.live(mask, unseen)))
        holding.add(cards, 0, card, 1)
    ranked.sort(key=lambda discard: (discard.distance, -discard.live))
    return Analysis(now, group(cards), discards=tuple(ranked))

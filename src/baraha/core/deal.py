"""Deals. Inside, a deal is the order of the shuffled pack; outside, it is named piles of cards."""

import hashlib
import os
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from baraha.core.cards import Pack
from baraha.core.errors import BadDeal, BadOption, quoted
from baraha.core.i18n import _

Seed: TypeAlias = int | str | None
Deal: TypeAlias = dict[str, Any]


class Layout(NamedTuple):
    """Which places in the pack's order go to each seat, to each other pile, and to each lone card."""

    hands: Sequence[range]
    piles: Mapping[str, range] = {}
    singles: Mapping[str, int] = {}


def random_words(seed: Seed, count: int) -> tuple[int, ...]:
    """Random 64-bit numbers: from the OS, or the same for a seed on every machine and Python."""
    if seed is None:
        noise = os.urandom(8 * count)
    elif isinstance(seed, str) or (hasattr(seed, "__index__") and int(seed).bit_length() < 4096):
        noise = hashlib.shake_128(str(seed).encode(errors="replace")).digest(8 * count)
    else:
        raise BadOption(_("A seed is a whole number or a text, not {value}.", value=quoted(seed)))
    return struct.unpack(f"<{count}Q", noise)


def shuffle(pack: Pack, seed: Seed) -> list[int]:
    """The pack sorted by random keys, which is a fair shuffle and a quick one."""
    order = sorted(range(pack.size), key=random_words(seed, pack.size).__getitem__)
    return order if pack.copies == 1 else [place // pack.copies for place in order]


def write_deal(pack: Pack, layout: Layout, order: Sequence[int]) -> Deal:
    cards = pack.texts(order)
    return {
        "hands": [[cards[place] for place in places] for places in layout.hands],
        **{name: cards[place] for name, place in layout.singles.items()},
        **{name: [cards[place] for place in places] for name, places in layout.piles.items()},
    }


def read_deal(pack: Pack, layout: Layout, deal: object) -> list[int]:
    """The order of the pack that gives a whole deal."""
    placed = _place(pack, layout, deal, whole=True)
    return [placed[place] for place in range(pack.size)]


def fill_deal(pack: Pack, layout: Layout, deal: object, seed: Seed) -> list[int]:
    """The order of a pack that starts each pile with the cards given, and is shuffled elsewhere."""
    placed = _place(pack, layout, deal, whole=False)
    rest = shuffle(pack, seed)
    for card in placed.values():
        rest.remove(card)
    return [placed[place] if place in placed else rest.pop() for place in range(pack.size)]


def _place(pack: Pack, layout: Layout, deal: object, whole: bool) -> dict[int, int]:
    parts = ["hands", *layout.singles, *layout.piles]
    if not isinstance(deal, Mapping) or set(deal) - set(parts) or (whole and len(deal) < len(parts)):
        raise BadDeal(_("A deal has these parts and no others: {parts}.", parts=", ".join(parts)))
    hands = deal.get("hands", [()] * len(layout.hands))
    if not isinstance(hands, list | tuple) or len(hands) != len(layout.hands):
        raise BadDeal(_("The deal needs one hand for each of the {players} players.", players=len(layout.hands)))

    piles = [(_("seat {seat}", seat=seat), hands[seat], places) for seat, places in enumerate(layout.hands)]
    piles += [(name, deal.get(name, ()), range(place, place + 1)) for name, place in layout.singles.items()]
    piles += [(name, deal.get(name, ()), places) for name, places in layout.piles.items()]
    placed: dict[int, int] = {}
    for name, cards, places in piles:
        numbers = pack.read(cards)
        if len(numbers) > len(places) or (whole and len(numbers) < len(places)):
            facts = {"pile": name, "given": len(numbers), "due": len(places)}
            raise BadDeal(_("Wrong number of cards for {pile}: {given}, where it gets {due}.", **facts))
        placed.update(zip(places, numbers, strict=False))
    for card, copies in Counter(placed.values()).items():
        if copies > pack.copies:
            facts = {"card": pack.name(pack.cards[card]), "given": copies, "copies": pack.copies}
            raise BadDeal(_("The deal has the {card} {given} times, but the pack has {copies}.", **facts))
    return placed

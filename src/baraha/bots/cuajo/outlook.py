"""Exact look-ahead for fifteen cards: what one or two more would do for them, and what the finishes would pay.

`draws` is the chance of each card, and `state` is a scratch copy: pricing a finish writes in it.
"""

from baraha.bots.cuajo.network import Floats
from baraha.core.kernel import Ints, kernel, lowest
from baraha.cuajo import holding, payment
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS, NOT_KINGS, THREES

ALL_CARDS = (1 << KINDS) - 1

_ANY_WIN = 1.2
"""What any win is worth beyond its payment as a claim, in typical wins: it may be self-drawn, and it stops others'."""


@kernel
def chance_of(mask: int, draws: Floats) -> float:
    total = 0.0
    while mask:
        total += draws[lowest(mask)]
        mask &= mask - 1
    return total


@kernel
def spare_cards(state: Ints, at: int) -> int:
    """The mask of cards that the hand can lose and be no farther from complete."""
    now, choices, spare = holding.distance(state, at), state[at + holding.PRESENT] & NOT_KINGS, 0
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        holding.add(state, at, card, -1)
        if holding.distance(state, at) == now:
            spare |= 1 << card
        holding.add(state, at, card, 1)
    return spare


@kernel
def finishes(state: Ints, at: int, cards: int, draws: Floats) -> tuple[float, float, float]:
    """Among `cards`: the chance of a wait, that chance weighted by the cents of a claim, and the chance of a porbis."""
    chance = cents = porbis = 0.0
    state[s.SOURCE], state[s.EXTRA_DRAWS] = s.FROM_CLAIM, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if draws[card] > 0:
            holding.add(state, at, card, 1)
            if holding.splits(state, at):
                state[s.CARD] = card
                payment.price_win(state, at)
                chance += draws[card]
                cents += draws[card] * state[s.TOTAL]
                porbis += draws[card] * (state[s.WAY] == s.PORBIS)
            holding.add(state, at, card, -1)
    return chance, cents, porbis


@kernel
def _best_purro(
    state: Ints, at: int, choices: int, waits: int, draws: Floats, unit: float
) -> tuple[float, float, float]:
    """The `finishes` of the best discard from sixteen cards."""
    best = (0.0, 0.0, 0.0)
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        holding.add(state, at, card, -1)
        if holding.has_wait(state, at):
            found = finishes(state, at, waits, draws)
            if found[0] * _ANY_WIN * unit + found[1] > best[0] * _ANY_WIN * unit + best[1]:
                best = found
        holding.add(state, at, card, 1)
    return best


@kernel
def next_purro(
    state: Ints, at: int, cards: int, choices: int, waits: int, unseen: Ints, draws: Floats, gifts: Floats, unit: float
) -> tuple[float, float, float, float, float, float]:
    """The best purro after receiving one of `cards`, discarding it or one of `choices`, and waiting among `waits`.

    Returns the chance of drawing to a live purro, its three `finishes` summed over draws, and the first two over gifts.
    """
    reached = chance = cents = porbis = gift_chance = gift_cents = 0.0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        drawn = draws[card]
        if unseen[card]:
            draws[card] = drawn * (unseen[card] - 1) / unseen[card]
            holding.add(state, at, card, 1)
            best = _best_purro(state, at, (choices | 1 << card) & NOT_KINGS, waits, draws, unit)
            holding.add(state, at, card, -1)
            draws[card] = drawn
            reached += drawn * (best[0] > 0)
            chance, cents, porbis = chance + drawn * best[0], cents + drawn * best[1], porbis + drawn * best[2]
            gift_chance, gift_cents = gift_chance + gifts[card] * best[0], gift_cents + gifts[card] * best[1]
    return reached, chance, cents, porbis, gift_chance, gift_cents


@kernel
def two_steps(state: Ints, at: int, useful: int, unseen: Ints, draws: Floats) -> float:
    """The chance that the next two cards both bring the hand closer."""
    goal, total = holding.distance(state, at) - 2, 0.0
    while useful:
        first = lowest(useful)
        if unseen[first]:
            holding.add(state, at, first, 1)
            others = useful
            while others:
                second = lowest(others)
                others &= others - 1
                if unseen[second] > (second == first):
                    holding.add(state, at, second, 1)
                    if holding.distance(state, at) == goal:
                        orders = 1 - 1 / unseen[first] if second == first else 2.0
                        total += orders * draws[first] * draws[second]
                    holding.add(state, at, second, -1)
            holding.add(state, at, first, -1)
        useful &= useful - 1
    return total


@kernel
def sequence_detour(state: Ints, at: int, king: int) -> int:
    """How much farther from complete the hand is if this king, which it holds, must stand in a sequence."""
    before, missing = holding.distance(state, at), 0
    sequence = payment.sequence_of(king)
    held = sequence & state[at + holding.PRESENT]
    if sequence & state[at + holding.LAID]:
        return 3
    for card in range(king - 8, king + 1, 4):
        holding.add(state, at, card, -(held >> card & 1))
        holding.reserve(state, at, card, 1)
        missing += 1 - (held >> card & 1)
    after = holding.distance(state, at) + missing
    for card in range(king - 8, king + 1, 4):
        holding.reserve(state, at, card, -1)
        holding.add(state, at, card, held >> card & 1)
    return after - before


@kernel
def neighbours(cards: int) -> int:
    """The mask of cards, kings apart, that could share a set or a sequence with one of these."""
    near = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        near |= (15 << card // 4 * 4 | (payment.sequence_of(card) if card >= THREES else 0)) & ~(1 << card)
    return near & NOT_KINGS

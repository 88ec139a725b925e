"""Pekwa for the research adapters."""

import random

from baraha.bots.pekwa.sampling import sample_hands
from baraha.core.hand import Hand
from baraha.envs.encoding import Part, from_seat, one_seat, tally
from baraha.pekwa import GAME, PACK, PekwaRules, PekwaView
from baraha.pekwa.hand import MOVES

ACTIONS = len(MOVES)
MAX_MOVES = 52 * 6
"""Somebody can always play, so no card is followed by more than five passes."""

_MOST_PASSES = 52


def parts(rules: PekwaRules) -> dict[str, Part]:
    seats = rules.players
    return {
        "cards": Part((52,), 1),
        "open": Part((52,), 1),
        "played_by": Part((seats, 52), 1),
        "counts": Part((seats,), 18),
        "passes": Part((seats,), _MOST_PASSES),
        "dealer": Part((seats,), 1),
        "to_move": Part((seats,), 1),
    }


def observe(view: PekwaView) -> dict[str, object]:
    played_by = [[0] * 52 for _seat in view.counts]
    for event in view.events:
        if event.card:
            played_by[event.seat][PACK.numbers[event.card]] = 1
    return {
        "cards": tally(PACK, view.cards),
        "open": tally(PACK, view.open_cards),
        "played_by": from_seat(view, played_by),
        "counts": from_seat(view, view.counts),
        "passes": from_seat(view, view.passes),
        "dealer": one_seat(view, view.dealer),
        "to_move": one_seat(view, view.to_move),
    }


def reward_range(rules: PekwaRules) -> tuple[float, float, float | None]:
    """The least and the most reward, and the sum over the seats if that is constant."""
    return (0, 1, 1) if rules.scoring == "wins" else (-_MOST_PASSES - 18, 0, None)


def resample(view: PekwaView, rng: random.Random) -> Hand:
    """A hand that gives this view, each such hand as likely as another."""
    hand = GAME.new_hand(view.rules, view.dealer, deal={"hands": sample_hands(view, rng.getrandbits(32))})
    for event in view.events:
        if event.kind != "win":
            hand.play(event.card or "pass")
    return hand

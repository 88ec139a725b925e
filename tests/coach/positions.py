"""Seeded hands in which every kind of decision comes up, and hands with one blunder planted in them.

Each of those comes with the number of the blunder, and a sound move in its place.
"""

import random

import baraha
from baraha.games import GAMES
from tests.oracle.generators import lively_deal

CUAJO_RULES = [
    {},
    {"preset": "traditional"},
    {"partners": False, "sowee_secret": True, "secret": 35, "self_drawn": 15, "currency": "₱"},
    {"go_with": "sequence", "porbis": 1000},
]
PEKWA_RULES = [
    {},
    {"players": 3, "ace_high": True},
    {"players": 6, "start_rank": 7, "opening_card": "7d", "scoring": "penalties"},
    {"players": 5, "start_rank": 7, "ace_high": True},
]

PURRO = "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke Kb"
"""It waits for the five of coins."""


def stacked(game, dealer=0, options=None, **deal):
    rules = GAMES[game].rules(options or {})
    return GAMES[game].new_hand(rules, dealer, deal=GAMES[game].stack(rules, dealer, deal))


def positions(game, hands, seed=0):
    """One hand after another, before each of its moves. Sound play is mixed with random moves."""
    rng = random.Random(seed)
    for number in range(hands):
        options = (CUAJO_RULES if game == "cuajo" else PEKWA_RULES)[number % 4]
        rules = GAMES[game].rules(options)
        deal = lively_deal(rng, rules, 0) if game == "cuajo" and number % 5 else None
        hand = GAMES[game].new_hand(rules, 0, rng.getrandbits(32), deal)
        while not hand.is_over and len(hand.moves) < 70:
            yield hand
            hand.play(baraha.bot("random" if rng.random() < 0.3 else "normal", number).choose(hand.view(hand.to_move)))


def finish(hand, level="normal", effort=1.0):
    while not hand.is_over:
        hand.play(baraha.bot(level, seed=7, effort=effort).choose(hand.view(hand.to_move)))
    return hand


def cuajo_blunder():
    """Seat 0 could be purro with the first discard, and breaks up a set instead."""
    hand = stacked("cuajo", hands=["3o 4o 5o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke 4b", "", "", ""], sowee="5e")
    hand.play("discard Ao")
    return finish(hand), 1, "discard 4b"


def pekwa_blunder(**options):
    """Seat 0 needs help in hearts, at both ends, and first opens the clubs, where it has nothing more."""
    cards = "6c 6h Ah Kh 6d 7d 8d 9d 5d 4d 3d 2d Ad"
    hand = stacked("pekwa", 3, options, hands=[cards, "", "", ""])
    hand.play("6c")
    return finish(hand), 1, "6h"

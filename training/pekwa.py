"""Make the Pekwa expert's weights: `python training/pekwa.py`. It takes some minutes on one core.

Hands are dealt for every size of table and kind of row. At each of one seat's choices its cards are played out on the
true deal. The pattern scores learn first which card does best, and then the network learns by how much.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from baraha.bots.entry import entry
from baraha.bots.noise import mix, shuffle_pack
from baraha.bots.pekwa.network import INPUTS, LAYERS, SLIP_RATE, describe, forward
from baraha.bots.pekwa.playout import ALWAYS, payoff, play_out, quick_move
from baraha.bots.pekwa.tables import (
    LEARNED,
    PATTERNS,
    UNIT,
    WEIGHTS,
    Floats,
    make_tables,
    place_of,
    row_tables,
    worth_of,
)
from baraha.core.kernel import NONE, Ints, kernel, lowest, popcount
from baraha.pekwa import PekwaRules
from baraha.pekwa.hand import new_state
from baraha.pekwa.kernel import CARDS, HANDS, OPEN, PASS, PLAYERS, TO_MOVE, deal, legal, play

PLAYER_COUNTS = (3, 4, 4, 4, 4, 4, 5, 6)
ROWS = ((6, False),) * 5 + ((7, False), (7, False), (6, True))
SIZES = (INPUTS, 64, 32, 2)
PENALTY_SCALE = 0.15
"""Brings penalty points to about the spread of wins."""


class Choices(NamedTuple):
    """A row for each move tried. `sizes` says how many rows in turn belong to each choice."""

    places: Ints
    gains: Floats
    inputs: Floats
    sizes: Ints


@kernel
def near_best(state: Ints, table: Ints, margin: int) -> int:
    """The legal cards whose worth is within `margin` of the best."""
    mine = state[HANDS + state[TO_MOVE]]
    best, near = -128, 0
    for finding_best in (True, False):
        cards = mine & state[OPEN]
        while cards:
            worth = worth_of(table, mine, lowest(cards))
            best = max(best, worth)
            near |= cards & -cards if not finding_best and worth >= best - margin else 0
            cards &= cards - 1
    return near


@entry(
    "void(int64[:, ::1], int8[:, :, ::1], int64[:, ::1], int64, int64, int64, int64, int64,"
    " int64[:, ::1], float32[::1], float32[:, ::1], int64[::1])"
)
def gather(
    states: Ints,
    tables: Ints,
    work: Ints,
    key: int,
    slip: int,
    penalties: int,
    margin: int,
    playouts: int,
    places: Ints,
    gains: Ints,
    inputs: Ints,
    sizes: Ints,
) -> None:
    """Play hands until the arrays of `Choices`, which start as zeros, are full. `inputs` may be empty."""
    root, state, order, counts, barred, slips = states[0], states[1], work[0], work[1], work[2], work[3]
    players, row, choice = root[PLAYERS], 0, 0
    for hand in range(ALWAYS):
        shuffle_pack(order, 1, key, hand)
        deal(root, order, 0)
        me = hand % players
        for seat in range(players):
            barred[seat], slips[seat] = 0, 0 if seat == me else slip
        while root[TO_MOVE] != NONE:
            moves = near_best(root, tables[LEARNED], margin) if root[TO_MOVE] == me else 0
            if row + popcount(moves) > len(gains):
                return
            if popcount(moves) > 1:
                sizes[choice], unseen = popcount(moves), 0
                choice += 1
                if len(inputs):
                    for seat in range(players):
                        counts[seat] = popcount(root[HANDS + seat])
                        unseen |= 0 if seat == me else root[HANDS + seat]
                    describe(root, unseen, counts, barred, tables[LEARNED], moves, inputs[row:])
                while moves:
                    places[row, 0], places[row, 1] = place_of(root[HANDS + me], lowest(moves))
                    for playout in range(playouts):
                        play_out(root, state, lowest(moves), tables, slips, mix(key + 1 + playout, choice))
                        gains[row] += payoff(state, me, penalties) / playouts
                    moves &= moves - 1
                    row += 1
            if legal(root) >> PASS:
                barred[root[TO_MOVE]] = root[OPEN]
            play(root, quick_move(root, me, tables, slips, mix(key, ALWAYS + hand)))


def any_rules(random: np.random.Generator, scoring: str) -> PekwaRules:
    players, row = PLAYER_COUNTS[random.integers(len(PLAYER_COUNTS))], ROWS[random.integers(len(ROWS))]
    return PekwaRules(players, *row, scoring=scoring)


def try_moves(
    random: np.random.Generator, rules: PekwaRules, tables: Ints, rows: int, slip_rate: float, margin: int, inputs: bool
) -> Choices:
    """With `inputs`, which cost more than a playout, each move is played out several times."""
    found = Choices(
        np.zeros((rows, 2), np.int64),
        np.zeros(rows, np.float32),
        np.zeros((rows * inputs, INPUTS), np.float32),
        np.zeros(rows, np.int64),
    )
    states, work = np.array([new_state(rules)] * 2, np.int64), np.zeros((4, CARDS), np.int64)
    penalties, playouts = rules.scoring == "penalties", 5 if inputs and slip_rate else 1
    gather(
        states,
        tables,
        work,
        random.integers(ALWAYS),
        int(slip_rate * ALWAYS),
        penalties,
        UNIT * margin,
        playouts,
        *found,
    )
    found.inputs[:, SLIP_RATE] = slip_rate
    rows = found.sizes.sum()
    return Choices(found.places[:rows], found.gains[:rows], found.inputs[:rows], found.sizes[found.sizes > 0])


def totals(values: Floats, sizes: Ints) -> Floats:
    """For each row, the sum over its choice."""
    return np.repeat(np.add.reduceat(values, np.cumsum(sizes) - sizes), sizes)


def learn_scores(random: np.random.Generator, scoring: str, steps: int) -> Floats:
    """Policy gradient with AdaGrad against careless players, from something like the rule of thumb."""
    scores, squares = np.zeros(PATTERNS, np.float32), np.ones(PATTERNS)
    for pattern in range(1, PATTERNS // 2):
        length = pattern.bit_length() - 1
        scores[pattern] = scores[PATTERNS // 2 + pattern] = (pattern ^ 1 << length).bit_length() or -length / 2
    for step in range(steps):
        rules = any_rules(random, scoring)
        places, gains, _, sizes = try_moves(random, rules, make_tables(rules, scores), 20_000, 1, 4, inputs=False)
        patterns = row_tables(rules.start_rank, rules.ace_high)[1][:, places[:, 0], places[:, 1]]
        chances = np.exp(scores[patterns].sum(axis=0))
        chances /= totals(chances, sizes)
        pulls = np.tile(chances * (gains - totals(chances * gains, sizes)), 2)
        squares += np.bincount(patterns.ravel(), pulls**2, PATTERNS)
        change = 0.5 * (1 - step / steps) * np.bincount(patterns.ravel(), pulls, PATTERNS) / np.sqrt(squares)
        scores[1:] += change[1:].clip(-0.25, 0.25)
    return scores


def gradients(layers: list[Floats], choices: Choices, penalties: Ints) -> list[Floats]:
    """Of the squared error in the differences between the moves of one choice."""
    *outputs, last = forward(layers, choices.inputs)
    rows, scales = np.arange(len(last)), np.where(penalties, PENALTY_SCALE**2, 1)
    misses, errors = last[rows, penalties] - choices.gains, np.zeros_like(last)
    errors[rows, penalties] = scales * (
        misses - totals(misses, choices.sizes) / np.repeat(choices.sizes, choices.sizes)
    )
    ones, found = np.ones(len(last), np.float32), []
    for layer, below in zip(layers[::-1], outputs[::-1], strict=True):
        found.append(np.vstack([below.T @ errors, ones @ errors]))
        if below is not choices.inputs:
            errors = errors @ layer[:-1].T
            errors *= below > 0
    return found[::-1]


def learn_network(random: np.random.Generator, scores: dict[str, Floats], steps: int) -> list[Floats]:
    """Adam on fresh hands at every step, most of them close choices, which are where the network can help."""
    layers = [random.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(SIZES)]
    layers[-1] *= 0.05
    means, squares = [0 * layer for layer in layers], [0 * layer for layer in layers]
    tables: dict[PekwaRules, Ints] = {}
    for step in range(steps):
        parts, penalties = [], []
        for slip_rate, margin in ((1, 4), (1, 6), (1, 6), (1, 32), (random.choice([0, 0.3]), 32)):
            rules = any_rules(random, "penalties" if random.random() < 0.15 else "wins")
            if rules not in tables:
                tables[rules] = make_tables(rules, scores[rules.scoring])
            parts.append(try_moves(random, rules, tables[rules], 400, slip_rate, margin, inputs=True))
            penalties.append(np.full(len(parts[-1].gains), int(rules.scoring == "penalties")))
        found = gradients(layers, Choices(*map(np.concatenate, zip(*parts, strict=True))), np.concatenate(penalties))
        rate = 0.002 * (1 - step / steps) * (1 - 0.999 ** (step + 1)) ** 0.5
        for layer, mean, square, gradient in zip(layers, means, squares, found, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", type=float, default=1, help="scales the length of training")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    random, effort = np.random.default_rng(arguments.seed), arguments.effort
    scores = {
        name: learn_scores(random, name, int(steps * effort)) for name, steps in (("wins", 3000), ("penalties", 500))
    }
    layers = learn_network(random, scores, int(25_000 * effort))
    np.savez(arguments.output, allow_pickle=False, **scores, **dict(zip(LAYERS, layers, strict=True)))


if __name__ == "__main__":
    main()

"""Runs of self-play, from Python."""

import os
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baraha.bots.compiled import cache_folder
from baraha.bots.cuajo import clues, mind, position, reading, weighing
from baraha.cuajo import CuajoRules
from baraha.cuajo import state as s
from baraha.cuajo.loading import new_state, read_rules
from training.cuajo import games
from training.cuajo.learner import Matrix

STANDARD, TRADITIONAL = read_rules({}), read_rules({"preset": "traditional"})

# Compiled self-play is kept under the name of the expert's source too, or a change there would go unnoticed.
os.environ["BARAHA_CACHE"] = str(cache_folder(weighing.weigh) or "")


class Run(NamedTuple):
    readings: Matrix
    lessons: Matrix
    cents: NDArray[np.float64]
    """What seat 0 made in each hand, with the luck of the draws taken off."""


def play(
    reader: Matrix,
    judges: Matrix,
    rules: CuajoRules,
    hands: int,
    seed: int,
    experts: int = 0b0101,
    exploring: int = 0,
    hasty: int = 0,
    readings: int = 0,
    burnt: int = 0,
) -> Run:
    """Play with experts in a mask of seats and `normal` in the rest. The rates are in a thousand decisions."""
    plan = np.array([seed, experts, exploring, hasty, readings, burnt], np.int64)
    read = np.empty((hands * readings // 20, reading.INPUTS + reading.OUTPUTS), np.float32)
    lessons = np.empty((hands * 12 * experts.bit_count() if exploring else 0, position.INPUTS + 1), np.float32)
    results, state = np.zeros((hands, 2)), np.array(new_state(rules), np.int64)
    room = np.zeros(mind.INTS, np.int64), np.zeros(mind.FLOATS, np.float32), np.zeros((5, clues.SIZE), np.int64)
    log = np.zeros((games.LONGEST + 1, 8))
    counts = games.play_hands(state, plan, reader, judges, *room, log, read, lessons, results)
    return Run(read[: counts[0]], lessons[: counts[1]], results[:, 0] - results[:, 1])


def any_rules(random: np.random.Generator) -> CuajoRules:
    """Mostly the presets, and otherwise any options, with prices far from the usual ones half of the time."""
    kind = random.random()
    if kind < 0.7:
        return STANDARD if kind < 0.55 else TRADITIONAL
    options: dict[str, object] = {
        "partners": bool(random.random() < 0.45),
        "go_with": str(random.choice(["identical", "sequence"])),
        "extra_draws": int(random.integers(16)) if random.random() < 0.5 else 0,
        "sowee_secret": bool(random.random() < 0.5),
    }
    if random.random() < 0.6:
        for name in s.PRICE_NAMES:
            factor = random.lognormal(0, 0.8) * (random.random() > 0.12)
            options[name] = max(1, round(getattr(STANDARD, name) * factor))
    return read_rules(options)

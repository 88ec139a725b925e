"""Ways of playing, as tables that give a card's worth from its rank and from the cards held in its suit."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from baraha.bots.entry import entry
from baraha.bots.levels import NORMAL
from baraha.bots.pekwa.policy import worth
from baraha.core.kernel import Ints, kernel, lowest
from baraha.pekwa import PekwaRules
from baraha.pekwa.hand import new_state
from baraha.pekwa.kernel import FREES, STARTS

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS = files(__package__) / "weights.npz"
"""Made by `training/pekwa.py`. It has pattern scores for each kind of scoring, and the network's layers."""

THUMB, LEARNED = range(2)
"""The two tables: the rule of thumb, and the sum of the learned scores of the patterns that a card opens."""
UNIT = 8
"""A learned score of 1, in a table."""

PATTERNS = 1 << 10
"""A pattern is one way along a row from a card. Its bits say which cards there are held, nearest first, and a last 1
marks the end of the row. The top bit is for a start card. Pattern 0 is no way at all."""
_HOLDINGS = 1 << 13


@cache
def weights() -> dict[str, Floats]:
    with WEIGHTS.open("rb") as file, np.load(file) as saved:
        return dict(saved)


@entry("void(int64[::1], int8[:, ::1], int16[:, :, ::1])")
def tabulate(state: Ints, thumb: Ints, patterns: Ints) -> None:
    for rank in range(13):
        for holding in range(_HOLDINGS):
            thumb[rank, holding] = worth(state, holding, rank, NORMAL)
            sides = state[FREES + rank]
            for way in range(2):
                step, pattern, bit = sides & -sides, 0, 1
                sides ^= step
                while step:
                    pattern |= bit if step & holding else 0
                    step, bit = state[FREES + lowest(step)], bit << 1
                is_start = state[STARTS] >> rank & 1
                patterns[way, rank, holding] = pattern | bit | is_start * PATTERNS // 2 if bit > 1 or way == 0 else 0


@cache
def row_tables(start_rank: int, ace_high: bool) -> tuple[NDArray[np.int8], NDArray[np.int16]]:
    """For one kind of row: the rule of thumb, and each card's two patterns."""
    thumb, patterns = np.zeros((13, _HOLDINGS), np.int8), np.zeros((2, 13, _HOLDINGS), np.int16)
    tabulate(np.array(new_state(PekwaRules(start_rank=start_rank, ace_high=ace_high)), np.int64), thumb, patterns)
    return thumb, patterns


def make_tables(rules: PekwaRules, scores: Floats) -> NDArray[np.int8]:
    thumb, patterns = row_tables(rules.start_rank, rules.ace_high)
    learned = (UNIT * scores)[patterns].sum(axis=0).round().clip(-127, 127)
    return np.stack([thumb, learned.astype(np.int8)])


@lru_cache(maxsize=32)
def tables_for(rules: PekwaRules) -> NDArray[np.int8]:
    return make_tables(rules, weights()[rules.scoring])


@kernel
def place_of(cards: int, card: int) -> tuple[int, int]:
    """A held card's place in a table."""
    suit = card * 79 >> 10  # card // 13, without dividing
    return card - 13 * suit, cards >> 13 * suit & _HOLDINGS - 1


@kernel
def worth_of(table: Ints, cards: int, card: int) -> int:
    return int(table[place_of(cards, card)])

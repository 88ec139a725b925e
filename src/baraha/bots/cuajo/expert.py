"""The Cuajo expert: a value in cents for every legal move.

One network reads the other hands from public clues (`reading`). Exact look-ahead (`outlook`) describes what each move
leaves (`position`), and a few more networks, the judges, value that (`weighing`). `training/cuajo` makes the weights.
"""

from functools import cache
from importlib import resources
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baraha.bots.cuajo import clues, mind, position
from baraha.bots.cuajo.network import Floats
from baraha.bots.cuajo.policy import state_of
from baraha.bots.cuajo.weighing import copy_state, weigh
from baraha.bots.entry import entry
from baraha.bots.levels import Value
from baraha.core.kernel import Ints, kernel
from baraha.core.views import Move
from baraha.cuajo import PACK, CuajoView, notation
from baraha.cuajo import state as s

_STOCKS = 48
"""How many stocks each judge imagines for a winner's extra draws, at an effort of one."""

# The judges share their blind spots, so their disagreement is only part of the error. The rest is:
_LEAST_ERROR = 0.025  # in stakes
_ERROR_OF_GAP = 0.15  # as a share of the gap to the best move


@kernel
def _think(state: Ints, story: Ints, room: Any, stocks: int, key: int) -> None:
    thoughts = mind.mind_of(*room)
    copy_state(state, thoughts.table)
    clues.forget(thoughts.seen)
    for place in range(0, len(story), 3):
        clues.note(thoughts.seen, story[place], story[place + 1], story[place + 2])
    weigh(thoughts, stocks, key, False)


@entry(
    "void(int64[::1], int64[::1], float32[:, ::1], float32[:, :, ::1], int64[:, ::1], float32[:, ::1], int64, int64)"
)
def think(
    state: Ints, story: Ints, reader: Floats, judges: Floats, ints: Ints, floats: Floats, stocks: int, key: int
) -> None:
    """Leave the judges' opinions of each legal move in `floats`."""
    _think(state, story, (reader, judges, ints, floats), stocks, key)


@cache
def networks() -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The reader and the judges."""
    with resources.files("baraha.bots.cuajo").joinpath("weights.npz").open("rb") as file, np.load(file) as weights:
        return weights["reader"].astype(np.float32), weights["judges"].astype(np.float32)


def _opinions(state: list[int], story: list[int], key: int, effort: float) -> NDArray[np.float32]:
    """A row for each move number, and a column for each judge. With no effort, the kernels run as plain Python."""
    (reader, judges), stocks = networks(), max(1, round(_STOCKS * effort))
    room = reader, judges, np.zeros(mind.INTS, np.int64), np.zeros(mind.FLOATS, np.float32)
    if effort:
        think(np.array(state, np.int64), np.array(story, np.int64), *room, stocks, key)
        floats = room[-1]
    else:
        lists = [array.tolist() for array in room]
        think.python(state, story, *lists, stocks, key)
        floats = np.array(lists[-1], np.float32)
    return floats[mind.OPINIONS :, : len(judges)]


def values(view: CuajoView, key: int, effort: float) -> dict[Move, Value]:
    """The cents that each move should bring from here on; with partners, the seat's half of the partnership's."""
    state = state_of(view)
    for way in range(s.PRICES, s.PRICES + s.NO_PAIR + 1):
        state[way] = max(state[way], 1)  # a win that pays nothing is still worth playing for
    numbers = list(map(notation.all_moves(PACK.numbers[view.sowee]).index, view.legal_moves))
    opinions = _opinions(state, clues.story(view), key, effort)[numbers].astype(float)

    means = opinions.mean(axis=1)
    gaps = opinions[means.argmax()] - opinions
    shared = (_LEAST_ERROR * position.stake(state)) ** 2 + (_ERROR_OF_GAP * gaps.mean(axis=1)) ** 2
    errors = np.sqrt(gaps.var(axis=1, ddof=1) + shared)
    errors[means.argmax()] = 0
    return dict(zip(view.legal_moves, map(Value, means.tolist(), errors.tolist()), strict=True))

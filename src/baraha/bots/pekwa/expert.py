"""The expert: a network's first opinion, corrected by playing each move out on deals that explain the hand so far."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from baraha.bots.entry import entry
from baraha.bots.levels import Value
from baraha.bots.noise import mix
from baraha.bots.pekwa import network, reading
from baraha.bots.pekwa.playout import ALWAYS, payoff, play_out
from baraha.bots.pekwa.policy import state_of
from baraha.bots.pekwa.sampling import barred_cards, deal_unseen, turns, unseen_cards
from baraha.bots.pekwa.tables import LEARNED, THUMB, Floats, tables_for, tabulate
from baraha.core.kernel import Ints, lowest, popcount
from baraha.core.views import Move
from baraha.pekwa import PekwaView
from baraha.pekwa.kernel import CARDS, PASS, PLAYERS, TO_MOVE, legal

__all__ = ["tabulate", "values"]  # warm-up compiles the entries that are names here

Reals: TypeAlias = NDArray[np.float64]

DEALS = 192
"""The deals in the first round of search, at an effort of 1. Each later round doubles the total."""
ROUNDS = 7
CLEAR = 1.5
"""The search stops once no move could beat the best by more than a trifle, within this many standard errors."""
TRIFLE = 0.001

_RUNS = 16
"""Neighbouring deals of the walk are alike, so errors come from the means of this many long runs of them."""
_CAUTION = 1.2
"""Errors from so few runs, and from a search that stops when it looks sure, come out too small by about this much."""
_STEPS = 12
_SETTLING_STEPS = 120
_DOUBTS = {"wins": (0.006, 0.035), "penalties": (0.04, 0.15)}
"""The opinion's usual error on a close choice, at a careless table and at a careful one, which it cannot read."""
_DOUBT_OF_GAP = 0.35
"""Its further error, as a share of the gap that it expects between two moves."""

_COUNTS, _BARRED, _SLIPS, _PLACES = range(4)  # the rows of `work`
_SEARCH = "int64[:, ::1], int64[:, ::1], int64[:, ::1], int8[:, :, ::1], float64[:, ::1], int64, int64"


@entry(f"void({_SEARCH}, float32[:, ::1])")
def begin(
    states: Ints, work: Ints, history: Ints, tables: Ints, fits: Ints, unseen: int, key: int, inputs: Ints
) -> None:
    """Describe the moves for the network, and walk from any possible deal to a likely one."""
    root, places = states[0], work[_PLACES, : popcount(unseen)]
    if not legal(root) >> PASS:
        network.describe(root, unseen, work[_COUNTS], work[_BARRED], tables[LEARNED], legal(root), inputs)
    deal_unseen(root, root[TO_MOVE], unseen, work[_COUNTS], work[_BARRED], key)
    reading.begin_walk(root, unseen, history, tables[THUMB], fits, places)
    reading.walk(root, work[_BARRED], history, tables[THUMB], fits, places, _SETTLING_STEPS, key)


@entry(f"float64({_SEARCH}, int64, int64, float64[:, ::1])")
def search(
    states: Ints,
    work: Ints,
    history: Ints,
    tables: Ints,
    fits: Ints,
    unseen: int,
    key: int,
    penalties: int,
    length: int,
    runs: Ints,
) -> float:
    """Add each move's mean payoff to each of `runs` of `length` deals. Return the other players' mean slip rate."""
    root, state, slips, places = states[0], states[1], work[_SLIPS], work[_PLACES, : popcount(unseen)]
    me, players, slipped = root[TO_MOVE], root[PLAYERS], 0
    for deal in range(len(runs) * length):
        noise = mix(key, deal)
        reading.walk(root, work[_BARRED], history, tables[THUMB], fits, places, _STEPS, mix(noise, 1))
        reading.draw_slips(fits, players, slips, mix(noise, 2))
        slips[me] = 0
        for seat in range(players):
            slipped += slips[seat]
        moves = legal(root)
        for column in range(popcount(moves)):
            play_out(root, state, lowest(moves), tables, slips, mix(noise, 3))
            runs[deal // length, column] += payoff(state, me, penalties) / length
            moves &= moves - 1
    return float(slipped / ALWAYS / (len(runs) * length * (players - 1)))


def values(view: PekwaView, key: int, effort: float) -> dict[Move, Value]:
    """For each legal move, the chance of winning or else minus the penalty points, as the table scores."""
    assert view.seat is not None
    penalties = view.rules.scoring == "penalties"
    for means, errors in _estimates(view, key, effort):
        if (means + CLEAR * errors).max() <= means.max() + TRIFLE / max(1, effort):
            break
    # The opinion can push a value just past what is possible.
    means -= max(0, means.max() - (0 if penalties else 1))
    means = means - view.passes[view.seat] if penalties else means.clip(0)
    return dict(zip(view.legal_moves, map(Value, means.tolist(), (_CAUTION * errors).tolist()), strict=True))


def _estimates(view: PekwaView, key: int, effort: float) -> Iterator[tuple[Reals, Reals]]:
    """The moves' means and errors after each round. Penalties are counted from now."""
    assert view.seat is not None
    rules, taken, unseen, moves = view.rules, turns(view), unseen_cards(view), len(view.legal_moves)
    states, work = np.array([state_of(view)] * 2, np.int64), np.zeros((4, CARDS), np.int64)
    work[: _BARRED + 1, : rules.players] = view.counts, barred_cards(view, taken)
    history = reading.histories(taken, view.seat, rules.players)
    position = states, work, history, tables_for(rules), np.ones(reading.FITS), unseen
    inputs, key = np.zeros((moves, network.INPUTS), np.float32), mix(key % ALWAYS, unseen)
    begin(*position, key, inputs)

    penalties, (careless, careful) = rules.scoring == "penalties", _DOUBTS[rules.scoring]
    fresh = runs = np.zeros((_RUNS, moves))
    length, slip_rate = max(1, round(DEALS * effort / _RUNS)), 0.0
    for turn in range(ROUNDS):
        slip_rate += (search(*position, mix(key, turn), penalties, length, fresh) - slip_rate) * len(fresh) / _RUNS
        inputs[:, network.SLIP_RATE] = slip_rate
        doubt = careful**2 + slip_rate * (careless**2 - careful**2)
        yield _blend(runs, _RUNS * length, network.opinion(inputs, penalties), doubt)
        # Joining the runs in pairs makes room for as many deals again.
        runs[: _RUNS // 2] = (runs[::2] + runs[1::2]) / 2
        fresh, length = runs[_RUNS // 2 :], 2 * length
        fresh[:] = 0


def _blend(runs: Reals, deals: int, opinion: Floats, doubt: float) -> tuple[Reals, Reals]:
    """Weigh the search against the opinion, whose variance is `doubt`. Errors are of the lag behind the best move."""
    found = runs.sum(axis=0) / _RUNS
    spread = runs - found
    shared = spread.T @ spread / (_RUNS * (_RUNS - 1))
    # Of each difference between two moves. However well the deals agreed, the next one might not have.
    variances = shared.diagonal() + shared.diagonal()[:, None] - 2 * shared + 1 / deals**2
    favourite = opinion.argmax()
    expected, seen = opinion - opinion[favourite], found - found[favourite]
    doubts = doubt + (_DOUBT_OF_GAP * expected) ** 2
    lags = expected + (seen - expected) * doubts / (doubts + variances[favourite])
    means = lags + (found - lags).sum() / len(found)
    # The opinion is now and then far out, so it is not counted on to make the errors smaller.
    best = means.argmax()
    errors = np.sqrt(variances[best])
    errors[best] = 0
    return means, errors

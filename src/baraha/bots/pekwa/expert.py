"""The expert: play each move out on deals that agree with the view."""

import numpy as np

from baraha.bots.entry import entry
from baraha.bots.levels import NORMAL, Value
from baraha.bots.noise import mix
from baraha.bots.pekwa.policy import choose, state_of
from baraha.bots.pekwa.sampling import barred_cards, deal_unseen, unseen_cards
from baraha.core.kernel import NONE, Ints
from baraha.core.views import Move
from baraha.pekwa import PekwaView, kernel
from baraha.pekwa.hand import MOVES


@entry("void(int64[:, ::1], int64, int64[::1], int64[::1], int64[::1], int64, int64, int64[:, ::1])")
def play_out(
    states: Ints, unseen: int, counts: Ints, barred: Ints, moves: Ints, wins: int, key: int, out: Ints
) -> None:
    root, state = states[0], states[1]
    me = root[kernel.TO_MOVE]
    for sample in range(len(out)):
        noise = mix(key, sample)
        deal_unseen(root, me, unseen, counts, barred, noise)
        for column in range(len(moves)):
            for place in range(kernel.SIZE):
                state[place] = root[place]
            kernel.play(state, moves[column])
            while state[kernel.TO_MOVE] != NONE:
                kernel.play(state, choose(state, NORMAL, noise))
            out[sample, column] = int(state[kernel.WINNER] == me) if wins else -kernel.score(state, me)


def values(view: PekwaView, key: int, effort: float) -> dict[Move, Value]:
    """A value for every legal move."""
    state = state_of(view)
    state[kernel.PASSES : kernel.PASSES + len(view.passes)] = view.passes
    moves = np.array([MOVES.index(move) for move in view.legal_moves])
    out = np.zeros((max(16, int(600 * effort)), len(moves)), np.int64)
    facts = unseen_cards(view), np.array(view.counts), np.array(barred_cards(view))
    play_out(np.array([state, state]), *facts, moves, view.rules.scoring == "wins", key, out)
    means = out.mean(axis=0)
    errors = (out - out[:, [means.argmax()]]).std(axis=0) / len(out) ** 0.5
    return dict(zip(view.legal_moves, map(Value, means.tolist(), errors.tolist()), strict=True))

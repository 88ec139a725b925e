"""The Cuajo expert: a value in cents for every legal move."""

from baraha.bots.cuajo.policy import choose_move
from baraha.bots.levels import NORMAL, Value
from baraha.core.views import Move
from baraha.cuajo import PACK, CuajoView, holding

_STEP = 45.0
_LIVE_CARD = 2.0


def values(view: CuajoView, key: int, effort: float) -> dict[Move, Value]:
    """Discards are valued by the distance and the live cards that they leave."""
    best, cards, unseen = choose_move(view, NORMAL, key), view.holding(), view.unseen()
    means = dict.fromkeys(view.legal_moves, -_STEP)
    for move in view.legal_moves:
        if move.startswith("discard"):
            card = PACK.numbers[move.split()[1]]
            holding.add(cards, 0, card, -1)
            live = holding.live(holding.useful(cards, 0), unseen)
            means[move] = _STEP * (2 - holding.distance(cards, 0)) + min(_LIVE_CARD * live, _STEP - 1)
            holding.add(cards, 0, card, 1)
    means[best] = max(means.values()) + (1 if best.startswith("discard") else _STEP)
    return {move: Value(mean, 0.0 if move == best else 10.0) for move, mean in means.items()}

"""Cuajo for the research adapters."""

from baraha.cuajo import PACK, CuajoRules, CuajoView, memory
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS
from baraha.cuajo.kernel import MAX_TAKES, PENALTY_TURNS
from baraha.envs.cuajo_resampling import resample
from baraha.envs.encoding import Part, from_seat, one_seat, tally

__all__ = ["ACTIONS", "MAX_MOVES", "observe", "parts", "resample", "reward_range"]

ACTIONS = s.MOVES
MAX_MOVES = (s.STOCK_SIZE + 1) * (5 + 2 * MAX_TAKES) + 16
"""A draw, three passes, a discard and the takes that may follow, for every card of the stock; and the secrets."""


def parts(rules: CuajoRules) -> dict[str, Part]:
    cards, seats = (KINDS,), (4,)
    return {
        "cards": Part(cards, 4),
        "secrets": Part(cards, 1),
        "cover": Part(cards, 1),
        "sowee": Part(cards, 1),
        "last_discard": Part(cards, 1),
        "received": Part(cards, 1),
        "discards": Part(seats + cards, 4),
        "known": Part(seats + cards, 4),
        "secret_counts": Part(seats, 4),
        "purro": Part(seats, 1),
        "penalties": Part(seats, PENALTY_TURNS),
        "dealer": Part(seats, 1),
        "turn": Part(seats, 1),
        "to_move": Part(seats, 1),
        "phase": Part((3,), 1),
        "stock": Part((1,), s.STOCK_SIZE),
        "takes": Part((1,), MAX_TAKES + 1),
    }


def observe(view: CuajoView) -> dict[str, object]:
    seen = view.memory()
    return {
        "cards": tally(PACK, view.cards),
        "secrets": tally(PACK, view.secrets),
        "cover": tally(PACK, [view.cover]),
        "sowee": tally(PACK, [view.sowee]),
        "last_discard": tally(PACK, [view.last_discard]),
        "received": tally(PACK, [view.received]),
        "discards": from_seat(view, [tally(PACK, pile) for pile in view.discards]),
        "known": from_seat(view, [seen[at : at + KINDS] for at in range(memory.KNOWN, memory.SIZE, KINDS)]),
        "secret_counts": from_seat(view, view.secret_counts),
        "purro": from_seat(view, view.purro),
        "penalties": from_seat(view, view.penalties),
        "dealer": one_seat(view, view.dealer),
        "turn": one_seat(view, view.turn),
        "to_move": one_seat(view, view.to_move),
        "phase": [view.phase == phase for phase in ("draw", "offer", "discard")],
        "stock": [view.stock],
        "takes": [view.takes],
    }


def reward_range(rules: CuajoRules) -> tuple[float, float, float | None]:
    """Bounds on the reward, and its sum over the seats."""
    way = max(getattr(rules, name) for name in s.PRICE_NAMES[: s.COINS_PRICE])
    most = 3.0 * (way + 4 * rules.king_of_coins + 12 * rules.king + 4 * rules.secret)
    return -most, most, 0

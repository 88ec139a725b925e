"""Hints: the expert's move, with a reason that is worked out apart from it and is true whatever it chose."""

import importlib
from functools import lru_cache
from typing import NamedTuple, Protocol, cast

import msgspec

from baraha import bots
from baraha.bots import Value
from baraha.coach.points import Case, Point
from baraha.core.errors import IllegalMove, quoted
from baraha.core.i18n import N_, _
from baraha.core.rules import Rules
from baraha.core.views import Move, View

SEED = 0
"""The coach always thinks alike, so the same position gets the same hint."""


class Subject(Protocol):
    """What the coach knows of one game: the module `baraha.coach.GAME`."""

    NEEDS_COMPILER: bool
    """Whether the game's expert needs compiled code for its values, even at an effort of 0."""

    def advice(self, move: Move) -> str:
        """A move as an instruction."""

    def argue(self, case: Case, view: View, move: Move, rival: Move | None) -> None:
        """Make the points about a legal move, beside `rival` or else the other move that says most."""

    def trifle(self, rules: Rules) -> float:
        """A difference between two values that is too small to be worth a player's thought."""

    def amount(self, rules: Rules, loss: float) -> str:
        """A difference between two values, in a few characters."""

    def cost(self, rules: Rules, best: float, played: float) -> str:
        """A sentence that says what was lost."""


class Hint(msgspec.Struct, frozen=True):
    move: Move
    advice: str
    """The move in words: `Discard the 4 of cups`."""
    reason: str
    points: tuple[Point, ...]
    """The sentences of the reason, each with the facts behind it."""


class _Pick(NamedTuple):
    move: Move
    is_close: bool = False


def subject(game: str) -> Subject:
    return cast(Subject, importlib.import_module(f"baraha.coach.{game}"))


def weigh(view: View, effort: float = 1.0) -> dict[Move, Value]:
    """The expert's value for each legal move, best first."""
    values = bots.bot("expert", SEED, effort).values(view)
    return {move: values[move] for move in sorted(view.legal_moves, key=lambda move: -values[move].mean)}


def hint(view: View, effort: float = 1.0) -> Hint:
    """The expert's move for the seat whose turn it is, and why. At `effort=0` nothing needs compiling."""
    return _advise(view, _pick(view, effort))


def ready_hint(view: View) -> Hint:
    """A hint that never waits for the compiler: until the expert is ready, it is given at an effort of 0."""
    bots.warm_up()
    return _advise(view, _ready_pick(view))


def explain(view: View, move: Move, rival: Move | None = None, *, advised: bool = False) -> Hint:
    """What is true of any legal move, for it and against it, beside `rival` if one is named.

    `advised` says that the coach prefers this move, so that it owns up when the simple counts do not.
    """
    for named in (move, rival):
        if named is not None and named not in view.legal_moves:
            raise IllegalMove(_("{move} is not a move that this seat can make now.", move=quoted(named)))
    case = _argued(view, move, None if rival == move else rival)
    if advised and (case.is_contested or (rival and not case.is_decided)):
        case.add("judgement", N_("Looking further ahead, the coach still prefers this move."))
    return _sum_up(view, move, case)


def _pick(view: View, effort: float) -> _Pick:
    if len(view.legal_moves) < 2 or (not effort and subject(view.game).NEEDS_COMPILER):
        return _Pick(bots.bot("expert", SEED, 0).choose(view))
    (move, best), (_second, next_best), *_rest = weigh(view, effort).items()
    return _Pick(move, best.mean - next_best.mean < subject(view.game).trifle(view.rules) / 2)


@lru_cache(maxsize=256)
def _ready_pick(view: View) -> _Pick:
    """Remembered, so that a player who asks twice is not told two things because the expert woke in between."""
    return _pick(view, 1.0 if bots.is_warm() else 0.0)


def _advise(view: View, pick: _Pick) -> Hint:
    case = _argued(view, pick.move, None)
    if case.is_contested and pick.is_close:
        case.add("close_call", N_("It is a close call, and the coach leans this way."))
    elif case.is_contested:
        case.add("judgement", N_("On balance, the coach still prefers this move."))
    return _sum_up(view, pick.move, case)


def _argued(view: View, move: Move, rival: Move | None) -> Case:
    case = Case(view)
    subject(view.game).argue(case, view, move, rival)
    return case


def _sum_up(view: View, move: Move, case: Case) -> Hint:
    reason = " ".join(point.text for point in case.points)
    return Hint(move, subject(view.game).advice(move), reason, tuple(case.points))

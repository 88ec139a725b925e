"""Hints: the expert's move, with a reason that is worked out apart from it and is true whatever it chose."""

import importlib
from typing import Protocol, cast

import msgspec

from baraha.bots import bot
from baraha.coach.points import Case, Point
from baraha.core.errors import IllegalMove, quoted
from baraha.core.i18n import N_, _
from baraha.core.views import Move, View

SEED = 0
"""The coach always thinks alike, so the same position gets the same hint."""


class Reasons(Protocol):
    """What the coach knows of one game: the module `baraha.coach.GAME`."""

    def advice(self, move: Move) -> str:
        """A move as an instruction."""

    def argue(self, case: Case, view: View, move: Move, rival: Move | None) -> None:
        """Make the points about a legal move, beside `rival` or else the other move that says most."""


class Hint(msgspec.Struct, frozen=True):
    move: Move
    advice: str
    """The move in words: `Discard the 4 of cups`."""
    reason: str
    points: tuple[Point, ...]
    """The sentences of the reason, each with the facts behind it."""


def reasons_of(game: str) -> Reasons:
    return cast(Reasons, importlib.import_module(f"baraha.coach.{game}"))


def hint(view: View, effort: float = 1.0) -> Hint:
    """The expert's move for the seat whose turn it is, and why. At `effort=0` nothing needs compiling."""
    return explain(view, bot("expert", SEED, effort).choose(view), advised=True)


def explain(view: View, move: Move, rival: Move | None = None, *, advised: bool = False) -> Hint:
    """What is true of any legal move, for it and against it, beside `rival` if one is named.

    `advised` says that the coach prefers this move, so that it owns up when the simple counts do not.
    """
    for named in (move, rival):
        if named is not None and named not in view.legal_moves:
            raise IllegalMove(_("{move} is not a move that this seat can make now.", move=quoted(named)))
    reasons, case = reasons_of(view.game), Case(view)
    reasons.argue(case, view, move, None if rival == move else rival)
    if advised and any(point.against for point in case.points):
        case.add("judgement", N_("Weighing it all up, the coach still prefers this move."))
    return Hint(move, reasons.advice(move), " ".join(point.text for point in case.points), tuple(case.points))

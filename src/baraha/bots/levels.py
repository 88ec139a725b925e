"""The four levels of bot, for any game."""

import importlib
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from baraha.core.cards import tidy
from baraha.core.deal import Seed, random_words
from baraha.core.errors import BadOption, IllegalMove, quoted, suggestion
from baraha.core.i18n import _
from baraha.core.views import Move, View

LEVELS = ("random", "easy", "normal", "expert")
RANDOM, EASY, NORMAL, EXPERT = range(4)


class Value(NamedTuple):
    """What a move is expected to bring the seat, and the standard error of its lead or lag against the best move.

    More is better. The unit is cents in Cuajo; in Pekwa it is the chance of winning, or minus the penalty points.
    """

    mean: float
    error: float


@cache
def module_of(game: str, name: str) -> Any:
    """A game's `policy`, `expert` or `selfplay` module, which is loaded when it is first needed."""
    return importlib.import_module(f"baraha.bots.{game}.{name}")


@dataclass(frozen=True)
class LevelBot:
    """A bot keeps no memory: its move depends on the view, its `key` and its `effort`, and on nothing else."""

    level: str
    key: int
    effort: float = 1.0

    def choose(self, view: View) -> Move:
        moves = _legal_moves(view)
        if len(moves) == 1:
            return moves[0]
        if self.level == "expert" and self.effort:
            values = self.values(view)
            return max(moves, key=lambda move: values[move].mean)
        move: Move = module_of(view.game, "policy").choose_move(view, min(LEVELS.index(self.level), NORMAL), self.key)
        return move

    def values(self, view: View) -> dict[Move, Value]:
        """The expert's value for every legal move."""
        _legal_moves(view)
        values: dict[Move, Value] = module_of(view.game, "expert").values(view, self.key, self.effort)
        return values


def _legal_moves(view: View) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise IllegalMove(_("It is not this seat's turn."))
    return view.legal_moves


def bot(level: str = "normal", seed: Seed = None, effort: float = 1.0) -> LevelBot:
    """A bot for either game: `random`, `easy`, `normal` or `expert`.

    `effort` scales how much the expert thinks. At 0 it plays as `normal` does, and needs no compiled code.
    """
    if not isinstance(level, str) or tidy(level) not in LEVELS:
        raise BadOption(_("There is no bot {level}.", level=quoted(level)) + " " + suggestion(level, LEVELS))
    if not isinstance(effort, int | float) or not 0 <= effort <= 100:
        raise BadOption(_("A bot's effort is a number from 0 to 100, not {value}.", value=quoted(effort)))
    return LevelBot(tidy(level), random_words(seed, 1)[0] >> 32, effort)

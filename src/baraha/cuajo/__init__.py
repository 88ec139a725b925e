"""Cuajo: a partnership rummy for four, played with 112 Spanish cards.

>>> hand = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Jc Hc Kc Ko"
>>> distance(hand), waits(hand)
(1, ('Ae', 'Ab'))
>>> score(hand + " Ae", sowee="5e", bounit="Ae", source="discard").total
90
"""

from baraha.core.game import Game
from baraha.core.i18n import N_
from baraha.cuajo.analysis import Analysis, Discard, analyze, analyze_view, distance, waits
from baraha.cuajo.cards import PACK
from baraha.cuajo.grouping import Group
from baraha.cuajo.hand import CuajoHand
from baraha.cuajo.rules import OPTIONS, PRESETS, CuajoRules
from baraha.cuajo.scoring import Line, Score, score
from baraha.cuajo.view import CuajoResult, CuajoView
from baraha.cuajo.words import narrate

GAME = Game(
    title="Cuajo",
    summary=N_("A rummy for two pairs of partners: make all sixteen of your cards fit."),
    clockwise=False,
    rules_type=CuajoRules,
    hand_type=CuajoHand,
    options=OPTIONS,
    presets=PRESETS,
    narrate=narrate,
)

__all__ = [
    "GAME",
    "PACK",
    "Analysis",
    "CuajoHand",
    "CuajoResult",
    "CuajoRules",
    "CuajoView",
    "Discard",
    "Group",
    "Line",
    "Score",
    "analyze",
    "analyze_view",
    "distance",
    "score",
    "waits",
]

"""Pekwa: the Filipino Fan Tan, for three to six players."""

from baraha.core.game import Game
from baraha.core.i18n import N_
from baraha.pekwa.cards import PACK
from baraha.pekwa.hand import PekwaHand, PekwaView
from baraha.pekwa.rules import OPTIONS, PRESETS, PekwaRules
from baraha.pekwa.words import narrate

GAME = Game(
    title="Pekwa",
    summary=N_("Build four rows out from the sixes, and be the first to play your last card."),
    clockwise=True,
    rules_type=PekwaRules,
    hand_type=PekwaHand,
    options=OPTIONS,
    presets=PRESETS,
    narrate=narrate,
)

__all__ = ["GAME", "PACK", "PekwaHand", "PekwaRules", "PekwaView"]

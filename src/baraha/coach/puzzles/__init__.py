"""Endless puzzles. Each is a script of one question, on a position that bots reached from the seed."""

from baraha.coach.lessons import Exercise
from baraha.coach.puzzles import cuajo, pekwa
from baraha.core.i18n import N_
from baraha.cuajo import GAME as CUAJO
from baraha.pekwa import GAME as PEKWA

PUZZLES = (
    Exercise("discard", CUAJO, N_("Which discard?"), N_("Find the card to let go"), ("Jb", "4c"), cuajo.discard),
    Exercise(
        "waits", CUAJO, N_("What are you waiting for?"), N_("Find every card that wins"), ("Je", "He"), cuajo.waits
    ),
    Exercise("price", CUAJO, N_("What does this pay?"), N_("Count a winning hand"), ("Kc", "Ko"), cuajo.price),
    Exercise("card", PEKWA, N_("Which card?"), N_("Find the best play"), ("8s", "4d"), pekwa.card),
)

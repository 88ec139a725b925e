"""Short lessons, played on set deals and checked by the engine. See docs/learning.md."""

from baraha.coach.lessons import pekwa, whole_hand
from baraha.coach.lessons.cuajo import cards, payment, turns
from baraha.coach.lessons.running import Exercise, Run
from baraha.core.i18n import N_
from baraha.cuajo import GAME as CUAJO
from baraha.pekwa import GAME as PEKWA

__all__ = ["LESSONS", "Exercise", "Run"]

LESSONS = (
    Exercise("pack", CUAJO, N_("The pack"), N_("Coins, cups, swords and batons"), ("Ac", "Ho"), cards.pack),
    Exercise(
        "combinations",
        CUAJO,
        N_("Combinations"),
        N_("Which cards belong together"),
        ("3b", "4b", "5b"),
        cards.combinations,
    ),
    Exercise("turn", CUAJO, N_("A turn"), N_("One card in, one card out"), ("4e", "Ab"), turns.turn),
    Exercise("secrets", CUAJO, N_("Secrets"), N_("Four alike pay at once"), ("5c", "5c", "5c"), turns.secrets),
    Exercise("purro", CUAJO, N_("Purro and claiming"), N_("One card from winning"), ("3e", "4e", "5e"), turns.purro),
    Exercise(
        "losing-purro", CUAJO, N_("Losing purro"), N_("When a king gets in the way"), ("Kb", "Ke"), turns.losing_purro
    ),
    Exercise("payment", CUAJO, N_("Counting the payment"), N_("What a win is worth"), ("Ao", "Ko"), payment.lesson),
    Exercise(
        "cuajo-hand",
        CUAJO,
        N_("Your first hand"),
        N_("Easy bots, with hints on"),
        ("Jc", "Hc", "Kc"),
        whole_hand.of_cuajo,
        is_free_play=True,
    ),
    Exercise("opening", PEKWA, N_("Opening a row"), N_("It all starts with a six"), ("6s", "6h"), pekwa.opening),
    Exercise(
        "extending",
        PEKWA,
        N_("Extending a row"),
        N_("Up to the king, down to the ace"),
        ("5h", "6h", "7h"),
        pekwa.extending,
    ),
    Exercise(
        "mistakes",
        PEKWA,
        N_("Three common mistakes"),
        N_("Make them here, not at the table"),
        ("7h", "9h"),
        pekwa.mistakes,
    ),
    Exercise(
        "holding-back",
        PEKWA,
        N_("What to hold back"),
        N_("Help yourself, and block the rest"),
        ("6c", "Kh"),
        pekwa.holding_back,
    ),
    Exercise(
        "pekwa-hand",
        PEKWA,
        N_("Your first hand"),
        N_("Easy bots, with hints on"),
        ("Jd", "Qd", "Kd"),
        whole_hand.of_pekwa,
        is_free_play=True,
    ),
)
"""In the order of learning, game by game."""

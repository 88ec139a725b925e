"""The texts of Cuajo's moves."""

from functools import cache

from baraha.core.cards import tidy
from baraha.core.errors import IllegalMove, quoted
from baraha.core.i18n import _
from baraha.core.kernel import NONE
from baraha.core.views import Move
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINGS, PACK

_CALLS = ("draw", "take", "claim", "pass")
PLAIN_MOVES = (
    *_CALLS,
    *(f"discard {card}" for card in PACK.cards[:KINGS]),
    *(f"secret {card}" for card in PACK.cards),
)
"""The moves below COVER, whose texts are the same in every hand."""


@cache
def all_moves(sowee: int) -> tuple[Move, ...]:
    """Every move by its number. Those that lay the sowee's copies name the sowee."""
    return (*PLAIN_MOVES, *(f"secret {PACK.cards[sowee]} {cover}" for cover in PACK.cards))


def read_move(text: str, triple: int) -> int:
    """The number of a loosely typed move. `triple` is the card of which three copies are a secret, or NONE."""
    verb, *rest = tidy(text).split(maxsplit=1) or [""]
    if verb in _CALLS and not rest:
        return _CALLS.index(verb)
    if verb == "discard" and rest:
        card = PACK.read_one(rest[0])
        if card >= KINGS:
            raise IllegalMove(_("A king cannot be discarded."))
        return s.DISCARD + card
    cards = PACK.read(rest) if verb == "secret" else []
    if len(cards) == 1:
        return s.SECRET + cards[0]
    if len(cards) == 2:
        if triple == NONE or cards[0] != triple:
            raise IllegalMove(_("A cover card goes only with the three copies of the sowee, where that is the rule."))
        return s.COVER + cards[1]
    moves = "draw, take, discard 5o, secret 5o, claim, pass"
    raise IllegalMove(_("{text} is not a move. Moves look like this: {moves}.", text=quoted(text), moves=moves))

"""One error class for each kind of bad input. Every message is written for a player."""

import difflib
import reprlib
from collections.abc import Iterable

from baraha.core.i18n import _


class BarahaError(ValueError):
    """Input that Baraha refuses. `code` is stable, and the message says why in the current language."""

    code = "bad_input"


class IllegalMove(BarahaError):
    """A move that cannot be read, or that the rules do not allow now."""

    code = "illegal_move"


class BadCard(BarahaError):
    """Text that names no card of the pack."""

    code = "bad_card"


class BadHand(BarahaError):
    """Cards that cannot be the hand they are said to be."""

    code = "bad_hand"


class BadOption(BarahaError):
    """An unknown game, bot, preset, seat or option, or a value that an option cannot take."""

    code = "bad_option"


class BadDeal(BarahaError):
    """A deal that is not one whole pack, shared out by the rules."""

    code = "bad_deal"


class BadRecord(BarahaError):
    """A record that is cut, edited, too large or not a record at all."""

    code = "bad_record"


_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 40
_BRIEF.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    return _BRIEF.repr(value)


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence that offers the known word nearest to a misspelt one, or else all of them."""
    choices = list(known)
    close = difflib.get_close_matches(word[:40], choices, n=1) if isinstance(word, str) else []
    if close:
        return _("Did you mean {word}?", word=close[0])
    return _("Choose from: {words}.", words=", ".join(choices))

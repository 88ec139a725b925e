"""Who is who in a record."""

from collections.abc import Sequence

from baraha.core.hand import Hand
from baraha.core.i18n import _, is_you
from baraha.core.record import Record


def names_in(record: Record, hand: Hand) -> list[str]:
    """A name for each seat. They are users' text."""
    given = record.names or [""] * hand.rules.seats
    return [name.strip() or _("Seat {seat}", seat=seat) for seat, name in enumerate(given)]


def own_seat(names: Sequence[str]) -> int | None:
    """The seat of someone who played alone and gave no name, and so is most likely the one who is looking."""
    return next((seat for seat, name in enumerate(names) if is_you(name)), None)

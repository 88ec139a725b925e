"""A pad in a player's words."""

from collections.abc import Iterable

from baraha.core.i18n import _, listed
from baraha.pads.entries import Scored
from baraha.pads.pad import Pad


def describe(pad: Pad, hand: Scored) -> str:
    """How a hand ended, in one sentence."""
    if hand.entry.winner is None:
        return _("Nobody won.")
    name = pad.setup.names[hand.entry.winner]
    if hand.cents is None:
        return _("{name} won.", name=name)
    return _("{name} won {amount} from each opponent.", name=name, amount=pad.rules.amount(hand.cents))


def way_of(pad: Pad, hand: Scored) -> str:
    """The name of the price that was paid, if the cards were given."""
    return next((_(option.label) for option in pad.game.options if option.name == hand.way), "")


def together(pad: Pad, seats: Iterable[int]) -> str:
    return listed(pad.setup.names[seat] for seat in seats)


def standing(pad: Pad) -> str:
    """Who leads after the finished hands, or who has won."""
    match = pad.count()[0]
    leaders, names = match.leaders, together(pad, match.leaders)
    if not match.results:
        return ""
    if leaders not in pad.rules.sides:
        if len(leaders) == pad.rules.seats:
            return _("The match is a tie.") if match.is_over else _("The match is level.")
        return _("{names} share the match.", names=names) if match.is_over else _("{names} lead.", names=names)
    if len(leaders) > 1:
        return _("{names} win the match!", names=names) if match.is_over else _("{names} lead.", names=names)
    return _("{name} wins the match!", name=names) if match.is_over else _("{name} leads.", name=names)

"""Pekwa in a player's words: what happened, and why a move is refused."""

from baraha.core.cards import Card
from baraha.core.i18n import N_, _, is_you
from baraha.core.kernel import bits
from baraha.core.views import Event
from baraha.pekwa import kernel
from baraha.pekwa.cards import PACK, label

_PLAYED = N_("{name} played the {card}."), N_("You played the {card}.")
_PASSED = N_("{name} passed."), N_("You passed.")
_WON = N_("{name} won the hand."), N_("You won the hand.")


def narrate(event: Event, name: str) -> str:
    if event.card:
        return _(_PLAYED[is_you(name)], name=name, card=PACK.name(event.card))
    return _((_PASSED if event.kind == "pass" else _WON)[is_you(name)], name=name)


def refusal(state: list[int], move: int, first_move: bool) -> str | None:
    """Why the seat to move may not make this move; None if it may."""
    legal = kernel.legal(state)
    if legal >> move & 1:
        return None
    if move == kernel.PASS:
        cards = ", ".join(label(card) for card in PACK.texts(bits(legal)))
        return _("You cannot pass while you can play: {cards}.", cards=cards)
    card = label(PACK.cards[move])
    if not state[kernel.HANDS + state[kernel.TO_MOVE]] >> move & 1:
        return _("You do not hold {card}.", card=card)
    if first_move and state[kernel.OPENING] >= 0:
        return _("The hand must open with {card}.", card=label(PACK.cards[state[kernel.OPENING]]))
    return _("{card} has to wait for {other}.", card=card, other=label(_freed_by(state, move)))


def _freed_by(state: list[int], card: int) -> Card:
    return next(text for other, text in enumerate(PACK.cards) if state[kernel.FREES + other] >> card & 1)

"""Cuajo in a player's words: what happened, and why a move is refused."""

from baraha.core.i18n import N_, _, is_you
from baraha.core.views import Event
from baraha.cuajo import holding, kernel
from baraha.cuajo import state as s
from baraha.cuajo.cards import PACK

_WITH_CARD = {
    "draw": (N_("{name} drew the {card}."), N_("You drew the {card}.")),
    "show": (N_("{name} drew and showed the {card}."), N_("You drew and showed the {card}.")),
    "take": (N_("{name} took the {card}."), N_("You took the {card}.")),
    "discard": (N_("{name} discarded the {card}."), N_("You discarded the {card}.")),
    "secret": (N_("{name} laid a secret: the {card}."), N_("You laid a secret: the {card}.")),
    "claim": (N_("{name} claimed the {card}."), N_("You claimed the {card}.")),
    "win": (N_("{name} went out with the {card}."), N_("You went out with the {card}.")),
}
_WITHOUT_CARD = {
    "draw": (N_("{name} drew a card."), N_("You drew a card.")),
    "secret": (N_("{name} laid a secret."), N_("You laid a secret.")),
    "pass": (N_("{name} passed."), N_("You passed.")),
    "purro": (N_("{name} called purro: one card from going out."), N_("You called purro: one card from going out.")),
    "rescind": (
        N_("{name} lost purro: two turns of showing every draw, with no going out."),
        N_("You lost purro: two turns of showing every draw, with no going out."),
    ),
    "served": (N_("{name} finished the penalty."), N_("You finished the penalty.")),
}


def narrate(event: Event, name: str) -> str:
    if event.kind == "drawn":
        return _("The stock ran out, and nobody won the hand.")
    if event.card:
        return _(_WITH_CARD[event.kind][is_you(name)], name=name, card=PACK.name(event.card))
    return _(_WITHOUT_CARD[event.kind][is_you(name)], name=name)


def refusal(state: list[int], move: int) -> str | None:
    """Why the seat to move may not make this move; None if it may."""
    if (kernel.legal(state) | kernel.legal_covers(state) << s.COVER) >> move & 1:
        return None
    if state[s.PHASE] == s.OFFERING:
        if move == s.CLAIM:
            return _("The {card} does not complete your hand.", card=_name(state[s.CARD]))
        return _("The {card} is on offer: claim it or pass.", card=_name(state[s.CARD]))
    if move in (s.CLAIM, s.PASS):
        return _("No card is on offer, so there is nothing to claim or pass.")
    if state[s.PHASE] == s.DRAWING:
        return _refuse_before_drawing(state, move)
    if move in (s.DRAW, s.TAKE):
        return _("You already have sixteen cards: discard one.")
    return _refuse_card(state, move)


def _refuse_before_drawing(state: list[int], move: int) -> str:
    if move == s.DRAW:
        return _("The stock is empty: take the discard to go out.")
    if move == s.TAKE:
        return _("The discard has been taken {n} times in a row, so you must draw.", n=kernel.MAX_TAKES)
    return _("First draw a card or take the discard.")


def _refuse_card(state: list[int], move: int) -> str:
    at = s.holding_of(state[s.TO_MOVE])
    card = state[s.SOWEE] if move >= s.COVER else move - (s.SECRET if move >= s.SECRET else s.DISCARD)
    if state[at + holding.LAID] >> card & 1:
        return _("The {card} is in a secret that you have laid, and stays there.", card=_name(card))
    if not holding.count(state, at, card):
        return _("You do not hold the {card}.", card=_name(card))
    if move < s.SECRET:
        return _("The {card} covers your secret, and can go only when nothing else can.", card=_name(card))
    if not state[at + holding.WHOLE] >> card & 1:
        facts = {"due": holding.secret_size(state, at, card), "held": holding.count(state, at, card)}
        return _("A secret needs {due} copies of the {card}, and you hold {held}.", card=_name(card), **facts)
    if move >= s.COVER or card == state[at + holding.TRIPLE]:
        return _("Lay the three copies of the sowee with another card from your hand as cover.")
    return _("The {card} covers your secret, and cannot go into another.", card=_name(card))


def _name(card: int) -> str:
    return PACK.name(PACK.cards[card])

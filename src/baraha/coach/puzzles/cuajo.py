"""Cuajo's puzzles. Each asks for a fact about the cards, so no answer is a matter of taste."""

from random import Random

from baraha.coach.cuajo.discarding import go_together
from baraha.coach.lessons.cuajo import Table
from baraha.coach.lessons.cuajo.payment import ask_total, bill, payment_of, starting_price
from baraha.coach.lessons.steps import Choice, Choose, End, Pick, Script
from baraha.core.cards import Card
from baraha.core.i18n import N_, _, ngettext
from baraha.cuajo import PACK, Analysis, CuajoHand, analyze, analyze_view

_MOST_RIGHT = 2
_CANDIDATES = 5
_SOURCES = {
    "stock": N_("You drew the {bounit} and went out. The sowee is the {sowee}."),
    "discard": N_("You took the {bounit} and went out. The sowee is the {sowee}."),
    "claim": N_("You claimed the {bounit} and went out. The sowee is the {sowee}."),
}


def _closest(analysis: Analysis) -> list[Card]:
    return [discard.card for discard in analysis.discards if discard.distance == analysis.discards[0].distance]


def _has_clear_discard(hand: CuajoHand, seat: int) -> bool:
    moves = hand.legal_moves()
    if hand.to_move != seat or len(hand.cards(seat)) < 16 or not all(move.startswith("discard") for move in moves):
        return False
    view = hand.view(seat)
    return not view.purro[seat] and len(_closest(analyze_view(view))) <= _MOST_RIGHT < len(moves)


def discard(table: Table) -> Script:
    table.find(_has_clear_discard)
    analysis = analyze_view(table.view())
    right, distances = _closest(analysis), {each.card: each.distance for each in analysis.discards}
    step = Pick(
        _("It is your turn to discard, and the cards are not grouped for you."),
        _("Which discard leaves you closest to going out?"),
        right=right,
        layout=table.by_suit(),
    )
    answer = yield step
    best = answer if answer in right else right[0]
    said = [
        ngettext(
            "Discarding the {card} leaves you {n} card from going out.",
            "Discarding the {card} leaves you {n} cards from going out.",
            distances[best],
            card=table.name(best),
        )
    ]
    if answer not in distances:
        said.append(table.refusal(f"discard {answer}"))
    elif answer not in right:
        said.append(_("Without the {card} you would need {n}.", card=table.name(answer), n=distances[answer]))
    elif len(right) == 1:
        said.append(_("Any other discard leaves you further away."))
    else:
        said += [_("So does the {card}.", card=table.name(card)) for card in right if card != best]
    return End(" ".join(said), solved=step.is_right(answer), cards=right)


def _is_waiting(hand: CuajoHand, seat: int) -> bool:
    if hand.is_over or len(hand.cards(seat)) != 15 or not hand.view(seat).purro[seat]:
        return False
    return len(analyze(hand.cards(seat)).waits) < _CANDIDATES


def waits(table: Table) -> Script:
    table.find(_is_waiting)
    analysis = analyze_view(table.view())
    right = analysis.waits
    unfinished = [card for group in analysis.groups if not group.complete for card in group.cards] or right
    others = [card for card in PACK.cards if card not in right]
    Random(table.seed).shuffle(others)
    others.sort(key=lambda card: not any(go_together(card, held) for held in unfinished))  # near misses first
    shown = [*right, *others][:_CANDIDATES]
    step = Choose(
        _("You are purro, and the cards are not grouped for you."),
        _("Choose every card that completes your hand."),
        choices=[Choice(card) for card in PACK.cards if card in shown],
        several=True,
        right=[" ".join(right)],
        layout=table.by_suit(),
    )
    answer = yield step
    all_fit = all(group.complete for group in analysis.groups)
    said = [_how_it_fits(table, card) for card in right if not (all_fit and card[0] == "K")]
    if all_fit:
        said.append(_("Your cards all fit as they are, so any king wins."))
    if mistaken := [card for card in answer.split() if card not in right]:
        said.append(_("The {card} would leave cards over.", card=table.name(mistaken[0])))
    return End(" ".join(said), solved=step.is_right(answer), cards=() if all_fit else unfinished)


def _how_it_fits(table: Table, card: Card) -> str:
    groups = analyze([*table.cards, card]).groups
    kind = next(group.kind for group in groups if card in group.cards)
    messages = {
        "set": N_("The {card} completes a set."),
        "sequence": N_("The {card} completes a sequence."),
        "kings": N_("The {card} wins by standing alone."),
        "secret": N_("The {card} completes a secret."),
    }
    return _(messages[kind], card=table.name(card))


def _has_won(hand: CuajoHand, seat: int) -> bool:
    return hand.result is not None and hand.result.winner == seat and not hand.result.secrets[seat]


def price(table: Table) -> Script:
    table.find(_has_won)
    payment = payment_of(table)
    story = _(_SOURCES[payment.source], bounit=table.name(payment.bounit), sowee=table.name(table.view().sowee))
    step = ask_total(table, story, retry=False)
    answer = yield step
    earners = [card for line in payment.lines for card in line.cards]
    return End(f"{starting_price(table)} {bill(table)}", solved=step.is_right(answer), cards=earners)

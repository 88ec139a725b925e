"""Reasons to draw or take, and to claim or pass."""

from baraha.coach.cuajo.outlook import best_after, count_fewer, live_cards, mention_extra_draws, price, seat_of
from baraha.coach.points import Case
from baraha.core.cards import Card
from baraha.core.i18n import N_
from baraha.core.kernel import bits
from baraha.core.views import Move
from baraha.cuajo import PACK, Analysis, CuajoView, Discard, analyze_view, holding
from baraha.cuajo.cards import KINGS, NOT_KINGS
from baraha.cuajo.grouping import group

_MAKES = {
    "set": N_("The {card} makes a set with cards that you hold."),
    "sequence": N_("The {card} makes a sequence with cards that you hold."),
    "secret": N_("The {card} makes a secret with cards that you hold."),
}


def argue(case: Case, view: CuajoView, move: Move) -> None:
    now, card = analyze_view(view), view.received or view.last_discard
    assert card is not None
    if view.legal_moves == ("pass",):
        message = N_("The {card} does not complete your hand. You are waiting for {waits}.")
        case.add("no_fit", message, card=card, waits=now.waits)
    elif view.legal_moves == ("draw",):
        message = N_("The discard has been taken {n} times in a row, so you must draw.")
        case.add("must_draw", message, n=view.takes)
    elif view.phase == "offer" or (after := best_after(view, "take")) is None:
        _argue_win(case, view, now, card, accepted=move in ("take", "claim"))
    else:
        if card in now.waits:
            message = N_("The {card} would complete your hand, but you cannot go out during your penalty.")
            case.add("barred", message, card=card)
        if move == "take":
            _argue_take(case, view, now, card, after)
        else:
            _argue_draw(case, view, now, card, after)


def _argue_win(case: Case, view: CuajoView, now: Analysis, card: Card, accepted: bool) -> None:
    cents = price(view, view.cards, card, "claim" if view.phase == "offer" else "discard")
    if accepted:
        message = N_("The {card} completes your hand: you go out, and each opponent pays you {cents}.")
    else:
        message = N_("The {card} would win now, for {cents} from each opponent.")
    case.add("wins", message, against=not accepted, card=card, cents=cents)
    mention_extra_draws(case, view)
    if not accepted and now.live and view.stock:
        best = max(price(view, view.cards, wait, "stock") for wait in live_cards(view, now.waits))
        if best > cents:
            case.add(
                "holds_out",
                N_("Drawing the last card yourself pays up to {cents}, and {n} unseen card would do it."),
                N_("Drawing the last card yourself pays up to {cents}, and {n} unseen cards would complete your hand."),
                cents=best,
                n=now.live,
            )


def _argue_take(case: Case, view: CuajoView, now: Analysis, card: Card, after: Discard) -> None:
    if after.distance < now.distance:
        _name_fit(case, view, now, card)
        if after.distance == 1 and view.penalties[seat_of(view)] < 2:
            message = N_("Then you can discard the {discard} and be purro: one card from going out.")
            case.add("take_purro", message, card=card, discard=after.card)
        else:
            case.add(
                "take_closer",
                N_("With it you need only {n} more card to go out, instead of {before}."),
                N_("With it you need only {n} more cards to go out, instead of {before}."),
                card=card,
                n=after.distance,
                before=now.distance,
            )
    elif after.live > now.live:
        case.add(
            "take_wider",
            N_("The {card} brings you no closer, but keep it and {n} unseen card helps you, instead of {before}."),
            N_("The {card} brings you no closer, but keep it and {n} unseen cards help you, instead of {before}."),
            card=card,
            n=after.live,
            before=now.live,
        )
    else:
        if card not in now.waits:
            case.add("no_closer", N_("The {card} would not bring you closer to going out."), against=True, card=card)
        _warn_of_drawing(case, view, now)


def _warn_of_drawing(case: Case, view: CuajoView, now: Analysis) -> None:
    """What a take that gains nothing can still avoid."""
    unseen = dict(zip(PACK.cards, view.unseen(), strict=True))
    kings = [king for king in PACK.cards[KINGS:] if unseen[king] and king not in now.waits]
    spoilers = [king for king in kings if view.purro[seat_of(view)] and not _keeps_a_wait(view, king)]
    if spoilers:
        case.add(
            "king_risk",
            N_("But a draw is risky: {n} unseen king would cost you purro."),
            N_("But a draw is risky: {n} unseen kings would cost you purro."),
            n=sum(unseen[king] for king in spoilers),
        )
    elif kings and not any(PACK.numbers[card] >= KINGS for card in view.cards + view.secrets):
        case.add("no_kings", N_("But a draw could bring you a king, and a win without one is a porbis."))
    elif any(purro for seat, purro in enumerate(view.purro) if not _is_ours(view, seat)):
        case.add("no_show", N_("But an opponent is purro, and could claim a card that you draw."))


def _keeps_a_wait(view: CuajoView, king: Card) -> bool:
    held = view.holding()
    holding.add(held, 0, PACK.numbers[king], 1)
    for card in bits(held[holding.PRESENT] & NOT_KINGS):
        left = held.copy()
        holding.add(left, 0, card, -1)
        if holding.has_wait(left, 0):
            return True
    return False


def _name_fit(case: Case, view: CuajoView, now: Analysis, card: Card) -> None:
    held = view.holding()
    holding.add(held, 0, PACK.numbers[card], 1)
    for found in group(held):
        if found.complete and card in found.cards and found not in now.groups:
            case.add("makes", _MAKES[found.kind], card=card, combination=found.cards)
            return
    case.add("sure_step", N_("The {card} is a sure step forward."), card=card)


def _argue_draw(case: Case, view: CuajoView, now: Analysis, card: Card, after: Discard) -> None:
    if after.distance < now.distance:
        case.add(
            "take_closer",
            N_("True, with the {card} you would need only {n} more card to go out, instead of {before}."),
            N_("True, with the {card} you would need only {n} more cards to go out, instead of {before}."),
            against=True,
            card=card,
            n=after.distance,
            before=now.distance,
        )
        if after.live < now.live:
            count_fewer(case, "take_narrower", after.live)
    elif card not in now.waits:
        case.add("no_closer", N_("The {card} would not bring you closer to going out."), card=card)
    if not now.live:
        case.add("no_help", N_("No unseen card brings you closer yet, but a new card may open another way."))
    elif view.purro[seat_of(view)]:
        message = N_("Of the {unseen} cards that you have not seen, {n} would win the hand for you.")
        case.add("draw_wins", message, n=now.live, unseen=sum(view.unseen()))
    else:
        message = N_("Of the {unseen} cards that you have not seen, {n} would help you now.")
        case.add("draw_helps", message, n=now.live, unseen=sum(view.unseen()))


def _is_ours(view: CuajoView, seat: int) -> bool:
    return any(seat in side and view.seat in side for side in view.rules.sides)

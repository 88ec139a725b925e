"""Reasons for a discard."""

from baraha.coach.cuajo.outlook import (
    count_fewer,
    count_waits,
    live_cards,
    mention_extra_draws,
    price,
    seat_of,
    without,
)
from baraha.coach.points import Case
from baraha.core.cards import Card
from baraha.core.i18n import N_
from baraha.core.views import Move
from baraha.cuajo import PACK, CuajoView, Discard, Group, analyze_view
from baraha.cuajo.cards import THREES
from baraha.cuajo.payment import sequence_of


def argue(case: Case, view: CuajoView, move: Move, rival: Move | None) -> None:
    analysis = analyze_view(view)
    ranked = analysis.discards
    by_move = {f"discard {discard.card}": discard for discard in ranked}
    mine = by_move.pop(move)
    if not any(go_together(mine.card, card) for card in without(view.cards, mine.card)):
        case.add("alone", N_("The {card} goes with nothing else in your hand."), card=mine.card)
    _describe(case, view, mine, ranked[0])
    if not by_move:
        case.add("only_discard", N_("It is the only card that you may discard."))
        return

    other = by_move.get(rival or "")
    if other is None:
        other = next((found for found in by_move.values() if _count(found) != _count(mine)), None)
        if other and mine.distance == ranked[0].distance < other.distance:
            if ties := [found.card for found in by_move.values() if _count(found) == _count(mine)]:
                case.add("level", N_("By that count, you could as well discard {others}."), others=tuple(ties))
            else:
                case.add("only_best", N_("Any other discard leaves you further away."))
            return
    if other is None:
        return
    _compare(case, mine, other, analysis.groups)
    if _count(other) <= _count(mine) and not _pays_more(case, view, mine, other):
        _read_next_player(case, view, mine.card, other.card)


def go_together(card: Card, other: Card) -> bool:
    """Whether some combination holds both."""
    first, second = PACK.numbers[card], PACK.numbers[other]
    return first // 4 == second // 4 or (first >= THREES and sequence_of(first) >> second & 1 == 1)


def _count(discard: Discard) -> tuple[int, int]:
    """The simple count: less is better."""
    return discard.distance, -discard.live


def _describe(case: Case, view: CuajoView, mine: Discard, best: Discard) -> None:
    seat = seat_of(view)
    if mine.distance > 1:
        if view.purro[seat] and best.distance > 1:
            case.add("purro_lost", N_("No discard keeps you purro, so you cannot go out for two turns."))
        elif view.purro[seat]:
            case.add("purro_broken", N_("This gives up purro, so you cannot go out for two turns."), against=True)
        case.add(
            "standing",
            N_("You will be {distance} cards from going out, and {n} unseen card helps."),
            N_("You will be {distance} cards from going out, and {n} unseen cards help."),
            distance=mine.distance,
            n=mine.live,
        )
        return
    if view.penalties[seat] > 1:
        kind, message = "ready", N_("You will need only {waits}, ready for when your penalty ends.")
    elif view.purro[seat]:
        kind, message = "stays_purro", N_("You stay purro, waiting for {waits}.")
    else:
        kind, message = "purro", N_("That makes you purro, waiting for {waits}.")
    case.add(kind, message, waits=mine.useful)
    count_waits(case, mine.live)


def _compare(case: Case, mine: Discard, other: Discard, groups: tuple[Group, ...]) -> None:
    if other.distance > mine.distance and all(found.complete for found in groups if other.card in found.cards):
        message = N_("The {other} is part of a combination: without it you would be {distance} cards away.")
        case.add("other_combined", message, other=other.card, distance=other.distance)
    elif other.distance > mine.distance:
        message = N_("Discarding the {other} would leave you {distance} cards away.")
        case.add("other_further", message, other=other.card, distance=other.distance)
    elif other.distance < mine.distance:
        case.add(
            "other_closer",
            N_("True, discarding the {other} would leave you only {n} card away."),
            N_("True, discarding the {other} would leave you only {n} cards away."),
            against=True,
            other=other.card,
            n=other.distance,
        )
        if other.live < mine.live:
            count_fewer(case, "then_fewer", other.live, other=other.card)
    elif other.live < mine.live:
        case.add(
            "other_fewer",
            N_("If you discard the {other} instead, only {n} card helps."),
            N_("If you discard the {other} instead, only {n} cards help."),
            other=other.card,
            n=other.live,
        )
    elif other.live > mine.live:
        case.add(
            "other_more",
            N_("True, {n} card helps if you discard the {other} instead."),
            N_("True, {n} cards help if you discard the {other} instead."),
            against=True,
            other=other.card,
            n=other.live,
        )
    else:
        case.is_decided = False
        case.add("level", N_("By that count, you could as well discard {others}."), others=(other.card,))


def _pays_more(case: Case, view: CuajoView, mine: Discard, other: Discard) -> bool:
    """Say so if the cards that stay are worth more."""
    if mine.distance == other.distance == 1 and mine.live and other.live:
        cents, other_cents = (_best_claim(view, discard) for discard in (mine, other))
        if cents > other_cents:
            message = N_("This way a claim pays up to {cents} from each opponent, against {other_cents}.")
            case.add("pays_more", message, other=other.card, cents=cents, other_cents=other_cents)
            mention_extra_draws(case, view)
            return True
    elif other.card == view.sowee and view.rules.sowee_pair > view.rules.no_pair:
        case.add(
            "keeps_sowee", N_("But the {other} matches the sowee, which can make a win pay more."), other=other.card
        )
        return True
    return False


def _best_claim(view: CuajoView, discard: Discard) -> int:
    fifteen = without(view.cards, discard.card)
    return max(price(view, fifteen, wait, "claim") for wait in live_cards(view, discard.useful))


def _read_next_player(case: Case, view: CuajoView, card: Card, other: Card) -> None:
    """Say what the next player, always an opponent, has shown about the two cards."""
    following = (seat_of(view) + 1) % 4
    theirs = [event for event in view.events if event.seat == following and event.card]
    thrown = {event.card for event in theirs if event.kind == "discard"}
    taken = [event.card for event in theirs if event.kind == "take" and event.card and event.card not in thrown]
    if card in thrown and other not in thrown:
        case.add("thrown_before", N_("The next player has already thrown away the {card}."), card=card)
    elif not any(go_together(card, held) for held in taken):
        for held in taken:
            if held != other and go_together(other, held):
                message = N_("The next player took the {taken}, so the {other} might help them.")
                case.add("feeds", message, taken=held, other=other)
                break

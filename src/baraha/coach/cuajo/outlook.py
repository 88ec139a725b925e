"""What a seat can work out about the move after this one."""

from msgspec.structs import replace

from baraha.bots.cuajo.policy import state_of
from baraha.coach.points import Case
from baraha.core.cards import Card
from baraha.core.i18n import N_
from baraha.core.kernel import bits
from baraha.core.views import Event, Move
from baraha.cuajo import PACK, CuajoView, Discard, analyze_view, kernel, notation, score
from baraha.cuajo import state as s
from baraha.cuajo.loading import held_cards, laid_cards


def seat_of(view: CuajoView) -> int:
    assert view.seat is not None
    return view.seat


def best_after(view: CuajoView, move: Move) -> Discard | None:
    """The best discard, by the simple count, after a take or a secret. None if that move goes out."""
    seat, state = seat_of(view), state_of(view)
    kernel.play(state, notation.all_moves(PACK.numbers[view.sowee]).index(move))
    if state[s.WINNER] == seat:
        return None
    after = replace(
        view,
        cards=held_cards(state, s.holding_of(seat)),
        secrets=laid_cards(state, s.holding_of(seat)),
        events=view.events + (Event("take", seat, view.last_discard),) * (move == "take"),
        legal_moves=tuple(f"discard {card}" for card in PACK.texts(bits(kernel.discards(state, seat)))),
    )
    return analyze_view(after).discards[0]


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def live_cards(view: CuajoView, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Those of the cards of which a copy is still unseen."""
    unseen = view.unseen()
    return tuple(card for card in cards if unseen[PACK.numbers[card]])


def price(view: CuajoView, fifteen: tuple[Card, ...], bounit: Card, source: str) -> int:
    """What each opponent would pay for this win, before any extra draws."""
    cards, options = (*fifteen, bounit), view.rules.options()
    return score(cards, sowee=view.sowee, bounit=bounit, source=source, secrets=view.secrets, extra=(), **options).total


def mention_extra_draws(case: Case, view: CuajoView) -> None:
    if view.rules.extra_draws:
        case.add("extra_draws", N_("That is before any extra draws."))


def count_waits(case: Case, live: int) -> None:
    if live:
        case.add("live", N_("{n} such card is still unseen."), N_("{n} such cards are still unseen."), n=live)
    else:
        case.add("dead", N_("But you have seen every copy already, so look for a different wait."))


def count_fewer(case: Case, kind: str, live: int, **cards: Card) -> None:
    """The catch in a move that comes closer."""
    one, more = N_("But then only {n} unseen card would help."), N_("But then only {n} unseen cards would help.")
    case.add(kind, one, more, against=False, n=live, **cards)

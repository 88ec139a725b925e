"""Deals that agree with a view: its own cards, the plays, the passes, the opening card and the counts."""

from baraha.bots.noise import mix, pick
from baraha.bots.pekwa.policy import mask_of
from baraha.core.cards import Card
from baraha.core.kernel import NONE, Ints, bits, kernel, popcount
from baraha.pekwa import PACK, PekwaView
from baraha.pekwa.hand import new_state
from baraha.pekwa.kernel import CARDS, HANDS, OPEN, PASS, PLAYERS, TO_MOVE, deal, play

ALL = (1 << CARDS) - 1


def turns(view: PekwaView) -> list[tuple[int, int, int]]:
    """Every turn so far: the seat, its move, and the mask of the cards that were open."""
    state, taken = new_state(view.rules), []
    deal(state, range(CARDS), view.dealer)
    for event in view.events:
        if event.kind != "win":
            move = PACK.numbers[event.card] if event.card else PASS
            taken.append((event.seat, move, state[OPEN]))
            state[TO_MOVE], state[HANDS + event.seat] = event.seat, ALL
            play(state, move)
    return taken


def barred_cards(view: PekwaView, taken: list[tuple[int, int, int]]) -> list[int]:
    """For each seat, the mask of the unseen cards that it cannot hold."""
    seats, unseen = range(view.rules.players), unseen_cards(view)
    if view.rules.opening_card and not taken:
        return [0 if seat == view.to_move else mask_of(view.open_cards) & unseen for seat in seats]
    last_passes = {seat: open_cards for seat, move, open_cards in taken if move == PASS}
    return [last_passes.get(seat, 0) & unseen for seat in seats]


def unseen_cards(view: PekwaView) -> int:
    return ALL ^ mask_of(view.cards + view.played)


@kernel
def deal_unseen(state: Ints, me: int, unseen: int, counts: Ints, barred: Ints, noise: int) -> None:
    """Give every seat but `me` its count of the unseen cards, with every possible deal as likely as another.

    A card stays open until it is played, so a later pass bars all that an earlier one did. Serving the most barred seat
    first therefore never gets stuck, and leaves the next seat the same number of choices whatever it takes.
    """
    served = 0 if me == NONE else 1 << me
    while popcount(served) < state[PLAYERS]:
        seat = NONE
        for other in range(state[PLAYERS]):
            if not served >> other & 1 and (seat == NONE or popcount(barred[other]) > popcount(barred[seat])):
                seat = other
        served |= 1 << seat
        state[HANDS + seat] = 0
        for _ in range(counts[seat]):
            card = 1 << pick(mix(noise, unseen), unseen & ~barred[seat])
            state[HANDS + seat] |= card
            unseen ^= card


def sample_hands(view: PekwaView, key: int) -> list[list[Card]]:
    """Every seat's cards as they may have been dealt, played ones included. It needs no compiled code.

    Replaying the view's moves on these hands gives the same view. Each `key`, a non-negative integer, is one sample.
    """
    state = new_state(view.rules)
    me = NONE if view.seat is None else view.seat
    deal_unseen(state, me, unseen_cards(view), view.counts, barred_cards(view, turns(view)), mix(0, key))
    if view.seat is not None:
        state[HANDS + view.seat] = mask_of(view.cards)
    for event in view.events:
        if event.card:
            state[HANDS + event.seat] |= 1 << PACK.numbers[event.card]
    return [list(PACK.texts(bits(cards))) for cards in state[HANDS : HANDS + view.rules.players]]

"""The kernel of Cuajo's turns: the deal, the legal moves and the next state."""

from baraha.core.kernel import NONE, Ints, kernel, lowest
from baraha.cuajo import holding, payment
from baraha.cuajo import state as s
from baraha.cuajo.cards import NOT_KINGS
from baraha.cuajo.state import holding_of

MAX_TAKES = 12
PENALTY_TURNS = 2
SOWEE_PLACE = 61
"""In the order of the pack the dealer's 16 cards come first, then 15 for each next seat, the sowee, and the stock."""


@kernel
def clear(state: Ints, sowee: int) -> None:
    """Empty the table, keeping the rules."""
    for place in range(s.PARTNERS):
        state[place] = 0
    state[s.WINNER] = state[s.CARD] = state[s.LAST_DISCARD] = NONE
    state[s.SOWEE] = sowee
    for seat in range(4):
        state[s.MONEY + seat] = state[s.PENALTY + seat] = 0
        state[s.COVERS + seat] = NONE
        holding.clear(state, holding_of(seat), sowee if state[s.SOWEE_SECRET] else NONE)


@kernel
def deal(state: Ints, order: Ints, dealer: int) -> None:
    """Start a hand."""
    clear(state, order[SOWEE_PLACE])
    for turn in range(4):
        seat = (dealer + turn) % 4
        at = holding_of(seat)
        for place in range(15 * turn + (turn > 0), 15 * turn + 16):
            holding.add(state, at, order[place], 1)
        if turn and holding.has_wait(state, at):
            state[s.PURRO] |= 1 << seat
    for place in range(s.STOCK_SIZE):
        state[s.STOCK + place] = order[SOWEE_PLACE + 1 + place]
    state[s.TURN] = state[s.TO_MOVE] = dealer
    state[s.PHASE] = s.DISCARDING
    if holding.splits(state, holding_of(dealer)):
        state[s.CARD] = lowest(state[holding_of(dealer) + holding.PRESENT])  # any card will do as the bounit
        _win(state, dealer)


@kernel
def would_win(state: Ints, seat: int, card: int) -> bool:
    """Whether a seat that holds fifteen cards could go out with this one."""
    return state[s.PURRO] >> seat & 1 == 1 and holding.completes(state, holding_of(seat), card)


@kernel
def discards(state: Ints, seat: int) -> int:
    """The mask of cards that a seat may discard. A cover goes only when nothing else can."""
    at, cover = holding_of(seat), state[s.COVERS + seat]
    cards: int = state[at + holding.PRESENT] & NOT_KINGS
    if cover != NONE and cards != 1 << cover and holding.count(state, at, cover) == 1:
        cards &= ~(1 << cover)
    return cards


@kernel
def secrets(state: Ints, seat: int) -> int:
    """The mask of cards that a seat may lay as a secret of four."""
    at = holding_of(seat)
    cards: int = state[at + holding.WHOLE]
    if state[s.SOWEE_SECRET]:
        cards &= ~(1 << state[s.SOWEE])
        if state[s.COVERS + seat] != NONE:
            cards &= ~(1 << state[s.COVERS + seat])
    return cards


@kernel
def legal(state: Ints) -> int:
    """The mask of legal moves below COVER, in a hand that is not over."""
    seat, phase = state[s.TO_MOVE], state[s.PHASE]
    if phase == s.DISCARDING:
        return discards(state, seat) << s.DISCARD | secrets(state, seat) << s.SECRET
    if phase == s.OFFERING:
        return 1 << s.PASS | (1 << s.CLAIM if would_win(state, seat, state[s.CARD]) else 0)
    if state[s.DRAWN] == s.STOCK_SIZE:
        return 1 << s.TAKE
    if state[s.TAKES] < MAX_TAKES or would_win(state, seat, state[s.LAST_DISCARD]):
        return 1 << s.DRAW | 1 << s.TAKE
    return 1 << s.DRAW


@kernel
def legal_covers(state: Ints) -> int:
    """The mask of legal moves from COVER up, counted from there: they do not fit in one integer with the rest."""
    if not state[s.SOWEE_SECRET] or state[s.PHASE] != s.DISCARDING:
        return 0
    at, sowee = holding_of(state[s.TO_MOVE]), 1 << state[s.SOWEE]
    cards: int = state[at + holding.PRESENT] & ~sowee
    return cards if state[at + holding.WHOLE] & sowee else 0


@kernel
def play(state: Ints, move: int) -> None:
    """Make a legal move."""
    seat = state[s.TO_MOVE]
    if move >= s.COVER:
        state[s.COVERS + seat] = move - s.COVER
        _lay(state, seat, state[s.SOWEE])
    elif move >= s.SECRET:
        _lay(state, seat, move - s.SECRET)
    elif move >= s.DISCARD:
        _discard(state, seat, move - s.DISCARD)
    elif move == s.DRAW:
        state[s.SHOWN] = 1 if state[s.PURRO] or state[s.PENALTY + seat] else 0
        state[s.TAKES] = 0
        state[s.DRAWN] += 1
        _receive(state, seat, state[s.STOCK + state[s.DRAWN] - 1], s.FROM_STOCK)
    elif move == s.TAKE:
        state[s.TAKES] += 1
        _receive(state, seat, state[s.LAST_DISCARD], s.FROM_DISCARD)
    elif move == s.CLAIM:
        holding.add(state, holding_of(state[s.TURN]), state[s.CARD], -1)
        _receive(state, seat, state[s.CARD], s.FROM_CLAIM)
    else:
        _offer(state, seat)


@kernel
def score(state: Ints, seat: int) -> int:
    """A seat's net cents."""
    cents: int = state[s.MONEY + seat]
    return cents


@kernel
def _only_kings(state: Ints, seat: int) -> bool:
    return not state[holding_of(seat) + holding.PRESENT] & NOT_KINGS


@kernel
def _receive(state: Ints, seat: int, card: int, source: int) -> None:
    at = holding_of(seat)
    holding.add(state, at, card, 1)
    state[s.CARD] = card
    state[s.SOURCE] = source
    state[s.LAST_DISCARD] = NONE
    if (state[s.PURRO] >> seat & 1 and holding.splits(state, at)) or _only_kings(state, seat):
        _win(state, seat)
    elif source == s.FROM_STOCK and state[s.PURRO]:
        _offer(state, seat)
    else:
        state[s.PHASE] = s.DISCARDING


@kernel
def _offer(state: Ints, after: int) -> None:
    """Ask the next purro player about the shown card, or go back to the drawer when all have been asked."""
    seat = (after + 1) % 4
    while seat != state[s.TURN] and not state[s.PURRO] >> seat & 1:
        seat = (seat + 1) % 4
    state[s.TO_MOVE] = seat
    state[s.PHASE] = s.DISCARDING if seat == state[s.TURN] else s.OFFERING


@kernel
def _lay(state: Ints, seat: int, card: int) -> None:
    holding.lay(state, holding_of(seat), card)
    payment.collect(state, seat, state[s.PRICES + s.SECRET_PRICE])
    if _only_kings(state, seat):
        _win(state, seat)


@kernel
def _discard(state: Ints, seat: int, card: int) -> None:
    at = holding_of(seat)
    holding.add(state, at, card, -1)
    state[s.LAST_DISCARD] = card
    if card == state[s.COVERS + seat] and holding.count(state, at, card) == 0:
        state[s.COVERS + seat] = NONE

    if state[s.PENALTY + seat]:
        state[s.PENALTY + seat] -= 1
    if state[s.PENALTY + seat] == 0 and holding.has_wait(state, at):
        state[s.PURRO] |= 1 << seat
    elif state[s.PURRO] >> seat & 1:
        state[s.PURRO] ^= 1 << seat
        state[s.PENALTY + seat] = PENALTY_TURNS

    following = (seat + 1) % 4
    state[s.TURN] = state[s.TO_MOVE] = following
    state[s.PHASE] = s.DRAWING
    if state[s.DRAWN] == s.STOCK_SIZE and not would_win(state, following, card):
        state[s.TO_MOVE] = NONE
        state[s.PHASE] = s.OVER


@kernel
def _win(state: Ints, seat: int) -> None:
    payment.price_win(state, holding_of(seat))
    payment.collect(state, seat, state[s.TOTAL])
    state[s.WINNER] = seat
    state[s.TO_MOVE] = NONE
    state[s.PHASE] = s.OVER

"""Cuajo by rule of thumb. These kernels read only what is public and the holding of the seat to move."""

from baraha.bots.levels import EASY, NORMAL, RANDOM
from baraha.bots.noise import below, mix, pick
from baraha.core.kernel import NONE, Ints, kernel, lowest, popcount
from baraha.core.views import Move
from baraha.cuajo import PACK, CuajoView, holding, notation
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS, NOT_KINGS
from baraha.cuajo.kernel import legal, legal_covers, would_win
from baraha.cuajo.loading import new_state
from baraha.cuajo.memory import count_unseen

_OVERLOOKS = 3
"""A beginner fails to notice one useful discard in this many."""


@kernel
def best_discards(cards: Ints, at: int, choices: int, unseen: Ints, count_live: bool) -> int:
    """The mask of the choices that leave the least distance and then, if asked, the most live useful cards."""
    least, best_cards = 99, 0
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        holding.add(cards, at, card, -1)
        distance = holding.distance(cards, at)
        holding.add(cards, at, card, 1)
        if distance < least:
            least, best_cards = distance, 0
        if distance == least:
            best_cards |= 1 << card
    if not count_live or popcount(best_cards) == 1:
        return best_cards

    most, choices = -1, best_cards
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        holding.add(cards, at, card, -1)
        live = holding.live(holding.useful(cards, at), unseen)
        holding.add(cards, at, card, 1)
        if live > most:
            most, best_cards = live, 0
        if live == most:
            best_cards |= 1 << card
    return best_cards


@kernel
def _helps(state: Ints, seat: int, card: int) -> bool:
    """Whether taking a card wins, or brings the hand closer without completing it during the penalty."""
    if would_win(state, seat, card):
        return True
    at = s.holding_of(seat)
    before = holding.distance(state, at)
    holding.add(state, at, card, 1)
    after = holding.distance(state, at)
    holding.add(state, at, card, -1)
    return 0 < after < before


@kernel
def _costs_nothing(state: Ints, at: int, card: int) -> bool:
    """Whether laying a secret leaves the hand as near to going out as it was."""
    before, size = holding.distance(state, at), holding.secret_size(state, at, card)
    holding.add(state, at, card, -size)
    holding.reserve(state, at, card, size)
    after = holding.distance(state, at)
    holding.reserve(state, at, card, -size)
    holding.add(state, at, card, size)
    return after <= before


@kernel
def choose(state: Ints, seen: Ints, unseen: Ints, level: int, key: int) -> int:
    """A move for the seat to move. `seen` is the table's memory, and `unseen` is room to count cards in."""
    seat, moves, covers = state[s.TO_MOVE], legal(state), legal_covers(state)
    if moves & moves - 1 == 0 and not covers:
        return lowest(moves)
    at = s.holding_of(seat)
    noise = mix(mix(key, state[at + holding.PRESENT]), state[s.DRAWN] << 16 | state[s.TAKES] << 4 | state[s.PHASE])
    if level == RANDOM:
        if below(mix(noise, 0), popcount(moves) + popcount(covers)) < popcount(covers):
            return s.COVER + pick(noise, covers)
        return pick(noise, moves)
    if state[s.PHASE] == s.OFFERING:
        return s.CLAIM
    if state[s.PHASE] == s.DRAWING:
        overlooked = level == EASY and not state[s.PURRO] >> seat & 1 and below(noise, _OVERLOOKS) == 0
        return s.TAKE if not overlooked and _helps(state, seat, state[s.LAST_DISCARD]) else s.DRAW

    secrets, discards = moves >> s.SECRET, moves >> s.DISCARD & NOT_KINGS
    while secrets:
        if level == EASY or _costs_nothing(state, at, lowest(secrets)):
            return s.SECRET + lowest(secrets)
        secrets &= secrets - 1
    if covers and (level == EASY or _costs_nothing(state, at, state[s.SOWEE])):
        needed = covers & ~best_discards(state, at, discards, unseen, False)
        return s.COVER + pick(noise, covers & ~NOT_KINGS or needed or covers)
    if level == NORMAL:
        count_unseen(seen, seat, state, at, state[s.SOWEE], unseen)
    return s.DISCARD + pick(noise, best_discards(state, at, discards, unseen, level == NORMAL))


def state_of(view: CuajoView) -> list[int]:
    """A kernel state with all that is public and this seat's holding. The other holdings and the stock are blank."""
    assert view.seat is not None
    number = PACK.numbers
    state = new_state(view.rules)
    state[s.TO_MOVE], state[s.TURN], state[s.WINNER] = view.seat, view.turn, NONE
    state[s.PHASE] = ("draw", "offer", "discard").index(view.phase)
    state[s.CARD], state[s.LAST_DISCARD] = (
        number.get(view.received or "", NONE),
        number.get(view.last_discard or "", NONE),
    )
    state[s.SOWEE], state[s.DRAWN], state[s.TAKES] = number[view.sowee], s.STOCK_SIZE - view.stock, view.takes
    state[s.SOURCE] = s.FROM_DISCARD if view.takes else s.FROM_STOCK
    state[s.PURRO] = sum([purro << seat for seat, purro in enumerate(view.purro)])
    state[s.MONEY : s.MONEY + 4] = view.money
    state[s.PENALTY : s.PENALTY + 4] = view.penalties
    state[s.COVERS : s.COVERS + 4] = [NONE] * 4
    state[s.COVERS + view.seat] = number.get(view.cover or "", NONE)
    at = s.holding_of(view.seat)
    state[at : at + holding.SIZE] = view.holding()
    return state


def choose_move(view: CuajoView, level: int, key: int) -> Move:
    seen = view.memory() if level == NORMAL and view.phase == "discard" else []
    return notation.all_moves(PACK.numbers[view.sowee])[choose(state_of(view), seen, [0] * KINDS, level, key)]

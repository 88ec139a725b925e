"""The kernel of Cuajo's money: who pays, and what a winning hand is worth."""

from baraha.core.kernel import Ints, kernel, lowest, popcount
from baraha.cuajo import holding
from baraha.cuajo import state as s
from baraha.cuajo.cards import JACKS, KINDS, KING_OF_COINS, KINGS, THREES


@kernel
def pays(state: Ints, seat: int, payee: int) -> bool:
    """Whether `seat` is an opponent of `payee`."""
    return seat != payee and not (state[s.PARTNERS] and seat == payee ^ 2)


@kernel
def collect(state: Ints, payee: int, cents: int) -> None:
    """Each opponent pays."""
    for seat in range(4):
        if pays(state, seat, payee):
            state[s.MONEY + seat] -= cents
            state[s.MONEY + payee] += cents


@kernel
def sequence_of(card: int) -> int:
    """The mask of the one sequence that a card other than an ace belongs to."""
    return 0x111 << (THREES if card < JACKS else JACKS) + card % 4


@kernel
def _copies(state: Ints, at: int, card: int) -> int:
    """Copies among the winner's sixteen cards and the extra draws."""
    copies = holding.owned(state, at, card)
    for extra in range(state[s.EXTRA]):
        if state[s.STOCK + state[s.DRAWN] + extra] == card:
            copies += 1
    return copies


@kernel
def companions(state: Ints, at: int, card: int) -> int:
    """The mask of two cards that go with a card as its sequence, if the winner has two; otherwise 0."""
    wanted = (15 if card < THREES else sequence_of(card)) & ~(1 << card)
    found = 0
    while wanted:
        if _copies(state, at, lowest(wanted)):
            found |= wanted & -wanted
            if popcount(found) == 2:
                return found
        wanted &= wanted - 1
    return 0


@kernel
def _pairs(state: Ints, at: int) -> int:
    """The way to win with a taken or claimed bounit."""
    bounit, sowee = state[s.CARD], state[s.SOWEE]
    if state[s.GO_WITH_SEQUENCE]:
        bounit_pair = companions(state, at, bounit) != 0
        sowee_pair = _copies(state, at, sowee) >= 1 and companions(state, at, sowee) != 0
    else:
        bounit_pair = _copies(state, at, bounit) >= 3
        sowee_pair = _copies(state, at, sowee) >= 2
    if sowee_pair:
        return s.BOTH_PAIRS if bounit_pair else s.SOWEE_PAIR
    return s.BOUNIT_PAIR if bounit_pair else s.NO_PAIR


@kernel
def _shift(state: Ints, at: int, mask: int, sign: int, secrets: bool) -> None:
    """Take out (-1) or put back (+1) one copy, or one whole secret, of each card in a mask."""
    while mask:
        card = lowest(mask)
        holding.add(state, at, card, sign * (holding.secret_size(state, at, card) if secrets else 1))
        mask &= mask - 1


@kernel
def _most_secrets(state: Ints, at: int) -> int:
    """The mask of the most unlaid secrets that can stand together in a split of the hand."""
    candidates = choice = state[at + holding.WHOLE]
    best = 0
    while choice:
        if popcount(choice) > popcount(best):
            _shift(state, at, choice, -1, True)
            if holding.splits(state, at):
                best = choice
            _shift(state, at, choice, 1, True)
        choice = choice - 1 & candidates
    return best


@kernel
def _is_porbis(state: Ints, at: int) -> bool:
    """Whether the hand is a porbis. If it is, its standing secrets are found with its king in a sequence."""
    kings = sequence = 0
    for king in range(KINGS, KINDS):
        if holding.owned(state, at, king):
            kings += holding.owned(state, at, king)
            sequence = sequence_of(king)
    if kings > 1 or sequence & ~state[at + holding.PRESENT]:
        return False
    _shift(state, at, sequence, -1, False)
    porbis = holding.splits(state, at)
    if porbis:
        state[s.STANDING] = _most_secrets(state, at)
    _shift(state, at, sequence, 1, False)
    return porbis


@kernel
def king_money(state: Ints, at: int, king: int) -> int:
    """What the winner's copies of one king add."""
    price: int = state[s.PRICES + (s.COINS_PRICE if king == KING_OF_COINS else s.KING_PRICE)]
    return price * holding.owned(state, at, king)


@kernel
def price_win(state: Ints, at: int) -> None:
    """Price a complete holding whose bounit is CARD, from SOURCE. Fills in WAY, EXTRA, STANDING and TOTAL."""
    state[s.EXTRA] = total = 0
    if _is_porbis(state, at):
        way = s.PORBIS
    else:
        state[s.STANDING] = _most_secrets(state, at)
        for king in range(KINGS, KINDS):
            total += king_money(state, at, king)
        way = s.SELF_DRAWN
        if state[s.SOURCE] != s.FROM_STOCK:
            way = _pairs(state, at)
            while way != s.BOTH_PAIRS and state[s.EXTRA] < min(state[s.EXTRA_DRAWS], s.STOCK_SIZE - state[s.DRAWN]):
                state[s.EXTRA] += 1
                way = _pairs(state, at)
    state[s.WAY] = way
    state[s.TOTAL] = total + state[s.PRICES + way] + popcount(state[s.STANDING]) * state[s.PRICES + s.SECRET_PRICE]

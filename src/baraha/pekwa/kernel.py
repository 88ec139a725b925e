"""Pekwa's rules over an array of integers. A set of cards is a 52-bit mask, and a move is a card's number or PASS."""

from baraha.core.kernel import NONE, Ints, kernel, popcount

CARDS = 52
PASS = 52

# Places in the state.
TO_MOVE = 0
WINNER = 1
PLAYERS = 2
OPENING = 3  # the card that must be played first, or NONE
OPEN = 4  # the cards that can be played now, whoever holds them
HANDS = 5  # one mask for each seat
PASSES = HANDS + 6  # one count for each seat
STARTS = PASSES + 6  # the four cards that start a row
FREES = STARTS + 1  # for each card, the cards that playing it opens
SIZE = FREES + CARDS


@kernel
def row_card(suit: int, place: int, ace_high: int) -> int:
    """The card that lies at a place in a row, counted from the low end."""
    return 13 * suit + (place + ace_high) % 13


@kernel
def set_rules(state: Ints, players: int, start_rank: int, ace_high: int, opening: int) -> None:
    state[PLAYERS] = players
    state[OPENING] = opening
    state[STARTS] = 0
    start = start_rank - 1 - ace_high
    for suit in range(4):
        state[STARTS] |= 1 << row_card(suit, start, ace_high)
        for place in range(13):
            frees = 0
            if 0 < place <= start:
                frees |= 1 << row_card(suit, place - 1, ace_high)
            if start <= place < 12:
                frees |= 1 << row_card(suit, place + 1, ace_high)
            state[FREES + row_card(suit, place, ace_high)] = frees
    if opening != NONE:
        state[FREES + opening] |= state[STARTS] ^ 1 << opening


@kernel
def deal(state: Ints, order: Ints, dealer: int) -> None:
    """Start a hand: the cards go out one at a time, from the seat after the dealer."""
    players, opening = state[PLAYERS], state[OPENING]
    state[WINNER] = NONE
    state[TO_MOVE] = (dealer + 1) % players
    state[OPEN] = state[STARTS] if opening == NONE else 1 << opening
    for turn in range(players):
        seat = (dealer + 1 + turn) % players
        cards = 0
        for place in range(turn, CARDS, players):
            cards |= 1 << order[place]
        state[HANDS + seat] = cards
        state[PASSES + seat] = 0
        if opening != NONE and cards >> opening & 1:
            state[TO_MOVE] = seat


@kernel
def legal(state: Ints) -> int:
    """The mask of legal moves, in a hand that is not over."""
    playable: int = state[HANDS + state[TO_MOVE]] & state[OPEN]
    return playable if playable else 1 << PASS


@kernel
def play(state: Ints, move: int) -> None:
    """Make a legal move."""
    seat = state[TO_MOVE]
    if move == PASS:
        state[PASSES + seat] += 1
    else:
        card = 1 << move
        state[OPEN] = state[OPEN] ^ card | state[FREES + move]
        left = state[HANDS + seat] ^ card
        state[HANDS + seat] = left
        if left == 0:
            state[WINNER] = seat
            state[TO_MOVE] = NONE
            return
    seat += 1
    state[TO_MOVE] = 0 if seat == state[PLAYERS] else seat


@kernel
def score(state: Ints, seat: int) -> int:
    """A seat's penalty points."""
    passes: int = state[PASSES + seat]
    return passes + popcount(state[HANDS + seat])

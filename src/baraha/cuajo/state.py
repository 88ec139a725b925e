"""The layout of Cuajo's kernel state, and the numbers of its moves."""

from baraha.core.kernel import kernel
from baraha.cuajo import holding
from baraha.cuajo.cards import KINDS, KINGS

STOCK_SIZE = 50

# Moves. The last three are followed by one number for each card.
DRAW = 0
TAKE = 1
CLAIM = 2
PASS = 3
DISCARD = 4  # no number for the kings
SECRET = DISCARD + KINGS
COVER = SECRET + KINDS  # lay the sowee's three copies, with this card as cover
MOVES = COVER + KINDS

# Phases.
DRAWING = 0
OFFERING = 1
DISCARDING = 2
OVER = 3

# Where the last card came from.
FROM_STOCK = 0
FROM_DISCARD = 1
FROM_CLAIM = 2

# Prices. The first six are the ways to win, in the order in which they are tried.
PRICE_NAMES = (
    "porbis",
    "self_drawn",
    "both_pairs",
    "sowee_pair",
    "bounit_pair",
    "no_pair",
    "king_of_coins",
    "king",
    "secret",
)
PORBIS, SELF_DRAWN, BOTH_PAIRS, SOWEE_PAIR, BOUNIT_PAIR, NO_PAIR, COINS_PRICE, KING_PRICE, SECRET_PRICE = range(9)

# Places in the state: the turn,
TO_MOVE = 0
WINNER = 1
PHASE = 2
TURN = 3  # whose turn it is; during an offer another seat is to move
CARD = 4  # the card last drawn or taken, and so the bounit
SOURCE = 5
SHOWN = 6  # whether the last draw was shown
LAST_DISCARD = 7
TAKES = 8  # takes since the last draw
PURRO = 9  # one bit for each seat
SOWEE = 10
DRAWN = 11  # how many cards have left the stock
# the win,
WAY = 12  # which of the ways to win is paid
EXTRA = 13  # how many extra draws were turned up
STANDING = 14  # mask of the secrets that stand unlaid in the winning hand
TOTAL = 15  # what each opponent pays for it
# the rules,
PARTNERS = 16
GO_WITH_SEQUENCE = 17
EXTRA_DRAWS = 18
SOWEE_SECRET = 19
PRICES = 20
# one for each seat,
MONEY = PRICES + len(PRICE_NAMES)
PENALTY = MONEY + 4  # turns of the penalty still to serve
COVERS = PENALTY + 4  # the card that covers a laid triple, or NONE
HOLDINGS = COVERS + 4
# and the stock, top card first.
STOCK = HOLDINGS + 4 * holding.SIZE
SIZE = STOCK + STOCK_SIZE


@kernel
def holding_of(seat: int) -> int:
    """Where a seat's holding starts."""
    return HOLDINGS + seat * holding.SIZE

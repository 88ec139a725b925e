"""How near one block of cards can come to a group of whole combinations.

No combination crosses between the aces, the 3-4-5 and the J-H-K, so each of these *blocks* is solved alone. A block is
three ranks (the aces use only the last); a rank is four octal digits, one count for each suit.

The answer is a *reach*: a grid of bits in which row `spare`, column `missing` is set only if the block can be made into
combinations by leaving out exactly `spare` of its cards and receiving at most `missing`; every best way is there. No
hand is more than seven cards from complete, so seven rows of eight columns are enough, and a reach fits in one integer.
"""

from baraha.core.kernel import kernel, remembered

ROWS = 7
ACE_BLOCK = 0
COURT_BLOCK = 2

# A block's *limits* are the copies used up elsewhere, counted like its cards, and above them:
BLOCK_SHIFT = 36  # which block it is
TRIPLE_SHIFT = 38  # one bit for each of its twelve cards: three copies of that card are a combination

# A rank's limits are its used copies, and above them:
_RUNS_SHIFT = 12  # how many sequences in each suit take a card of this rank
_TRIPLE_SUITS_SHIFT = 24
_STANDS_ALONE = 1 << 28  # the rank is the kings

_COUNTS = (1 << BLOCK_SHIFT) - 1
_ONE_OF_EACH = 0o111111111111
_FIRST_COLUMN = 0x01010101010101
_GRID = (1 << 8 * ROWS) - 1


@kernel
def _digit(counts: int, place: int) -> int:
    return counts >> 3 * place & 7


@kernel
def _point(spare: int, missing: int) -> int:
    return (255 << missing & 255) << 8 * spare if spare < ROWS and missing < 8 else 0


@remembered
def join(first: int, second: int) -> int:
    """The reach of two groups of cards together: their spare cards add up, and so do their missing ones."""
    both = 0
    for spare in range(ROWS):
        row = second >> 8 * spare & 255
        if row:
            moved_right = first * (row & -row) & row * _FIRST_COLUMN
            both |= (moved_right & _GRID >> 8 * spare) << 8 * spare
    return both


@kernel
def _sets_reach(held: int, room: int, missing: int) -> int:
    """The reach of one rank through sets alone.

    Cards make n sets exactly when there are at least 3n of them and no suit has more than n.
    """
    total = _digit(held, 0) + _digit(held, 1) + _digit(held, 2) + _digit(held, 3)
    reach = 0
    for sets in range(5):
        fitting = possible = 0
        for suit in range(4):
            fitting += min(_digit(held, suit), sets)
            possible += min(_digit(room, suit), sets)
        if possible < 3 * sets:
            break
        for kept in range(min(fitting, 3 * sets), fitting + 1):
            reach |= _point(total - kept, missing + max(0, 3 * sets - kept))
        if fitting == total:
            break
    return reach


@remembered
def _rank_reach(held: int, limits: int) -> int:
    """The reach of one rank, once the sequences have had their cards: every choice of secrets, then sets."""
    room = missing = present = 0
    for suit in range(4):
        runs = _digit(limits >> _RUNS_SHIFT, suit)
        free = 4 - _digit(limits, suit) - runs
        if free < 0:
            return 0
        given = min(_digit(held, suit), runs)
        held -= given << 3 * suit
        room += free << 3 * suit
        missing += runs - given
        if _digit(held, suit):
            present |= 1 << suit
    if limits & _STANDS_ALONE:
        return _point(0, missing)

    reach = 0
    triples = limits >> _TRIPLE_SUITS_SHIFT & present
    for choice in range(32 if triples else 16):  # bits 0 to 3: a secret in that suit; bit 4: the triple
        if choice & 15 & ~present:
            continue
        left, space, short = held, room, missing
        for suit in range(4):
            size = 4 * (choice >> suit & 1) + 3 * (choice >> 4 & triples >> suit & 1)
            if size > _digit(room, suit):
                break
            given = min(_digit(held, suit), size)
            left -= given << 3 * suit
            space -= size << 3 * suit
            short += size - given
        else:
            reach |= _sets_reach(left, space, short)
    return reach


@kernel
def _rank_limits(limits: int, rank: int) -> int:
    return limits >> 12 * rank & 0o7777 | (limits >> TRIPLE_SHIFT + 4 * rank & 15) << _TRIPLE_SUITS_SHIFT


@remembered
def block_reach(held: int, limits: int) -> int:
    """The reach of a block, over every useful number of sequences in each suit."""
    block = limits >> BLOCK_SHIFT & 3
    low, middle, high = held & 0o7777, held >> 12 & 0o7777, held >> 24
    low_limits, middle_limits, high_limits = _rank_limits(limits, 0), _rank_limits(limits, 1), _rank_limits(limits, 2)
    if block == ACE_BLOCK:
        return _rank_reach(high, high_limits)

    # A sequence that keeps one card does no better than a set that keeps it, unless the set's cards have run out.
    # With nothing used and at most two of any card, such sequences change no distance in any of the 3¹² blocks.
    is_crowded = limits & _COUNTS or (held + _ONE_OF_EACH) & 4 * _ONE_OF_EACH
    most = 0
    for suit in range(4):
        first, second, third = _digit(low, suit), _digit(middle, suit), _digit(high, suit)
        if is_crowded:
            wanted = max(first, second, 0 if block == COURT_BLOCK else third)
        else:
            wanted = max(min(first, second), min(max(first, second), third))  # the median
        most |= wanted << 3 * suit
    if block == COURT_BLOCK:
        high_limits |= _STANDS_ALONE

    reach = runs = 0
    while True:
        taken = runs << _RUNS_SHIFT
        lower = join(_rank_reach(low, low_limits | taken), _rank_reach(middle, middle_limits | taken))
        reach |= join(lower, _rank_reach(high, high_limits | taken))
        if runs == most:
            return reach
        suit = 0
        while _digit(runs, suit) == _digit(most, suit):  # count on like an odometer
            runs &= ~(7 << 3 * suit)
            suit += 1
        runs += 1 << 3 * suit

"""One player's cards as a few integers, with their exact distance from a complete hand.

A *holding* starts at place `at` of an array, so a game's state can contain four of them.
"""

from baraha.core.kernel import NONE, Ints, kernel, lowest
from baraha.cuajo.cards import JACKS, KINDS, NOT_KINGS, THREES
from baraha.cuajo.reach import BLOCK_SHIFT, ROWS, TRIPLE_SHIFT, block_reach, join

# Places in a holding.
HELD = 0  # three blocks of counts: the cards that are not laid
LIMITS = 3  # three blocks of limits
GAP = 6  # how many cards short of sixteen the player is
PRESENT = 7  # mask of the cards held
WHOLE = 8  # mask of the cards held often enough to be a secret
LAID = 9  # mask of the laid secrets
TRIPLE = 10  # the card of which three copies are a secret, or NONE
SIZE = 11


@kernel
def clear(cards: Ints, at: int, triple: int) -> None:
    for block in range(3):
        cards[at + HELD + block] = 0
        cards[at + LIMITS + block] = block << BLOCK_SHIFT
    cards[at + GAP] = 16
    cards[at + PRESENT] = cards[at + WHOLE] = cards[at + LAID] = 0
    cards[at + TRIPLE] = triple
    if triple != NONE:
        cards[at + LIMITS + (triple + 8) // 12] |= 1 << TRIPLE_SHIFT + (triple + 8) % 12


@kernel
def count(cards: Ints, at: int, card: int) -> int:
    """Copies in hand."""
    copies: int = cards[at + HELD + (card + 8) // 12] >> (card + 8) % 12 * 3 & 7
    return copies


@kernel
def secret_size(cards: Ints, at: int, card: int) -> int:
    return 3 if card == cards[at + TRIPLE] else 4


@kernel
def owned(cards: Ints, at: int, card: int) -> int:
    """Copies in hand or laid."""
    return secret_size(cards, at, card) if cards[at + LAID] >> card & 1 else count(cards, at, card)


@kernel
def used(cards: Ints, at: int, card: int) -> int:
    """Copies that are laid or reserved."""
    return count(cards, at + LIMITS - HELD, card)


@kernel
def has_room(cards: Ints, at: int, card: int) -> bool:
    """Whether one more copy could be received."""
    return used(cards, at, card) + count(cards, at, card) < 4


@kernel
def add(cards: Ints, at: int, card: int, copies: int) -> None:
    """Add copies of a card, or take them away if `copies` is negative."""
    place, shift, bit = at + HELD + (card + 8) // 12, (card + 8) % 12 * 3, 1 << card
    counts = cards[place] + copies * (1 << shift)
    cards[place] = counts
    cards[at + GAP] -= copies
    now = counts >> shift & 7
    if now:
        cards[at + PRESENT] |= bit
    else:
        cards[at + PRESENT] &= ~bit
    if now >= 3 and now >= secret_size(cards, at, card):
        cards[at + WHOLE] |= bit
    elif copies < 0:
        cards[at + WHOLE] &= ~bit


@kernel
def reserve(cards: Ints, at: int, card: int, copies: int) -> None:
    """Give places among the sixteen to copies that are not in hand, so that they cannot be counted on again."""
    cards[at + LIMITS + (card + 8) // 12] += copies << (card + 8) % 12 * 3
    cards[at + GAP] -= copies


@kernel
def lay(cards: Ints, at: int, card: int) -> None:
    """Lay a secret from the hand."""
    size = secret_size(cards, at, card)
    add(cards, at, card, -size)
    reserve(cards, at, card, 4)  # a laid triple also closes its card
    cards[at + GAP] += 4 - size
    cards[at + LAID] |= 1 << card


@kernel
def _reach(cards: Ints, at: int, block: int) -> int:
    return block_reach(cards[at + HELD + block], cards[at + LIMITS + block])


@kernel
def _fewest(reach: int, gap: int) -> int:
    """The distance of cards that are `gap` short of sixteen. A lone king fills any place that is left over."""
    for spare in range(ROWS):
        needed = spare + gap
        if needed >= 0 and reach >> 8 * spare + min(needed, 7) & 1:
            return needed
    return ROWS + gap


@kernel
def distance(cards: Ints, at: int) -> int:
    """The fewest cards still to be received."""
    return _fewest(join(join(_reach(cards, at, 0), _reach(cards, at, 1)), _reach(cards, at, 2)), cards[at + GAP])


@kernel
def _strays(cards: Ints, at: int) -> int:
    """The mask of cards that belong to no combination in hand: a quick way to rule most hands out."""
    present = cards[at + PRESENT]
    one, two, three, four = present, present >> 1, present >> 2, present >> 3
    sets = (one & two & (three | four) | three & four & (one | two)) & 0x111111
    runs = present & present >> 4 & present >> 8 & (15 << THREES | 15 << JACKS)
    strays: int = present & NOT_KINGS & ~(sets * 15 | runs * 0x111 | cards[at + WHOLE])
    return strays


@kernel
def splits(cards: Ints, at: int) -> bool:
    """Whether the cards in hand, however many, split into combinations."""
    return not _strays(cards, at) and _reach(cards, at, 0) & _reach(cards, at, 1) & _reach(cards, at, 2) & 1 == 1


@kernel
def has_wait(cards: Ints, at: int) -> bool:
    """Whether one card would complete these fifteen."""
    strays = _strays(cards, at)
    second = strays & strays - 1
    if second:
        first = lowest(strays)
        if second & second - 1 or not second & (15 << first // 4 * 4 | 0x111 << first):
            return False  # the strays cannot all be in the one unfinished combination
    return distance(cards, at) == 1


@kernel
def completes(cards: Ints, at: int, card: int) -> bool:
    """Whether this card, which has room, would complete these fifteen."""
    add(cards, at, card, 1)
    complete = splits(cards, at)
    add(cards, at, card, -1)
    return complete


@kernel
def useful(cards: Ints, at: int) -> int:
    """The mask of cards that would bring these fifteen closer. At distance one, they are the waits."""
    now, gap = distance(cards, at), cards[at + GAP] - 1
    mask = 0
    if now == 1:  # the same answer, but most cards are ruled out without solving a block
        for card in range(KINDS):
            if has_room(cards, at, card) and completes(cards, at, card):
                mask |= 1 << card
        return mask
    for block in range(3):
        held, limits = cards[at + HELD + block], cards[at + LIMITS + block]
        others = join(_reach(cards, at, (block + 1) % 3), _reach(cards, at, (block + 2) % 3))
        for place in range(0 if block else 8, 12):
            if held + limits >> 3 * place & 7 < 4:
                reach = join(others, block_reach(held + (1 << 3 * place), limits))
                if _fewest(reach, gap) < now:
                    mask |= 1 << 12 * block + place - 8
    return mask


@kernel
def live(mask: int, unseen: Ints) -> int:
    """How many unseen copies there are of the cards in a mask."""
    total = 0
    while mask:
        total += unseen[lowest(mask)]
        mask &= mask - 1
    return total

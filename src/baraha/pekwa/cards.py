"""The French pack. A card's number is 13 × suit + rank, with the ace as rank 0."""

from baraha.core.cards import Card, Pack, Symbol
from baraha.core.i18n import N_

RANKS = (
    Symbol("A", N_("ace"), "alas", "1"),
    Symbol("2", "2", "dos", "two"),
    Symbol("3", "3", "tres", "three"),
    Symbol("4", "4", "kuwatro", "four"),
    Symbol("5", "5", "singko", "five"),
    Symbol("6", "6", "sais", "six"),
    Symbol("7", "7", "siyete", "seven"),
    Symbol("8", "8", "otso", "eight"),
    Symbol("9", "9", "nuwebe", "nine"),
    Symbol("10", "10", "diyes", "t ten"),
    Symbol("J", N_("jack"), "sota", "knave"),
    Symbol("Q", N_("queen"), "reyna"),
    Symbol("K", N_("king"), "hari"),
)
SUITS = (
    Symbol("c", N_("clubs"), "trebol", "♣ ♧ club bulaklak"),
    Symbol("d", N_("diamonds"), "diyamante", "♦ ♢ diamond"),
    Symbol("h", N_("hearts"), "puso", "♥ ♡ heart"),
    Symbol("s", N_("spades"), "espada", "♠ ♤ spade"),
)
PACK = Pack(RANKS, SUITS, (rank.letter + suit.letter for suit in SUITS for rank in RANKS), copies=1)

SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))


def label(card: Card) -> str:
    """A card as it is printed: `9♥`."""
    return card[:-1] + SIGNS[card[-1]]

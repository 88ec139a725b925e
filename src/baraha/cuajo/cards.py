"""The Spanish pack. A card's number is 4 × rank + suit, so the aces come first and the kings last."""

from baraha.core.cards import Pack, Symbol
from baraha.core.i18n import N_

RANKS = (
    Symbol("A", N_("ace"), "alas", "1 as one"),
    Symbol("3", "3", "tres", "three"),
    Symbol("4", "4", "kuwatro", "four cuatro kwatro"),
    Symbol("5", "5", "singko", "five cinco"),
    Symbol("J", N_("jack"), "sota", "10 knave"),
    Symbol("H", N_("horse"), "kabayo", "11 caballo knight"),
    Symbol("K", N_("king"), "hari", "12 rey"),
)
SUITS = (
    Symbol("o", N_("coins"), "oros", "oro coin"),
    Symbol("c", N_("cups"), "kopas", "copas copa kopa cup"),
    Symbol("e", N_("swords"), "espada", "espadas sword"),
    Symbol("b", N_("batons"), "bastos", "basto baton clubs"),
)
PACK = Pack(RANKS, SUITS, (rank.letter + suit.letter for rank in RANKS for suit in SUITS), copies=4)

KINDS = 28
THREES = 4
JACKS = 16
KINGS = 24
KING_OF_COINS = 24
NOT_KINGS = (1 << KINGS) - 1

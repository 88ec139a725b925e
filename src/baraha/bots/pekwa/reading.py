"""Reading the other players: which deals, and which kinds of player, best explain the cards that they chose.

A kind of player is a slip rate. Nobody is known to be of any kind, so a deal is weighed under all of them, and a walk
that swaps two unseen cards at a time (Metropolis) visits each deal as often as its weight says.
"""

import numpy as np

from baraha.bots.noise import mix
from baraha.bots.pekwa.playout import ALWAYS
from baraha.bots.pekwa.tables import worth_of
from baraha.core.kernel import Ints, kernel, lowest, popcount
from baraha.pekwa.kernel import CARDS, HANDS, PASS, PLAYERS

SLIP_RATES = (1.0, 0.3, 0.02)
"""A careless player, a fair one and a careful one."""
SHARES = (0.45, 0.2, 0.35)
"""How common each kind is taken to be, before a card is played."""
ALIKE = 0.7
"""The chance that the whole table is of one kind."""

# A seat's history is a row: then come its plays, each a card and the mask of the other cards that were open.
_PLAYED, _END, _PLAYS = range(3)
_KINDS = len(SLIP_RATES)

FITS = (8, _KINDS)
"""The shape of `fits`: the chance of each seat's choices under each kind, and two spare rows to undo a swap from."""


def histories(taken: list[tuple[int, int, int]], me: int, players: int) -> Ints:
    rows = [[0, _PLAYS] + [0] * 2 * (CARDS // players + 1) for _ in range(players)]
    for seat, move, open_cards in taken:
        if seat != me and move != PASS:
            row = rows[seat]
            row[row[_END] : row[_END] + 2] = move, open_cards ^ 1 << move
            row[_PLAYED] |= 1 << move
            row[_END] += 2
    return np.array(rows, np.int64)


@kernel
def fit(history: Ints, cards: int, thumb: Ints, fits: Ints) -> None:
    """For each kind, the chance that a seat which still holds `cards` would have played as this one did."""
    dealt = cards | history[_PLAYED]
    careless = fair = careful = 1.0
    for place in range(_PLAYS, history[_END], 2):
        chosen, others = worth_of(thumb, dealt, history[place]), dealt & history[place + 1]
        by_luck, is_best, ties = 1 / (1 + popcount(others)), True, 1
        while others:
            other = worth_of(thumb, dealt, lowest(others))
            others &= others - 1
            is_best &= other <= chosen
            ties += other == chosen
        by_rule = is_best / ties
        careless *= by_rule + SLIP_RATES[0] * (by_luck - by_rule)
        fair *= by_rule + SLIP_RATES[1] * (by_luck - by_rule)
        careful *= by_rule + SLIP_RATES[2] * (by_luck - by_rule)
    fits[0], fits[1], fits[2] = careless, fair, careful


@kernel
def _weights(fits: Ints, players: int) -> tuple[float, float]:
    """A deal's weight, in two parts: at a table of one kind, and at a mixed one."""
    careless, fair, careful = SHARES
    mixed = 1 - ALIKE
    for seat in range(players):
        careless *= fits[seat, 0]
        fair *= fits[seat, 1]
        careful *= fits[seat, 2]
        mixed *= SHARES[0] * fits[seat, 0] + SHARES[1] * fits[seat, 1] + SHARES[2] * fits[seat, 2]
    return ALIKE * (careless + fair + careful), mixed


@kernel
def begin_walk(state: Ints, unseen: int, history: Ints, thumb: Ints, fits: Ints, places: Ints) -> None:
    """Start from the deal in `state`. `places` gets each unseen card, as eight times its number plus its seat."""
    place = 0
    for seat in range(state[PLAYERS]):
        fit(history[seat], state[HANDS + seat], thumb, fits[seat])
        cards = state[HANDS + seat] & unseen
        while cards:
            places[place] = lowest(cards) << 3 | seat
            cards &= cards - 1
            place += 1


@kernel
def walk(state: Ints, barred: Ints, history: Ints, thumb: Ints, fits: Ints, places: Ints, steps: int, key: int) -> None:
    alike, mixed = _weights(fits, state[PLAYERS])
    weight = alike + mixed
    for step in range(steps):
        noise = mix(key, step)
        first, second = (noise & 0xFFFF) * len(places) >> 16, (noise >> 16) * len(places) >> 16
        a, b, card_a, card_b = (
            places[first] & 7,
            places[second] & 7,
            1 << (places[first] >> 3),
            1 << (places[second] >> 3),
        )
        if a == b or card_a & barred[b] or card_b & barred[a]:
            continue
        for kind in range(_KINDS):
            fits[6, kind], fits[7, kind] = fits[a, kind], fits[b, kind]
        both = card_a | card_b
        fit(history[a], state[HANDS + a] ^ both, thumb, fits[a])
        fit(history[b], state[HANDS + b] ^ both, thumb, fits[b])
        alike, mixed = _weights(fits, state[PLAYERS])
        if mix(noise, 0) * weight < (alike + mixed) * ALWAYS:
            weight = alike + mixed
            state[HANDS + a] ^= both
            state[HANDS + b] ^= both
            places[first] ^= a ^ b
            places[second] ^= a ^ b
        else:
            for kind in range(_KINDS):
                fits[a, kind], fits[b, kind] = fits[6, kind], fits[7, kind]


@kernel
def draw_slips(fits: Ints, players: int, slips: Ints, key: int) -> None:
    """Draw a kind for every seat, as likely as it is on the walk's present deal."""
    alike, mixed = _weights(fits, players)
    is_alike = mix(key, players) * (alike + mixed) < alike * ALWAYS
    for seat in range(players):
        careless, fair, careful = SHARES
        for other in range(players):
            if is_alike or other == seat:
                careless, fair, careful = careless * fits[other, 0], fair * fits[other, 1], careful * fits[other, 2]
        luck = mix(key, 0 if is_alike else seat) / ALWAYS * (careless + fair + careful)
        slips[seat] = int(ALWAYS * SLIP_RATES[(luck >= careless) + (luck >= careless + fair)])

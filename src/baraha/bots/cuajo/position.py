"""A position as the judges see it: the table, what the seat has just done, and the prospects of its fifteen cards.

Every input is zero or more, and is scaled to be about one. Money is counted in typical wins, so any prices will do.
"""

from baraha.bots.cuajo import clues, outlook, reading
from baraha.bots.cuajo.mind import Mind
from baraha.bots.cuajo.network import Floats, flag, put
from baraha.bots.cuajo.outlook import ALL_CARDS, chance_of
from baraha.core.kernel import NONE, Ints, kernel, lowest, popcount
from baraha.cuajo import holding, memory, payment
from baraha.cuajo import state as s
from baraha.cuajo.cards import JACKS, KINDS, KING_OF_COINS, KINGS, NOT_KINGS, THREES

_SETTING = 45
INPUTS = 115

_SHARES = (0.08, 0.2, 0.03, 0.08, 0.12, 0.49, 0.6, 1.8, 0.1)
"""Roughly how often each price is paid in a hand."""
_KING_CARDS = ALL_CARDS & ~NOT_KINGS


@kernel
def typical_win(state: Ints) -> float:
    cents = 0.0
    for price in range(len(_SHARES)):
        cents += _SHARES[price] * state[s.PRICES + price]
    return cents


@kernel
def stake(state: Ints) -> float:
    """The cents that one unit of a judge's output stands for."""
    return typical_win(state) * (1.0 if state[s.PARTNERS] else 1.5)


@kernel
def describe_setting(mind: Mind) -> None:
    """The rules and the other seats, which no move changes."""
    state, seen, inputs = mind.table, mind.seen, mind.setting
    seat, unit = state[s.TO_MOVE], typical_win(state)
    for price in range(len(_SHARES)):
        inputs[price] = min(state[s.PRICES + price] / unit, 5.0)
    table = (
        1.0 - state[s.PARTNERS],
        flag(state[s.GO_WITH_SEQUENCE]),
        (state[s.EXTRA_DRAWS] / 15) ** 0.5,
        flag(state[s.SOWEE_SECRET]),
        flag(state[s.SOWEE] >= KINGS),
        min(seen[clues.clues_of(seat) + clues.TURNS], 12) / 4,
        max(0, state[s.DRAWN] + 16 - s.STOCK_SIZE) / 8,
        max(0, state[s.DRAWN] + 4 - s.STOCK_SIZE) / 4,
        8 * chance_of(_KING_CARDS, mind.draws),
    )
    at = put(inputs, len(_SHARES), table)
    for place in range(3):
        other, guess = (seat + 1 + place) % 4, mind.guesses[place]
        purro, helped, kings = state[s.PURRO] >> other & 1, 0.0, 0.0
        for card in range(KINDS):
            helped += mind.draws[card] * guess[reading.NEEDS + card]
        for king in range(KINGS, KINDS):
            copies = seen[memory.KNOWN + other * KINDS + king] + mind.unseen[king] * guess[reading.HOLDS + king]
            kings += copies * state[s.PRICES + (s.COINS_PRICE if king == KING_OF_COINS else s.KING_PRICE)]
        rival = (
            flag(purro),
            state[s.PENALTY + other] / 2,
            8 * helped * purro,
            3 * helped * (1 - purro),
            1.0 * guess[reading.TWO_AWAY] * (1 - purro),
            1.0 * guess[reading.THREE_AWAY] * (1 - purro),
            4.0 * guess[reading.PORBIS] * purro,
            2 * kings / unit,
            2 * kings / unit * purro,
        )
        at = put(inputs, at, rival)


@kernel
def _describe_move(mind: Mind, move: int, spare: int, inputs: Floats, at: int) -> int:
    """Whose turn comes, and who may use the card that the seat lets go, now or on its next turn."""
    state, after, guess = mind.table, mind.after, mind.guesses[reading.NEXT]
    seat = state[s.TO_MOVE]
    drawer = (state[s.TURN] - seat - 1) % 4 if move == s.PASS else NONE
    for place in range(3):
        is_asked = place < drawer and state[s.PURRO] >> (seat + 1 + place) % 4 & 1 == 1
        claims = 1.0 * mind.guesses[place][reading.NEEDS + state[s.CARD]] if is_asked else 0.0
        at = put(inputs, at, (flag(place == drawer), claims))

    purro = state[s.PURRO] >> (seat + 1) % 4 & 1
    feeds = 3.0 * guess[reading.NEEDS + move - s.DISCARD] if move >= s.DISCARD else 0.0
    safest, spares = 1.0, spare
    while spares:
        safest = min(safest, guess[reading.NEEDS + lowest(spares)])
        spares &= spares - 1
    danger = chance_of(spare << reading.NEEDS, guess) / max(1, popcount(spare))
    facts = (
        flag(move == s.DRAW),
        after[s.TAKES] / 6 if move >= s.DISCARD else 0.0,
        feeds * purro,
        feeds * (1 - purro),
        feeds * (1 - purro) * guess[reading.TWO_AWAY],
        3 * safest if spare else 0.0,
        3 * danger,
    )
    return put(inputs, at, facts)


@kernel
def _describe_worth(mind: Mind, inputs: Floats, at: int) -> int:
    """What the hand would be paid for: kings or their absence, the sowee pair, and secrets."""
    state, hand = mind.after, s.holding_of(mind.table[s.TO_MOVE])
    sowee, kings, cents, near_secret, pairs = state[s.SOWEE], 0, 0, 0.0, 0
    for king in range(KINGS, KINDS):
        kings += holding.owned(state, hand, king)
        cents += payment.king_money(state, hand, king)
    for card in range(KINDS):
        copies = holding.count(state, hand, card)
        pairs += copies >= 2 and card < KINGS
        if copies == holding.secret_size(state, hand, card) - 1:
            near_secret += mind.draws[card] + mind.gifts[card]
    detour = NONE
    if kings == 1:
        detour = outlook.sequence_detour(state, hand, lowest(state[hand + holding.PRESENT] & _KING_CARDS))
    state[s.EXTRA] = 0
    goes_with = state[s.GO_WITH_SEQUENCE] == 1 and payment.companions(state, hand, sowee) != 0
    facts = (
        2 * cents / typical_win(state),
        flag(kings == 0),
        flag(kings == 1),
        flag(detour == 0),
        flag(detour == 1),
        flag(holding.owned(state, hand, sowee) >= 1),
        flag(holding.owned(state, hand, sowee) >= 2),
        flag(goes_with),
        20 * near_secret,
        float(popcount(state[hand + holding.WHOLE])),
        float(popcount(state[hand + holding.LAID])),
        pairs / 3,
    )
    return put(inputs, at, facts)


@kernel
def _describe_speed(mind: Mind, distance: int, useful: int, spare: int, inputs: Floats, at: int) -> int:
    """How far the hand has to go, and how many cards would take it there."""
    state, seat, draws = mind.after, mind.table[s.TO_MOVE], mind.draws
    hand, cover = s.holding_of(seat), state[s.COVERS + seat]
    chance, present = chance_of(useful, draws), state[hand + holding.PRESENT]
    for steps in range(1, 6):
        is_here = min(distance, 5) == steps
        at = put(inputs, at, (flag(is_here), is_here * chance * (8 if steps == 1 else 3)))
    both = outlook.two_steps(state, hand, useful, mind.unseen, draws) if distance > 1 else 0.0
    facts = (
        flag(state[s.PURRO] >> seat & 1),
        flag(state[s.PENALTY + seat] == 1),
        flag(state[s.PENALTY + seat] == 2),
        max(0.0, distance - 5.0),
        5 * both**0.5 * (distance == 2),
        3 * both**0.5 * (distance == 3),
        3 * both**0.5 * (distance > 3),
        8 * chance_of(useful & _KING_CARDS, draws),
        4 * chance_of(useful, mind.gifts),
        4 * chance_of(outlook.neighbours(spare) & ~useful, draws),
        popcount(spare) / 4,
        popcount(present & (1 << THREES) - 1) / 3,
        popcount(present & (1 << JACKS) - (1 << THREES)) / 6,
        popcount(present & (1 << KINGS) - (1 << JACKS)) / 4,
        flag(cover != NONE and spare >> cover & 1 == 1 and holding.count(state, hand, cover) == 1),
    )
    return put(inputs, at, facts)


@kernel
def _describe_finish(mind: Mind, distance: int, useful: int, spare: int, inputs: Floats, at: int) -> None:
    """For a hand one or two cards from complete: its waits now and a card later, and who else wants them."""
    state, draws, gifts = mind.after, mind.draws, mind.gifts
    hand, unit = s.holding_of(mind.table[s.TO_MOVE]), typical_win(state)
    for place in range(at, INPUTS):
        inputs[place] = 0
    if distance == 2:
        later = outlook.next_purro(state, hand, useful, spare, useful, mind.unseen, draws, gifts, unit)
        sums = (3 * later[0], 25 * later[1], 30 * later[2] / unit, 50 * later[3], 25 * later[4], 30 * later[5] / unit)
        put(inputs, at, sums)
    elif distance == 1:
        chance, cents, porbis = outlook.finishes(state, hand, useful, draws)
        others, held = ALL_CARDS & ~useful, state[hand + holding.PRESENT]
        later = outlook.next_purro(state, hand, others, held, ALL_CARDS, mind.unseen, draws, gifts, unit)
        breaks = 8 * (1 - chance - later[0])
        sums = (breaks, 8 * later[1], 10 * later[2] / unit, 15 * later[3], 8 * later[4], 10 * later[5] / unit)
        at = put(inputs, at + 6, sums)
        at = put(inputs, at, (10 * cents / unit, 15 * porbis, 3 * chance**0.5, cents / unit / max(chance, 1e-9)))
        for place in range(3):
            purro = state[s.PURRO] >> (mind.table[s.TO_MOVE] + 1 + place) % 4 & 1
            waits = useful
            while waits:
                card = lowest(waits)
                waits &= waits - 1
                inputs[at + place] += 15 * draws[card] * mind.guesses[place][reading.NEEDS + card] * purro
        inputs[at + 3] = 8 * chance * (state[s.PENALTY + mind.table[s.TO_MOVE]] > 0)


@kernel
def describe(mind: Mind, move: int, inputs: Floats) -> None:
    """The position `mind.after`, in which the seat has made a DISCARD, or has chosen to DRAW or to PASS."""
    state, hand = mind.after, s.holding_of(mind.table[s.TO_MOVE])
    distance, useful = holding.distance(state, hand), holding.useful(state, hand)
    spare = outlook.spare_cards(state, hand)
    for place in range(_SETTING):
        inputs[place] = mind.setting[place]
    at = _describe_move(mind, move, spare, inputs, _SETTING)
    at = _describe_worth(mind, inputs, at)
    at = _describe_speed(mind, distance, useful, spare, inputs, at)
    _describe_finish(mind, distance, useful, spare, inputs, at)

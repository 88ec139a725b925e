"""Weighing the legal moves: each is played out to the end of the seat's turn, and the judges value what it leaves."""

from baraha.bots.cuajo import network, position
from baraha.bots.cuajo.mind import Mind
from baraha.bots.cuajo.network import Floats
from baraha.bots.cuajo.policy import best_discards, choose
from baraha.bots.cuajo.reading import read_table
from baraha.bots.levels import NORMAL
from baraha.bots.noise import mix
from baraha.core.kernel import NONE, Ints, kernel, lowest
from baraha.cuajo import holding
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS, NOT_KINGS
from baraha.cuajo.kernel import discards, legal, legal_covers, play, score, would_win

_TRIAL = s.MOVES
_HAIR = 0.1  # cents


@kernel
def copy_state(state: Ints, copy: Ints) -> None:
    for place in range(s.SIZE):
        copy[place] = state[place]


@kernel
def side_money(state: Ints, seat: int) -> float:
    """The seat's cents, or with partners its half of the partnership's."""
    return (score(state, seat) + score(state, seat ^ 2)) / 2 if state[s.PARTNERS] else float(score(state, seat))


@kernel
def verdict(mind: Mind, move: int) -> float:
    """The mean opinion of a move that has been weighed."""
    total = 0.0
    for judge in range(len(mind.judges)):
        total += mind.opinions[move][judge]
    return total / len(mind.judges)


@kernel
def _gain(mind: Mind, state: Ints) -> float:
    seat = mind.table[s.TO_MOVE]
    return side_money(state, seat) - side_money(mind.table, seat)


@kernel
def _judge(mind: Mind, state: Ints, move: int, row: int) -> None:
    """Weigh a move that ends the seat's say: a discard, a draw or a pass."""
    copy_state(state, mind.after)
    if move >= s.DISCARD:
        play(mind.after, move)
    gain, stake = _gain(mind, state), position.stake(state)
    position.describe(mind, move, mind.positions[row])
    for judge in range(len(mind.judges)):
        network.run(mind.judges[judge], mind.positions[row], mind.hidden, mind.outputs, 1)
        mind.opinions[row][judge] = gain + stake * mind.outputs[0]


@kernel
def _imagine_stock(state: Ints, unseen: Ints, draws: Floats, left: Ints, noise: int) -> None:
    """Put likely cards on top of the stock, as many as a winner may turn up."""
    for card in range(KINDS):
        left[card] = unseen[card]
    total = 1.0
    for place in range(state[s.DRAWN], min(state[s.DRAWN] + state[s.EXTRA_DRAWS], s.STOCK_SIZE)):
        point, chosen = total * mix(noise, place) / 2**32, 0
        for card in range(KINDS):
            if left[card] and point >= 0:
                point -= draws[card] * left[card] / unseen[card]
                chosen = card
        state[s.STOCK + place] = chosen
        left[chosen] -= 1
        total -= draws[chosen] / unseen[chosen]


@kernel
def _weigh_win(mind: Mind, move: int, samples: int, key: int) -> None:
    """A win is worth its payment. Where that depends on extra draws, each judge tries stocks of its own."""
    samples = samples if mind.table[s.EXTRA_DRAWS] else 1
    for judge in range(len(mind.judges)):
        total = 0.0
        for sample in range(samples):
            copy_state(mind.table, mind.after)
            _imagine_stock(mind.after, mind.unseen, mind.draws, mind.counts, mix(mix(key, 0), judge << 16 | sample))
            play(mind.after, move)
            total += _gain(mind, mind.after)
        mind.opinions[move][judge] = total / samples


@kernel
def _choices(mind: Mind, state: Ints, hasty: bool) -> int:
    seat = state[s.TO_MOVE]
    cards = discards(state, seat)
    return best_discards(state, s.holding_of(seat), cards, mind.unseen, False) if hasty else cards


@kernel
def _weigh_turn(mind: Mind, move: int, hasty: bool) -> None:
    """Weigh a take or a secret by the best discard after it, once any secret that costs nothing is laid too."""
    state, seat = mind.midway, mind.table[s.TO_MOVE]
    copy_state(mind.table, state)
    following = move
    while following == move or following >= s.SECRET:
        play(state, following)
        can_lay = state[s.WINNER] == NONE and state[s.holding_of(seat) + holding.WHOLE] != 0
        following = choose(state, mind.seen, mind.counts, NORMAL, 0) if can_lay else NONE
    for judge in range(len(mind.judges)):
        mind.opinions[move][judge] = _gain(mind, state) if state[s.WINNER] != NONE else -1e30
    cards = _choices(mind, state, hasty) if state[s.WINNER] == NONE else 0
    while cards:
        _judge(mind, state, s.DISCARD + lowest(cards), _TRIAL)
        cards &= cards - 1
        if verdict(mind, _TRIAL) > verdict(mind, move):
            for judge in range(len(mind.judges)):
                mind.opinions[move][judge] = mind.opinions[_TRIAL][judge]


@kernel
def _favour_secret(mind: Mind, cards: int) -> None:
    """Put a secret that costs nothing just ahead of discarding any of `cards`: waiting is within the judges' error."""
    secret = choose(mind.table, mind.seen, mind.counts, NORMAL, 0)
    while cards and s.SECRET <= secret < s.COVER:
        shortfall = verdict(mind, s.DISCARD + lowest(cards)) + _HAIR - verdict(mind, secret)
        cards &= cards - 1
        for judge in range(len(mind.judges)):
            mind.opinions[secret][judge] += max(0.0, shortfall)


@kernel
def weigh(mind: Mind, samples: int, key: int, hasty: bool) -> int:
    """Fill in the opinions of the legal moves in `mind.table`, and return the mask of those below COVER.

    To be `hasty` is to skip the discards that leave the hand farther from complete than it need be.
    """
    state = mind.table
    seat, moves, covers = state[s.TO_MOVE], legal(state), legal_covers(state)
    read_table(mind)
    position.describe_setting(mind)
    if state[s.PHASE] == s.DISCARDING:
        moves = moves >> s.SECRET << s.SECRET | _choices(mind, state, hasty) << s.DISCARD
    for move in range(s.MOVES):
        if not (moves >> move if move < s.COVER else covers >> move - s.COVER) & 1:
            continue
        if move == s.CLAIM or (move == s.TAKE and would_win(state, seat, state[s.LAST_DISCARD])):
            _weigh_win(mind, move, samples, key)
        elif move == s.TAKE or move >= s.SECRET:
            _weigh_turn(mind, move, hasty)
        else:
            _judge(mind, state, move, move)
    if moves >> s.SECRET:
        _favour_secret(mind, moves >> s.DISCARD & NOT_KINGS)
    return moves

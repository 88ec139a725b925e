"""Compiled self-play that writes down lessons for the reader and for the judges."""

from typing import Any

from baraha.bots.cuajo import clues, outlook, position, reading
from baraha.bots.cuajo.mind import Mind, mind_of
from baraha.bots.cuajo.network import Floats
from baraha.bots.cuajo.policy import choose
from baraha.bots.cuajo.weighing import copy_state, side_money, verdict, weigh
from baraha.bots.entry import entry
from baraha.bots.levels import NORMAL
from baraha.bots.noise import below, mix, pick, shuffle_pack
from baraha.core.kernel import NONE, Ints, kernel
from baraha.cuajo import PACK, holding, memory
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS
from baraha.cuajo.kernel import deal, legal, legal_covers, play
from training.cuajo.luck import DISTANCE, ENDING, PORBIS, SPARE, USEFUL, add_luck

# A plan for a run of hands.
SEED, EXPERTS, EXPLORING, HASTY, READINGS, BURNT = range(6)
"""EXPERTS is a mask of seats; the next three are rates in a thousand; BURNT cards are missing from the stock."""

LONGEST = 600
"""The most decisions by experts that are logged for a hand. The row after them holds the luck."""

_TRACE = 0.6
"""How far a position's target follows the rest of the hand rather than the judges' next opinion: TD's lambda."""
_TEMPERATURE = 0.05
_PACK_SIZE = PACK.size

# Columns in the log of a hand's decisions.
_SEAT, _BEST, _CHOSEN, _MONEY, _ENDING, _LESSON, _FOLLOWS = range(7)


@kernel
def _look(state: Ints, seat: int, truths: Ints, mind: Mind) -> None:
    """Note the truth about a seat's fifteen cards."""
    at = s.holding_of(seat)
    truths[seat, DISTANCE], truths[seat, USEFUL] = holding.distance(state, at), holding.useful(state, at)
    truths[seat, SPARE], truths[seat, PORBIS] = outlook.spare_cards(state, at), 0
    if truths[seat, DISTANCE] == 1:
        copy_state(state, mind.after)
        mind.draws[:] = 1
        truths[seat, PORBIS] = outlook.finishes(mind.after, at, truths[seat, USEFUL], mind.draws)[2] > 0


@kernel
def _write_reading(state: Ints, truths: Ints, mind: Mind, place: int, lesson: Floats) -> None:
    """The reader's inputs for one seat, and then the truth; below zero where there is nothing to learn."""
    seat, unseen = state[s.TO_MOVE], mind.unseen
    other, truth = (seat + 1 + place) % 4, lesson[reading.INPUTS :]
    memory.count_unseen(mind.seen, seat, state, s.holding_of(seat), state[s.SOWEE], unseen)
    reading.describe_seat(state, mind.seen, unseen, place, lesson)
    for card in range(KINDS):
        hidden = holding.owned(state, s.holding_of(other), card) - mind.seen[memory.KNOWN + other * KINDS + card]
        truth[reading.HOLDS + card] = hidden / unseen[card] if unseen[card] else -1
        truth[reading.NEEDS + card] = truths[other, USEFUL] >> card & 1
        truth[reading.SPARES + card] = truths[other, SPARE] >> card & 1
    truth[reading.TWO_AWAY] = truths[other, DISTANCE] <= 2
    truth[reading.THREE_AWAY] = truths[other, DISTANCE] <= 3
    truth[reading.PORBIS] = truths[other, PORBIS]


@kernel
def _decide(state: Ints, mind: Mind, plan: Ints, noise: int) -> tuple[int, int]:
    """The best move, and the move to play, which is sometimes another so that the judges learn about those too."""
    copy_state(state, mind.table)
    for place in range(s.HOLDINGS, s.SIZE):
        if not 0 <= place - s.holding_of(state[s.TO_MOVE]) < holding.SIZE:
            mind.table[place] = 0
    moves = weigh(mind, 4, noise, below(mix(noise, 1), 1000) < plan[HASTY])
    covers = legal_covers(state)
    spread = _TEMPERATURE * position.stake(state) if plan[EXPLORING] else 0.0
    best, chosen, highest = NONE, NONE, -1e30
    for move in range(s.MOVES):
        if (moves >> move if move < s.COVER else covers >> move - s.COVER) & 1:
            if best == NONE or verdict(mind, move) > verdict(mind, best):
                best = move
            blurred = verdict(mind, move) + spread * mix(noise, 8 + move) / 2**32
            if blurred > highest:
                chosen, highest = move, blurred
    rate = plan[EXPLORING] * (4 if moves >> s.CLAIM & 1 or moves >> s.SECRET or covers else 1)
    if below(mix(noise, 2), 1000) < rate:
        chosen = pick(mix(noise, 3), moves)
    return best, chosen


@kernel
def _follow(seen: Ints, state: Ints, seat: int, move: int) -> None:
    """Note what was public about the move that has just led to `state`."""
    if move >= s.SECRET:
        clues.note(seen, s.SECRET, seat, NONE)
    elif move >= s.DISCARD:
        clues.note(seen, s.DISCARD, seat, move - s.DISCARD)
    elif move != s.CLAIM:
        clues.note(seen, move, seat, state[s.CARD] if move == s.TAKE or state[s.SHOWN] else NONE)


@kernel
def _write_targets(state: Ints, log: Floats, luck: Floats, lessons: Floats) -> None:
    """Work back from the end of the hand to what each position turned out to be worth, luck apart."""
    for seat in range(4):
        money, ending, rest = side_money(state, seat) - luck[seat], luck[ENDING], 0.0
        for step in log[::-1]:
            if step[_SEAT] == seat:
                worth = money - step[_MONEY] + (ending - step[_ENDING]) * step[_CHOSEN] + rest
                if step[_LESSON] != NONE:
                    lessons[int(step[_LESSON]), position.INPUTS] = worth / position.stake(state)
                money, ending = step[_MONEY], step[_ENDING]
                rest = step[_BEST] + step[_FOLLOWS] * (worth - step[_CHOSEN])


@kernel
def _play_hands(
    state: Ints, plan: Ints, room: Any, work: Ints, log: Floats, readings: Floats, lessons: Floats, results: Floats
) -> tuple[int, int]:
    """Play a hand for each row of `results`, and fill it with seat 0's cents and their luck.

    Unless it is exploring, each deal is played twice, with the sides swapped. Returns how many readings and lessons
    were written.
    """
    mind, order, truths, luck = mind_of(*room), work[4, :_PACK_SIZE], work[:4], log[LONGEST]
    read = taught = 0
    for hand in range(len(results)):
        shuffle_pack(order, 4, plan[SEED], hand if plan[EXPLORING] else hand // 2)
        deal(state, order, hand % 4)
        state[s.DRAWN] = plan[BURNT]
        clues.forget(mind.seen)
        luck[:] = 0
        for seat in range(4):
            if seat != state[s.TO_MOVE]:
                _look(state, seat, truths, mind)
        steps, noise = 0, mix(plan[SEED], hand)
        while state[s.TO_MOVE] != NONE:
            seat, moves, noise = state[s.TO_MOVE], legal(state), mix(noise, 0)
            if state[s.PHASE] != s.OFFERING and below(mix(noise, 4), 1000) < plan[READINGS] and read < len(readings):
                _write_reading(state, truths, mind, below(mix(noise, 5), 3), readings[read])
                read += 1
            if moves == 1 << s.PASS or not plan[EXPERTS] >> seat & 1:
                move = choose(state, mind.seen, mind.unseen, NORMAL, plan[SEED])
            else:
                best, move = _decide(state, mind, plan, noise)
                step, steps = log[steps], min(steps + 1, LONGEST - 1)
                step[_SEAT], step[_BEST], step[_CHOSEN] = seat, verdict(mind, best), verdict(mind, move)
                step[_MONEY], step[_ENDING] = side_money(state, seat) - luck[seat], luck[ENDING]
                step[_LESSON], step[_FOLLOWS] = NONE, move != s.CLAIM
                if move != s.TAKE and move != s.CLAIM and move < s.SECRET and taught < len(lessons):
                    for place in range(position.INPUTS):
                        lessons[taught, place] = mind.positions[move, place]
                    step[_LESSON], step[_FOLLOWS] = taught, _TRACE
                    taught += 1
            if move == s.DRAW:
                add_luck(state, truths, mind.after, mind.counts, luck)
            play(state, move)
            _follow(mind.seen, state, seat, move)
            if s.DISCARD <= move < s.SECRET:
                _look(state, seat, truths, mind)
        _write_targets(state, log[:steps], luck, lessons)
        results[hand, 0], results[hand, 1] = side_money(state, 0), luck[0]
    return read, taught


@entry(
    "UniTuple(int64, 2)(int64[::1], int64[::1], float32[:, ::1], float32[:, :, ::1], int64[:, ::1], float32[:, ::1],"
    " int64[:, ::1], float64[:, ::1], float32[:, ::1], float32[:, ::1], float64[:, ::1])"
)
def play_hands(
    state: Ints,
    plan: Ints,
    reader: Floats,
    judges: Floats,
    ints: Ints,
    floats: Floats,
    work: Ints,
    log: Floats,
    readings: Floats,
    lessons: Floats,
    results: Floats,
) -> tuple[int, int]:
    return _play_hands(state, plan, (reader, judges, ints, floats), work, log, readings, lessons, results)

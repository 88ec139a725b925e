"""A hand of Pekwa, and a seat's view of it."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from baraha.core.cards import Card, tidy
from baraha.core.deal import Layout
from baraha.core.hand import Hand
from baraha.core.kernel import NONE, MaskTexts
from baraha.core.views import Event, Move, Result, View
from baraha.pekwa import kernel, words
from baraha.pekwa.cards import PACK
from baraha.pekwa.kernel import CARDS, HANDS, OPEN, PASS, PASSES, TO_MOVE, WINNER
from baraha.pekwa.rules import PekwaRules

MOVES = (*PACK.cards, "pass")
_NUMBERS = {move: number for number, move in enumerate(MOVES)}
_EVENTS = [[*(Event("play", seat, card) for card in PACK.cards), Event("pass", seat)] for seat in range(6)]

# A mask is looked up in parts, so that the tables stay small.
_LOW_HALF = (1 << 26) - 1
_LOW_MOVES, _HIGH_MOVES = MaskTexts(MOVES[:26]), MaskTexts(MOVES[26:])
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (MaskTexts(MOVES[start : start + 13]) for start in range(0, CARDS, 13))


class PekwaView(View, frozen=True):
    """Its events are `play`, `pass` and `win`."""

    game: ClassVar[str] = "pekwa"

    rules: PekwaRules
    played: tuple[Card, ...]
    """The cards in the rows, in pack order."""
    open_cards: tuple[Card, ...]
    """The cards that can be played now, whoever holds them."""
    passes: tuple[int, ...]


@cache
def _blank_state(rules: PekwaRules) -> tuple[int, ...]:
    state = [0] * kernel.SIZE
    opening = PACK.numbers[rules.opening_card] if rules.opening_card else NONE
    kernel.set_rules(state, rules.players, rules.start_rank, rules.ace_high, opening)
    return tuple(state)


def new_state(rules: PekwaRules) -> list[int]:
    """A kernel state that knows the rules and has no cards yet."""
    return list(_blank_state(rules))


def _cards(mask: int) -> tuple[Card, ...]:
    return _CLUBS[mask & 0x1FFF] + _DIAMONDS[mask >> 13 & 0x1FFF] + _HEARTS[mask >> 26 & 0x1FFF] + _SPADES[mask >> 39]


class PekwaHand(Hand):
    game = "pekwa"
    pack = PACK
    all_moves = MOVES
    rules: PekwaRules

    def __init__(self, rules: PekwaRules, dealer: int, order: Sequence[int]) -> None:
        self.rules = rules
        self.dealer = dealer
        self.is_over = False
        self.order = order
        self._moves = []
        self._events: list[Event] = []
        self._state = state = new_state(rules)
        kernel.deal(state, order, dealer)
        self.to_move = self._first = state[TO_MOVE]
        self._legal = kernel.legal(state)

    @staticmethod
    def layout(rules: PekwaRules, dealer: int) -> Layout:
        players = rules.players
        return Layout([range((seat - dealer - 1) % players, CARDS, players) for seat in range(players)])

    def legal_moves(self) -> tuple[Move, ...]:
        legal = self._legal
        return _LOW_MOVES[legal & _LOW_HALF] + _HIGH_MOVES[legal >> 26]

    def play(self, move: Move) -> None:
        try:
            number = _NUMBERS[move]
        except (KeyError, TypeError):
            number = self._check(move)
        if not self._legal >> number & 1:
            self._check(move)
        state = self._state
        kernel.play(state, number)
        self._moves.append(number)
        seat = state[TO_MOVE]
        if seat != NONE:
            self.to_move = seat
            self._legal = kernel.legal(state)
        else:
            self.to_move = None
            self.is_over = True
            self._legal = 0

    def cards(self, seat: int) -> tuple[Card, ...]:
        return _cards(self._state[HANDS + self.rules.check_seat(seat)])

    @property
    def result(self) -> Result | None:
        if not self.is_over:
            return None
        state = self._state
        return Result(state[WINNER], tuple([kernel.score(state, seat) for seat in range(self.rules.players)]))

    def events(self, seat: int | None, start: int = 0) -> tuple[Event, ...]:
        # Every event is public and follows from the moves, so they are written only when somebody asks.
        events, moves = self._events, self._moves
        for turn in range(len(events), len(moves)):
            events.append(_EVENTS[(self._first + turn) % self.rules.players][moves[turn]])
        if self.is_over and len(events) == len(moves):
            events.append(Event("win", self._state[WINNER]))
        return tuple(events[start:])

    def view(self, seat: int | None) -> PekwaView:
        state, players = self._state, self.rules.players
        hands = state[HANDS : HANDS + players]
        if seat is not None:
            seat = self.rules.check_seat(seat)
        return PekwaView(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            to_move=self.to_move,
            legal_moves=self.legal_moves() if seat == self.to_move else (),
            cards=() if seat is None else _cards(hands[seat]),
            counts=tuple(map(int.bit_count, hands)),
            events=self.events(seat),
            result=self.result,
            played=_cards((1 << CARDS) - 1 - sum(hands)),
            open_cards=_cards(state[OPEN]),
            passes=tuple(state[PASSES : PASSES + players]),
        )

    def _read(self, text: str) -> int:
        text = tidy(text)
        return PASS if text == "pass" else PACK.read_one(text.removeprefix("play "))

    def _refusal(self, number: int) -> str | None:
        return words.refusal(self._state, number, first_move=not self._moves)

"""A hand of Cuajo: the kernel's state, with the story of who saw what."""

from collections.abc import Sequence

from baraha.core.cards import Card
from baraha.core.deal import Layout
from baraha.core.hand import Hand
from baraha.core.kernel import NONE, MaskTexts, bits
from baraha.core.views import Event, Move
from baraha.cuajo import holding, kernel, notation, words
from baraha.cuajo import state as s
from baraha.cuajo.cards import PACK
from baraha.cuajo.loading import held_cards, laid_cards, new_state
from baraha.cuajo.rules import CuajoRules
from baraha.cuajo.scoring import itemise
from baraha.cuajo.view import CuajoResult, CuajoView, Phase

_PHASES: tuple[Phase, ...] = ("draw", "offer", "discard", "over")
_NUMBERS = {move: number for number, move in enumerate(notation.PLAIN_MOVES)}
_PRIVATE = ("draw", "secret")

# A mask is looked up in parts, so that the tables stay small.
_LOW_MOVES, _MIDDLE_MOVES, _HIGH_MOVES = (MaskTexts(notation.PLAIN_MOVES[start:]) for start in (0, 16, s.SECRET))


def _card(number: int) -> Card | None:
    return None if number == NONE else PACK.cards[number]


class CuajoHand(Hand):
    game = "cuajo"
    pack = PACK
    rules: CuajoRules

    def __init__(self, rules: CuajoRules, dealer: int, order: Sequence[int]) -> None:
        self.rules = rules
        self.dealer = dealer
        self.all_moves = notation.all_moves(order[kernel.SOWEE_PLACE])
        self.is_over = False
        self.order = order
        self._moves = []
        self._result: CuajoResult | None = None
        self._discards: list[tuple[Card, ...]] = [()] * 4
        self._state = state = new_state(rules)
        kernel.deal(state, order, dealer)
        seats = [(dealer + turn) % 4 for turn in range(4)]
        self._events = [Event("purro", seat) for seat in seats if state[s.PURRO] >> seat & 1]
        self._settle()

    @staticmethod
    def layout(rules: CuajoRules, dealer: int) -> Layout:
        turns = [(seat - dealer) % 4 for seat in range(4)]
        return Layout(
            hands=[range(15 * turn + (turn > 0), 15 * turn + 16) for turn in turns],
            singles={"sowee": kernel.SOWEE_PLACE},
            piles={"stock": range(kernel.SOWEE_PLACE + 1, PACK.size)},
        )

    def legal_moves(self) -> tuple[Move, ...]:
        legal = self._legal
        moves = _LOW_MOVES[legal & 0xFFFF] + _MIDDLE_MOVES[legal >> 16 & 0xFFF] + _HIGH_MOVES[legal >> s.SECRET]
        if self.rules.sowee_secret:
            moves += tuple([self.all_moves[s.COVER + card] for card in bits(kernel.legal_covers(self._state))])
        return moves

    def play(self, move: Move) -> None:
        number = _NUMBERS.get(move) if isinstance(move, str) else None
        if number is None or not self._legal >> number & 1:
            number = self._check(move)
        state = self._state
        seat = state[s.TO_MOVE]
        purro, penalty = state[s.PURRO], state[s.PENALTY + seat]
        kernel.play(state, number)
        self._moves.append(number)
        self._tell(seat, number)
        if penalty and not state[s.PENALTY + seat]:
            self._events.append(Event("served", seat))
        if purro != state[s.PURRO]:
            self._events.append(Event("purro" if state[s.PURRO] > purro else "rescind", seat))
        self._settle()

    def _tell(self, seat: int, move: int) -> None:
        """Note the event of a move that has just been made, as its player saw it."""
        state, cards = self._state, PACK.cards
        if move >= s.COVER:
            event = Event("secret", seat, cards[state[s.SOWEE]], cards[move - s.COVER])
        elif move >= s.SECRET:
            event = Event("secret", seat, cards[move - s.SECRET])
        elif move >= s.DISCARD:
            event = Event("discard", seat, cards[move - s.DISCARD])
            self._discards[seat] += (cards[move - s.DISCARD],)
        elif move == s.DRAW:
            event = Event("show" if state[s.SHOWN] else "draw", seat, cards[state[s.CARD]])
        elif move == s.TAKE:
            event = Event("take", seat, cards[state[s.CARD]])
            self._discards[seat - 1] = self._discards[seat - 1][:-1]
        else:
            event = Event("claim", seat, cards[state[s.CARD]]) if move == s.CLAIM else Event("pass", seat)
        self._events.append(event)

    def _settle(self) -> None:
        state = self._state
        if state[s.TO_MOVE] != NONE:
            self.to_move = state[s.TO_MOVE]
            self._legal = kernel.legal(state)
            return
        self.to_move, self.is_over, self._legal = None, True, 0
        winner = state[s.WINNER]
        last = Event("drawn", state[s.TURN]) if winner == NONE else Event("win", winner, _card(state[s.CARD]))
        self._events.append(last)

    def cards(self, seat: int) -> tuple[Card, ...]:
        return held_cards(self._state, s.holding_of(self.rules.check_seat(seat)))

    @property
    def result(self) -> CuajoResult | None:
        if self.is_over and self._result is None:
            state, winner = self._state, self._state[s.WINNER]
            self._result = CuajoResult(
                winner=None if winner == NONE else winner,
                scores=tuple(state[s.MONEY : s.MONEY + 4]),
                payment=None if winner == NONE else itemise(state, s.holding_of(winner)),
                hands=tuple([self.cards(seat) for seat in range(4)]),
                secrets=tuple([laid_cards(state, s.holding_of(seat)) for seat in range(4)]),
            )
        return self._result

    def events(self, seat: int | None, start: int = 0) -> tuple[Event, ...]:
        return tuple(
            [
                Event(event.kind, event.seat) if event.kind in _PRIVATE and event.seat != seat else event
                for event in self._events[start:]
            ]
        )

    def view(self, seat: int | None) -> CuajoView:
        state = self._state
        cards: tuple[Card, ...] = ()
        secrets: tuple[Card, ...] = ()
        cover = None
        if seat is not None:
            seat = self.rules.check_seat(seat)
            at = s.holding_of(seat)
            cards, secrets, cover = held_cards(state, at), laid_cards(state, at), _card(state[s.COVERS + seat])
        secret_counts = [state[at + holding.LAID].bit_count() for at in range(s.HOLDINGS, s.STOCK, holding.SIZE)]
        gaps = state[s.HOLDINGS + holding.GAP : s.STOCK : holding.SIZE]
        in_turn = state[s.PHASE] in (s.OFFERING, s.DISCARDING)
        seen = seat == state[s.TURN] or state[s.SOURCE] != s.FROM_STOCK or state[s.SHOWN]
        return CuajoView(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            to_move=self.to_move,
            legal_moves=self.legal_moves() if seat == self.to_move else (),
            cards=cards,
            counts=tuple([max(0, 16 - gap - 4 * laid) for gap, laid in zip(gaps, secret_counts, strict=True)]),
            events=self.events(seat),
            result=self.result,
            phase=_PHASES[state[s.PHASE]],
            turn=state[s.TURN],
            sowee=PACK.cards[state[s.SOWEE]],
            stock=s.STOCK_SIZE - state[s.DRAWN],
            secrets=secrets,
            cover=cover,
            secret_counts=tuple(secret_counts),
            discards=tuple(self._discards),
            last_discard=_card(state[s.LAST_DISCARD]),
            received=_card(state[s.CARD]) if in_turn and seen else None,
            purro=tuple([state[s.PURRO] >> other & 1 == 1 for other in range(4)]),
            penalties=tuple(state[s.PENALTY : s.PENALTY + 4]),
            takes=state[s.TAKES],
            money=tuple(state[s.MONEY : s.MONEY + 4]),
        )

    def _read(self, text: str) -> int:
        return notation.read_move(text, self._state[s.HOLDINGS + holding.TRIPLE])

    def _refusal(self, number: int) -> str | None:
        return words.refusal(self._state, number)

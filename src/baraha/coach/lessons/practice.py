"""The table that a script plays on. It lives for one request, and has nothing to do with any real table."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any, Generic, TypeVar

from baraha import bots
from baraha.coach.lessons.steps import Bunch
from baraha.core.cards import Card
from baraha.core.errors import IllegalMove
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.views import Move, View
from baraha.games import new_hand

H = TypeVar("H", bound=Hand)

NAMES = ("Maya", "Kalabaw", "Agila")
"""The other players, in their order after the learner."""


class Practice(Generic[H]):
    hand: H

    def __init__(self, game: Game[Any, H], seed: int) -> None:
        self.game = game
        self.rules = game.rules({})
        self.seed = seed
        self.seat = 0
        self.cuts = 0
        """Counts the times that the table has changed by more than moves that the learner should watch."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """The learner's."""
        return self.hand.cards(self.seat)

    def view(self) -> Any:
        return self.hand.view(self.seat)

    def name(self, card: Card) -> str:
        return self.game.pack.name(card)

    def deal(self, *hands: str, dealer: int, moves: str = "", **piles: str) -> None:
        """Set out a deal from part of one, the learner's hand first, and make `moves`, which are parted by commas."""
        part = {"hands": [*hands, *[""] * (self.rules.seats - len(hands))], **piles}
        self.show(self.game.new_hand(self.rules, dealer, deal=self.game.stack(self.rules, dealer, part)))
        self.play(moves)

    def show(self, hand: H, seat: int = 0) -> None:
        """Go straight to a position."""
        self.hand, self.seat = hand, seat
        self.cuts += 1

    def find(self, suits: Callable[[H, int], object]) -> None:
        """Go to the first position, in hands that sound bots play from the seed, that suits some seat."""
        hand, seat = _search(self.game.name, self.seed, suits)
        self.show(hand.copy(), seat)

    def play(self, moves: str) -> None:
        for move in filter(None, moves.split(",")):
            self.hand.play(move.strip())

    def wait(self, choose: Callable[[View], Move]) -> None:
        """Let the others play, and pass when there is no choice, until the learner has one or the hand is over."""
        hand = self.hand
        while hand.to_move is not None and (hand.to_move != self.seat or hand.legal_moves() == ("pass",)):
            hand.play(choose(hand.view(hand.to_move)))

    def refusal(self, move: Move) -> str:
        """The engine's reason against a move; empty if it is legal."""
        try:
            self.hand.check(move)
        except IllegalMove as error:
            return str(error)
        return ""

    def by_suit(self, labelled: bool = False) -> list[Bunch]:
        """The learner's cards, with no hint of how they combine."""
        return [
            Bunch(cards, suit.spoken() if labelled else "")
            for letter, suit in self.game.pack.suits.items()
            if (cards := tuple(card for card in self.cards if card[-1] == letter))
        ]


@lru_cache(maxsize=256)
def _search(game: str, seed: int, suits: Callable[[Any, int], object]) -> tuple[Any, int]:
    """Remembered, since a script runs again from its start for each answer."""
    player = bots.bot("normal", seed)
    for attempt in count():
        hand = new_hand(game, dealer=attempt % 4, seed=f"{seed} {attempt}")
        while hand.to_move is not None:
            hand.play(player.choose(hand.view(hand.to_move)))
            for seat in range(hand.rules.seats):
                if suits(hand, seat):
                    return hand, seat
    raise AssertionError("unreachable")

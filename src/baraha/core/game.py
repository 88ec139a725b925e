"""A game: everything that the rest of Baraha needs in order to offer it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from baraha.core.cards import Pack
from baraha.core.deal import Deal, Seed, fill_deal, read_deal, shuffle, write_deal
from baraha.core.hand import Hand
from baraha.core.rules import Option, Preset, Rules, read_options
from baraha.core.views import Event

R = TypeVar("R", bound=Rules, covariant=True)
H = TypeVar("H", bound=Hand, covariant=True)


@dataclass(frozen=True)
class Game(Generic[R, H]):
    title: str
    summary: str
    """One line about the game, as an English message."""
    clockwise: bool
    rules_type: type[R]
    hand_type: type[H]
    options: Sequence[Option]
    presets: Mapping[str, Preset]
    narrate: Callable[[Event, str], str]
    """An event as a sentence, given the name of the player whom it is about."""

    @property
    def name(self) -> str:
        return self.hand_type.game

    @property
    def pack(self) -> Pack:
        return self.hand_type.pack

    def rules(self, options: Mapping[str, object]) -> R:
        """The rules for these options, which may name a `preset`."""
        return self.rules_type(**read_options(options, self.options, self.presets)) if options else self.rules_type()

    def new_hand(self, rules: Rules, dealer: int = 0, seed: Seed = None, deal: object = None) -> H:
        """A hand with the given deal, or else a shuffled one."""
        dealer = rules.check_seat(dealer)
        if deal is None:
            return self.hand_type(rules, dealer, shuffle(self.pack, seed))
        return self.hand_type(rules, dealer, read_deal(self.pack, self.hand_type.layout(rules, dealer), deal))

    def stack(self, rules: Rules, dealer: int, deal: Deal, seed: Seed = 0) -> Deal:
        """A whole deal from part of one: each hand or pile starts with the cards given, and the rest are shuffled."""
        layout = self.hand_type.layout(rules, dealer)
        return write_deal(self.pack, layout, fill_deal(self.pack, layout, deal, seed))

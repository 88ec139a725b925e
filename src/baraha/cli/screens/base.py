"""What every game's screen offers, and the parts that they share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.console import RenderableType
from rich.text import Text

from baraha.cli.output import printable
from baraha.core.cards import Card
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.rules import Rules
from baraha.core.views import Event, Move, View

V = TypeVar("V", bound=View)

NAME_WIDTH = 20


class Choice(NamedTuple):
    """A legal move as it is offered. Choices with the same `heading` follow each other and are listed under it."""

    move: Move
    label: Text
    heading: str = ""
    note: Text | None = None


class Screen(ABC, Generic[V]):
    game: ClassVar[Game[Rules, Hand]]
    colours: ClassVar[Mapping[str, str]]
    """A style for each suit. Colour is only an aid: a card's text always tells its suit."""
    guide: ClassVar[Sequence[str]]
    """How to play, as English messages."""
    forced_pass: ClassVar[str]
    """What a person is told when the only move is to pass, as an English message."""
    counts_wins: ClassVar[bool] = False
    """Whether the score sheet has a line for the hands won."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self.names = [_short(name) for name in names]

    @abstractmethod
    def table(self, view: V) -> RenderableType:
        """What everyone can see."""

    @abstractmethod
    def hand(self, view: V) -> RenderableType:
        """The seat's own cards."""

    @abstractmethod
    def held(self, view: V) -> Text:
        """The seat's own cards in brief."""

    @abstractmethod
    def choices(self, view: V) -> list[Choice]:
        """Every legal move, in the order in which they are numbered."""

    @abstractmethod
    def payment(self, view: V) -> list[RenderableType]:
        """How the scores of a finished hand came about."""

    def label(self, card: Card) -> str:
        return card

    def spell_out(self, typed: str, view: V) -> Move:
        """The move that a short form stands for; anything else as it is."""
        return typed

    def starts_turn(self, view: V) -> bool:
        """Whether the seat's decision is the first of its turn, so that the table has changed since its last."""
        return True

    def is_news(self, event: Event) -> bool:
        """Whether an event is worth a line during play."""
        return True

    def event_style(self, event: Event) -> str:
        return "bold" if event.kind == "win" else ""

    def card(self, card: Card, marked: bool = False) -> Text:
        """A card in its suit's colour. Brackets mark it, since they show without colour too."""
        style = f"bold {self.colours[card[-1]]}"
        return Text.assemble((f"[{self.label(card)}]" if marked else self.label(card), style))

    def cards(self, cards: Iterable[Card], marked: Collection[Card] = ()) -> Text:
        return Text(" ").join(self.card(card, card in marked) for card in cards)

    def narrate(self, event: Event) -> Text:
        """An event as a sentence, with its card in colour."""
        sentence = Text(self.game.narrate(event, self.names[event.seat]), self.event_style(event))
        if event.card:
            sentence.highlight_words([self.game.pack.name(event.card)], self.colours[event.card[-1]])
        return sentence

    def legend(self) -> list[Text]:
        """What the letters on the cards stand for: a line of suits and a line of ranks."""
        pack = self.game.pack
        suits = [Text(f"{letter} {suit.spoken()}", self.colours[letter]) for letter, suit in pack.suits.items()]
        ranks = [f"{letter} {rank.spoken()}" for letter, rank in pack.ranks.items() if letter.isalpha()]
        return [Text(", ").join(suits), Text(", ".join(ranks))]

    def seat(self, view: V, seat: int, *notes: str) -> Text:
        """A player's name, with a pointer if it is their move, and with notes such as who dealt."""
        to_move = seat == view.to_move
        name = Text.assemble("› " if to_move else "  ", (self.names[seat], "bold" if to_move else ""))
        if remarks := [*notes, *([_("dealer")] if seat == view.dealer else [])]:
            name.append(f" ({', '.join(remarks)})", "dim")
        return name


def _short(name: str) -> str:
    text = Text(printable(name))
    text.truncate(NAME_WIDTH, overflow="ellipsis")
    return text.plain

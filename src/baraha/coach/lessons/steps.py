"""What a lesson or a puzzle asks. A script is a generator: it yields steps, and is sent each accepted answer."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from baraha.core.cards import Card
from baraha.core.errors import BadCard, BadOption, IllegalMove
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.views import Move


class Bunch(NamedTuple):
    """Cards that a step lays side by side in the learner's hand."""

    cards: tuple[Card, ...]
    label: str = ""
    complete: bool = False


class Choice(NamedTuple):
    """A button. Without a label, its value is a card, which is drawn."""

    value: str
    label: str = ""


@dataclass(frozen=True)
class Step:
    """`text` teaches, and `task` says what to do. An answer is a text; several cards in it are parted by spaces."""

    kind: ClassVar[str]

    text: str
    task: str = ""
    _: KW_ONLY
    right: Sequence[str] = ()
    """Every right answer. A lesson shows the first to a learner who is stuck."""
    wrong: Callable[[str], str] | str = ""
    """What to say to another answer, before another try. Without it, the script is sent that answer too."""
    cards: Sequence[Card] = ()
    """The cards to point at."""
    moves: Sequence[Move] = ()
    """The buttons and piles to point at."""
    layout: Sequence[Bunch] = ()
    """The learner's hand, where the table's own grouping would give the answer away."""
    hides_payment: bool = False

    def read(self, hand: Hand, seat: int, answer: str) -> str:
        """An answer in its exact form. Raises a `BarahaError` for what is no answer to this step at all."""
        return answer

    def is_right(self, answer: str) -> bool:
        return any(sorted(answer.split()) == sorted(right.split()) for right in self.right)

    def objection(self, answer: str) -> str:
        """Why the learner should try again; empty if the script goes on."""
        if self.is_right(answer):
            return ""
        return self.wrong if isinstance(self.wrong, str) else self.wrong(answer)


@dataclass(frozen=True)
class Play(Step):
    """Make a move on the board."""

    kind = "play"

    def read(self, hand: Hand, seat: int, answer: str) -> str:
        return hand.check(answer)


@dataclass(frozen=True)
class Try(Step):
    """Attempt an illegal move, to hear the table refuse it."""

    kind = "try"


@dataclass(frozen=True)
class Pick(Step):
    """Tap cards in the hand: as many as a right answer has."""

    kind = "pick"

    @property
    def count(self) -> int:
        return len(self.right[0].split())

    def read(self, hand: Hand, seat: int, answer: str) -> str:
        cards, held = hand.pack.texts(hand.pack.read(answer)), hand.cards(seat)
        if len(cards) != self.count or any(cards.count(card) > held.count(card) for card in cards):
            raise BadCard(_("Choose {n} of the cards in your hand.", n=self.count))
        return " ".join(cards)


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    """Press one of some buttons or, if `several`, any number of them."""

    kind = "choose"

    choices: Sequence[Choice]
    several: bool = False

    def read(self, hand: Hand, seat: int, answer: str) -> str:
        given = answer.split()
        chosen = [choice.value for choice in self.choices if choice.value in given]
        if not chosen or len(chosen) != len(given) or (len(chosen) > 1 and not self.several):
            raise BadOption(_("Choose from the answers that are shown."))
        return " ".join(chosen)


@dataclass(frozen=True)
class Note(Step):
    """Read what the last answer did, and go on. `task` takes the place of the usual praise."""

    kind = "note"


@dataclass(frozen=True, kw_only=True)
class End(Step):
    """The last words, which a script returns."""

    kind = "end"

    solved: bool = True

    def read(self, hand: Hand, seat: int, answer: str) -> str:
        raise IllegalMove(_("This lesson is over."))


Script: TypeAlias = Generator[Step, str, End]

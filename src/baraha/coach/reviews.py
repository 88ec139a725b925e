"""Reviews: each choice of one seat is weighed by the expert, from what that seat knew when it chose."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from baraha.bots import Value, is_warm
from baraha.coach.hints import Hint, explain, subject, weigh
from baraha.core.hand import Hand
from baraha.core.i18n import _, ngettext
from baraha.core.views import Move, View

WORST = 3
EXPLAINED = 12
ERRORS = 2
"""A loss is noise unless it is more than this many standard errors."""
SHORT_HAND = 150
"""Up to this many moves, plain Python is about as quick as loading compiled code."""

Grade = Literal["best", "close", "mistake"]


class Decision(msgspec.Struct, frozen=True):
    """A choice between two or more moves. `value`, `loss` and `error` are in the unit of `baraha.bots.Value`."""

    number: int
    """The place of the move in the record, from 1."""
    move: Move
    best: Move
    value: float
    """What the best move was expected to bring."""
    loss: float
    error: float
    grade: Grade
    """`close` is not the expert's move, but too near to it to be called a mistake."""
    played: str
    advised: str
    """`move` and `best` in words."""
    amount: str
    """The loss in a few characters."""
    cost: str = ""
    """For a mistake, the loss as a sentence."""
    better: Hint | None = None
    """For a mistake that is among the `EXPLAINED` dearest, the best move and why."""


class Review(msgspec.Struct, frozen=True):
    seat: int
    summary: str
    trifle: float
    """No loss up to this is called a mistake."""
    decisions: tuple[Decision, ...]
    worst: tuple[int, ...]
    """The numbers of the few mistakes that cost most, the dearest first."""


class Reviewer:
    """A review in short steps, between which a caller can show progress or let others work."""

    def __init__(self, hand: Hand, seat: int, effort: float = 1.0) -> None:
        self._hand = hand
        self._seat = hand.rules.check_seat(seat)
        self._effort = effort
        self._decisions: dict[int, Decision] = {}
        self.total = sum(1 for _choice in self._choices())
        """The number of steps: one for each choice."""

    def steps(self) -> Iterator[int]:
        """Do the work, and say after each step how many have been done."""
        moves = self._hand.moves
        for number, hand in self._choices():
            self._decisions[number] = judge(hand.view(self._seat), moves[number - 1], number, self._effort)
            yield len(self._decisions)

    def result(self) -> Review:
        """The review, once the steps are done."""
        decisions = dict(self._decisions)
        mistakes = [decision for decision in decisions.values() if decision.grade == "mistake"]
        mistakes.sort(key=lambda mistake: -mistake.loss)
        for mistake in mistakes[:EXPLAINED]:
            view = self._hand.rewound(mistake.number - 1).view(self._seat)
            better = explain(view, mistake.best, mistake.move, advised=True)
            decisions[mistake.number] = msgspec.structs.replace(mistake, better=better)
        return Review(
            seat=self._seat,
            summary=_summary(len(decisions), len(mistakes)),
            trifle=subject(self._hand.game).trifle(self._hand.rules),
            decisions=tuple(decisions.values()),
            worst=tuple(mistake.number for mistake in mistakes[:WORST]),
        )

    def _choices(self) -> Iterator[tuple[int, Hand]]:
        """The number of each move that the seat chose, with the hand as it stands before that move."""
        hand = self._hand.rewound(0)
        for number, move in enumerate(self._hand.moves, 1):
            if hand.to_move == self._seat and len(hand.legal_moves()) > 1:
                yield number, hand
            hand.play(move)


def review(hand: Hand, seat: int, effort: float = 1.0) -> Review:
    """Review one seat's choices in a hand, finished or not."""
    reviewer = Reviewer(hand, seat, effort)
    for _done in reviewer.steps():
        pass
    return reviewer.result()


def quickest_effort(hand: Hand) -> float:
    """0 if that spares the player a wait for the compiler, and otherwise 1."""
    return float(is_warm() or subject(hand.game).NEEDS_COMPILER or len(hand.moves) > SHORT_HAND)


def judge(view: View, move: Move, number: int, effort: float = 1.0) -> Decision:
    """Weigh one choice. Only the view goes in, so neither hidden cards nor later luck can count."""
    game, values = subject(view.game), weigh(view, effort)
    best = next(iter(values))
    value, played = values[best].mean, values[move]
    grade = grade_of(values[best], played, game.trifle(view.rules))
    if grade == "best":  # it may be level with the first
        best = move
    return Decision(
        number=number,
        move=move,
        best=best,
        value=value,
        loss=value - played.mean,
        error=played.error,
        grade=grade,
        played=game.advice(move),
        advised=game.advice(best),
        amount=game.amount(view.rules, value - played.mean),
        cost=game.cost(view.rules, value, played.mean) if grade == "mistake" else "",
    )


def grade_of(best: Value, played: Value, trifle: float) -> Grade:
    loss = best.mean - played.mean
    return "mistake" if loss > max(trifle, ERRORS * played.error) else "close" if loss > 0 else "best"


def _summary(choices: int, mistakes: int) -> str:
    if not choices:
        return _("There was no choice to make.")
    if not mistakes:
        return ngettext("No clear mistake in {n} choice.", "No clear mistakes in {n} choices.", choices)
    if choices == 1:
        return _("The only choice was a mistake.")
    return ngettext(
        "{n} mistake in {choices} choices.", "{n} mistakes in {choices} choices.", mistakes, choices=choices
    )

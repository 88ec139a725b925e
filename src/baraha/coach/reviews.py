"""Reviews: each choice of one seat is weighed by the expert, from what that seat knew when it chose.

The thinking is a fixed budget that is shared among the choices, so a long hand takes little longer than a short one.
A first look at each choice finds suspects, and the worst of those get the same full thought that a hint does.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from baraha.bots import Value
from baraha.coach.hints import Hint, explain, subject, weigh
from baraha.core.hand import Hand
from baraha.core.i18n import _, ngettext
from baraha.core.views import Move, View

SECOND_LOOKS = 3
WORST = 3
EXPLAINED = 12
ERRORS = 3
"""A loss is noise unless it is more than this many standard errors."""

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

    def __init__(self, hand: Hand, seat: int) -> None:
        self._hand = hand
        self._seat = hand.rules.check_seat(seat)
        self._trifle = subject(hand.game).trifle(hand.rules)
        self._count = sum(1 for _choice in self._choices())
        self._decisions: dict[int, Decision] = {}
        self.total = self._count + SECOND_LOOKS
        """The most steps that there can be."""

    def steps(self) -> Iterator[int]:
        """Do the work, and say after each step how many have been done."""
        moves, decisions = self._hand.moves, self._decisions
        share = subject(self._hand.game).THOUGHTS / self._hand.rules.seats
        effort = min(1.0, share / max(1, self._count))
        for number, hand in self._choices():
            decisions[number] = judge(hand.view(self._seat), moves[number - 1], number, effort)
            yield len(decisions)
        suspects = [decision for decision in decisions.values() if decision.loss > self._trifle and effort < 1]
        for looks, suspect in enumerate(_dearest(suspects)[:SECOND_LOOKS], 1):
            decisions[suspect.number] = judge(self._view(suspect), suspect.move, suspect.number)
            yield len(decisions) + looks

    def result(self) -> Review:
        """The review, once the steps are done."""
        decisions = dict(self._decisions)
        mistakes = _dearest([decision for decision in decisions.values() if decision.grade == "mistake"])
        for mistake in mistakes[:EXPLAINED]:
            better = explain(self._view(mistake), mistake.best, mistake.move, advised=True)
            decisions[mistake.number] = msgspec.structs.replace(mistake, better=better)
        worst = tuple(mistake.number for mistake in mistakes[:WORST])
        summary = _summary(len(decisions), len(mistakes))
        return Review(self._seat, summary, self._trifle, tuple(decisions.values()), worst)

    def _choices(self) -> Iterator[tuple[int, Hand]]:
        """The number of each move that the seat chose, with the hand as it stands before that move."""
        hand = self._hand.rewound(0)
        for number, move in enumerate(self._hand.moves, 1):
            if hand.to_move == self._seat and len(hand.legal_moves()) > 1:
                yield number, hand
            hand.play(move)

    def _view(self, decision: Decision) -> View:
        return self._hand.rewound(decision.number - 1).view(self._seat)


def review(hand: Hand, seat: int) -> Review:
    """Review one seat's choices in a hand, finished or not."""
    reviewer = Reviewer(hand, seat)
    for _done in reviewer.steps():
        pass
    return reviewer.result()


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


def _dearest(decisions: Sequence[Decision]) -> list[Decision]:
    return sorted(decisions, key=lambda decision: -decision.loss)


def _summary(choices: int, mistakes: int) -> str:
    if not choices:
        return _("There was no choice to make.")
    if not mistakes:
        return ngettext("No mistake in {n} choice.", "No mistakes in {n} choices.", choices)
    if choices == 1:
        return _("The only choice was a mistake.")
    return ngettext(
        "{n} mistake in {choices} choices.", "{n} mistakes in {choices} choices.", mistakes, choices=choices
    )

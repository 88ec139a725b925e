"""Running a script. Nothing is kept between requests: the answers so far lead back to the same step."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from baraha.coach.lessons.practice import Practice
from baraha.coach.lessons.steps import End, Note, Play, Script, Step
from baraha.core.cards import Card
from baraha.core.errors import BadOption, IllegalMove
from baraha.core.game import Game
from baraha.core.i18n import _


@dataclass(frozen=True)
class Exercise:
    """A lesson or a kind of puzzle. `title` and `summary` are English messages, and `cover` is its picture."""

    name: str
    game: Game[Any, Any]
    title: str
    summary: str
    cover: tuple[Card, ...]
    script: Callable[[Practice[Any]], Script]
    is_free_play: bool = False
    """A whole hand, with hints and no set number of steps."""

    @cached_property
    def length(self) -> int:
        """How many things the learner is asked to do; 0 in free play."""
        if self.is_free_play:
            return 0
        run = Run(self)
        while not isinstance(run.step, End):
            run.answer(run.solution)
        return run.done


class Run:
    def __init__(self, exercise: Exercise, seed: int = 0, answers: Iterable[str] = ()) -> None:
        self.table: Practice[Any] = Practice(exercise.game, seed)
        self._script = exercise.script(self.table)
        self.step: Step = next(self._script)
        self.done = 0
        for answer in answers:
            if self.answer(answer):
                raise BadOption(_("These answers do not fit this lesson. Start it again."))

    @property
    def solution(self) -> str:
        return self.step.right[0] if self.step.right else ""

    def answer(self, text: str) -> str:
        """Go on to the next step, or else say why not and change nothing."""
        step, table = self.step, self.table
        try:
            answer = step.read(table.hand, table.seat, text)
        except IllegalMove as error:
            return str(error)
        if objection := step.objection(answer):
            return objection
        if isinstance(step, Play):
            table.hand.play(answer)
        self.done += not isinstance(step, Note)
        try:
            self.step = self._script.send(answer)
        except StopIteration as end:
            self.step = end.value
        return ""

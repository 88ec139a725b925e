"""/learn: lessons and puzzles on the real board. See docs/learning.md.

The server keeps nothing. Each request brings a seed and the answers so far, and the script is run again up to there,
so nothing here can reach a table.
"""

from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from baraha import coach
from baraha.coach.lessons import LESSONS, Exercise, Run
from baraha.coach.lessons.practice import NAMES
from baraha.coach.lessons.steps import Choose, End, Pick, Play, Step, Try
from baraha.coach.puzzles import PUZZLES
from baraha.core.i18n import _
from baraha.core.views import Result
from baraha.games import GAMES
from baraha.tables.errors import Conflict, NotFound
from baraha.web.answers import json_response, read_body
from baraha.web.coaching.desk import visit
from baraha.web.rendering import render
from baraha.web.scenes import Scene, beats, scene
from baraha.web.scenes.common import Group
from baraha.web.scenes.cuajo import CuajoScene

MOST_ANSWERS = 400
"""More than one seat can be asked in the longest hand."""

_EXERCISES = {exercise.name: exercise for exercise in (*LESSONS, *PUZZLES)}
_Answer = Annotated[str, msgspec.Meta(max_length=60)]


class Progress(msgspec.Struct, forbid_unknown_fields=True):
    """Where a learner is. `answer` is the new one; without it, the reply shows the step that `answers` lead to."""

    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**32)] = 0
    answers: Annotated[list[_Answer], msgspec.Meta(max_length=MOST_ANSWERS)] = []
    answer: _Answer | None = None


def _exercise(request: Request) -> Exercise:
    if found := _EXERCISES.get(request.path_params["name"].lower()):
        return found
    raise NotFound("no_lesson", _("There is no such lesson."))


def _staged(shown: Scene, step: Step) -> Scene:
    """A scene that offers moves only if the step wants one, and gives no answer away."""
    if not isinstance(step, Play | Try):
        shown = replace(shown, legal=())
    if step.layout:
        shown = replace(shown, groups=tuple(Group(*bunch) for bunch in step.layout))
    if step.hides_payment and isinstance(shown, CuajoScene) and shown.payment and shown.result:
        nothing = (0,) * len(shown.money)
        payment = replace(shown.payment, total=0, lines=())
        shown = replace(shown, money=nothing, payment=payment, result=Result(shown.result.winner, nothing))
    return shown


def _frames(run: Run, since: int | None) -> list[dict[str, Any]]:
    """A frame for each move after the first `since`, or with None, one for the whole hand so far."""
    seat, moves = run.table.seat, run.table.hand.moves
    names = [_("You"), *NAMES]
    names = names[-seat:] + names[:-seat]
    seats = [{"name": name, "bot": other != seat} for other, name in enumerate(names)]
    hand = run.table.hand.rewound(len(moves) if since is None else since)
    told = 0 if since is None else len(hand.events(seat))
    frames = []
    for move in moves[len(hand.moves) :] or [None]:
        if move:
            hand.play(move)
        shown = scene(hand, seat)
        frames.append({"scene": shown, "beats": beats(hand, seat, told, names), "seats": seats})
        told = len(hand.events(seat))
    frames[-1]["scene"] = _staged(shown, run.step)
    return frames


def _asked(step: Step) -> dict[str, object]:
    """A step as `static/learn/types.js` describes it. Its right answers stay here."""
    asked: dict[str, object] = {"kind": step.kind, "text": step.text, "task": step.task}
    asked["marks"] = {"cards": step.cards, "moves": step.moves}
    if isinstance(step, Pick):
        asked["count"] = step.count
    elif isinstance(step, Choose):
        asked |= {"choices": [choice._asdict() for choice in step.choices], "several": step.several}
    elif isinstance(step, End):
        asked["solved"] = step.solved
    return asked


def _reply(exercise: Exercise, progress: Progress) -> dict[str, object]:
    run, since = Run(exercise, progress.seed, progress.answers), None
    if progress.answer is not None:
        cuts, played = run.table.cuts, len(run.table.hand.moves)
        if objection := run.answer(progress.answer):
            return {"objection": objection, "solution": "" if exercise.is_free_play else run.solution}
        since = played if run.table.cuts == cuts else None
    return {"step": _asked(run.step), "done": run.done, "cut": since is None, "frames": _frames(run, since)}


def _hint(exercise: Exercise, progress: Progress) -> coach.Hint:
    """The rule of thumb's move, which a beginner can follow and which never waits for the compiler."""
    view = Run(exercise, progress.seed, progress.answers).table.view()
    if not exercise.is_free_play or not view.legal_moves:
        raise Conflict("not_your_turn", _("Hints come on your turn."))
    return coach.hint(view, effort=0)


async def _serve(work: Any, request: Request) -> Response:
    exercise, progress = _exercise(request), await read_body(request, Progress)
    with visit(request) as turns:
        return json_response(await turns.run(partial(work, exercise, progress)))


async def contents(request: Request) -> Response:
    return render(request, "learn/contents.html", games=GAMES.values(), lessons=LESSONS, puzzles=PUZZLES)


async def page(request: Request) -> Response:
    exercise = _exercise(request)
    game, is_puzzle = exercise.game, exercise in PUZZLES
    course = [each for each in (*LESSONS, *PUZZLES) if each.game is game]
    rules = game.rules({})
    prices = [(option, rules.amount(getattr(rules, option.name))) for option in game.options if option.kind == "money"]
    return render(
        request,
        "learn/exercise.html",
        exercise=exercise,
        is_puzzle=is_puzzle,
        following=None if is_puzzle else course[course.index(exercise) + 1],
        prices=prices if exercise.name in ("payment", "price") else [],
    )


routes = [
    Route("/learn", contents),
    Route("/learn/{name}", page),
    Route("/api/learn/{name}", partial(_serve, _reply), methods=["POST"]),
    Route("/api/learn/{name}/hint", partial(_serve, _hint), methods=["POST"]),
]

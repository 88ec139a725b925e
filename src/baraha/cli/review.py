"""`baraha review`: the choices that cost most in a hand, and another try from any of them."""

import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.padding import Padding
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from rich.text import Text

from baraha.bots import LEVELS, bot
from baraha.cli.options import one_of
from baraha.cli.output import columns, console, error_console, heading, json_flag, print_json, printable, say, say_whole
from baraha.cli.play import PACE, play_on
from baraha.cli.records import Opened, open_record, record_argument
from baraha.cli.screens import AnyScreen, screen_for
from baraha.cli.terminal.keyboard import is_live
from baraha.cli.terminal.saves import Sitting
from baraha.cli.terminal.seating import Player, check_players
from baraha.cli.terminal.session import Session
from baraha.coach import Decision, Review, Reviewer
from baraha.coach.hints import subject
from baraha.coach.records import own_seat
from baraha.coach.reviews import quickest_effort
from baraha.core.errors import BadOption
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.games import GAMES

CHART_ROWS = 4
_STYLES = {"best": "green", "close": "dim", "mistake": "bold red"}


def review(
    file: Annotated[Path | None, record_argument()] = None,
    /,
    *,
    seat: Annotated[
        str | None,
        Parameter(
            help=_("Review one player: a name, or a seat from 0. Default: you if you played alone, or else everyone."),
            metavar="WHO",
        ),
    ] = None,
    retry: Annotated[
        int | None,
        Parameter(["--retry", "--try"], help=_("Make move N again, and play on against bots."), metavar="N"),
    ] = None,
    bots: Annotated[str, one_of(LEVELS, _("The level of the bots in a retry."), metavar="LEVEL")] = "normal",
    json: Annotated[bool, json_flag()] = False,
) -> None:
    record, level = open_record(file), bot(bots).level
    chosen = None if seat is None else record.find_seat(seat)
    if retry is not None:
        if json or file in (None, Path("-")):
            raise BadOption(_("--retry is played at the keyboard, so it needs a file and cannot go with --json."))
        _retry(record, retry, chosen, level)
        return

    hand = record.hand
    chosen = own_seat(record.names) if chosen is None else chosen
    reviews = _work_out(hand, range(hand.rules.seats) if chosen is None else [chosen])
    if json:
        print_json({"game": hand.game, "names": record.names, "result": hand.result, "reviews": reviews})
        return
    screen = screen_for(hand, record.names)
    say(_("Each choice is judged on what the player knew then. Luck does not count."), style="dim")
    for found in reviews:
        _show(screen, hand, found)
    if worst := [number for found in reviews for number in found.worst]:
        source = "FILE" if file in (None, Path("-")) else printable(file)
        command = f"baraha review {shlex.quote(source)} --retry {worst[0]}"
        say()
        say_whole(_("To try a move again: {command}", command=command), style="dim")


def _work_out(hand: Hand, seats: Sequence[int]) -> list[Review]:
    reviewers = [Reviewer(hand, seat, quickest_effort(hand)) for seat in seats]
    parts = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*parts, console=error_console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(_("Waking the coach. The first time takes longest."), total=None)
        total, before = sum(reviewer.total for reviewer in reviewers), 0
        for reviewer in reviewers:
            for done in reviewer.steps():
                progress.update(task, description=_("Reviewing"), total=total, completed=before + done)
            before += reviewer.total
    return [reviewer.result() for reviewer in reviewers]


def _show(screen: AnyScreen, hand: Hand, found: Review) -> None:
    heading(f"{screen.names[found.seat]}: {found.summary}")
    if found.decisions:
        say(*_chart(hand, found.decisions))
    by_number = {decision.number: decision for decision in found.decisions}
    for number in found.worst:
        mistake = by_number[number]
        assert mistake.better is not None
        table = columns("", "")
        table.add_row(Text(_("Cards"), "dim"), screen.held(hand.rewound(number - 1).view(found.seat)))
        table.add_row(Text(_("Chosen"), "dim"), Text(mistake.played, "red"))
        table.add_row(Text(_("Better"), "dim"), Text(mistake.better.advice, "bold green"))
        table.add_row(Text(_("Why"), "dim"), mistake.better.reason)
        title = Text.assemble((_("Move {number}", number=number) + ". ", "bold"), mistake.cost)
        say("", title, Padding.indent(table, 2))


def _chart(hand: Hand, decisions: Sequence[Decision]) -> list[Text]:
    """A bar for the cost of each choice. In a long hand, a bar is the dearest of several."""
    game = subject(hand.game)
    most = max(2 * game.trifle(hand.rules), *(decision.loss for decision in decisions))
    top = game.amount(hand.rules, most)
    margin = max(len(top), len(_("move"))) + 1
    width = len(str(decisions[-1].number)) + 1
    share = ceil(len(decisions) / max(1, (console.width - margin) // width))
    runs = [decisions[start : start + share] for start in range(0, len(decisions), share)]
    bars = [max(run, key=lambda decision: (decision.grade == "mistake", decision.loss)) for run in runs]

    lines = []
    for row in reversed(range(CHART_ROWS)):
        line = Text.assemble((f"{top if row == CHART_ROWS - 1 else '':>{margin - 1}} ", "dim"))
        for bar in bars:
            is_filled = row < ceil(bar.loss / most * CHART_ROWS - 1e-9)
            mark = ("#" if bar.grade == "mistake" else ":") if is_filled else " " if row else "."
            line.append(f"{mark * (width - 1 if is_filled else 1):>{width}}", _STYLES[bar.grade])
        lines.append(line)
    numbers = "".join(f"{bar.number:>{width}}" for bar in bars)
    key = _("Cost:  # a mistake   : no clear fault   . the coach's move")
    if not any(bar.grade == "mistake" for bar in bars):
        lines = [line for line in lines if line.plain[margin:].strip()]
    return [Text(key, "dim"), *lines, Text(f"{_('move'):>{margin - 1}} {numbers}", "dim")]


def _retry(record: Opened, number: int, seat: int | None, level: str) -> None:
    """Play on from before a move, in the seat that made it unless another is named. The record stays as it is."""
    length = len(record.hand.moves)
    if not length:
        raise BadOption(_("This record has no moves to try again."))
    if not 1 <= number <= length:
        raise BadOption(_("--retry is 1 to {most} for this record, not {value}.", most=length, value=number))
    hand = record.hand.rewound(number - 1)
    own = hand.to_move if seat is None else seat
    players = [Player(bot=None if other == own else level) for other in range(hand.rules.seats)]
    named = [Player(name, player.bot) for name, player in zip(record.names, players, strict=True)]
    with suppress(BadOption):  # a record may hold names that a saved game may not
        check_players(named)
        players = named
    match = Match(GAMES[hand.game], hand.rules, 1, hand.dealer)
    play_on(Session(Sitting(match, players, None, hints=True, place=(0, hand)), PACE * is_live()))

"""The prompt: moves, and the commands that can be typed in place of one.

A command is a function of the session, and one line in `COMMANDS`.
"""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from baraha import coach
from baraha.cli.output import columns, heading, say
from baraha.cli.screens import Choice, sheets
from baraha.cli.terminal.keyboard import pick_number, read_line, show_choices
from baraha.core.cards import tidy
from baraha.core.errors import IllegalMove
from baraha.core.i18n import N_, _
from baraha.core.views import Move

if TYPE_CHECKING:
    from baraha.cli.terminal.session import Session


class Leave(Exception):
    """The player wants to stop, and to keep the game."""


class Abandon(Exception):
    """The player wants to stop for good."""


class Command(NamedTuple):
    words: tuple[str, ...]
    """Its name, and then other words for it."""
    help: str
    run: Callable[["Session"], None]


def _help(session: "Session") -> None:
    screen = session.screen
    heading(_("How to play"))
    say(_(screen.game.summary), *map(_, screen.guide), "", *screen.legend(), "")
    table = columns("", "")
    for command in COMMANDS:
        table.add_row(Text(command.words[0], "bold"), _(command.help))
    say(table)


def _hint(session: "Session") -> None:
    view = session.view()
    if not session.sitting.hints:
        say(_("Hints are off in this game. To allow them, leave and come back with --resume --hints."))
    elif not view.legal_moves:
        say(_("Hints come on your turn."))
    else:
        found = coach.ready_hint(view)
        number = [choice.move for choice in session.screen.choices(view)].index(found.move) + 1
        say(_("Hint: {advice} (choice {number}).", advice=found.advice, number=number), style="bold green")
        say(found.reason)


def _table(session: "Session") -> None:
    session.show_table()
    session.show_hand()


def _log(session: "Session") -> None:
    heading(_("This hand so far"))
    say(*[session.screen.narrate(event) for event in session.news(0)] or [Text(_("Nothing has happened yet."))])


def _score(session: "Session") -> None:
    heading(_("Score sheet"))
    say(*sheets.score_sheet(session.screen, session.sitting.match))


def _rules(session: "Session") -> None:
    heading(_("Rules in force"))
    say(sheets.rules_in_force(session.screen, session.sitting.match.rules))


def _quit(session: "Session") -> None:
    if session.save() or _confirm(_("The game could not be saved. Leave all the same?")):
        raise Leave


def _abandon(session: "Session") -> None:
    if _confirm(_("Give up this match for good?")):
        raise Abandon


COMMANDS = [
    Command(("help", "h", "?", "tulong"), N_("Show this help."), _help),
    Command(("hint", "payo"), N_("Ask the coach for a good move, and why."), _hint),
    Command(("table", "hand", "look"), N_("Show the table and your hand again."), _table),
    Command(("log", "history"), N_("Show what has happened in this hand."), _log),
    Command(("score", "scores"), N_("Show the score sheet."), _score),
    Command(("rules",), N_("Show the rules in force. A star marks a house rule."), _rules),
    Command(("quit", "q", "exit", "save"), N_("Save and leave. Ctrl-C does the same."), _quit),
    Command(("abandon",), N_("Leave, and delete this unfinished match."), _abandon),
]


def ask_move(session: "Session") -> Move:
    """Offer the legal moves until the player gives one."""
    choices = session.screen.choices(session.view())
    show_choices(choices)
    while True:
        typed = read_line()
        if not typed:
            say(_("Type the number of a choice, a move, or help."), style="dim")
        elif _run_command(session, typed):
            say()
            show_choices(choices)
        else:
            try:
                return _read_move(session, typed, choices)
            except IllegalMove as refusal:
                say(_near_command(typed) or str(refusal), style="bold red")


def wait(session: "Session", message: str) -> None:
    """Wait for Enter. Commands work meanwhile."""
    while True:
        say("", message, style="bold")
        typed = read_line()
        if _run_command(session, typed):
            continue
        if not (slip := _near_command(typed)):
            return
        say(slip, style="bold red")


def _run_command(session: "Session", typed: str) -> bool:
    command = next((command for command in COMMANDS if tidy(typed) in command.words), None)
    if command:
        command.run(session)
    return command is not None


def _near_command(typed: str) -> str | None:
    close = get_close_matches(tidy(typed)[:40], [command.words[0] for command in COMMANDS], n=1, cutoff=0.75)
    return _("Did you mean {word}?", word=close[0]) if close else None


def _read_move(session: "Session", typed: str, choices: Sequence[Choice]) -> Move:
    """A choice by its number or as it is printed, or else any move that the engine can read."""
    place = pick_number(typed, len(choices))
    if place is not None:
        return choices[place].move
    printed = {tidy(choice.label.plain): choice.move for choice in choices}
    move = printed.get(" ".join(tidy(typed).split())) or session.screen.spell_out(typed, session.view())
    return session.sitting.hand.check(move)


def _confirm(question: str) -> bool:
    say(question + " " + _("Type yes or no."), style="bold")
    return tidy(read_line()) in ("y", "yes", "oo", "opo", _("yes"))

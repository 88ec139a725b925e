"""`baraha arena`: two bots against each other."""

import os
import pkgutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from cyclopts import Parameter
from rich.progress import Progress

from baraha.bots import LEVELS
from baraha.cli.options import one_of, rule_flags, rule_options
from baraha.cli.output import columns, error_console, heading, json_flag, print_json, printable, say
from baraha.core.errors import BadOption, quoted
from baraha.core.i18n import N_, _
from baraha.core.rules import whole_number
from baraha.games import GAMES, find_game

if TYPE_CHECKING:
    from baraha.arena import Estimate, Report

_WAYS = {
    "stock": N_("Won on a draw from the stock"),
    "discard": N_("Won on a discard"),
    "claim": N_("Won on a claim"),
    "porbis": N_("Won with a porbis"),
    "after_passing": N_("Won after passing"),
    "without_passing": N_("Won without passing"),
}
_SCORES = {"cuajo": N_("Cents a hand"), "pekwa": N_("Penalty points a hand")}


@rule_flags(*GAMES.values())
def arena(
    game: Annotated[str, one_of(GAMES, _("The game to play."), metavar="GAME")],
    /,
    *,
    bots: Annotated[
        str,
        Parameter(
            help=_("A and B, with a comma between: {levels}, or module:name for your own.", levels=", ".join(LEVELS)),
            metavar="A,B",
        ),
    ] = "expert,normal",
    hands: Annotated[int, Parameter(help=_("How many hands to play, rounded up to whole deals."))] = 1000,
    seed: Annotated[str | None, Parameter(help=_("The same seed gives the same result."))] = None,
    jobs: Annotated[int | None, Parameter(help=_("How many cores to use. Default: all."))] = None,
    json: Annotated[bool, json_flag()] = False,
    **flags: object,
) -> None:
    from baraha.arena import run  # NumPy is slow to import, and completion loads every command

    found = find_game(game)
    names = bots.replace(",", " ").replace(";", " ").split()
    if len(names) != 2:
        raise BadOption(_("Name two bots, such as expert,normal, not {value}.", value=quoted(bots)))
    a, b = map(_player, names)
    number = whole_number(seed)
    with Progress(console=error_console, transient=True, disable=not error_console.is_terminal) as bar:
        task = bar.add_task(_("Playing"), total=None)
        report = run(
            found.name,
            a,
            b,
            hands=hands,
            seed=seed if number is None else number,
            jobs=os.cpu_count() if jobs is None else jobs,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
            **rule_options(found, flags),
        )
    if json:
        print_json(msgspec.json.decode(msgspec.json.encode(report)))  # an infinite end becomes null
    else:
        _show(report)


def _player(name: str) -> Any:
    """A level's name, or what `module:name` names, looking in the current folder too."""
    if ":" not in name:
        return name
    sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise BadOption(_("The bot {name} cannot be loaded: {reason}.", name=quoted(name), reason=error)) from None


def _interval(estimate: "Estimate", form: str) -> str:
    return _("{mean} ({low} to {high})", **{key: f"{getattr(estimate, key):{form}}" for key in ("mean", "low", "high")})


def _show(report: "Report") -> None:
    a, b = map(printable, report.bots)
    score = _(_SCORES[report.game])
    heading(_("{a} against {b}, with 95% intervals", a=a, b=b))
    result = columns("", "")
    result.add_row(_("Hands won by {name}", name=a), _interval(report.win_share, ".1%"))
    result.add_row(_("An even share"), f"{report.even_share:.1%}")
    result.add_row(f"{score}, {a}", _interval(report.score, ".2f"))
    result.add_row(f"{score}, {b}", _interval(report.rival_score, ".2f"))
    say(result)

    heading(_("The hands"))
    facts = columns("", "", right=(1,))
    facts.add_row(_("Decisions a hand"), f"{report.length:.1f}")
    facts.add_row(_("Drawn hands"), f"{report.drawn:.1%}")
    for way, share in report.ways.items():
        facts.add_row(_(_WAYS[way]), f"{share:.1%}")
    seats = columns(_("Seats after the dealer"), _("Hands won"), score, right=(0, 1, 2))
    for seat, (wins, points) in enumerate(zip(report.seat_wins, report.seat_scores, strict=True)):
        seats.add_row(str(seat), f"{wins:.1%}", f"{points:.2f}")
    summary = _(
        "{hands} hands and {decisions} decisions in {seconds} s, with seed {seed}.",
        hands=f"{report.hands:,}",
        decisions=f"{report.decisions:,}",
        seconds=f"{report.seconds:.2f}",
        seed=printable(report.seed),
    )
    say(facts, "", seats, "", summary)

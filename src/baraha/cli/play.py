"""`baraha play`: a match in the terminal, against bots or round one keyboard."""

import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NoReturn

from cyclopts import Parameter

from baraha.bots import LEVELS
from baraha.cli.options import AnyGame, one_of, rule_flags, rule_options
from baraha.cli.output import print_json, say, switch
from baraha.cli.terminal import menu, saves, seating
from baraha.cli.terminal.keyboard import is_live
from baraha.cli.terminal.prompt import Abandon, Leave
from baraha.cli.terminal.saves import Sitting
from baraha.cli.terminal.session import Session
from baraha.core.errors import BadOption
from baraha.core.i18n import _, ngettext
from baraha.core.match import Match
from baraha.games import GAMES, find_game
from baraha.tables.opening import rules_for

PACE = 0.5
MAX_PACE = 10


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Setup:
    bots: Annotated[
        str | None,
        one_of(
            LEVELS,
            _("The bots' level, or one for each with commas: {levels}. Default: normal.", levels=", ".join(LEVELS)),
            "--bots",
            "--level",
            metavar="LEVEL",
        ),
    ] = None
    people: Annotated[
        str | None,
        Parameter(
            ["--people", "--humans", "--names"],
            help=_("How many people share this keyboard, or their names: Ana,Ben. Default: 1."),
            metavar="WHO",
        ),
    ] = None
    seats: Annotated[
        str | None,
        Parameter(help=_("Every seat in order, as a name or a bot's level: Ana,easy,Ben,expert."), metavar="LIST"),
    ] = None
    hands: Annotated[
        str | None,
        Parameter(help=_("Hands in the match. Default: 8 of Cuajo, or one for each player of Pekwa."), metavar="N"),
    ] = None
    seed: Annotated[int | None, Parameter(help=_("Repeat the same deals and bots' moves."), metavar="N")] = None


@rule_flags(*GAMES.values())
def play(
    game: Annotated[
        str | None, one_of(GAMES, _("{games}. Without one, you get a menu.", games=", ".join(GAMES)), metavar="GAME")
    ] = None,
    /,
    *,
    setup: Setup = Setup(),
    resume: Annotated[bool, switch(_("Go on with a saved game."))] = False,
    new: Annotated[bool, switch(_("Start a new match without asking. Saved games are kept."))] = False,
    hints: Annotated[bool | None, Parameter(help=_("Allow hints. By default only when one person plays."))] = None,
    pace: Annotated[
        float | None, Parameter(help=_("Seconds for each bot's move. Default: 0.5, or 0 in a pipe."), metavar="SECONDS")
    ] = None,
    json: Annotated[bool, switch(_("Show the play on standard error, and print the result as JSON."))] = False,
    **flags: object,
) -> None:
    if pace is not None and not 0 <= pace <= MAX_PACE:
        raise BadOption(_("--pace is 0 to {most} seconds, not {value}.", most=MAX_PACE, value=pace))
    new = new or setup != Setup() or any(value is not None for value in flags.values())
    with redirect_stdout(sys.stderr if json else sys.stdout):
        try:
            sitting = _sit_down(None if game is None else find_game(game), setup, flags, new, resume)
        except EOFError:
            return
        if hints is not None:
            sitting.hints = hints
        session = Session(sitting, PACE * is_live() if pace is None else pace)
        play_on(session)
    if json:
        print_json(_summary(session))


def _sit_down(game: AnyGame | None, setup: Setup, flags: Mapping[str, object], new: bool, resume: bool) -> Sitting:
    """The game that the flags or the player choose."""
    if new and resume:
        raise BadOption(_("A saved game keeps its own players and rules, so --resume cannot go with new ones."))
    saved = saves.unfinished(game.name if game else None)
    if resume and not saved:
        raise BadOption(_("There is no saved game to resume."))
    chosen = menu.choose({} if new else saved, [] if resume else [game] if game else list(GAMES.values()))
    if isinstance(chosen, Path):
        chosen.rename(saved[chosen].path)
        return saved[chosen]
    sitting = _new_sitting(chosen, setup, flags)
    if new and saved:
        note = ngettext(
            "Your unfinished game is kept: see baraha play --resume.",
            "Your {n} unfinished games are kept: see baraha play --resume.",
            len(saved),
        )
        say(note, style="dim")
    return sitting


def _new_sitting(game: AnyGame, setup: Setup, flags: Mapping[str, object]) -> Sitting:
    if setup.seats is not None and (setup.people is not None or setup.bots is not None):
        raise BadOption(_("--seats names every seat, so it cannot go with --people or --bots."))
    whole = setup.seats is not None
    players = (
        seating.read_people("1" if setup.people is None else setup.people)
        if setup.seats is None
        else seating.read_seats(setup.seats)
    )
    seating.check_players(players)
    options = rule_options(game, flags)
    rules = game.rules(options)
    if whole or len(players) > rules.seats:
        rules = rules_for(game, options, len(players))
    if not whole:
        players = seating.fill_with_bots(players, rules.seats, setup.bots)
    elif len(players) != rules.seats:
        raise BadOption(
            _("--seats names {given}, and this game has {seats} seats.", given=len(players), seats=rules.seats)
        )
    match = Match(game, rules, setup.hands, seed=setup.seed)  # type: ignore[arg-type]  # Match reads digits too
    alone = sum(player.bot is None for player in players) == 1
    return Sitting(match, players, setup.seed, hints=alone, place=(0, match.new_hand()))


def play_on(session: Session) -> None:
    """Play, and however that ends early, save first and talk afterwards: the terminal may be gone."""
    with _signals_as_exits():
        try:
            session.run()
        except Abandon:
            session.sitting.forget()
            say(_("The match is abandoned."))
        except BaseException as stop:
            session.sitting.save()
            command = f"baraha play {session.sitting.hand.game} --resume"
            say("", _("The game is saved. To go on: {command}", command=command))
            if not isinstance(stop, Leave | EOFError):
                raise


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Unwind instead of dying on the spot. A closing terminal sends several signals, and only the first one counts."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, name)]

    def leave(received: int, frame: object) -> NoReturn:
        for number in numbers:
            signal.signal(number, lambda *_ignored: None)
        raise KeyboardInterrupt if received == signal.SIGINT else SystemExit(128 + received)

    before = {number: signal.signal(number, leave) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _summary(session: Session) -> dict[str, object]:
    sitting, match = session.sitting, session.sitting.match
    return {
        "game": match.game.name,
        "rules": match.rules.options(),
        "names": session.names,
        "hands": match.hands,
        "results": match.results,
        "totals": match.totals,
        "wins": match.wins,
        "is_over": match.is_over,
        "winners": match.winners,
        "is_tie": match.is_tie,
        "records": session.records,
        "saved": str(sitting.path) if sitting.path.exists() else None,
    }

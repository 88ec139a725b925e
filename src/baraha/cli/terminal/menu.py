"""The menu of unfinished games and new ones."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from baraha.cli.options import AnyGame
from baraha.cli.output import columns, printable, say
from baraha.cli.terminal.keyboard import pick_number, read_line
from baraha.cli.terminal.saves import Sitting
from baraha.cli.terminal.seating import names_of
from baraha.core.cards import tidy
from baraha.core.errors import IllegalMove
from baraha.core.i18n import _


def choose(saved: Mapping[Path, Sitting], games: Sequence[AnyGame]) -> Path | AnyGame:
    """Ask which saved game to resume or which game to start, unless there is only one. Quitting is `EOFError`."""
    entries: list[Path | AnyGame] = [*saved, *games]
    if len(entries) == 1:
        return entries[0]
    table = columns("", "", right=(0,))
    labels = [_resume(path, sitting) for path, sitting in saved.items()]
    labels += [_("Start a new match of {game}", game=game.title) for game in games]
    for number, label in enumerate(labels, 1):
        table.add_row(f"{number})", label)
    say(table)
    words: dict[str, Path | AnyGame] = {"": entries[0], **{game.name: game for game in games}}
    if len(games) == 1:
        words["new"] = games[0]
    while True:
        say(_("Type a number, or press Enter for the first."), style="dim")
        typed = tidy(read_line())
        if typed in ("q", "quit", "exit"):
            raise EOFError
        if typed in words:
            return words[typed]
        try:
            if (place := pick_number(typed, len(entries))) is not None:
                return entries[place]
        except IllegalMove as refusal:
            say(str(refusal), style="bold red")


def _resume(path: Path, sitting: Sitting) -> str:
    return _(
        "Resume {game} at hand {number} of {hands}: {names} ({time})",
        game=sitting.match.game.title,
        number=sitting.number,
        hands=sitting.match.hands,
        names=printable(", ".join(names_of(sitting.players))),
        time=f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}",
    )

"""Unfinished matches on disk.

Each run of `baraha play` writes only to a file with a name of its own, and resuming renames the file. So a new game
never replaces an old one, and a game that is open in two terminals becomes two games.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from baraha.cli.errors import describe
from baraha.cli.files import newest_first, write_whole
from baraha.cli.output import warn
from baraha.cli.terminal.seating import Player, check_players
from baraha.core.errors import BadRecord, BarahaError, quoted
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.core.record import read_json
from baraha.core.views import Result
from baraha.games import GAMES, replay
from baraha.tables.data import data_path

FORMAT = 1


class _Stored(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    players: list[Player]
    hands: int
    seed: int | None
    hints: bool
    results: list[Result]
    """Those of the hands before the one in `record`."""
    record: dict[str, Any]


@dataclass
class Sitting:
    """A match with its players, and the hand that is on the table."""

    match: Match
    players: Sequence[Player]
    seed: int | None
    hints: bool
    place: tuple[int, Hand]
    """How many hands came before this one, and this one. They change together, so a save is sound at any instant."""
    path: Path = field(init=False)

    def __post_init__(self) -> None:
        self.path = data_path("saves") / f"{self.hand.game}-{date.today()}-{secrets.token_hex(5)}.json"

    @property
    def hand(self) -> Hand:
        return self.place[1]

    @property
    def number(self) -> int:
        """The number of the hand, from 1."""
        return self.place[0] + 1

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.bot is None]

    def deal(self) -> None:
        self.place = len(self.match.results), self.match.new_hand()

    def save(self) -> None:
        before, hand = self.place
        results = [Result(result.winner, result.scores) for result in self.match.results[:before]]
        stored = _Stored(FORMAT, list(self.players), self.match.hands, self.seed, self.hints, results, hand.record())
        write_whole(self.path, msgspec.json.encode(stored) + b"\n")

    def forget(self) -> None:
        self.path.unlink(missing_ok=True)


def load(path: Path) -> Sitting:
    """Read a saved game, and check all of it. The file stays where it is."""
    with path.open("rb") as file:
        data = read_json(file)
    if isinstance(data, Mapping) and data.get("format", FORMAT) != FORMAT:
        facts = {"found": quoted(data["format"]), "known": FORMAT}
        raise BadRecord(_("It has format {found}, and this version of Baraha reads format {known}.", **facts))
    try:
        stored = msgspec.convert(data, _Stored)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(_("It is not a saved game: {detail}.", detail=str(error)[:200])) from None
    hand = replay(stored.record)
    seats = hand.rules.seats
    sound = [len(result.scores) == seats and result.winner in (None, *range(seats)) for result in stored.results]
    if len(stored.players) != seats or len(stored.results) >= stored.hands or not all(sound):
        raise BadRecord(_("Its players and scores do not fit its game."))
    check_players(stored.players)
    match = Match(GAMES[hand.game], hand.rules, stored.hands, seed=stored.seed)
    for result in stored.results:
        match.add(result)
    match.dealer = hand.dealer
    return Sitting(match, stored.players, stored.seed, stored.hints, (len(stored.results), hand))


def unfinished(game: str | None) -> dict[Path, Sitting]:
    """The saved games, newest first. One that cannot be read is reported and left alone."""
    found = {}
    for path in newest_first(data_path("saves")):
        try:
            sitting = load(path)
        except (BarahaError, OSError) as error:
            warn(_("The saved game {path} cannot be opened. {reason}", path=path, reason=describe(error)))
        else:
            if game in (None, sitting.hand.game):
                found[path] = sitting
    return found

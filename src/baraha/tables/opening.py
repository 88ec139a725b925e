"""Opening a table, and reading the settings that can also be changed later."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from baraha.bots import LEVELS
from baraha.core.cards import tidy
from baraha.core.errors import BadOption, quoted, suggestion
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.core.rules import Rules
from baraha.games import find_game
from baraha.tables import tokens
from baraha.tables.commands import NewTable
from baraha.tables.entries import Chair, Opened
from baraha.tables.table import Draft, Table

OPEN = "open"
LONGEST_CLOCK = 30 * 24 * 3600

# Animals of the Philippines, so that nobody takes a bot for a person.
BOT_NAMES = ("Maya", "Kalabaw", "Agila", "Pawikan", "Tamaraw", "Usa", "Tuko")


def read_chair(text: str, others: Iterable[Chair]) -> Chair:
    """An open seat, or a bot of the level named, whose name nobody else at the table has."""
    word = tidy(text)
    if word == OPEN:
        return Chair()
    if word not in LEVELS:
        hint = suggestion(word, [OPEN, *LEVELS])
        raise BadOption(_("A seat is open or has a bot's level, not {value}.", value=quoted(text)) + " " + hint)
    taken = {chair.name for chair in others}
    return Chair(next(name for name in BOT_NAMES if name not in taken), bot=word)


def read_clock(seconds: float | None) -> float | None:
    if seconds and not 1 <= seconds <= LONGEST_CLOCK:
        raise BadOption(_("A turn clock is from 1 second to 30 days, or 0 for none."))
    return seconds or None


def rules_for(game: Game[Rules, Hand], options: Mapping[str, object], players: int) -> Rules:
    """The rules for so many players, where the game has a choice and the options do not make it."""
    if any(option.name == "players" for option in game.options) and "players" not in map(tidy, options):
        options = {**options, "players": players}
    return game.rules(options)


def open_table(wanted: NewTable, most_hands: int, at: float) -> Draft:
    game = find_game(wanted.game)
    options, kinds = wanted.options, wanted.seats
    rules = game.rules(options) if kinds is None else rules_for(game, options, len(kinds))
    if wanted.hands is not None and not 1 <= wanted.hands <= most_hands:
        raise BadOption(_("A match is 1 to {most} hands, not {value}.", most=most_hands, value=quoted(wanted.hands)))
    if kinds is not None and len(kinds) != rules.seats:
        raise BadOption(_("This game has {due} seats, not {given}.", due=rules.seats, given=len(kinds)))
    seats: list[Chair] = []
    for kind in kinds or [OPEN] * rules.seats:
        seats.append(read_chair(kind, seats))
    return _draft(Match(game, rules, wanted.hands), tuple(seats), None, read_clock(wanted.clock), wanted.hints, at)


def open_rematch(table: Table, at: float) -> Draft:
    match = Match(table.match.game, table.rules, table.match.hands)
    seats = tuple(replace(chair, hand_back=None) for chair in table.seats)
    return _draft(match, seats, table.host, table.clock, table.hints_setting, at)


def _draft(
    match: Match, seats: tuple[Chair, ...], host: int | None, clock: float | None, hints: bool | None, at: float
) -> Draft:
    rules = match.rules.options()
    opened = Opened(1, tokens.new_code(), match.game.name, rules, match.hands, match.dealer, seats, host, clock, hints)
    return Draft.open(tokens.new_id(), opened, at)

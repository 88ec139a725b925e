"""Who sits where, from the flags of `baraha play`."""

import re
from collections.abc import Sequence
from itertools import cycle

import msgspec

from baraha.bots import LEVELS, bot
from baraha.cli.output import printable
from baraha.core.cards import tidy
from baraha.core.errors import BadOption, quoted
from baraha.core.i18n import _
from baraha.core.rules import whole_number
from baraha.tables.opening import BOT_NAMES

MAX_NAME = 40
DEFAULT_LEVEL = "normal"


class Player(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A person, or a bot of the level in `bot`. A person who gave no name has an empty one."""

    name: str = ""
    bot: str | None = None


def read_people(text: str) -> list[Player]:
    """People, given as how many there are or as their names."""
    number = whole_number(text)
    if number is None:
        return [Player(name) for name in _split(text)]
    if number > 100:
        raise BadOption(_("No table has room for {people} people.", people=number))
    return [Player()] * number


def read_seats(text: str) -> list[Player]:
    """Every seat in order: a level is a bot, and any other word is a person's name."""
    return [Player(bot=tidy(word)) if tidy(word) in LEVELS else Player(word) for word in _split(text)]


def fill_with_bots(people: Sequence[Player], seats: int, levels: str | None) -> list[Player]:
    """The people in the first seats, and bots in the rest: all of one level, or one level for each."""
    free = seats - len(people)
    if free < 0:
        raise BadOption(_("There are {people} people for {seats} seats.", people=len(people), seats=seats))
    wanted = [bot(word).level for word in _split(DEFAULT_LEVEL if levels is None else levels)]
    if len(wanted) not in (1, free):
        raise BadOption(_("--bots takes one level, or one for each bot: {bots} at this table.", bots=free))
    return [*people, *(Player(bot=level) for _seat, level in zip(range(free), cycle(wanted)))]


def names_of(players: Sequence[Player]) -> list[str]:
    """What each seat is called. Bots get names that no person at the table has."""
    taken = {tidy(player.name) for player in players}
    spare = (name for name in BOT_NAMES if tidy(name) not in taken)
    alone = sum(player.bot is None for player in players) == 1
    return [
        player.name or (next(spare) if player.bot else _("You") if alone else _("Player {number}", number=seat + 1))
        for seat, player in enumerate(players)
    ]


def check_players(players: Sequence[Player]) -> None:
    names = [tidy(player.name) for player in players]
    for player in players:
        facts = {"name": quoted(player.name), "most": MAX_NAME}
        if len(player.name) > MAX_NAME or printable(player.name) != player.name:
            raise BadOption(_("A name is at most {most} printable characters, not {name}.", **facts))
        if player.name and names.count(tidy(player.name)) > 1:
            raise BadOption(_("Two players are called {name}. Give each their own name.", **facts))
        if player.bot is not None:
            bot(player.bot)


def _split(text: str) -> list[str]:
    words = [word.strip() for word in re.split(r"[,;]", text) if word.strip()]
    if not words:
        raise BadOption(_("{text} names nobody.", text=quoted(text)))
    return words

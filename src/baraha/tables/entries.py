"""What a table's log holds, one entry a row, as JSON. These shapes are stored: change them only by adding."""

from typing import Any, Literal, TypeAlias

import msgspec

from baraha.core.deal import Deal
from baraha.tables.commands import snake_case


class Chair(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Who has a seat: a person (who has a `token`), a bot, or nobody yet. The secrets are hashes."""

    name: str = ""
    bot: str | None = None
    token: str | None = None
    link: str | None = None
    hand_back: str | None = None
    stand_in: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.token or self.bot)


class Logged(msgspec.Struct, frozen=True, omit_defaults=True, tag=snake_case):
    pass


class Opened(Logged, frozen=True):
    format: Literal[1]
    code: str
    game: str
    rules: dict[str, Any]
    hands: int
    dealer: int
    seats: tuple[Chair, ...]
    host: int | None = None
    clock: float | None = None
    hints: bool | None = None


class Sat(Logged, frozen=True):
    seat: int
    name: str
    token: str | None


class Vacated(Logged, frozen=True):
    """A seat became a bot's or open, by the wish of seat `by`."""

    seat: int
    chair: Chair
    by: int


class Swapped(Logged, frozen=True):
    seat: int
    other: int


class Renamed(Logged, frozen=True):
    seat: int
    name: str


class ClockSet(Logged, frozen=True):
    seat: int
    clock: float | None


class HintsSet(Logged, frozen=True):
    seat: int
    hints: bool


class StoodIn(Logged, frozen=True):
    seat: int
    on: bool


class Linked(Logged, frozen=True):
    """A private link was made for a seat, by that seat or, to hand it back, by another."""

    seat: int
    key: str | None
    by: int


class Redeemed(Logged, frozen=True):
    seat: int
    token: str | None
    handed_back: bool


class Spoke(Logged, frozen=True):
    seat: int
    text: str = ""
    phrase: str | None = None


class Dealt(Logged, frozen=True):
    dealer: int
    deal: Deal
    salt: str


class Played(Logged, frozen=True):
    seat: int
    move: str
    automatic: bool = False
    """Made by a bot, or a forced pass."""


class Ready(Logged, frozen=True):
    """A person sent `next`."""

    seat: int


class Rematched(Logged, frozen=True):
    seat: int
    table: str


Play: TypeAlias = Dealt | Played | Ready
"""The entries that count in a table's `version`. Chat and seating must not make a move stale."""

Seating: TypeAlias = Sat | Vacated | Swapped | Renamed | StoodIn | Linked | Redeemed
Entry: TypeAlias = Opened | Play | Seating | ClockSet | HintsSet | Spoke | Rematched

"""What people can ask of a table. As JSON, `type` is the class's name in snake case: `{"type": "set_seat", ...}`."""

import re
from typing import Any, TypeAlias

import msgspec


class NewTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table to open. The first person to sit at it is its host."""

    game: str
    options: dict[str, Any] = {}
    """House rules, which may name a `preset`."""
    hands: int | None = None
    """The length of the match; by default the game's own."""
    seats: list[str] | None = None
    """`open` or a bot's level for each seat; by default all are open."""
    clock: float | None = None
    """Seconds for a turn, after which a bot stands in; by default there is no clock."""
    hints: bool | None = None
    """By default hints are allowed while only one person sits at the table."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Request(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag=snake_case):
    id: int | None = None
    """Any number. On a socket it comes back in the reply or the error."""


class Move(Request, frozen=True):
    """Play a move, or `next` between hands. `version` is the latest that the sender has seen."""

    move: str
    version: int


class Check(Request, frozen=True):
    """Ask whether a move is legal now, without playing it. The error says why it is not."""

    move: str


class Sit(Request, frozen=True):
    """Take an open seat, or with `take_over` a bot's. The answer has `seat` and `token`."""

    seat: int
    name: str
    take_over: bool = False


class Swap(Request, frozen=True):
    """Before play: go to another seat, keeping your token. The host may name an `other` to swap any two seats."""

    seat: int
    other: int | None = None


class Rename(Request, frozen=True):
    name: str


class Leave(Request, frozen=True):
    """Give up your seat for good. It is open again before play, and a bot's after."""


class SetSeat(Request, frozen=True):
    """Host: give a seat to a bot (`to` is its level), or before play make it `open`. A person there loses it."""

    seat: int
    to: str


class Fill(Request, frozen=True):
    """Host: put bots in all the open seats, which starts play."""

    level: str = "normal"


class Configure(Request, frozen=True):
    """Host: allow or forbid hints, or set the seconds for a turn (0 for no clock). What is left out stays."""

    hints: bool | None = None
    clock: float | None = None


class StandIn(Request, frozen=True):
    """Let a bot play for you, or with `on` false come back. The host may name another `seat`."""

    on: bool = True
    seat: int | None = None


class Link(Request, frozen=True):
    """Get the `key` of a private link that moves your seat to another device.

    With another `seat`, the host hands a lost seat back: that key works once, and the whole table is told.
    """

    seat: int | None = None


class Redeem(Request, frozen=True):
    """Use the key of a private link. The answer has `seat` and a new `token`, and the old token stops working."""

    key: str


class Chat(Request, frozen=True):
    """Say a `text`, or a one-tap `phrase` by its key. Only people with a seat may."""

    text: str | None = None
    phrase: str | None = None


class Rematch(Request, frozen=True):
    """After the match: open one new table with the same rules, seats and tokens. The answer has its id as `table`."""


Command: TypeAlias = (
    Move | Check | Sit | Swap | Rename | Leave | SetSeat | Fill | Configure | StandIn | Link | Redeem | Chat | Rematch
)

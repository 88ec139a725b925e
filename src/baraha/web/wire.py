"""Every request body and socket message. The commands themselves are in `baraha.tables.commands`.

    POST /api/tables                     NewTable    -> 201 Created
    POST /api/tables/ID/seats/N          SeatBody    -> Reply with `seat` and `token`
    GET  /api/tables/ID[?after=VERSION]              -> TableState
    POST /api/tables/ID/moves            MoveBody    -> TableState
    POST /api/tables/ID/commands         any command -> Reply
    GET  /api/tables/ID/invitation                   -> Invitation
    GET  /api/tables/ID/hands/N                      -> the record of finished hand N (from 1), as a download
    GET  /api/codes/CODE                             -> Created
    POST /api/history                    HistoryBody -> History

A refusal is an `Error`, over HTTP and on the socket alike.

The socket is `/api/tables/ID/socket`, and carries JSON text. The client sends `Hello` and gets `State`; after that it
gets `Update`, `Room` and `Said` as things happen. It may send any command, and gets a `Reply` or an `Error` with the
same `id`, after the messages that the command caused. After `sit` or `redeem`, say hello again with the new token.
The server closes with `GONE` when there is no such table; after any other close, connect again.
"""

from typing import Any, Literal, TypeAlias

import msgspec

from baraha.core.rules import Rules
from baraha.core.views import Move, View
from baraha.tables.commands import Command, Request, snake_case
from baraha.tables.table import Phase

GONE = 4404
TRY_LATER = 1013


class Hello(Request, frozen=True):
    """Speak for the seat of `token` from now on, or for an onlooker. A token that is no good makes an onlooker."""

    token: str | None = None


class Ping(Request, frozen=True):
    """Gets a `Reply`, by which a phone that has just woken can tell that its socket is alive."""


Incoming: TypeAlias = Hello | Ping | Command


class Message(msgspec.Struct, tag=snake_case, omit_defaults=True, gc=False):
    """From the server. `type` is the class's name in snake case, and a field at its default is left out."""


class Seat(msgspec.Struct):
    name: str
    """Empty for an open seat."""
    open: bool
    bot: str | None
    """The level of the bot whose seat this is."""
    stand_in: bool
    """Whether a bot is playing for this person until they come back."""
    online: bool


class Room(Message):
    """Who is at the table, and its settings. Sent whenever any of it changes."""

    seat: int | None
    """Your seat. It changes with a swap, and becomes null if the seat is moved to another device or taken away."""
    phase: Phase
    seats: list[Seat]
    host: int | None
    """While the host is offline and has been silent for two minutes, anyone with a seat may act as host."""
    watchers: int
    clock: float | None
    hints: bool
    rematch: str | None
    """The id of the table of the rematch, where every token of this table works too."""


class Row(msgspec.Struct):
    winner: int | None
    scores: tuple[int, ...]


class Standing(msgspec.Struct):
    """The match so far."""

    hand: int
    """The hand on the table, from 1; 0 before play."""
    hands: int
    rows: list[Row]
    totals: tuple[int, ...]
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    is_tie: bool
    is_over: bool
    seal: str | None
    """The salted hash of this hand's deal."""
    salt: str | None
    """What opens the seal, once the hand is over."""


class Update(Message):
    """One move or one deal, as your seat saw it. A pass on an offer that you are not shown brings no update."""

    version: int
    scene: Any
    beats: list[Any]
    match: Standing | None = None
    """Only when it has changed: at a deal and at the end of a hand."""
    waiting: tuple[int, ...] | None = None
    """Only between hands: the people who have yet to send `next`."""
    seconds: float | None = None
    """Only with a turn clock: the time left."""


class Line(msgspec.Struct):
    """A line of chat. `text` is ready to show, as text: phrases and notices are in the reader's language."""

    number: int
    at: float
    """Seconds since 1970."""
    kind: Literal["text", "phrase", "notice"]
    key: str | None
    """Which phrase, or which notice: sat, took_over, left, removed, renamed, moved, handed_back, stand_in, back..."""
    seat: int | None
    name: str
    text: str


class Said(Message):
    line: Line


class About(msgspec.Struct):
    """What never changes at a table."""

    id: str
    game: str
    rules: Rules
    sides: tuple[tuple[int, ...], ...]
    """The seats that win or lose together."""
    phrases: dict[str, str]
    """The key and the words of each one-tap phrase."""
    name_length: int
    chat_length: int


class State(Message):
    """Everything, in answer to `Hello`, and again whenever your seat changes. `beats` are the whole hand so far."""

    table: About
    room: Room
    chat: list[Line]
    version: int
    scene: Any
    """Null before play."""
    beats: list[Any]
    match: Standing
    waiting: tuple[int, ...] | None = None
    seconds: float | None = None


class Reply(Message):
    """A command is done and stored. Which fields it has depends on the command."""

    id: int | None = None
    seat: int | None = None
    token: str | None = None
    key: str | None = None
    url: str | None = None
    """The private link, `/t/ID#key=KEY` in full. The page asks before it redeems the key."""
    qr: str | None = None
    """The same as a `data:` image."""
    table: str | None = None


class Error(Message):
    code: str
    """Stable: stale_version, not_your_turn, illegal_move, seat_taken, unavailable, too_fast and so on."""
    message: str
    id: int | None = None


class SeatBody(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    take_over: bool = False


class MoveBody(msgspec.Struct, forbid_unknown_fields=True):
    move: str
    version: int


class Created(msgspec.Struct):
    id: str


class TableState(msgspec.Struct):
    """A table for scripts, as the seat of the token or an onlooker sees it."""

    id: str
    game: str
    version: int
    to_move: int | None
    legal_moves: tuple[Move, ...]
    is_over: bool
    view: View | None
    """Null before play."""
    seat: int | None
    phase: Phase
    seats: list[Seat]
    host: int | None
    clock: float | None
    hints: bool
    rematch: str | None
    match: Standing


class Invitation(msgspec.Struct):
    url: str
    code: str
    """Such as `K7QM-2XWD`. It is read in any letter case, with or without the dash."""
    qr: str
    """The link as a `data:` image."""
    local_only: bool
    """The link works only on this computer: `baraha serve --host 0.0.0.0` opens it to the home network."""


class Ticket(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    token: str


class HistoryBody(msgspec.Struct, forbid_unknown_fields=True):
    """The server keeps no accounts, so a browser names the tables that it has sat at."""

    tables: list[Ticket]


class PastTable(msgspec.Struct):
    id: str
    game: str
    phase: Phase
    updated: float
    seat: int
    names: list[str]
    your_turn: bool
    hands: int
    hands_played: int
    """Records 1 to this number can be downloaded."""
    totals: list[str]
    """Each seat's total, as players write it."""
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    outcome: Literal["won", "lost", "tied"] | None


class Statistics(msgspec.Struct):
    """One game, over all the tables named. Only finished matches count as matches."""

    matches: int = 0
    matches_won: int = 0
    hands: int = 0
    hands_won: int = 0
    total: int = 0
    """Net cents in Cuajo, penalty points in Pekwa."""


class History(msgspec.Struct):
    tables: list[PastTable]
    """Newest first. A table that is gone, or whose token no longer works, is left out."""
    statistics: dict[str, Statistics]

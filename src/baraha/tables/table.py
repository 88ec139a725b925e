"""A table's state, which follows from its log and from nothing else."""

import copy
from typing import Literal, NamedTuple, Self, TypeAlias

import msgspec
from msgspec.structs import replace

from baraha.core.hand import Hand
from baraha.core.match import Match
from baraha.core.record import Seal, seal_deal
from baraha.core.rules import Rules
from baraha.core.views import Move
from baraha.games import find_game
from baraha.tables import entries as e
from baraha.tables.chat import Remark
from baraha.tables.entries import Chair, Entry

Phase: TypeAlias = Literal["lobby", "playing", "pause", "over"]

NEXT = "next"
REMARKS_KEPT = 400


class Finished(NamedTuple):
    """Where in the log a finished hand lies, and who played it."""

    first: int
    last: int
    names: tuple[str, ...]


class Table(msgspec.Struct):
    """Once a table has been shared it is never changed: `after` makes the next one."""

    id: str
    code: str
    match: Match
    seats: tuple[Chair, ...]
    host: int | None
    clock: float | None
    hints_setting: bool | None
    updated: float
    since: float
    """When the wait for the next move began."""
    host_seen: float
    entries: int = 1
    """The length of the log, and so the number of the next entry."""
    version: int = 0
    phase: Phase = "lobby"
    hand: Hand | None = None
    """The hand being played, or the one just finished."""
    seal: Seal | None = None
    dealt_at: int = 0
    finished: tuple[Finished, ...] = ()
    ready: tuple[int, ...] = ()
    """The seats that have sent `next` in this pause."""
    chat: tuple[Remark, ...] = ()
    rematch: str | None = None

    @classmethod
    def open(cls, table_id: str, opened: e.Opened, at: float) -> Self:
        game = find_game(opened.game)
        match = Match(game, game.rules(opened.rules), opened.hands, opened.dealer)
        return cls(table_id, opened.code, match, opened.seats, opened.host, opened.clock, opened.hints, at, at, at)

    @property
    def game(self) -> str:
        return self.match.game.name

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([chair.name for chair in self.seats])

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.seats) if chair.token]

    @property
    def hints(self) -> bool:
        """Whether hints are allowed. Unless the table has decided, they are for one person among bots."""
        if self.hints_setting is None:
            return sum(not chair.bot for chair in self.seats) <= 1
        return self.hints_setting

    @property
    def hand_number(self) -> int:
        return len(self.finished) + (self.phase == "playing")

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who must send `next` before the next deal. People who are away are waited for only if all of them are."""
        if self.phase != "pause":
            return ()
        people = self.people
        present = [seat for seat in people if not self.seats[seat].stand_in]
        return tuple([seat for seat in present or people if seat not in self.ready])

    @property
    def to_move(self) -> int | None:
        if self.phase == "pause":
            return next(iter(self.waiting), None)
        return self.hand.to_move if self.hand else None

    def legal_moves(self, seat: int | None) -> tuple[Move, ...]:
        if seat is None or self.hand is None:
            return ()
        if self.phase == "pause":
            return () if seat in self.ready else (NEXT,)
        return self.hand.legal_moves() if seat == self.hand.to_move else ()

    def seat_of(self, token_hash: str | None) -> int | None:
        if token_hash:
            for seat, chair in enumerate(self.seats):
                if chair.token == token_hash:
                    return seat
        return None

    def after(self, entry: Entry, at: float) -> Self:
        table = copy.copy(self)
        if self.hand and isinstance(entry, e.Played):
            table.hand = self.hand.copy()
        table.apply(entry, at)
        return table

    def apply(self, entry: Entry, at: float) -> None:
        """Change this table, which nobody else may hold yet."""
        if isinstance(entry, e.Played):
            self._play(entry, at)
        elif isinstance(entry, e.Dealt):
            self._deal(entry, at)
        elif isinstance(entry, e.Ready):
            self.version += 1
            self.ready += (entry.seat,)
            self._heard(entry.seat, at)
        elif isinstance(entry, e.Seating):
            self._seat(entry, at)
        else:
            self._talk(entry, at)
        self.entries += 1
        self.updated = at

    def _deal(self, dealt: e.Dealt, at: float) -> None:
        self.hand = self.match.game.new_hand(self.match.rules, dealt.dealer, deal=dealt.deal)
        self.seal = seal_deal(self.hand.record(), dealt.salt)
        self.phase, self.dealt_at, self.ready = "playing", self.entries, ()
        self._moved(self.hand, at)

    def _play(self, played: e.Played, at: float) -> None:
        assert self.hand
        self.hand.play(played.move)
        if not played.automatic:
            self._heard(played.seat, at)
        self._moved(self.hand, at)

    def _moved(self, hand: Hand, at: float) -> None:
        self.version += 1
        self.since = at
        if hand.is_over:
            self.match = copy.copy(self.match)
            self.match.results = list(self.match.results)
            self.match.add(hand.result)
            self.finished += (Finished(self.dealt_at, self.entries, self.names),)
            self.phase = "over" if self.match.is_over else "pause"

    def _seat(self, entry: e.Seating, at: float) -> None:
        seat = entry.seat
        chair = self.seats[seat]
        match entry:
            case e.Sat():
                self._put(seat, Chair(entry.name, token=entry.token))
                self.host = seat if self.host is None else self.host
                self._arrived(seat, at)
                self._notice(at, "took_over" if chair.bot else "sat", seat, chair.name)
            case e.Vacated():
                if chair.token:
                    self._notice(at, "left" if entry.by == seat else "removed", entry.by, chair.name)
                self._put(seat, entry.chair)
                if self.host == seat:
                    self.host, self.host_seen = next(iter(self.people), None), at
            case e.Swapped():
                self._put(seat, self.seats[entry.other])
                self._put(entry.other, chair)
                if self.host in (seat, entry.other):
                    self.host = entry.other if self.host == seat else seat
                for moved in (entry.other, seat):
                    if self.seats[moved].token:
                        self._notice(at, "swapped", moved)
            case e.Renamed():
                self._put(seat, replace(chair, name=entry.name))
                self._notice(at, "renamed", seat, chair.name)
            case e.StoodIn():
                self._put(seat, replace(chair, stand_in=entry.on))
                if not entry.on:
                    self._arrived(seat, at)
                self._notice(at, "stand_in" if entry.on else "back", seat)
            case e.Linked() if entry.by == seat:
                self._put(seat, replace(chair, link=entry.key))
            case e.Linked():
                self._put(seat, replace(chair, hand_back=entry.key))
                self._notice(at, "handing_back", entry.by, chair.name)
            case e.Redeemed():
                self._put(seat, Chair(chair.name, token=entry.token, link=None if entry.handed_back else chair.link))
                if chair.stand_in:
                    self._arrived(seat, at)
                self._notice(at, "handed_back" if entry.handed_back else "moved", seat)

    def _talk(self, entry: Entry, at: float) -> None:
        match entry:
            case e.Spoke():
                self._remark(at, "phrase" if entry.phrase else "text", entry.phrase, entry.seat, entry.text)
            case e.ClockSet():
                self.clock, self.since = entry.clock, at
                self._notice(at, "clock_on" if entry.clock else "clock_off", entry.seat)
            case e.HintsSet():
                self.hints_setting = entry.hints
                self._notice(at, "hints_on" if entry.hints else "hints_off", entry.seat)
            case e.Rematched():
                self.rematch = entry.table
                self._notice(at, "rematch", entry.seat)
            case _:
                raise ValueError(f"{type(entry).__name__} in the middle of a log")
        self._heard(entry.seat, at)

    def _put(self, seat: int, chair: Chair) -> None:
        self.seats = (*self.seats[:seat], chair, *self.seats[seat + 1 :])

    def _arrived(self, seat: int, at: float) -> None:
        """Whoever arrives while the table waits for them gets a whole turn of the clock."""
        self._heard(seat, at)
        if seat == self.to_move or seat in self.waiting:
            self.since = at

    def _heard(self, seat: int, at: float) -> None:
        if seat == self.host:
            self.host_seen = at

    def _notice(self, at: float, key: str, seat: int, other: str = "") -> None:
        self._remark(at, "notice", key, seat, other)

    def _remark(
        self, at: float, kind: Literal["text", "phrase", "notice"], key: str | None, seat: int, detail: str
    ) -> None:
        number = self.chat[-1].number + 1 if self.chat else 1
        remark = Remark(number, at, kind, key, seat, self.seats[seat].name, detail)
        self.chat = (*self.chat[1 - REMARKS_KEPT :], remark)


class Step(NamedTuple):
    """An entry, and the table after it."""

    entry: Entry
    table: Table


class Draft:
    """Entries that are proposed but not yet stored. If they never are, the draft is just dropped."""

    def __init__(self, table: Table, at: float) -> None:
        self.table = table
        self.at = at
        self.steps: list[Step] = []
        self.sequel: Draft | None = None
        """A new table to be stored in the same transaction."""

    @classmethod
    def open(cls, table_id: str, opened: e.Opened, at: float) -> Self:
        draft = cls(Table.open(table_id, opened, at), at)
        draft.steps.append(Step(opened, draft.table))
        return draft

    def add(self, entry: Entry) -> None:
        self.table = self.table.after(entry, self.at)
        self.steps.append(Step(entry, self.table))

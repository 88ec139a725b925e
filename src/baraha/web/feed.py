"""What one socket is told: the whole state once, and then only what has changed for its seat."""

import time
from collections.abc import Callable, Sequence

from baraha.core.i18n import voice
from baraha.tables import play, tokens
from baraha.tables.entries import Dealt, Spoke
from baraha.tables.limits import Limits
from baraha.tables.live import LiveTable
from baraha.tables.table import Step, Table
from baraha.web import scenes, telling, wire

CHAT_SENT = 100


class Feed:
    """A watcher that turns committed entries into messages, in the language in force where it was made."""

    def __init__(
        self, live: LiveTable, limits: Limits, send: Callable[[wire.Message], None], close: Callable[[int], None]
    ) -> None:
        self.seat: int | None = None
        self._live = live
        self._limits = limits
        self._send = send
        self._close = close
        self._voice = voice.get()
        self._token_hash: str | None = None
        self._table = live.table
        self._events = 0
        self._shown: tuple[object, ...] = ()
        self._room: wire.Room | None = None

    def speak_for(self, token: str | None) -> None:
        self._token_hash = tokens.hashed(token)
        self._table = self._live.table
        self.seat = self._table.seat_of(self._token_hash)
        self._room = None
        self._live.watchers.add(self)
        self._live.count_crowd()
        self._send_state()

    def stop(self) -> None:
        self._live.watchers.discard(self)
        self._live.count_crowd()

    def see(self, steps: Sequence[Step]) -> None:
        previous = voice.set(self._voice)
        try:
            for step in steps:
                self._see(step)
        finally:
            voice.reset(previous)

    def see_crowd(self) -> None:
        if self._room is not None:
            self._send_room()

    def see_gone(self) -> None:
        self._close(wire.GONE)

    def _see(self, step: Step) -> None:
        before, table = self._table, step.table
        self._table = table
        if table.seats is not before.seats and (seat := table.seat_of(self._token_hash)) != self.seat:
            self.seat = seat
            self._send_state()
            return
        if table.version == before.version or table.phase != before.phase:
            self._send_room()
        if table.chat is not before.chat:
            last = before.chat[-1].number if before.chat else 0
            for remark in table.chat[last - table.chat[-1].number :]:
                self._send(wire.Said(telling.line(remark)))
        if not isinstance(step.entry, Spoke):
            is_deal = isinstance(step.entry, Dealt)
            self._send_update(is_deal, has_new_standing=is_deal or table.match is not before.match)

    def _send_room(self) -> None:
        room = telling.room(self._table, self.seat, self._live.presence.everywhere)
        if room != self._room:
            self._room = room
            self._send(room)

    def _send_state(self) -> None:
        table = self._table
        self._room = telling.room(table, self.seat, self._live.presence.everywhere)
        self._shown = ()
        update = self._update(from_start=True) or wire.Update(table.version, None, [])
        state = wire.State(
            table=telling.about(table, self._limits),
            room=self._room,
            chat=[telling.line(remark) for remark in table.chat[-CHAT_SENT:]],
            version=update.version,
            scene=update.scene,
            beats=update.beats,
            match=telling.standing(table),
            waiting=update.waiting,
            seconds=update.seconds,
        )
        self._send(state)

    def _send_update(self, from_start: bool, has_new_standing: bool) -> None:
        if update := self._update(from_start):
            if has_new_standing:
                update.match = telling.standing(self._table)
            self._send(update)

    def _update(self, from_start: bool) -> wire.Update | None:
        """What is new for this seat. None if nothing is, since even an empty message would show that someone passed."""
        table, seat = self._table, self.seat
        hand = table.hand
        if hand is None:
            return None
        start = 0 if from_start else self._events
        scene, beats = scenes.scene(hand, seat), scenes.beats(hand, seat, start, table.names)
        self._events = start + len(hand.events(seat, start))
        waiting = table.waiting if table.phase == "pause" else None
        deadline = _deadline(table, seat) if table.clock else None
        shown = (scene, waiting, deadline)
        if not beats and not from_start and shown == self._shown:
            return None
        self._shown = shown
        seconds = None if deadline is None else max(0.0, round(deadline - time.time(), 1))
        return wire.Update(table.version, scene, beats, None, waiting, seconds)


def _deadline(table: Table, seat: int | None) -> float | None:
    """During an offer the clock is shown only to the seat that is being asked."""
    if table.hand and seat != table.to_move and play.is_offer(table.hand):
        return None
    return play.deadline(table)

"""Who may do what: each command becomes entries in a draft, or a refusal."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from baraha.core.errors import quoted, suggestion
from baraha.core.i18n import _
from baraha.tables import chat, play, tokens
from baraha.tables import commands as c
from baraha.tables import entries as e
from baraha.tables.errors import Conflict, Forbidden, NoSeat, Refusal, TooFast
from baraha.tables.limits import Limits
from baraha.tables.opening import OPEN, open_rematch, read_chair, read_clock
from baraha.tables.table import Draft, Table


class Outcome(NamedTuple):
    """What the sender of a command is told, and nobody else."""

    seat: int | None = None
    token: str | None = None
    key: str | None = None
    table: str | None = None


DONE = Outcome()


@dataclass(slots=True)
class Decision:
    """One command from the holder of `token`, while the seats in `online` are connected."""

    draft: Draft
    token: str | None
    online: Container[int]
    limits: Limits

    @property
    def table(self) -> Table:
        return self.draft.table

    def carry_out(self, command: c.Command) -> Outcome:
        if isinstance(command, c.Move):
            play.make_move(self.draft, self._own_seat(), command.move, command.version)
            return DONE
        before = self.table.chat
        outcome = self._other(command)
        if self.table.chat is not before:
            self._check_chat_rate()
        return outcome or DONE

    def _other(self, command: c.Command) -> Outcome | None:
        match command:
            case c.Sit():
                return self._sit(command)
            case c.Redeem():
                return self._redeem(command.key)
            case c.Link():
                return self._link(command.seat)
            case c.Rematch():
                return self._rematch()
            case c.Check() | c.Move():
                play.check_move(self.table, self._own_seat(), command.move)
            case c.Swap():
                self._swap(command)
            case c.Rename():
                self.draft.add(e.Renamed(self._own_seat(), chat.read_name(command.name, self.limits.name_length)))
            case c.Leave():
                seat = self._own_seat()
                self._vacate(seat, OPEN if self.table.phase == "lobby" else play.STAND_IN_LEVEL, seat)
            case c.SetSeat():
                by = self._as_host()
                self._vacate(self._seat(command.seat), command.to, by)
            case c.Fill():
                by = self._as_host()
                for seat, chair in enumerate(self.table.seats):
                    if chair.is_open:
                        self._vacate(seat, command.level, by)
            case c.Configure():
                self._configure(command)
            case c.StandIn():
                seat = self._person(command.seat)
                if self.table.seats[seat].stand_in != command.on:
                    self.draft.add(e.StoodIn(seat, command.on))
            case c.Chat():
                self._chat(command)
            case _:
                assert_never(command)
        return None

    def _own_seat(self) -> int:
        seat = self.table.seat_of(tokens.hashed(self.token))
        if seat is None:
            raise NoSeat
        return seat

    def _as_host(self) -> int:
        """The sender's seat, if it is the host's or the host is away: play goes on without the host."""
        seat, table = self._own_seat(), self.table
        if seat != table.host and table.host is not None:
            is_away = table.host not in self.online and self.draft.at - table.host_seen >= self.limits.host_seconds
            if not is_away:
                name = table.seats[table.host].name
                raise Forbidden("not_host", _("Only the host, {name}, can do that, unless they stay away.", name=name))
        return seat

    def _seat(self, number: int) -> int:
        return self.table.rules.check_seat(number)

    def _person(self, number: int | None) -> int:
        """The sender's own seat, or for the host another person's."""
        own = self._own_seat()
        if number is None or number == own:
            return own
        self._as_host()
        if not self.table.seats[self._seat(number)].token:
            raise Conflict("no_person", _("No person has that seat."))
        return number

    def _before_play(self) -> None:
        if self.table.phase != "lobby":
            raise Conflict("started", _("That can be done only before play starts."))

    def _sit(self, sit: c.Sit) -> Outcome:
        chair = self.table.seats[self._seat(sit.seat)]
        if chair.token or (chair.bot and not sit.take_over):
            raise Conflict("seat_taken", _("{name} already has that seat.", name=chair.name))
        self._unfinished()
        token = tokens.new_token()
        self.draft.add(e.Sat(sit.seat, chat.read_name(sit.name, self.limits.name_length), tokens.hashed(token)))
        return Outcome(sit.seat, token)

    def _unfinished(self) -> None:
        if self.table.phase == "over":
            raise Conflict("match_over", _("The match is over."))

    def _swap(self, swap: c.Swap) -> None:
        mover = self._own_seat()
        self._before_play()
        chair = self.table.seats[self._seat(swap.seat)]
        if swap.other is not None:
            self._as_host()
            mover = self._seat(swap.other)
        elif chair.token and swap.seat != mover and mover != self.table.host:
            raise Conflict("seat_taken", _("{name} already has that seat.", name=chair.name))
        if mover != swap.seat:
            self.draft.add(e.Swapped(mover, swap.seat))

    def _vacate(self, seat: int, to: str, by: int) -> None:
        self._unfinished()
        seats = self.table.seats
        others = [chair for other, chair in enumerate(seats) if other != seat]
        chair = read_chair(to, others)
        if chair.is_open:
            self._before_play()
        elif seats[seat].bot:
            chair = e.Chair(seats[seat].name, chair.bot)
        if chair != seats[seat]:
            self.draft.add(e.Vacated(seat, chair, by))

    def _configure(self, settings: c.Configure) -> None:
        seat = self._as_host()
        if settings.clock is not None and (clock := read_clock(settings.clock)) != self.table.clock:
            self.draft.add(e.ClockSet(seat, clock))
        if settings.hints is not None and settings.hints != self.table.hints_setting:
            self.draft.add(e.HintsSet(seat, settings.hints))

    def _link(self, number: int | None) -> Outcome:
        own, seat = self._own_seat(), self._person(number)
        key = tokens.link_key(self.token or "") if seat == own else tokens.new_token()
        if tokens.hashed(key) != self.table.seats[seat].link:
            self.draft.add(e.Linked(seat, tokens.hashed(key), own))
        return Outcome(seat, key=key)

    def _redeem(self, key: str) -> Outcome:
        key_hash = tokens.hashed(key.strip().lower())
        for seat, chair in enumerate(self.table.seats):
            if key_hash and key_hash in (chair.link, chair.hand_back):
                token = tokens.new_token()
                self.draft.add(e.Redeemed(seat, tokens.hashed(token), handed_back=key_hash == chair.hand_back))
                return Outcome(seat, token)
        raise Forbidden("bad_key", _("This private link no longer works. Ask the host to hand your seat back."))

    def _chat(self, said: c.Chat) -> None:
        seat = self._own_seat()
        if said.phrase is None:
            self.draft.add(e.Spoke(seat, chat.read_chat(said.text or "", self.limits.chat_length)))
        elif said.phrase in chat.PHRASES:
            self.draft.add(e.Spoke(seat, phrase=said.phrase))
        else:
            hint = suggestion(said.phrase, chat.PHRASES)
            raise Refusal("bad_chat", _("There is no phrase {phrase}.", phrase=quoted(said.phrase)) + " " + hint)

    def _rematch(self) -> Outcome:
        seat = self._own_seat()
        if self.table.phase != "over":
            raise Conflict("not_over", _("A rematch can start when the match is over."))
        if self.table.rematch is None:
            self.draft.sequel = open_rematch(self.table, self.draft.at)
            self.draft.add(e.Rematched(seat, self.draft.sequel.table.id))
        return Outcome(table=self.table.rematch)

    def _check_chat_rate(self) -> None:
        """Counted from the log itself, so the limit holds across servers."""
        remarks = self.table.chat
        recent = sum(remark.seat == remarks[-1].seat and remark.at > self.draft.at - 60 for remark in remarks)
        if recent > self.limits.chat_per_minute:
            most = self.limits.chat_per_minute
            raise TooFast("too_fast", _("That is more than {most} messages in a minute. Wait a little.", most=most))

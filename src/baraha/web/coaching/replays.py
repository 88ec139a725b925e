"""A record as the board draws it: move by move, or played on from some point against bots."""

from typing import Any, NamedTuple

import msgspec

from baraha import bots
from baraha.coach.records import names_in, own_seat
from baraha.core.errors import BadOption, IllegalMove
from baraha.core.hand import Hand
from baraha.core.i18n import _, ngettext
from baraha.core.record import read_record
from baraha.core.views import Move
from baraha.games import GAMES, replay
from baraha.web.scenes import Beat, Scene, beats, scene

PAGE = 64
"""Scenes in one answer. Most hands fit in one or two."""


class Opened(NamedTuple):
    hand: Hand
    names: list[str]
    seat: int


class Replay(msgspec.Struct):
    """Position N is the hand after N moves."""

    title: str
    record: dict[str, Any]
    """The record, tidied."""
    seat: int
    beats: list[list[Beat]]
    """For every position, what led to it."""
    start: int
    scenes: list[Scene]
    """Those of the positions from `start` on, a page at most."""


class Frame(msgspec.Struct):
    scene: Scene
    beats: list[Beat]


class Played(msgspec.Struct):
    """The first frame is the record as it came, with all its beats. Each later one is one of `moves`."""

    moves: list[Move]
    frames: list[Frame]


def open_record(body: bytes, seat: int | None) -> Opened:
    record = read_record(body)
    hand = replay(record)
    # JSON can hold half of an emoji, which the UTF-8 of an answer cannot.
    names = [name.encode(errors="replace").decode() for name in names_in(record, hand)]
    return Opened(hand, names, (own_seat(names) or 0) if seat is None else hand.rules.check_seat(seat))


def replay_of(opened: Opened, all_open: bool, start: int) -> Replay:
    moves, seat = opened.hand.moves, opened.seat
    if not 0 <= start <= len(moves):
        raise BadOption(ngettext("The record has only {n} move.", "The record has only {n} moves.", len(moves)))
    hand, narrate = opened.hand.rewound(0), GAMES[opened.hand.game].narrate
    names = [_("You") if other == seat else name for other, name in enumerate(opened.names)]
    story, scenes, told, mover = [], [], 0, None
    for position in range(len(moves) + 1):
        if position:
            mover = hand.to_move
            hand.play(moves[position - 1])
        # Unlike a live table, a replay may say who passed on a shown card.
        events = hand.events(mover if all_open else seat, told)
        told += len(events)
        story.append([Beat(event.kind, event.seat, narrate(event, names[event.seat]), event.card) for event in events])
        if start <= position < start + PAGE:
            scenes.append(scene(hand, seat, all_open))
    return Replay(GAMES[hand.game].title, hand.record() | {"names": opened.names}, seat, story, start, scenes)


class Retry:
    """Plays a record on: one seat is the person's, and bots have the others."""

    def __init__(self, opened: Opened, level: str) -> None:
        self._hand, self._names, self._seat = opened
        self._level = bots.bot(level).level
        self._played = Played([], [])
        self._told = 0

    def play(self, move: Move) -> None:
        """Make the person's move."""
        if self._hand.to_move not in (None, self._seat):
            raise IllegalMove(_("It is not this seat's turn."))
        self._make(self._hand.check(move))

    def advance(self) -> bool:
        """Make a bot's move or a forced pass. False once the person must choose, or the hand is over."""
        hand = self._hand
        if hand.to_move is None or (hand.to_move == self._seat and hand.legal_moves() != ("pass",)):
            self._begin()
            return False
        self._make(bots.bot(self._level, effort=float(bots.is_warm())).choose(hand.view(hand.to_move)))
        return True

    def answer(self) -> Played:
        return self._played

    def _begin(self) -> None:
        if not self._played.frames:
            self._draw()

    def _make(self, move: Move) -> None:
        self._begin()
        self._hand.play(move)
        self._played.moves.append(move)
        self._draw()

    def _draw(self) -> None:
        hand, seat = self._hand, self._seat
        self._played.frames.append(Frame(scene(hand, seat), beats(hand, seat, self._told, self._names)))
        self._told += len(hand.events(seat, self._told))

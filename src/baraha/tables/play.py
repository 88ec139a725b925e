"""Play at a table: people's moves, and all that happens without them."""

import secrets
from collections.abc import Callable
from typing import TypeAlias

from baraha.core.cards import tidy
from baraha.core.errors import IllegalMove
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.core.views import Move
from baraha.tables import entries as e
from baraha.tables.errors import Conflict, Forbidden
from baraha.tables.table import NEXT, Draft, Table

Dealing: TypeAlias = Callable[[Match], Hand]
"""Deals the next hand of a match. Only a program that builds its own server can replace the shuffle."""

STAND_IN_LEVEL = "normal"
PASS = "pass"


def check_version(table: Table, seat: int, version: int) -> None:
    """Refuse a move that was chosen for an earlier state. Any version of a pause will do for one's first `next`."""
    earliest = table.version
    if table.phase == "pause" and seat not in table.ready:
        earliest -= len(table.ready)
    if not earliest <= version <= table.version:
        raise Conflict("stale_version", _("The table has moved on since you chose that move."))


def check_move(table: Table, seat: int, move: str) -> Move:
    """The exact text of a move that this seat may make now."""
    if table.hand is None:
        raise IllegalMove(_("Play starts when every seat is taken."))
    if table.phase == "over":
        raise IllegalMove(_("The match is over."))
    if table.phase == "pause":
        if seat in table.ready:
            raise IllegalMove(_("You are ready. The next hand starts when the others are too."))
        if tidy(move) != NEXT:
            raise IllegalMove(_("The hand is over. The only move now is next."))
        return NEXT
    if seat != table.hand.to_move:
        raise Forbidden("not_your_turn", _("It is not your turn."))
    return move if move in table.hand.legal_moves() else table.hand.check(move)


def make_move(draft: Draft, seat: int, move: str, version: int) -> None:
    check_version(draft.table, seat, version)
    move = check_move(draft.table, seat, move)
    if draft.table.seats[seat].stand_in:
        draft.add(e.StoodIn(seat, on=False))
    draft.add(e.Ready(seat) if move == NEXT else e.Played(seat, move))


def bot_to_move(table: Table) -> str | None:
    """The level of the bot that must move now, if one must."""
    if table.hand is None or table.hand.to_move is None:
        return None
    chair = table.seats[table.hand.to_move]
    return STAND_IN_LEVEL if chair.stand_in else chair.bot


def is_offer(hand: Hand) -> bool:
    """Whether a shown card is going round, so that how fast a seat answers could give its cards away."""
    return PASS in hand.legal_moves() and getattr(hand.view(None), "phase", None) == "offer"


def settle(draft: Draft, dealing: Dealing) -> None:
    """Add all that follows at once and needs no thought: deals, forced passes, and a bot's only move."""
    while True:
        table = draft.table
        if table.hand and table.hand.to_move is not None:
            legal = table.hand.legal_moves()
            if len(legal) > 1:
                return
            if not bot_to_move(table) and (legal[0] != PASS or (len(table.people) > 1 and is_offer(table.hand))):
                return
            draft.add(e.Played(table.hand.to_move, legal[0], automatic=True))
        elif table.phase == "over" or table.waiting or any(chair.is_open for chair in table.seats):
            return
        else:
            hand = dealing(table.match)
            draft.add(e.Dealt(hand.dealer, hand.record()["deal"], secrets.token_hex(16)))


def deadline(table: Table) -> float | None:
    """When the turn clock runs out, if it is running."""
    if table.clock is None or table.to_move is None or table.seats[table.to_move].stand_in:
        return None
    return None if bot_to_move(table) else table.since + table.clock


def due(table: Table, offer_seconds: float) -> float | None:
    """When a settled table next needs a server to act by itself."""
    if bot_to_move(table):
        return table.updated
    if table.hand and table.hand.legal_moves() == (PASS,):
        return table.since + offer_seconds
    return deadline(table)


def time_out(draft: Draft, offer_seconds: float) -> None:
    """Do what has fallen due for people: pass on an offer that does not fit, or bring in stand-ins."""
    table = draft.table
    when = due(table, offer_seconds)
    if when is None or when > draft.at or table.to_move is None or bot_to_move(table):
        return
    if table.legal_moves(table.to_move) == (PASS,):
        draft.add(e.Played(table.to_move, PASS, automatic=True))
    else:
        for seat in table.waiting or (table.to_move,):
            draft.add(e.StoodIn(seat, on=True))

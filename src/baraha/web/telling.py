"""From a table to the messages about it. Cards reach a message only through a seat's view."""

import segno
from starlette.requests import HTTPConnection

from baraha.core.i18n import _
from baraha.tables.chat import PHRASES, Remark
from baraha.tables.decide import Outcome
from baraha.tables.limits import Limits
from baraha.tables.presence import Crowd
from baraha.tables.table import Table
from baraha.web import wire


def seats(table: Table, crowd: Crowd) -> list[wire.Seat]:
    return [
        wire.Seat(chair.name, chair.is_open, chair.bot, chair.stand_in, bool(chair.bot) or seat in crowd.seats)
        for seat, chair in enumerate(table.seats)
    ]


def room(table: Table, seat: int | None, crowd: Crowd) -> wire.Room:
    return wire.Room(
        seat, table.phase, seats(table, crowd), table.host, crowd.watchers, table.clock, table.hints, table.rematch
    )


def standing(table: Table) -> wire.Standing:
    match, seal = table.match, table.seal
    return wire.Standing(
        hand=table.hand_number,
        hands=match.hands,
        rows=[wire.Row(result.winner, result.scores) for result in match.results],
        totals=match.totals,
        wins=match.wins,
        winners=match.winners,
        is_tie=match.is_tie,
        is_over=match.is_over,
        seal=seal.hash if seal else None,
        salt=seal.salt if seal and table.phase != "playing" else None,
    )


def about(table: Table, limits: Limits) -> wire.About:
    rules = table.rules
    phrases = {key: _(words) for key, words in PHRASES.items()}
    return wire.About(table.id, table.game, rules, rules.sides, phrases, limits.name_length, limits.chat_length)


def line(remark: Remark) -> wire.Line:
    return wire.Line(remark.number, remark.at, remark.kind, remark.key, remark.seat, remark.name, remark.words())


def table_state(table: Table, seat: int | None, crowd: Crowd) -> wire.TableState:
    return wire.TableState(
        id=table.id,
        game=table.game,
        version=table.version,
        to_move=table.to_move,
        legal_moves=table.legal_moves(seat),
        is_over=table.phase == "over",
        view=table.hand.view(seat) if table.hand else None,
        seat=seat,
        phase=table.phase,
        seats=seats(table, crowd),
        host=table.host,
        clock=table.clock,
        hints=table.hints,
        rematch=table.rematch,
        match=standing(table),
    )


def table_url(connection: HTTPConnection, table_id: str) -> str:
    return f"{connection.app.state.site.base_url(connection)}/t/{table_id}"


def qr_image(url: str) -> str:
    """Dark on white with a margin, which is what phones read best, whatever the page's theme."""
    return str(segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff"))


def reply(connection: HTTPConnection, table_id: str, request_id: int | None, outcome: Outcome) -> wire.Reply:
    # The key goes after the #, which browsers never send, so no log or link preview sees it.
    url = f"{table_url(connection, table_id)}#key={outcome.key}" if outcome.key else None
    return wire.Reply(request_id, outcome.seat, outcome.token, outcome.key, url, url and qr_image(url), outcome.table)

"""A person's tables and statistics, from the tokens that their browser has kept."""

from collections.abc import Iterable
from typing import Literal

from baraha.games import GAMES
from baraha.tables import tokens
from baraha.tables.log import Brief
from baraha.tables.summary import Summary
from baraha.web import wire


def _outcome(summary: Summary, seat: int) -> Literal["won", "lost", "tied"] | None:
    if summary.phase != "over":
        return None
    if seat not in summary.winners:
        return "lost"
    return "tied" if summary.is_tie else "won"


def history(briefs: Iterable[Brief], tickets: Iterable[wire.Ticket]) -> wire.History:
    """With several seats at one table, as in pass-and-play, the first that is named counts as one's own."""
    held: dict[str, list[str]] = {}
    for ticket in tickets:
        held.setdefault(ticket.id, []).append(tokens.hashed(ticket.token) or "")
    found = wire.History([], {})
    for table_id, updated, awaited, summary in sorted(briefs, key=lambda brief: -brief.updated):
        seats = [summary.tokens.index(token) for token in held[table_id] if token in summary.tokens]
        if not seats:
            continue
        seat, rules = seats[0], GAMES[summary.game].rules(summary.rules)
        past = wire.PastTable(
            id=table_id,
            game=summary.game,
            phase=summary.phase,
            updated=updated,
            seat=seat,
            names=list(summary.names),
            your_turn=any(awaited >> own & 1 for own in seats),
            hands=summary.hands,
            hands_played=summary.hands_played,
            totals=[rules.amount(total) for total in summary.totals],
            wins=summary.wins,
            winners=summary.winners,
            outcome=_outcome(summary, seat),
        )
        found.tables.append(past)
        figures = found.statistics.setdefault(summary.game, wire.Statistics())
        figures.matches += past.outcome is not None
        figures.matches_won += past.outcome == "won"
        figures.hands += summary.hands_played
        figures.hands_won += summary.wins[seat]
        figures.total += summary.totals[seat]
    return found

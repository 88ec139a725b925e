"""A table in brief, stored beside its log so that a history of hundreds of tables reads no log."""

from typing import Any, Self

import msgspec

from baraha.tables.table import Phase, Table


class Summary(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, Any]
    phase: Phase
    names: tuple[str, ...]
    tokens: tuple[str | None, ...]
    """Hashed, as everywhere."""
    hands: int
    hands_played: int
    totals: tuple[int, ...]
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    is_tie: bool

    @classmethod
    def of(cls, table: Table) -> Self:
        match = table.match
        return cls(
            game=table.game,
            rules=match.rules.options(),
            phase=table.phase,
            names=table.names,
            tokens=tuple(chair.token for chair in table.seats),
            hands=match.hands,
            hands_played=len(match.results),
            totals=match.totals,
            wins=match.wins,
            winners=match.winners,
            is_tie=match.is_tie,
        )


def same_summary(one: Table, other: Table) -> bool:
    return one.phase == other.phase and one.match is other.match and one.seats is other.seats

"""Who is connected to a table, here and through other servers. It is never stored."""

from typing import NamedTuple

REPEAT_SECONDS = 10
"""How often a server says again who it has. One that misses two and a half turns is taken for dead."""


class Crowd(NamedTuple):
    seats: frozenset[int] = frozenset()
    watchers: int = 0


NOBODY = Crowd()


class Presence:
    def __init__(self) -> None:
        self.here = NOBODY
        self.everywhere = NOBODY
        self._elsewhere: dict[str, tuple[Crowd, float]] = {}

    def hear(self, server: str, crowd: Crowd, now: float) -> None:
        self._elsewhere[server] = crowd, now

    def recount(self, now: float) -> bool:
        """Bring `everywhere` up to date, and say whether it changed."""
        before, (seats, watchers) = self.everywhere, self.here
        for server, (crowd, heard) in list(self._elsewhere.items()):
            if now - heard > 2.5 * REPEAT_SECONDS:
                del self._elsewhere[server]
            else:
                seats, watchers = seats | crowd.seats, watchers + crowd.watchers
        self.everywhere = Crowd(seats, watchers)
        return self.everywhere != before

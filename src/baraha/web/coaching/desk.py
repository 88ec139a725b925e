"""The coach's desk: all of its work takes one of the bots' threads at a time, so it cannot crowd out live tables.

Work comes in short steps, and each client has one place in the queue, so a long review holds nobody up for long.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from starlette.requests import Request

from baraha.core.i18n import _
from baraha.tables.errors import TooFast
from baraha.tables.thinking import Thinkers
from baraha.web.quotas import client_of

T = TypeVar("T")

VISITS_PER_CLIENT = 16
VISITS = 200


@dataclass(frozen=True)
class Visit:
    thinkers: Thinkers
    own_turn: asyncio.Lock
    turn: asyncio.Lock

    async def run(self, step: Callable[[], T]) -> T:
        """Do one step off the event loop, when its turn comes."""
        # A thread cannot be stopped, so a request that is dropped keeps the turn until its step is over.
        return await asyncio.shield(self._run(step))

    async def _run(self, step: Callable[[], T]) -> T:
        async with self.own_turn, self.turn:
            return await self.thinkers.run(lambda _effort: step())


class Desk:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._turn = asyncio.Lock()
        self._own_turns: dict[str, asyncio.Lock] = {}
        self._visits: Counter[str] = Counter()

    @contextmanager
    def visit(self, client: str) -> Iterator[Visit]:
        if self._visits[client] >= VISITS_PER_CLIENT or self._visits.total() >= VISITS:
            raise TooFast("coach_busy", _("The coach is busy. Try again in a moment."))
        self._visits[client] += 1
        try:
            yield Visit(self._thinkers, self._own_turns.setdefault(client, asyncio.Lock()), self._turn)
        finally:
            self._visits[client] -= 1
            if not self._visits[client]:
                del self._visits[client], self._own_turns[client]


_desk_of = cache(Desk)


@contextmanager
def visit(request: Request) -> Iterator[Visit]:
    """Hold a place at this server's desk, or raise `TooFast`."""
    with _desk_of(request.app.state.tables.thinkers).visit(client_of(request.scope)) as turns:
        yield turns

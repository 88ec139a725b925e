"""Bots think off the event loop, on a few threads, and think less when others are waiting."""

import asyncio
import contextvars
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import TypeVar

from baraha import bots
from baraha.core.views import Move, View

T = TypeVar("T")

logger = logging.getLogger("baraha.bots")

_LEAST_EFFORT = 0.1


def effort_for(jobs: int, threads: int) -> float:
    """Share out one full thought for each thread, so that a queue takes about as long as one move does alone."""
    effort = min(1.0, threads / max(jobs, 1))
    return effort if effort >= _LEAST_EFFORT else 0.0


class Thinkers:
    def __init__(self, threads: int) -> None:
        self.jobs = 0
        """Moves being thought about or waiting to be."""
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, "baraha-bot")
        self._unattended = asyncio.Lock()

    async def run(self, work: Callable[[float], T]) -> T:
        """Call `work` on the pool, in the current language, with the effort from 0 to 1 that the load allows."""
        context = contextvars.copy_context()
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, lambda: context.run(work, effort_for(self.jobs, self._threads))
            )
        finally:
            self.jobs -= 1

    async def choose(self, level: str, view: View, is_attended: bool) -> Move:
        """Tables of bots alone take turns on one thread, so that however many there are, people do not wait."""
        async with nullcontext() if is_attended else self._unattended:
            return await self.run(partial(_think, level, view))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _think(level: str, view: View, effort: float) -> Move:
    try:
        if level == "expert" and not bots.is_warm():
            bots.warm_up()
            effort = 0.0
        move = str(bots.bot(level, effort=effort).choose(view))
        if move in view.legal_moves:
            return move
        logger.error("The %s bot chose an illegal move", level)
    except Exception:
        logger.exception("The %s bot failed", level)
    return view.legal_moves[0]  # a bot's bug must not stall a family's table

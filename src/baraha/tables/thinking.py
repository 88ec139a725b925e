"""Bots think off the event loop, on a few threads, and think less when others are waiting."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from baraha import bots
from baraha.core.views import Move, View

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

    async def choose(self, level: str, view: View, is_attended: bool) -> Move:
        """Tables of bots alone take turns on one thread, so that however many there are, people do not wait."""
        self.jobs += 1
        try:
            loop = asyncio.get_running_loop()
            if is_attended:
                return await loop.run_in_executor(self._pool, self._think, level, view)
            async with self._unattended:
                return await loop.run_in_executor(self._pool, self._think, level, view)
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _think(self, level: str, view: View) -> Move:
        try:
            effort = effort_for(self.jobs, self._threads)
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

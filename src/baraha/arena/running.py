"""Sharing an arena's batches out among workers."""

import multiprocessing
import os
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

from baraha.arena.batch import Batch, Player, own_bot
from baraha.arena.report import Report, Tally
from baraha.bots import bot
from baraha.bots.levels import module_of
from baraha.core.deal import Seed, random_words
from baraha.core.errors import BadOption, quoted
from baraha.core.i18n import _
from baraha.core.rules import whole_number
from baraha.games import find_game

MAX_HANDS = 10**11
MAX_JOBS = 1024

_COMPILED_DEALS = 2000
_PYTHON_DEALS = 10


def run(
    game: str,
    a: Player,
    b: Player,
    *,
    hands: int = 1000,
    seed: Seed = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    **options: object,
) -> Report:
    """Play A against B for `hands` hands, rounded up to whole deals. The result depends on `seed`, never on `jobs`.

    The levels use every core unless `jobs` says otherwise. A bot of your own plays in this process, unless you give
    `jobs` or an `executor`; then it must be picklable. `progress` is told the hands played and the hands in all.
    """
    found = find_game(game)
    rules = found.rules(options)
    a, b = _check_player(a), _check_player(b)
    deals = -(-_check_count("hands", hands, MAX_HANDS) // len(rules.sides))
    if jobs is None:
        jobs = min(os.cpu_count() or 1, MAX_JOBS) if isinstance(a, str) and isinstance(b, str) else 1
    jobs = _check_count("jobs", jobs, MAX_JOBS)
    seed = secrets.randbits(32) if seed is None else seed

    whole = Batch(found.name, rules, a, b, random_words(seed, 1)[0] >> 32)
    size = _COMPILED_DEALS if whole.is_compiled else _PYTHON_DEALS
    batches = (replace(whole, first=first, deals=min(size, deals - first)) for first in range(0, deals, size))
    with ExitStack() as stack:
        ahead = MAX_JOBS if executor else 4 * jobs
        if executor is None:
            whole.load()
            if jobs > 1 and deals > size:
                executor = _pool(min(jobs, -(-deals // size)), whole.is_compiled)
                stack.callback(executor.shutdown, cancel_futures=True)
        total = None
        for tally in _spread(batches, executor, ahead) if executor else map(Batch.play, batches):
            total = total + tally if total else tally
            if progress:
                progress(total.deals * len(rules.sides), deals * len(rules.sides))
    assert total
    return total.report(found.name, rules, (_name(a), _name(b)), seed, module_of(found.name, "selfplay").WAYS)


def _pool(jobs: int, compiled: bool) -> Executor:
    """Compiled play lets go of the GIL, so threads are enough for it."""
    if compiled:
        return ThreadPoolExecutor(jobs)
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))


def _spread(batches: Iterator[Batch], executor: Executor, ahead: int) -> Iterator[Tally]:
    """Like `executor.map`, but with only `ahead` batches waiting, so that memory stays flat."""
    waiting: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(Batch.play, batch))
            if len(waiting) >= ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _check_player(player: Player) -> Player:
    if isinstance(player, str):
        return bot(player, seed=0).level
    own_bot(player)  # so that it is refused here, and not later in a worker
    return player


def _check_count(option: str, value: object, most: int) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= most:
        facts = {"option": option, "most": most, "value": quoted(value)}
        raise BadOption(_("{option} is a whole number from 1 to {most}, not {value}.", **facts))
    return count


def _name(player: Player) -> str:
    if isinstance(player, str):
        return player
    return str(getattr(player, "level", None) or getattr(player, "__name__", type(player).__name__))

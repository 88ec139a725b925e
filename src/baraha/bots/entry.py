"""Ways from Python into compiled code. Numba is loaded only when one of them is first used."""

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from baraha.bots.levels import module_of
from baraha.games import GAMES

_warm = threading.Event()


class Entry:
    """A kernel that Python calls. Calling it runs compiled code without the GIL; `python` is the same, interpreted."""

    def __init__(self, function: Callable[..., Any], signature: str) -> None:
        self.python = function
        self.signature = signature

    @cached_property
    def compiled(self) -> Callable[..., Any]:
        from baraha.bots.compiled import compile_entry

        return compile_entry(self.python, self.signature)

    def __call__(self, *arguments: Any) -> Any:
        return self.compiled(*arguments)


def entry(signature: str) -> Callable[[Callable[..., Any]], Entry]:
    """Mark an entry, with its Numba signature."""
    return lambda function: Entry(function, signature)


def load(game: str, name: str) -> None:
    """Compile, or fetch from the cache, every entry that one of a game's bot modules names."""
    for value in vars(module_of(game, name)).values():
        if isinstance(value, Entry):
            _ = value.compiled


def load_experts() -> None:
    for game in GAMES:
        load(game, "expert")
    _warm.set()


def is_warm() -> bool:
    """Whether the experts can answer without compiling first."""
    return _warm.is_set()


@cache
def warm_up() -> None:
    """Start getting the experts ready, and return at once."""
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    # Compiling holds the GIL for many seconds, so another process does it and this one only reads the cache.
    command = [sys.executable, "-P", "-c", f"from {__name__} import load_experts; load_experts()"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as compiler:
        atexit.register(compiler.kill)
    load_experts()

"""The one module that imports Numba. It compiles the kernels, and keeps the machine code between runs."""

import hashlib
import inspect
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from llvmlite import binding, ir
from numba.extending import intrinsic, overload, register_jitable

from baraha.core.kernel import KERNELS, REMEMBERED, popcount

# Kernels allocate nothing, so they can do without reference counts, which would cost more than their own work.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_MEMO_BITS = 17
_MEMO_WORDS = 4 << _MEMO_BITS

_lock = threading.Lock()
_registered: set[object] = set()
_memos: list[object] = []


def compile_entry(function: Callable[..., Any], signature: str) -> Callable[..., Any]:
    with _lock:
        _register_kernels()
        folder = cache_folder(function)
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            jit = numba.njit(signature, nogil=True, error_model="numpy", cache=folder is not None)
            compiled: Callable[..., Any] = jit(function)
        finally:
            numba.config.CACHE_DIR = usual
    return compiled


def cache_folder(function: Callable[..., Any]) -> Path | None:
    """A writable folder named after all the source that an entry can reach; None if there can be no such folder.

    Numba looks only at the entry's own file, and would go on using old code after a change to any other.
    """
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted(path for package in _packages(function) for path in package.glob("*.py")):
        digest.update(source.read_bytes())
    folder = Path(os.environ.get("BARAHA_CACHE") or platformdirs.user_cache_path("baraha")) / digest.hexdigest()[:16]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


def _packages(function: Callable[..., Any]) -> set[Path]:
    """The folders of the function's module and of all that it imports from its own top-level package."""
    prefix = function.__module__.partition(".")[0] + "."
    found = [sys.modules[function.__module__]]
    for module in found:
        for value in vars(module).values():
            used = inspect.getmodule(value)
            if used and used.__name__.startswith(prefix) and used not in found:
                found.append(used)
    return {Path(inspect.getfile(module)).parent for module in found}


def _register_kernels() -> None:
    for function in set(KERNELS) - _registered:
        register_jitable(**_OPTIONS)(function)
    for cached in set(REMEMBERED) - _registered:
        _register_remembered(cached)
    _registered.update(KERNELS, REMEMBERED)


def _count_bits(typing_context: Any, mask: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _register_popcount() -> None:
    count_bits = intrinsic(_count_bits)
    overload(popcount, jit_options=_OPTIONS, strict=False)(lambda mask: lambda mask: count_bits(mask))


def _register_remembered(cached: Any) -> None:
    """Put a fixed-size table of answers in front of a kernel.

    The table is reached through a linker symbol, since code that holds an address cannot be cached. Threads share it
    without a lock: a fourth word checks the other three, so a half-written slot is only a miss.
    """
    compute = register_jitable(**_OPTIONS)(cached.__wrapped__)
    symbol = f"{compute.__module__}.{compute.__name__}.memo"
    _memos.append(memo := np.full(_MEMO_WORDS, -1, np.int64))
    binding.add_symbol(symbol, memo.ctypes.data)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.module.globals.get(symbol) or ir.GlobalVariable(builder.module, ir.IntType(64), symbol)

    address = intrinsic(lambda typing_context: (numba.types.CPointer(numba.int64)(), emit))

    def recall(first: int, second: int) -> int:
        table = address()
        key = (first * 0x2545F4914F6CDD1D + second) * 0x5851F42D4C957F2D
        slot = 4 * (key >> 64 - _MEMO_BITS & (1 << _MEMO_BITS) - 1)
        answer: int = table[slot + 2]
        if table[slot] != first or table[slot + 1] != second or table[slot + 3] != key ^ answer:
            answer = compute(first, second)
            table[slot], table[slot + 1], table[slot + 2], table[slot + 3] = first, second, answer, key ^ answer
        return answer

    recall.__qualname__ = symbol
    overload(cached, jit_options=_OPTIONS, strict=False)(lambda first, second: recall)


_register_popcount()

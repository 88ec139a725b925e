"""Markers for kernel functions: small functions over integers and arrays of integers.

They run as plain Python, on lists, under the public API. `baraha.bots.compiled` hands the same functions to Numba,
where they run on `int64` arrays. So a kernel keeps its values within 63 bits, and does not recurse, raise or allocate.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

Ints: TypeAlias = Any
"""A list of integers in Python, and an `int64` array in compiled code."""

NONE = -1
"""No seat, or no card."""

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: list[Callable[..., Any]] = []
REMEMBERED: list[Any] = []


def kernel(function: F) -> F:
    """Mark a function that compiled code may call. The function is returned as it is."""
    KERNELS.append(function)
    return function


def remembered(function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    """Mark a pure kernel of two non-negative integers whose answers are kept, in a bounded table, in both modes."""
    cached = lru_cache(maxsize=1 << 16)(function)
    REMEMBERED.append(cached)
    return cached


def popcount(mask: int) -> int:
    """How many bits are set. One machine instruction when compiled."""
    return mask.bit_count()


@kernel
def lowest(mask: int) -> int:
    """The number of the lowest bit that is set."""
    return popcount((mask & -mask) - 1)


def bits(mask: int) -> Iterator[int]:
    """The numbers of the bits that are set, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


class MaskTexts(dict[int, tuple[str, ...]]):
    """The texts that the bits of a mask stand for, worked out once for each mask."""

    def __init__(self, texts: tuple[str, ...]) -> None:
        self._texts = texts

    def __missing__(self, mask: int) -> tuple[str, ...]:
        if len(self) >= 1 << 16:
            self.clear()
        found = self[mask] = tuple([self._texts[bit] for bit in bits(mask)])
        return found

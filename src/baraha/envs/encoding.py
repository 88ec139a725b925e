"""Views as numbers and as text, for both adapters."""

import importlib
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from baraha.core.cards import Card, Pack
from baraha.core.hand import Hand
from baraha.core.rules import Rules
from baraha.core.views import View

T = TypeVar("T")


class Part(NamedTuple):
    """A named piece of an observation. Its values run from 0 to `most`."""

    shape: tuple[int, ...]
    most: int


@cache
def adapter(game: str) -> Any:
    """The module with a game's `ACTIONS`, `MAX_MOVES`, `parts`, `observe`, `reward_range` and `resample`."""
    return importlib.import_module(f"baraha.envs.{game}")


def tally(pack: Pack, cards: Iterable[Card | None]) -> list[int]:
    """How many there are of each card."""
    counts = [0] * len(pack.cards)
    for card in cards:
        if card:
            counts[pack.numbers[card]] += 1
    return counts


def from_seat(view: View, values: Sequence[T]) -> list[T]:
    """Values that are in seat order, turned so that the viewer's comes first."""
    seat = view.seat or 0
    return [*values[seat:], *values[:seat]]


def one_seat(view: View, seat: int | None) -> list[bool]:
    return from_seat(view, [other == seat for other in range(view.rules.seats)])


def ceilings(parts: Mapping[str, Part]) -> NDArray[np.int8]:
    return np.concatenate([np.full(math.prod(part.shape), part.most, np.int8) for part in parts.values()])


def observation(view: View) -> NDArray[np.int8]:
    """The parts of a view, end to end."""
    values = adapter(view.game).observe(view)
    return np.concatenate([np.asarray(value, np.int8).ravel() for value in values.values()])


def legal_actions(hand: Hand) -> list[int]:
    numbers = _numbers(hand.all_moves)
    return [numbers[move] for move in hand.legal_moves()]


@cache
def _numbers(moves: tuple[str, ...]) -> dict[str, int]:
    return {move: number for number, move in enumerate(moves)}


def rewards(hand: Hand | None, rules: Rules) -> list[float]:
    """What a hand is worth to each seat in a match; nothing until it is over."""
    if hand is None or not hand.is_over or (result := hand.result) is None:
        return [0.0] * rules.seats
    return [float(rules.merit(score, int(seat == result.winner))) for seat, score in enumerate(result.scores)]


def describe(view: View, history: bool) -> str:
    """A view as lines of `field: value`, with or without its events."""
    fields = msgspec.structs.asdict(view)
    del fields["rules"], fields["events"]
    lines = [f"{name}: {value}" for name, value in fields.items()]
    if history:
        lines += [f"{event.seat} {event.kind} {event.card or ''} {event.cover or ''}".rstrip() for event in view.events]
    return "\n".join(lines)

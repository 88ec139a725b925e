"""From the outcomes of hands to figures with intervals."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from baraha.bots import outcomes as out
from baraha.core.rules import Rules, Value

_Z95 = 1.959964


class Estimate(msgspec.Struct, frozen=True):
    """A mean and its 95% interval. One deal alone gives no interval, and its ends are then infinite."""

    mean: float
    low: float
    high: float


class Report(msgspec.Struct, frozen=True):
    """The result of A against B. Seats are counted from the dealer, who is seat 0."""

    game: str
    rules: dict[str, Value]
    bots: tuple[str, str]
    seed: int | str
    hands: int
    decisions: int
    seconds: float
    """From the start of the first hand to the end of the last."""
    win_share: Estimate
    """The share of all hands that A's side won."""
    even_share: float
    """What `win_share` would be between equals, given the drawn hands."""
    score: Estimate
    """The score a hand of each seat that A plays: net cents in Cuajo, penalty points in Pekwa."""
    rival_score: Estimate
    """The same for each of B's seats."""
    length: float
    """Decisions in a hand."""
    drawn: float
    ways: dict[str, float]
    """The share of hands that ended in each way of winning."""
    seat_wins: tuple[float, ...]
    seat_scores: tuple[float, ...]


@dataclass
class Tally:
    """Sums over deals. They are Python integers, so they are exact, and the order of batches cannot change them."""

    sums: dict[str, Any]
    started: float
    ended: float

    @classmethod
    def of(cls, outcomes: NDArray[np.int64], rules: Rules, ways: int, started: float) -> Self:
        winners, scores = outcomes[:, out.WINNER], outcomes[:, out.SCORES :]
        step, won = len(rules.sides), winners >= 0
        seats = [(seating, seat) for seating, side in enumerate(rules.sides) for seat in side]
        # The hands of one deal are not independent, so intervals are taken over deals.
        wins = np.sum([winners[seating::step] == seat for seating, seat in seats], axis=0)
        own = np.sum([scores[seating::step, seat] for seating, seat in seats], axis=0)
        rivals = np.einsum("ijk->i", scores.reshape(-1, step, rules.seats)) - own
        sums = {
            "deals": len(wins),
            "decisions": outcomes[:, out.DECISIONS].sum(),
            "wins": [wins.sum(), wins @ wins],
            "own": [own.sum(), own @ own],
            "rivals": [rivals.sum(), rivals @ rivals],
            "ways": np.bincount(outcomes[:, out.WAY][won], minlength=ways),
            "seat_wins": np.bincount(winners[won], minlength=rules.seats),
            "seat_scores": np.einsum("ij->j", scores),
        }
        return cls({name: np.atleast_1d(value).astype(object) for name, value in sums.items()}, started, time.time())

    @property
    def deals(self) -> int:
        return int(self.sums["deals"][0])

    def __add__(self, other: "Tally") -> "Tally":
        sums = {name: value + other.sums[name] for name, value in self.sums.items()}
        return Tally(sums, min(self.started, other.started), max(self.ended, other.ended))

    def report(self, game: str, rules: Rules, bots: tuple[str, str], seed: int | str, ways: Sequence[str]) -> Report:
        sides, decisions = len(rules.sides), self.sums["decisions"][0]
        hands, decided = self.deals * sides, sum(self.sums["seat_wins"])
        share = self._estimate("wins", sides)
        return Report(
            game=game,
            rules=rules.options(),
            bots=bots,
            seed=seed,
            hands=hands,
            decisions=decisions,
            seconds=self.ended - self.started,
            win_share=Estimate(share.mean, max(0.0, share.low), min(1.0, share.high)),
            even_share=decided / hands / sides,
            score=self._estimate("own", rules.seats),
            rival_score=self._estimate("rivals", rules.seats * (sides - 1)),
            length=decisions / hands,
            drawn=(hands - decided) / hands,
            ways=dict(zip(ways, self.sums["ways"] / hands, strict=True)),
            seat_wins=tuple(self.sums["seat_wins"] / hands),
            seat_scores=tuple(self.sums["seat_scores"] / hands),
        )

    def _estimate(self, name: str, parts: int) -> Estimate:
        """The mean of a sum that each deal makes from `parts` values."""
        (total, squares), deals = self.sums[name], self.deals
        mean = total / deals / parts
        if deals == 1:
            return Estimate(mean, -math.inf, math.inf)
        variance = (squares * deals - total * total) / (deals * (deals - 1))
        margin = _Z95 * math.sqrt(variance / deals) / parts
        return Estimate(mean, mean - margin, mean + margin)

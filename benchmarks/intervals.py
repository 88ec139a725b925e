"""The interval of a result that does not come from the arena."""

from collections.abc import Sequence
from statistics import fmean, stdev


def with_margin(samples: Sequence[float], form: str) -> str:
    """The mean of independent samples, and half the width of its 95% interval."""
    return f"{fmean(samples):{form}} ± {1.96 * stdev(samples) / len(samples) ** 0.5:{form.lstrip('+')}}"

"""How strong the bots are, with 95% intervals, and how long the experts think.

python -m benchmarks.bots [SCALE]     SCALE multiplies the number of hands
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

import numpy as np

import baraha
from baraha import arena
from baraha.bots.cuajo.expert import networks
from benchmarks.intervals import with_margin
from training.cuajo import practice

SEED = "benchmark"
"""No training or tuning uses this seed."""

DUELS: list[tuple[str, str, str, int, dict[str, object]]] = [
    ("cuajo", "easy", "random", 20_000, {}),
    ("cuajo", "normal", "easy", 20_000, {}),
    ("cuajo", "expert", "normal", 8000, {}),
    ("cuajo", "expert", "normal", 4000, {"preset": "traditional"}),
    ("pekwa", "easy", "random", 200_000, {}),
    ("pekwa", "normal", "easy", 200_000, {}),
    ("pekwa", "normal", "random", 200_000, {}),
    ("pekwa", "expert", "random", 40_000, {}),
    ("pekwa", "expert", "normal", 8000, {}),
    *[("pekwa", "expert", "normal", 3000, {"players": players}) for players in (3, 5, 6)],
    ("pekwa", "expert", "normal", 2000, {"scoring": "penalties"}),
]


def thinking_times(game: str, hands: int) -> list[float]:
    """Milliseconds for each decision that has more than one legal move."""
    bot, times = baraha.bot("expert", SEED), []
    for number in range(hands):
        hand = baraha.new_hand(game, seed=f"{SEED}{number}")
        while not hand.is_over:
            view, started = hand.view(hand.to_move), time.perf_counter()
            hand.play(bot.choose(view))
            times += [1000 * (time.perf_counter() - started)] * (len(view.legal_moves) > 1)
    return times


def without_luck(runs: int) -> str:
    """Cuajo's `expert` against `normal` in compiled self-play, which takes the luck of each draw off the result."""
    reader, judges = networks()
    seeds = range(1 << 30, (1 << 30) + runs)  # training uses the seeds below these
    with ThreadPoolExecutor() as pool:
        played = pool.map(lambda seed: practice.play(reader, judges, practice.STANDARD, 2000, seed).cents, seeds)
        deals = np.concatenate(list(played)).reshape(-1, 2).mean(axis=1)
    return f"{2 * len(deals):,} hands, score {with_margin(deals.tolist(), '+.2f')}"


def main(scale: float = 1.0) -> None:
    for game, a, b, hands, options in DUELS:
        report = arena.run(game, a, b, hands=round(hands * scale), seed=SEED, **options)  # type: ignore[arg-type]
        share, score = report.win_share, report.score
        print(
            f"{game} {a} v {b} {options or ''}: {report.hands:,} hands, "
            f"wins {share.mean:.1%} ± {share.high - share.mean:.1%} (even {report.even_share:.1%}), "
            f"score {score.mean:+.2f} ± {score.high - score.mean:.2f} (rival {report.rival_score.mean:+.2f})",
            flush=True,
        )
    print("cuajo expert v normal, luck apart:", without_luck(max(1, round(60 * scale))), flush=True)
    for game in ("cuajo", "pekwa"):
        thinking_times(game, 1)
        cuts = quantiles(thinking_times(game, 100), n=100)
        print(f"{game} expert thinks {cuts[49]:.1f} ms at the median, {cuts[98]:.1f} ms at p99")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

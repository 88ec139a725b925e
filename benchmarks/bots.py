"""How strong the bots are, with 95% intervals, and how long the experts think.

python -m benchmarks.bots [SCALE]     SCALE multiplies the number of hands
"""

import sys
import time
from statistics import quantiles

import baraha
from baraha import arena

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
    ("pekwa", "expert", "random", 20_000, {}),
    ("pekwa", "expert", "normal", 20_000, {}),
    *[("pekwa", "expert", "normal", 6000, {"players": players}) for players in (3, 5, 6)],
    ("pekwa", "expert", "normal", 4000, {"scoring": "penalties"}),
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
    for game in ("cuajo", "pekwa"):
        thinking_times(game, 1)
        cuts = quantiles(thinking_times(game, 100), n=100)
        print(f"{game} expert thinks {cuts[49]:.1f} ms at the median, {cuts[98]:.1f} ms at p99")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

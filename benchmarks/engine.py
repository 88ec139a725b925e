"""Random play in decisions a second on one core, beside OpenSpiel's nearest games; and the arena's memory."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median

import pyspiel

import baraha
from baraha import arena

PEERS = {"pekwa": "crazy_eights", "cuajo": "gin_rummy"}
ROUNDS = 5
SECONDS = 1.0
seeds = count(1)


def baraha_arena(game: str) -> tuple[int, float]:
    report = arena.run(game, "random", "random", hands=40_000 if game == "pekwa" else 4000, seed=next(seeds), jobs=1)
    return report.decisions, report.seconds


def baraha_python(game: str) -> tuple[int, float]:
    choice, decisions, started = random.choice, 0, time.perf_counter()
    for _ in range(50):
        hand = baraha.new_hand(game)
        while not hand.is_over:
            hand.play(choice(hand.legal_moves()))
            decisions += 1
    return decisions, time.perf_counter() - started


def peer_compiled(game: pyspiel.Game) -> tuple[int, float]:
    bots = [pyspiel.make_uniform_random_bot(player, next(seeds)) for player in range(game.num_players())]
    started = time.perf_counter()
    states = [game.new_initial_state() for _ in range(50)]
    for state in states:
        pyspiel.evaluate_bots(state, bots, next(seeds))
    seconds = time.perf_counter() - started
    return sum(step.player >= 0 for state in states for step in state.full_history()), seconds


def peer_python(game: pyspiel.Game) -> tuple[int, float]:
    """The same loop. Its chance nodes are uniform, so they are played in the cheapest way, as legal actions."""
    choice, started = random.choice, time.perf_counter()
    states = [game.new_initial_state() for _ in range(50)]
    for state in states:
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
    seconds = time.perf_counter() - started
    return sum(step.player >= 0 for state in states for step in state.full_history()), seconds


def rate(play: Callable[[], tuple[int, float]]) -> float:
    decisions, seconds = 0, 0.0
    while seconds < SECONDS:
        more, longer = play()
        decisions, seconds = decisions + more, seconds + longer
    return decisions / seconds


def peak_megabytes(game: str, hands: int) -> float:
    code = (
        "from baraha import arena\n"
        f"arena.run({game!r}, 'normal', 'easy', hands={hands}, seed=1)\n"
        "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    )
    return int(subprocess.check_output([sys.executable, "-c", code])) / 1024


def main() -> None:
    print(f"{'decisions a second':<24}{'Baraha':>12}{'OpenSpiel':>12}{'ratio':>8}")
    for game, name in PEERS.items():
        peer = pyspiel.load_game(name)
        for loop, ours, theirs in (("arena", baraha_arena, peer_compiled), ("Python", baraha_python, peer_python)):
            rounds = [(rate(partial(ours, game)), rate(partial(theirs, peer))) for _ in range(ROUNDS)]
            mine, other = (median(rates) for rates in zip(*rounds, strict=True))
            print(f"{f'{game}, {loop}':<24}{mine:>12,.0f}{other:>12,.0f}{mine / other:>8.2f}  ({name})")
    for game in PEERS:
        small, large = peak_megabytes(game, 100_000), peak_megabytes(game, 1_000_000)
        print(f"{game}: peak memory {small:.0f} MB over 100,000 arena hands, {large:.0f} MB over 1,000,000")


if __name__ == "__main__":
    main()

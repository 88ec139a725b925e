"""Compile the bots once, before the test processes start, so that no test waits for it and none does it twice."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

from baraha.bots.entry import load
from baraha.games import GAMES

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        list(pool.map(load, *zip(*product(GAMES, ("expert", "selfplay")), strict=True)))

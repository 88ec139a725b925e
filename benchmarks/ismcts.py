"""`expert` against OpenSpiel's IS-MCTS bot, which is given at least as much time to think.

python -m benchmarks.ismcts [SCALE]     SCALE multiplies the number of hands
"""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import baraha
import baraha.envs.openspiel
from benchmarks.intervals import with_margin

# The deals, the exploration constant in units of the reward, and the simulations for each move.
SETTINGS = {"pekwa": (100, 0.7, 20), "cuajo": (40, 200.0, 20)}


def play_deal(name: str, deal: int) -> tuple[float, list[float], list[float]]:
    """The expert's mean reward over every seating of one deal, and each bot's seconds for each real choice."""
    game = pyspiel.load_game(f"baraha_{name}")
    _deals, exploration, simulations = SETTINGS[name]
    noise = np.random.RandomState(deal)
    rival = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, noise), exploration, simulations, random_state=noise)
    rival.set_resampler(lambda state, player: state.resample_from_infostate(player, random.Random(noise.rand()).random))
    expert = baraha.bot("expert", deal)
    expert.values(baraha.new_hand(name, seed=1, dealer=0).view(0 if name == "cuajo" else 1))  # load the compiled code
    rewards, ours, theirs = [], [], []
    for side in game.rules.sides:
        state = game.new_initial_state()
        for card in baraha.new_hand(name, seed=f"ismcts{deal}").order:
            state.apply_action(card)
        while not state.is_terminal():
            seat, started, choices = state.current_player(), time.process_time(), len(state.legal_actions())
            if seat in side:
                state.apply_action(state.hand.all_moves.index(expert.choose(state.hand.view(seat))))
            else:
                state.apply_action(rival.step(state))
            if choices > 1:
                (ours if seat in side else theirs).append(time.process_time() - started)
        rewards += [state.returns()[seat] for seat in side]
    return fmean(rewards), ours, theirs


def main(scale: float = 1.0) -> None:
    for name, (deals, _exploration, simulations) in SETTINGS.items():
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play_deal, name), range(round(deals * scale))))
        rewards = [reward for reward, _ours, _theirs in results]
        ours, theirs = (1000 * fmean(seconds for result in results for seconds in result[part]) for part in (1, 2))
        unit = "cents a hand (even is 0)" if name == "cuajo" else "of the hands (even is 0.25)"
        print(
            f"{name}, {len(rewards)} deals: expert wins {with_margin(rewards, '.3f')} {unit}; "
            f"it thinks {ours:.1f} ms a choice, IS-MCTS {theirs:.1f} ms ({simulations} simulations)"
        )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

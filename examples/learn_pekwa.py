"""Learn Pekwa in a few seconds, by policy gradient in self-play on the PettingZoo environment.

The policy sees only which of the next seven cards along a row it holds, and which belong to others.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from baraha.envs.pettingzoo import env

REACH = 7
SIX = 5
table = env("pekwa")
rng = np.random.default_rng(1)


def features(cards: NDArray[Any], action: int) -> NDArray[Any]:
    suit, rank = divmod(int(action), 13)
    row = cards[13 * suit : 13 * suit + 13]
    found = np.zeros((2, REACH))
    for beyond in [row[rank + 1 :]] * (rank >= SIX) + [row[:rank][::-1]] * (rank <= SIX):
        found[:, : len(beyond)] += beyond, 1 - beyond
    return found.ravel()


def play(weights: NDArray[Any], learners: list[str]) -> tuple[dict[str, float], dict[str, NDArray[Any]]]:
    """One hand, in which the others play at random: each learner's reward, and the gradient of its choices."""
    table.reset()
    gradients = {agent: np.zeros_like(weights) for agent in learners}
    for agent in table.agent_iter():
        seen, _reward, over, _cut, _info = table.last()
        if over:
            break
        actions = np.flatnonzero(seen["action_mask"])
        choice = rng.integers(len(actions))
        if agent in learners and len(actions) > 1:
            options = np.array([features(seen["observation"][:52], action) for action in actions])
            chances = np.exp(options @ weights)
            chances /= chances.sum()
            choice = rng.choice(len(actions), p=chances)
            gradients[agent] += options[choice] - chances @ options
        table.step(actions[choice])
    return table.rewards, gradients


def win_share(weights: NDArray[Any], hands: int = 300) -> float:
    learners = table.possible_agents * (hands // 4)
    return float(np.mean([play(weights, [agent])[0][agent] for agent in learners]))


if __name__ == "__main__":
    table.reset(seed=1)
    weights = np.zeros(2 * REACH)
    for trained in (0, 500, 1000):
        for _ in range(500 if trained else 0):
            rewards, gradients = play(weights, table.possible_agents)
            weights += 0.03 * sum((rewards[agent] - 0.25) * gradient for agent, gradient in gradients.items())
        print(f"After {trained:4} hands it wins {win_share(weights):.0%} against three random players.")

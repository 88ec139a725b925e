"""Both games as PettingZoo AEC environments. One episode is one hand."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from baraha.core.deal import Seed
from baraha.core.errors import BadOption, IllegalMove, quoted, suggestion
from baraha.core.i18n import _
from baraha.core.rules import whole_number
from baraha.envs import encoding
from baraha.games import find_game

_RENDER_MODES = ["ansi", "human"]


class BarahaEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` sits in seat N. `hand` is the hand in play, whose views `baraha.bot` can answer."""

    def __init__(self, game: str, render_mode: str | None = None, dealer: int = 0, **options: object) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            hint = suggestion(render_mode, _RENDER_MODES)
            raise BadOption(
                _("{option} cannot be {value}.", option="render_mode", value=quoted(render_mode)) + " " + hint
            )
        self.game = find_game(game)
        self.rules = self.game.rules(options)
        self.dealer = self.rules.check_seat(dealer)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"baraha_{self.game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.seats)]
        adapter = encoding.adapter(self.game.name)
        self._actions: int = adapter.ACTIONS
        ceilings = encoding.ceilings(adapter.parts(self.rules))
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, ceilings, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seed: Seed = None
        self._episode = 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. A seed also settles later resets that give none. `options` may hold a `deal` or a `dealer`."""
        self._seed, self._episode = (self._seed, self._episode + 1) if seed is None else (seed, 0)
        shuffle = f"{self._seed}/{self._episode}" if self._episode and self._seed is not None else self._seed
        options = options or {}
        self.hand = self.game.new_hand(self.rules, options.get("dealer", self.dealer), shuffle, options.get("deal"))
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._settle()

    def step(self, action: int | None) -> None:
        """Play an action. An illegal one raises `IllegalMove` with the reason, and changes nothing."""
        if self.hand.is_over:
            self._was_dead_step(action)
            return
        number = whole_number(action)
        if number is None or not 0 <= number < self._actions:
            raise IllegalMove(_("An action is a number from 0 to {last}.", last=self._actions - 1))
        self.hand.play(self.hand.all_moves[number])
        self._settle()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._actions, np.int8)
        if seat == self.hand.to_move:
            mask[encoding.legal_actions(self.hand)] = 1
        return {"observation": encoding.observation(self.hand.view(seat)), "action_mask": mask}

    def render(self) -> str | None:
        """What the seat to move sees."""
        text = encoding.describe(self.hand.view(self.hand.to_move), history=False)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _settle(self) -> None:
        self.agent_selection = self.possible_agents[self.hand.to_move or 0]
        self.terminations = dict.fromkeys(self.agents, self.hand.is_over)
        self.rewards = dict(zip(self.agents, encoding.rewards(self.hand, self.rules), strict=True))
        self._cumulative_rewards = dict(self.rewards)  # the only reward comes at the end


def env(game: str, **options: Any) -> Any:
    """An AEC environment. `options` are `render_mode`, `dealer` and the game's house rules."""
    return OrderEnforcingWrapper(BarahaEnv(game, **options))

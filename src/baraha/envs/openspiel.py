"""Importing this registers `baraha_cuajo` and `baraha_pekwa` with OpenSpiel. One game is one hand."""

import math
import random
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyspiel

from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.rules import Rules
from baraha.envs import encoding
from baraha.games import GAMES


class BarahaState(pyspiel.State):  # type: ignore[misc]
    """Chance lays the pack out card by card, and then the hand is played."""

    def __init__(self, game: "BarahaGame") -> None:
        super().__init__(game)
        self.order: list[int] = []
        self.hand: Hand | None = None

    def current_player(self) -> Any:
        if self.hand is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.hand.is_over else self.hand.to_move

    def chance_outcomes(self) -> list[tuple[int, float]]:
        pack = self.get_game().game.pack
        left = [pack.copies] * len(pack.cards)
        for card in self.order:
            left[card] -= 1
        return [(card, copies / (pack.size - len(self.order))) for card, copies in enumerate(left) if copies]

    def _legal_actions(self, player: int) -> list[int]:
        return encoding.legal_actions(self.hand) if self.hand else []

    def _apply_action(self, action: int) -> None:
        if self.hand:
            self.hand.play(self.hand.all_moves[action])
            return
        self.order.append(action)
        spiel = self.get_game()
        if len(self.order) == spiel.game.pack.size:
            self.hand = spiel.game.hand_type(spiel.rules, spiel.dealer, self.order)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {self.get_game().game.pack.cards[action]}"
        return self.hand.all_moves[action] if self.hand else f"move {action}"

    def is_terminal(self) -> bool:
        return self.hand is not None and self.hand.is_over

    def returns(self) -> list[float]:
        return encoding.rewards(self.hand, self.get_game().rules)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that `player` cannot tell from this one, made from that player's view alone."""
        if self.hand is None or self.hand.is_over:
            return self.clone()
        hand = encoding.adapter(self.hand.game).resample(self.hand.view(player), random.Random(sampler()))
        state = self.get_game().new_initial_state()
        for action in (*hand.order, *map(hand.all_moves.index, hand.moves)):
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        return (
            " ".join(self.get_game().game.pack.texts(self.order))
            + "\n"
            + ", ".join(self.hand.moves if self.hand else ())
        )


class BarahaObserver:
    """A seat's view. With perfect recall, its text has every event too."""

    def __init__(self, game: "BarahaGame", perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.dict = {}
        parts = {} if perfect_recall else encoding.adapter(game.game.name).parts(game.rules)
        values = np.zeros(sum(math.prod(part.shape) for part in parts.values()), np.float32)
        self.tensor = None if perfect_recall else values
        for name, part in parts.items():
            piece, values = np.split(values, [math.prod(part.shape)])
            self.dict[name] = piece.reshape(part.shape)

    def set_from(self, state: BarahaState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = encoding.observation(state.hand.view(player)) if state.hand else 0

    def string_from(self, state: BarahaState, player: int) -> str:
        return encoding.describe(state.hand.view(player), self.perfect_recall) if state.hand else f"seat: {player}"


class BarahaGame(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are `preset`, `dealer` and the house rules."""

    game: Game[Rules, Hand]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        # OpenSpiel fills in every default, and those must not undo a preset.
        defaults = _parameters(self.game)
        options = {name: value for name, value in (params or {}).items() if value != defaults.get(name)}
        dealer = options.pop("dealer", 0)
        self.rules = self.game.rules(options)
        self.dealer = self.rules.check_seat(dealer)
        adapter = encoding.adapter(self.game.name)
        least, most, total = adapter.reward_range(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=adapter.ACTIONS,
            max_chance_outcomes=len(self.game.pack.cards),
            num_players=self.rules.seats,
            min_utility=least,
            max_utility=most,
            utility_sum=total,
            max_game_length=adapter.MAX_MOVES,
        )
        super().__init__(_game_type(self.game, total), info, dict(params or {}))

    def new_initial_state(self) -> BarahaState:
        return BarahaState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.game.pack.size

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> BarahaObserver:
        one_seat = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (iig_obs_type and not (iig_obs_type.public_info and iig_obs_type.private_info == one_seat)):
            raise ValueError("The only observation is one seat's view, and it takes no parameters.")
        return BarahaObserver(self, bool(iig_obs_type and iig_obs_type.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.game.name, self.get_parameters())


def _load(name: str, params: dict[str, Any]) -> Any:
    return pyspiel.load_game(f"baraha_{name}", params)


def _parameters(game: Game[Rules, Hand]) -> dict[str, Any]:
    options = {name: "none" if value is None else value for name, value in game.rules({}).options().items()}
    return {"preset": "standard", "dealer": 0, **options}


def _game_type(game: Game[Rules, Hand], total: float | None) -> Any:
    kinds = pyspiel.GameType
    seats = next((list(option.choices) for option in game.options if option.name == "players"), [game.rules({}).seats])
    utility = {None: kinds.Utility.GENERAL_SUM, 0: kinds.Utility.ZERO_SUM}.get(total, kinds.Utility.CONSTANT_SUM)  # type: ignore[arg-type]
    return kinds(
        short_name=f"baraha_{game.name}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


for _game in GAMES.values():
    _total = encoding.adapter(_game.name).reward_range(_game.rules({}))[2]
    pyspiel.register_game(_game_type(_game, _total), type(f"Baraha{_game.title}", (BarahaGame,), {"game": _game}))

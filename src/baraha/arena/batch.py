"""A batch of deals: the unit of work that any thread, process or machine can play alone."""

import copy
import inspect
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from baraha.arena.report import Tally
from baraha.bots import LEVELS, LevelBot, entry
from baraha.bots import outcomes as out
from baraha.bots.levels import module_of
from baraha.bots.noise import mix, shuffle_pack
from baraha.core.errors import BadOption, quoted
from baraha.core.i18n import _
from baraha.core.kernel import NONE
from baraha.core.rules import Rules
from baraha.core.views import Bot
from baraha.games import GAMES

Player: TypeAlias = str | Bot | Callable[[], Bot]
"""A level's name, a bot, or a class or function that makes one."""


@dataclass(frozen=True)
class Batch:
    """Deals `first` to `first + deals`, each played once with A on each side in turn and B in all the other seats."""

    game: str
    rules: Rules
    a: Player
    b: Player
    seed: int
    first: int = 0
    deals: int = 0

    @property
    def is_compiled(self) -> bool:
        """Whether both players are kernels, so that whole hands can be played without Python."""
        return all(player in LEVELS and player != "expert" for player in (self.a, self.b))

    def load(self) -> None:
        """Have the compiled code ready, so that it is not timed as play."""
        if self.is_compiled:
            entry.load(self.game, "selfplay")
        elif any(getattr(player, "level", player) == "expert" for player in (self.a, self.b)):
            entry.load(self.game, "expert")

    def play(self) -> Tally:
        self.load()
        started = time.time()
        outcomes = self.play_compiled() if self.is_compiled else self.play_by_views()
        return Tally.of(outcomes, self.rules, len(module_of(self.game, "selfplay").WAYS), started)

    def play_compiled(self) -> NDArray[np.int64]:
        selfplay, outcomes = module_of(self.game, "selfplay"), self._blank()
        seatings: Any = self._seatings()
        levels = np.array([[LEVELS.index(bot.level) for bot in bots] for bots in seatings], np.int64)
        keys = np.array([[bot.key for bot in bots] for bots in seatings], np.int64)
        state, work = np.array(selfplay.new_state(self.rules), np.int64), np.zeros(selfplay.WORK, np.int64)
        selfplay.play_deals(state, levels, keys, self.seed, self.first, work, outcomes)
        return outcomes

    def play_by_views(self) -> NDArray[np.int64]:
        game, outcomes, seatings = GAMES[self.game], self._blank(), self._seatings()
        for row, outcome in enumerate(outcomes):
            deal, seating = divmod(row, len(seatings))
            order = [0] * game.pack.size
            shuffle_pack(order, game.pack.copies, self.seed, self.first + deal)
            hand = game.hand_type(self.rules, 0, order)
            while (seat := hand.to_move) is not None:
                hand.play(seatings[seating][seat].choose(hand.view(seat)))
            assert hand.result
            won = hand.result.winner is not None
            outcome[out.WINNER] = hand.result.winner if won else NONE
            outcome[out.DECISIONS] = len(hand.moves)
            outcome[out.WAY] = module_of(self.game, "selfplay").way_of(hand) if won else 0
            outcome[out.SCORES :] = hand.result.scores
        return outcomes

    def _blank(self) -> NDArray[np.int64]:
        return np.zeros((self.deals * len(self.rules.sides), out.SCORES + self.rules.seats), np.int64)

    def _seatings(self) -> Sequence[Sequence[Bot]]:
        seats = range(self.rules.seats)
        a, b = ([self._seat(player, 2 * seat + role) for seat in seats] for role, player in enumerate((self.a, self.b)))
        return [[a[seat] if seat in side else b[seat] for seat in seats] for side in self.rules.sides]

    def _seat(self, player: Player, number: int) -> Bot:
        """A bot of its own for each seat of each batch, so that it neither sees other seats nor depends on `jobs`."""
        return LevelBot(player, mix(self.seed, number)) if isinstance(player, str) else own_bot(player)


def own_bot(player: Any) -> Bot:
    """A copy of a user's bot, or a new one from its class or function."""
    made: Any = None
    if hasattr(player, "choose") and not isinstance(player, type):
        made = copy.deepcopy(player)
    elif _needs_no_arguments(player):
        made = player()
    if not hasattr(made, "choose"):
        message = _(
            "A bot has a method choose(view), or is made by a class or function without arguments. {value} is neither.",
            value=quoted(getattr(player, "__name__", player)),
        )
        raise BadOption(message)
    return cast(Bot, made)


def _needs_no_arguments(maker: Any) -> bool:
    try:
        inspect.signature(maker).bind()
    except (TypeError, ValueError):
        return False
    return True

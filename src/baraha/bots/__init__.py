"""Computer players. Each game's bots are the package `baraha.bots.GAME`."""

from baraha.bots.entry import is_warm, warm_up
from baraha.bots.levels import LEVELS, LevelBot, Value, bot

__all__ = ["LEVELS", "LevelBot", "Value", "bot", "is_warm", "warm_up"]

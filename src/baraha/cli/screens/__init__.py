"""How each game looks in the terminal. A screen is given views, so it cannot show what a seat may not see."""

from collections.abc import Sequence
from typing import Any

from baraha.cli.screens.base import Choice, Screen
from baraha.cli.screens.cuajo import CuajoScreen
from baraha.cli.screens.pekwa import PekwaScreen
from baraha.core.hand import Hand

__all__ = ["AnyScreen", "Choice", "screen_for"]

AnyScreen = Screen[Any]

_SCREENS: dict[str, type[AnyScreen]] = {"cuajo": CuajoScreen, "pekwa": PekwaScreen}


def screen_for(hand: Hand, names: Sequence[str]) -> AnyScreen:
    """The screen for a hand's game, with a name for each seat as users wrote it."""
    return _SCREENS[hand.game](names)

"""What the board draws. The browser knows no rules, so a scene spells out all that follows from them.

Each game has one module here, named after it. `static/board/types.js` describes the same values for the browser.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import cast

from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.games import GAMES
from baraha.web.scenes.common import Beat, Scene, Stage

__all__ = ["Beat", "Scene", "beats", "scene"]


@cache
def _stage(game: str) -> Stage:
    return cast(Stage, import_module(f"{__name__}.{game}"))


def scene(hand: Hand, seat: int | None, all_open: bool = False) -> Scene:
    """The table as a seat or an onlooker (None) sees it, in the language in force.

    Everyone's cards are in it once the hand is over, or with `all_open`, which is for replays and lessons.
    """
    stage = _stage(hand.game)
    is_open = all_open or hand.is_over
    hands = tuple(stage.groups(hand.view(other)) for other in range(hand.rules.seats)) if is_open else None
    return stage.scene(hand.view(seat), hands)


def beats(hand: Hand, seat: int | None, start: int, names: Sequence[str]) -> list[Beat]:
    """What a seat saw happen from event number `start`, each with its sentence."""
    narrate, unspoken = GAMES[hand.game].narrate, _stage(hand.game).UNSPOKEN
    return [
        Beat(event.kind, event.seat, narrate(event, _("You") if event.seat == seat else names[event.seat]), event.card)
        for event in hand.events(seat, start)
        if event.seat == seat or event.kind not in unspoken
    ]

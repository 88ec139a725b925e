"""Pekwa's scene."""

from functools import cache

from baraha.core.cards import Card
from baraha.pekwa import PACK, PekwaView
from baraha.pekwa.kernel import row_card
from baraha.web.scenes.common import Group, Hands, Scene, common

UNSPOKEN = ()


class PekwaScene(Scene, frozen=True):
    ranks: tuple[str, ...]
    """The ranks of a row, from its low end."""
    start: str
    played: tuple[Card, ...]
    open_cards: tuple[Card, ...]
    passes: tuple[int, ...]
    scoring: str


@cache
def _ranks(ace_high: bool) -> tuple[str, ...]:
    return tuple(PACK.cards[row_card(0, place, ace_high)][:-1] for place in range(len(PACK.ranks)))


def groups(view: PekwaView) -> tuple[Group, ...]:
    return (Group(view.cards),) if view.cards else ()


def scene(view: PekwaView, hands: Hands) -> PekwaScene:
    rules = view.rules
    return PekwaScene(  # type: ignore[misc]
        *common(view, PACK, view.to_move),
        groups=groups(view),
        hands=hands,
        ranks=_ranks(rules.ace_high),
        start=str(rules.start_rank),
        played=view.played,
        open_cards=view.open_cards,
        passes=view.passes,
        scoring=rules.scoring,
    )

"""Cuajo's scene."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from baraha import cuajo
from baraha.core.cards import Card
from baraha.core.i18n import Voice, voice
from baraha.cuajo import PACK, CuajoView, Score, holding
from baraha.cuajo.analysis import waits_of
from baraha.cuajo.grouping import group
from baraha.web.scenes.common import Group, Hands, Scene, common

UNSPOKEN = ("pass",)
"""Another seat's pass would tell who was asked about a shown card, and when."""


class Line(msgspec.Struct, frozen=True):
    label: str
    cents: int
    cards: tuple[Card, ...]


class Payment(msgspec.Struct, frozen=True):
    """What each opponent pays at the win."""

    total: int
    lines: tuple[Line, ...]
    bounit: Card
    source: str
    extra: tuple[Card, ...]


class CuajoScene(Scene, frozen=True):
    """Fields that share a name with one of `CuajoView` mean the same."""

    phase: str
    sowee: Card
    stock: int
    cover: Card | None
    secret_counts: tuple[int, ...]
    discards: tuple[tuple[Card, ...], ...]
    last_discard: Card | None
    received: Card | None
    purro: tuple[bool, ...]
    penalties: tuple[int, ...]
    money: tuple[int, ...]
    currency: str
    secret_price: int
    waits: tuple[Card, ...]
    purro_discards: dict[Card, tuple[Card, ...]]
    """The legal discards after which this seat is purro, each with its waits."""
    payment: Payment | None


def _labelled(found: Iterable[cuajo.Group]) -> tuple[Group, ...]:
    return tuple(Group(each.cards, each.label, each.complete, each.laid) for each in found)


@lru_cache(maxsize=8192)
def _arranged(cards: tuple[int, ...], _spoken: Voice) -> tuple[tuple[Group, ...], tuple[Card, ...]]:
    """The groups and waits of a holding, which stays the same through three other turns."""
    held = list(cards)
    return _labelled(group(held)), waits_of(held) if held[holding.GAP] else ()


def _own(view: CuajoView) -> tuple[tuple[Group, ...], tuple[Card, ...]]:
    if view.seat is None:
        return (), ()
    if view.result and view.result.payment and view.result.winner == view.seat:
        return _labelled(view.result.payment.groups), ()
    return _arranged(tuple(view.holding()), voice.get())


def groups(view: CuajoView) -> tuple[Group, ...]:
    return _own(view)[0]


def _purro_discards(view: CuajoView) -> dict[Card, tuple[Card, ...]]:
    if view.seat is None or view.phase != "discard" or not view.legal_moves or view.penalties[view.seat] > 1:
        return {}
    held = view.holding()
    if holding.distance(held, 0) > 1:
        return {}
    found = {}
    for verb, _space, card in (move.partition(" ") for move in view.legal_moves):
        if verb == "discard":
            holding.add(held, 0, PACK.numbers[card], -1)
            if waits := waits_of(held):
                found[card] = waits
            holding.add(held, 0, PACK.numbers[card], 1)
    return found


def _payment(score: Score) -> Payment:
    lines = tuple(Line(line.label, line.cents, line.cards) for line in score.lines)
    return Payment(score.total, lines, score.bounit, score.source, score.extra)


def scene(view: CuajoView, hands: Hands) -> CuajoScene:
    own, waits = _own(view)
    return CuajoScene(  # type: ignore[misc]
        *common(view, PACK, None if view.result else view.turn),
        groups=own,
        hands=hands,
        phase=view.phase,
        sowee=view.sowee,
        stock=view.stock,
        cover=view.cover,
        secret_counts=view.secret_counts,
        discards=view.discards,
        last_discard=view.last_discard,
        received=view.received,
        purro=view.purro,
        penalties=view.penalties,
        money=view.money,
        currency=view.rules.currency,
        secret_price=view.rules.secret,
        waits=waits,
        purro_discards=_purro_discards(view),
        payment=_payment(view.result.payment) if view.result and view.result.payment else None,
    )

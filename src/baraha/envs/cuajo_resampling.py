"""Inventing a whole hand of Cuajo, deal and moves, that gives a seat the view it has.

The other seats' cards must explain every discard, secret and purro call since the deal. They are found by local search,
so any such hand can come up, but they are not all equally likely.
"""

import math
import random
from dataclasses import dataclass, field
from functools import lru_cache

from baraha.core.errors import IllegalMove
from baraha.core.hand import Hand
from baraha.core.kernel import NONE
from baraha.core.views import Event
from baraha.cuajo import GAME, PACK, CuajoView, holding
from baraha.cuajo.cards import KINDS
from baraha.cuajo.loading import new_holding

_STEPS = 3000
_TEMPERATURE = 0.25
"""How readily the search accepts a change for the worse, which gets it out of dead ends."""


@dataclass
class _Slot:
    """One card that came to a seat: dealt (before event 0), drawn or taken."""

    came: int
    card: int = NONE
    left: int | None = None
    """The event at which it was discarded or laid."""
    hidden: bool = True
    """Whether it came unseen."""

    @property
    def free(self) -> bool:
        """Whether the search may change the card."""
        return self.hidden and self.left is None


@dataclass(eq=False)
class _Story:
    """A seat's cards through the hand, and the events after which it was, or was not, found to have a wait."""

    slots: list[_Slot]
    verdicts: dict[int, bool] = field(default_factory=dict)
    misses: dict[int, int] = field(default_factory=dict)
    """For a verdict of purro, the card that the seat next received, which did not complete the hand."""
    secrets: dict[int, int] = field(default_factory=dict)


class _Impossible(Exception):
    """The choices made so far cannot explain the view."""


def resample(view: CuajoView, rng: random.Random) -> Hand:
    """A hand that gives this seat the same view. The hand must not be over."""
    while True:
        try:
            hand = _attempt(view, rng)
        except (_Impossible, IllegalMove):
            continue
        if hand.view(view.seat) == view:
            return hand


def _attempt(view: CuajoView, rng: random.Random) -> Hand:
    triple = PACK.numbers[view.sowee] if view.rules.sowee_secret else NONE
    pool = [card for card, copies in enumerate(view.unseen()) for _copy in range(copies)]
    stories = [_tell(view, seat, triple, pool, rng) for seat in range(4)]
    rng.shuffle(pool)
    for seat, story in enumerate(stories):
        cards = [PACK.numbers[card] for card in view.cards] if seat == view.seat else pool
        if seat == view.seat:
            for slot in story.slots:
                if slot.left is None and not slot.free:
                    cards.remove(slot.card)
        for slot in story.slots:
            if slot.free:
                slot.card = cards.pop()
    others = [story for seat, story in enumerate(stories) if seat != view.seat]
    stock = _Story([_Slot(-1, card) for card in pool])
    _repair(others, stock, triple, rng)
    return _replay(view, stories, triple, [slot.card for slot in stock.slots], rng)


def _tell(view: CuajoView, seat: int, triple: int, pool: list[int], rng: random.Random) -> _Story:
    """Give a seat the cards that it is known to have had, each arriving at some time before it left."""
    story = _Story([_Slot(-1) for _card in range(15 + (seat == view.dealer))])
    events = view.events
    purro, penalised = False, False
    if seat != view.dealer:
        purro = Event("purro", seat) in events[: next((n for n, e in enumerate(events) if e.kind != "purro"), None)]
        story.verdicts[-1] = purro
    for number, event in enumerate(events):
        if event.seat != seat:
            continue
        card = PACK.numbers.get(event.card or "", NONE)
        if event.kind in ("draw", "show", "take"):
            story.slots.append(_Slot(number, card, hidden=card == NONE))
            if purro:
                story.misses[max(story.verdicts)] = card
        elif event.kind == "secret":
            hidden = card == NONE
            story.secrets[number] = card = _any_secret(story, triple, pool, rng) if hidden else card
            for _copy in range(3 if card == triple else 4):
                if _let_go(story, card, number, rng) and hidden:
                    pool.remove(card)
        elif event.kind == "discard":
            _let_go(story, card, number, rng)
            calls = [after.kind for after in events[number + 1 : number + 3] if after.seat == seat]
            penalised = penalised and "served" not in calls
            purro = "purro" in calls or (purro and "rescind" not in calls)
            if not penalised:
                story.verdicts[number] = purro
            penalised = penalised or "rescind" in calls
    return story


def _any_secret(story: _Story, triple: int, pool: list[int], rng: random.Random) -> int:
    within_reach = pool + [slot.card for slot in story.slots if slot.left is None]
    choices = [card for card in range(KINDS) if within_reach.count(card) >= (3 if card == triple else 4)]
    if not choices:
        raise _Impossible
    return rng.choice(choices)


def _let_go(story: _Story, card: int, number: int, rng: random.Random) -> bool:
    """Part with a card: one known to be held, or else a free slot's. Says whether it took a free slot."""
    held = [slot for slot in story.slots if slot.left is None]
    choices = [slot for slot in held if slot.card == card] or [slot for slot in held if slot.free]
    if not choices:
        raise _Impossible
    # A purro player usually throws away what was just drawn; anything else would need a second hand with a wait.
    slot = choices[-1] if rng.random() < 0.5 else rng.choice(choices)
    was_free = slot.free
    slot.card, slot.left = card, number
    return was_free


@lru_cache(maxsize=1 << 14)
def _fault(held: tuple[int, ...], laid: tuple[int, ...], triple: int, purro: bool, miss: int) -> int:
    """How many cards a holding is from agreeing with its verdict."""
    cards = new_holding(held, laid, triple)
    if not purro:
        return int(holding.has_wait(cards, 0))
    return holding.distance(cards, 0) - 1 or int(miss != NONE and holding.completes(cards, 0, miss))


def _faults(story: _Story, triple: int) -> dict[tuple[tuple[int, ...], tuple[int, ...]], int]:
    """The holdings that disagree with their verdicts, held and laid, and by how much."""
    found = {}
    for number, purro in story.verdicts.items():
        held = [slot.card for slot in story.slots if slot.came <= number and (slot.left is None or slot.left > number)]
        cards = tuple(sorted(held)), tuple(card for when, card in story.secrets.items() if when <= number)
        if fault := _fault(*cards, triple, purro, story.misses.get(number, NONE)):
            found[cards] = fault
    return found


def _repair(stories: list[_Story], stock: _Story, triple: int, rng: random.Random) -> None:
    """Swap hidden cards, or the times at which they came, until every purro call is explained (Metropolis)."""
    free = [(story, slot) for story in (*stories, stock) for slot in story.slots if slot.free]
    faults = {story: _faults(story, triple) for story in (*stories, stock)}
    for _step in range(_STEPS):
        wrong = [story for story in stories if faults[story]]
        if not wrong:
            return
        story = rng.choice(wrong)
        if rng.random() < 0.2:
            partner, part = story, "came"
            one, other = rng.sample([slot for slot in story.slots if slot.hidden], 2)
            if any(a.left is not None and a.left < b.came for a, b in ((one, other), (other, one))):
                continue
        else:
            part, own = "card", [slot for slot in story.slots if slot.free]
            wanted = _useful(*rng.choice(list(faults[story])), triple) if rng.random() < 0.7 else -1
            choices = [(owner, slot) for owner, slot in free if wanted >> slot.card & 1]
            if not own or not choices:
                continue
            one, (partner, other) = rng.choice(own), rng.choice(choices)
        _swap(one, other, part)
        now = {each: _faults(each, triple) for each in {story, partner}}
        loss = sum(sum(now[each].values()) - sum(faults[each].values()) for each in now)
        if loss <= 0 or rng.random() < math.exp(-loss / _TEMPERATURE):
            faults |= now
        else:
            _swap(one, other, part)
    raise _Impossible


@lru_cache(maxsize=1 << 10)
def _useful(held: tuple[int, ...], laid: tuple[int, ...], triple: int) -> int:
    return holding.useful(new_holding(held, laid, triple), 0)


def _swap(one: _Slot, other: _Slot, part: str) -> None:
    first = getattr(one, part)
    setattr(one, part, getattr(other, part))
    setattr(other, part, first)


def _replay(view: CuajoView, stories: list[_Story], triple: int, pool: list[int], rng: random.Random) -> Hand:
    came = {slot.came: slot.card for story in stories for slot in story.slots}
    drawn = [came[number] for number, event in enumerate(view.events) if event.kind in ("draw", "show")]
    rng.shuffle(pool)
    deal = {
        "hands": [PACK.texts(slot.card for slot in story.slots if slot.came < 0) for story in stories],
        "sowee": view.sowee,
        "stock": PACK.texts(drawn + pool),
    }
    hand = GAME.new_hand(view.rules, view.dealer, deal=deal)
    for number, event in enumerate(view.events):
        if event.kind == "secret":
            move = f"secret {PACK.cards[stories[event.seat].secrets[number]]}"
            if stories[event.seat].secrets[number] == triple:
                move += " " + (event.cover or rng.choice(hand.cards(event.seat) or (view.sowee,)))
            hand.play(move)
        elif event.kind in ("draw", "show", "take", "pass", "discard"):
            hand.play(f"discard {event.card}" if event.kind == "discard" else event.kind.replace("show", "draw"))
    return hand

"""Inventing a whole hand of Cuajo, deal and moves, that gives a seat the view it has.

The other seats' cards must explain every discard, secret and purro call since the deal. They are found by local search,
so any such hand can come up, but they are not all equally likely.
"""

import random
from dataclasses import dataclass, field

from baraha.core.errors import IllegalMove
from baraha.core.hand import Hand
from baraha.core.kernel import NONE, bits
from baraha.core.views import Event
from baraha.cuajo import GAME, PACK, CuajoView, holding
from baraha.cuajo.cards import KINDS
from baraha.cuajo.loading import new_holding

_STEPS = 40


@dataclass
class _Slot:
    """One card that came to a seat: dealt (before event 0), drawn or taken."""

    came: int
    card: int = NONE
    left: int | None = None
    """The event at which it was discarded or laid."""
    free: bool = True
    """Whether the search may change the card."""


@dataclass
class _Story:
    """A seat's cards through the hand, and the events after which it was, or was not, found to have a wait."""

    slots: list[_Slot]
    verdicts: list[tuple[int, bool]] = field(default_factory=list)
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
    for story in rng.sample(others, len(others)):
        spare = [slot for other in others if other is not story for slot in other.slots if slot.free]
        stock = [_Slot(0, card) for card in pool]
        _repair(story, triple, stock + spare, rng)
        pool = [slot.card for slot in stock]
        for slot in story.slots:
            slot.free = slot.free and not any(purro for _number, purro in story.verdicts)
    return _replay(view, stories, triple, pool, rng)


def _tell(view: CuajoView, seat: int, triple: int, pool: list[int], rng: random.Random) -> _Story:
    """Give a seat the cards that it is known to have had, each arriving at some time before it left."""
    story = _Story([_Slot(-1) for _card in range(15 + (seat == view.dealer))])
    events = view.events
    purro, penalised = False, False
    if seat != view.dealer:
        purro = Event("purro", seat) in events[: next((n for n, e in enumerate(events) if e.kind != "purro"), None)]
        story.verdicts.append((-1, purro))
    for number, event in enumerate(events):
        if event.seat != seat:
            continue
        card = PACK.numbers.get(event.card or "", NONE)
        if event.kind in ("draw", "show", "take"):
            story.slots.append(_Slot(number, card, free=card == NONE))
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
                story.verdicts.append((number, purro))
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
    slot.card, slot.left, slot.free = card, number, False
    return was_free


def _faults(story: _Story, triple: int) -> tuple[int, list[list[int]]]:
    """How many cards the story is from agreeing with its verdicts, and the holdings that lack a wait."""
    total, short = 0, []
    for number, purro in story.verdicts:
        held = [slot.card for slot in story.slots if slot.came <= number and (slot.left is None or slot.left > number)]
        cards = new_holding(held, [card for when, card in story.secrets.items() if when <= number], triple)
        if holding.has_wait(cards, 0) != purro:
            total += holding.distance(cards, 0) - 1 if purro else 1
            short += [cards] * purro
    return total, short


def _repair(story: _Story, triple: int, spare: list[_Slot], rng: random.Random) -> None:
    """Swap the seat's free cards with spare ones until its purro calls are explained."""
    faults, short = _faults(story, triple)
    own = [slot for slot in story.slots if slot.free]
    for _step in range(_STEPS):
        if not faults:
            return
        wanted = list(bits(holding.useful(rng.choice(short), 0))) if short and rng.random() < 0.8 else range(KINDS)
        choices = [slot for slot in spare + own if slot.card in wanted]
        if not choices:
            break
        other, best = rng.choice(choices), None
        for slot in rng.sample(own, len(own)):
            slot.card, other.card = other.card, slot.card
            now, now_short = _faults(story, triple)
            slot.card, other.card = other.card, slot.card
            if now <= faults:
                best, improved, faults, short = slot, now < faults, now, now_short
                if improved:
                    break
        if best:
            best.card, other.card = other.card, best.card
    if faults:
        raise _Impossible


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

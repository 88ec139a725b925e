"""From rules and cards as people give them to the kernel's arrays, and back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from baraha.core.cards import Card, Cards
from baraha.core.errors import BadHand
from baraha.core.i18n import _
from baraha.core.kernel import NONE, Ints, bits
from baraha.core.rules import read_options
from baraha.cuajo import holding
from baraha.cuajo import state as s
from baraha.cuajo.cards import PACK
from baraha.cuajo.rules import OPTIONS, PRESETS, CuajoRules


def read_rules(options: Mapping[str, object]) -> CuajoRules:
    return CuajoRules(**read_options(options, OPTIONS, PRESETS)) if options else CuajoRules()  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _blank_state(rules: CuajoRules) -> tuple[int, ...]:
    state = [0] * s.SIZE
    state[s.PARTNERS] = int(rules.partners)
    state[s.GO_WITH_SEQUENCE] = int(rules.go_with == "sequence")
    state[s.EXTRA_DRAWS] = rules.extra_draws
    state[s.SOWEE_SECRET] = int(rules.sowee_secret)
    state[s.PRICES : s.MONEY] = [getattr(rules, name) for name in s.PRICE_NAMES]
    return tuple(state)


def new_state(rules: CuajoRules) -> list[int]:
    """A kernel state that knows the rules and has no cards yet."""
    return list(_blank_state(rules))


def new_holding(held: Iterable[int], laid: Iterable[int], triple: int) -> list[int]:
    """A holding, at place 0, of cards that are known to be possible."""
    cards = [0] * holding.SIZE
    holding.clear(cards, 0, triple)
    for card in laid:
        holding.add(cards, 0, card, holding.secret_size(cards, 0, card))
        holding.lay(cards, 0, card)
    for card in held:
        holding.add(cards, 0, card, 1)
    return cards


def read_holding(
    cards: Cards, secrets: Cards, sowee: int, rules: CuajoRules, sizes: Sequence[int], elsewhere: Sequence[int] = ()
) -> list[int]:
    """Check a typed hand against its allowed `sizes`, and against the sowee and other cards seen `elsewhere`."""
    held, laid = PACK.read(cards), PACK.read(secrets)
    triple = sowee if rules.sowee_secret else NONE
    owned = held + [card for card in laid for _copy in range(3 if card == triple else 4)]
    for card, copies in Counter([*owned, *elsewhere, sowee]).items():
        if copies > PACK.copies:
            facts = {"card": PACK.name(PACK.cards[card]), "copies": copies}
            if card == sowee:
                raise BadHand(_("With the sowee, that is {copies} copies of the {card}; the pack has four.", **facts))
            raise BadHand(_("That is {copies} copies of the {card}; the pack has four.", **facts))
    if len(owned) not in sizes:
        facts = {"due": sizes[0], "most": sizes[-1], "given": len(owned)}
        if len(sizes) == 1:
            raise BadHand(_("This needs {due} cards, counting laid secrets, and there are {given}.", **facts))
        raise BadHand(_("A hand has {due} or {most} cards, counting laid secrets, and there are {given}.", **facts))
    return new_holding(held, laid, triple)


def held_cards(cards: Ints, at: int) -> tuple[Card, ...]:
    """The cards of a holding that are not laid, in pack order."""
    present = bits(cards[at + holding.PRESENT])
    return tuple([PACK.cards[card] for card in present for _copy in range(holding.count(cards, at, card))])


def laid_cards(cards: Ints, at: int) -> tuple[Card, ...]:
    """One card for each laid secret."""
    return PACK.texts(bits(cards[at + holding.LAID]))

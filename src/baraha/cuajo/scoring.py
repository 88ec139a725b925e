"""The payment for a winning hand, line by line."""

import msgspec

from baraha.core.cards import Card, Cards, tidy
from baraha.core.errors import BadHand, BadOption, quoted, suggestion
from baraha.core.i18n import _
from baraha.core.kernel import bits
from baraha.cuajo import holding, payment
from baraha.cuajo import state as s
from baraha.cuajo.cards import KINDS, KING_OF_COINS, KINGS, NOT_KINGS, PACK
from baraha.cuajo.grouping import Group, group, secret_of, sequence_with
from baraha.cuajo.loading import new_state, read_holding, read_rules
from baraha.cuajo.rules import OPTIONS

SOURCES = ("stock", "discard", "claim")
_LABELS = {option.name: option.label for option in OPTIONS}


class Line(msgspec.Struct, frozen=True):
    """One part of a payment. `kind` is the name of its price, and `cards` are those that earn it."""

    kind: str
    cents: int
    cards: tuple[Card, ...]

    @property
    def label(self) -> str:
        return _(_LABELS[self.kind])


class Score(msgspec.Struct, frozen=True):
    """What each opponent pays at the win. Secrets laid earlier were paid then, and are not in it."""

    total: int
    lines: tuple[Line, ...]
    groups: tuple[Group, ...]
    """The split that pays most."""
    bounit: Card
    source: str
    extra: tuple[Card, ...]
    """The extra draws that the rules turned up."""


def score(
    cards: Cards, *, sowee: Card, bounit: Card, source: str, secrets: Cards = (), extra: Cards = (), **options: object
) -> Score:
    """Price a winning hand.

    `cards` are those not laid as secrets, with the bounit. `source` is `stock`, `discard` or `claim`. `extra` is the
    top of the stock; the rules decide how many of those cards are turned up.
    """
    rules = read_rules(options)
    if not isinstance(source, str) or tidy(source) not in SOURCES:
        hint = suggestion(source, SOURCES)
        raise BadOption(_("A bounit cannot come from {source}.", source=quoted(source)) + " " + hint)
    state = new_state(rules)
    state[s.SOWEE], state[s.CARD] = PACK.read_one(sowee), PACK.read_one(bounit)
    state[s.SOURCE] = SOURCES.index(tidy(source))
    stock = PACK.read(extra)
    held = read_holding(cards, secrets, state[s.SOWEE], rules, (16,), stock)
    _check_win(held, state[s.CARD], state[s.SOURCE])

    stock = stock[: rules.extra_draws]
    state[s.DRAWN] = s.STOCK_SIZE - len(stock)
    state[s.STOCK + state[s.DRAWN] :] = stock
    state[s.HOLDINGS : s.HOLDINGS + holding.SIZE] = held
    payment.price_win(state, s.HOLDINGS)
    return itemise(state, s.HOLDINGS)


def _check_win(cards: list[int], bounit: int, source: int) -> None:
    # A player left with only kings goes out on laying a secret, so the bounit can be in that secret.
    just_laid = cards[holding.LAID] >> bounit & 1 and not cards[holding.PRESENT] & NOT_KINGS
    if not holding.count(cards, 0, bounit) and not just_laid:
        raise BadHand(_("The bounit, the {card}, is not in the hand.", card=PACK.name(PACK.cards[bounit])))
    if bounit >= KINGS and source == s.FROM_DISCARD:
        raise BadHand(_("A king cannot be discarded, so this bounit was drawn or claimed."))
    if not holding.splits(cards, 0):
        left = [card for found in group(cards) if not found.complete for card in found.cards]
        names = ", ".join(f"{PACK.name(card)} ({card})" for card in left if PACK.numbers[card] < KINGS)
        raise BadHand(_("The hand is not complete. Left over: {cards}.", cards=names))


def itemise(state: list[int], at: int) -> Score:
    """Spell out a win that the kernel has priced."""
    cards, way = state[at : at + holding.SIZE], state[s.WAY]
    first = [secret_of(cards, card) for card in bits(state[s.STANDING])]
    secrets = [Line("secret", state[s.PRICES + s.SECRET_PRICE], PACK.texts(secret.cards)) for secret in first]
    kings = [king for king in range(KINGS, KINDS) if holding.owned(cards, 0, king)]

    if way == s.PORBIS:
        first += [sequence_with(king) for king in kings]
        earned = [card for king in kings for card in sequence_with(king).cards]
        kings = []
    else:
        earned = _earning_cards(state, at)
    lines = [Line(s.PRICE_NAMES[way], state[s.PRICES + way], PACK.texts(earned))]
    for kind, coins in (("king_of_coins", True), ("king", False)):
        if paid := [king for king in kings if (king == KING_OF_COINS) == coins]:
            cents = sum(payment.king_money(state, at, king) for king in paid)
            copies = [king for king in paid for _copy in range(holding.owned(cards, 0, king))]
            lines.append(Line(kind, cents, PACK.texts(copies)))

    top = s.STOCK + state[s.DRAWN]
    return Score(
        total=state[s.TOTAL],
        lines=(*lines, *secrets),
        groups=group(cards, first),
        bounit=PACK.cards[state[s.CARD]],
        source=SOURCES[state[s.SOURCE]],
        extra=PACK.texts(state[top : top + state[s.EXTRA]]),
    )


def _earning_cards(state: list[int], at: int) -> list[int]:
    """The bounit and the cards of whichever pairs are paid."""
    way, bounit, sowee = state[s.WAY], state[s.CARD], state[s.SOWEE]
    by_sequence = state[s.GO_WITH_SEQUENCE]
    cards = [bounit]
    if way in (s.BOTH_PAIRS, s.BOUNIT_PAIR):
        cards += bits(payment.companions(state, at, bounit)) if by_sequence else [bounit, bounit]
    if way in (s.BOTH_PAIRS, s.SOWEE_PAIR):
        pair = [sowee, *bits(payment.companions(state, at, sowee))] if by_sequence else [sowee, sowee]
        for card in cards:  # one card can serve both pairs
            if card in pair:
                pair.remove(card)
        cards += pair
    return cards

"""What a phone is sent: the pad as it stands, and what an entry would pay. Every amount comes ready to show."""

import msgspec

from baraha.core.cards import Card
from baraha.core.errors import BarahaError
from baraha.core.i18n import _
from baraha.cuajo import CuajoRules
from baraha.pads import cuajo, words
from baraha.pads.amounts import BadAmount, write_amount
from baraha.pads.entries import Entry, Setup, Win
from baraha.pads.pad import Pad, Row
from baraha.pads.settling import settle


class Amount(msgspec.Struct, gc=False):
    value: int
    text: str


class HandLine(msgspec.Struct):
    id: int
    number: int | None
    dealer: int
    entry: Entry
    cents: int | None
    words: str
    way: str
    scores: list[Amount]
    totals: list[Amount]


class Side(msgspec.Struct):
    names: str
    total: Amount


class Payment(msgspec.Struct):
    payer: int
    payee: int
    amount: Amount


class Sheet(msgspec.Struct):
    id: str
    version: int
    title: str
    setup: Setup
    played: int
    is_over: bool
    dealer: int
    leaders: tuple[int, ...]
    standing: str
    noted: tuple[int, ...]
    most_noted: int
    totals: list[Amount]
    wins: tuple[int, ...]
    partnerships: list[Side]
    payments: list[Payment] | None
    """None in a game without money."""
    hands: list[HandLine]
    """The latest first."""
    earlier: int
    """How many hands are left out."""


class Cards(msgspec.Struct):
    """A combination, or a line of a payment with the cards that earn it."""

    label: str
    cards: tuple[Card, ...]
    amount: Amount | None = None


class Quote(msgspec.Struct, omit_defaults=True):
    """What saving an entry would do. With a `problem` it would be refused, and only what could be read is given."""

    problem: str | None = None
    readings: dict[str, str] = {}
    """For an amount that could mean two things: each as it is shown, by its plain writing."""
    win: Win | None = None
    possible_secrets: list[Card] = []
    groups: list[Cards] = []
    lines: list[Cards] = []
    may_draw: bool = False
    """Whether more extra draws could raise the payment."""
    total: Amount | None = None
    scores: list[Amount] = []


def _amounts(pad: Pad, *values: int) -> list[Amount]:
    return [Amount(value, pad.rules.amount(value)) for value in values]


def _line(pad: Pad, row: Row) -> HandLine:
    hand = row.hand
    said = words.describe(pad, hand), words.way_of(pad, hand)
    amounts = _amounts(pad, *hand.scores), _amounts(pad, *row.totals)
    return HandLine(row.id, row.number, row.dealer, hand.entry, hand.cents, *said, *amounts)


def sheet(pad_id: str, pad: Pad, latest: int) -> Sheet:
    (match, rows), totals = pad.count(), pad.totals()
    sides = [side for side in pad.rules.sides if len(side) > 1]
    payments = None
    if isinstance(pad.rules, CuajoRules):
        payments = [Payment(debt.payer, debt.payee, *_amounts(pad, debt.cents)) for debt in settle(totals)]
    earlier = max(0, len(rows) - latest)
    return Sheet(
        id=pad_id,
        version=pad.version,
        title=pad.game.title,
        setup=pad.setup,
        played=len(match.results),
        is_over=match.is_over,
        dealer=match.dealer,
        leaders=match.leaders if len(match.leaders) < pad.rules.seats else (),
        standing=words.standing(pad),
        noted=pad.noted,
        most_noted=pad.scorer.most_noted(pad.rules),
        totals=_amounts(pad, *totals),
        wins=match.wins,
        partnerships=[Side(words.together(pad, side), *_amounts(pad, sum(totals[i] for i in side))) for side in sides],
        payments=payments,
        hands=[_line(pad, row) for row in reversed(rows[earlier:])],
        earlier=earlier,
    )


def quote(pad: Pad, entry: Entry) -> Quote:
    rules, found = pad.rules, Quote()
    try:
        if entry.win and isinstance(rules, CuajoRules):
            found.win = cuajo.read_win(rules, entry.win)
            found.possible_secrets = cuajo.possible_secrets(rules, found.win)
            if entry.winner is None:
                return msgspec.structs.replace(found, problem=_("Who won the hand?"))
            if len(found.possible_secrets) in entry.noted[entry.winner :][:1]:  # all of them have been paid for
                found.win = msgspec.structs.replace(found.win, secrets=" ".join(found.possible_secrets))
        hand = pad.score(entry)
    except BarahaError as error:
        found.problem = str(error)
        if isinstance(error, BadAmount):
            found.readings = {write_amount(cents): rules.amount(cents) for cents in error.readings}
        return found
    found.scores = _amounts(pad, *hand.scores)
    if hand.cents is not None:
        [found.total] = _amounts(pad, hand.cents)
    if hand.entry.win and isinstance(rules, CuajoRules):
        found.win, price = cuajo.price_win(rules, hand.entry.win, 0)
        found.groups = [Cards(_("Laid secret") if each.laid else each.label, each.cards) for each in price.groups]
        lacks_pair = hand.way in ("no_pair", "bounit_pair", "sowee_pair")
        found.may_draw = lacks_pair and len(price.extra) < rules.extra_draws
        if price.extra:
            found.groups.append(Cards(_("Extra draws"), price.extra))
        found.lines = [Cards(line.label, line.cards, *_amounts(pad, line.cents)) for line in price.lines]
    return found

"""Cuajo on a pad. The engine prices the hand and says who pays; this sees that no secret is paid twice."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import msgspec

from baraha.core.cards import Card
from baraha.core.errors import BadHand
from baraha.core.i18n import _
from baraha.cuajo import PACK, CuajoRules, Score, payment, score
from baraha.cuajo import state as s
from baraha.cuajo.loading import new_state
from baraha.pads.amounts import read_amount, write_amount
from baraha.pads.entries import Entry, Scored, Win, for_each_seat


def most_noted(rules: CuajoRules) -> int:
    """The secrets that fit in one hand."""
    return 4


def noted_scores(rules: CuajoRules, secrets: Sequence[int]) -> tuple[int, ...]:
    return _money(rules, [count * rules.secret for count in secrets])


def score_entry(rules: CuajoRules, entry: Entry) -> Scored:
    secrets, winner = list(for_each_seat(entry.noted, rules.seats)), entry.winner
    if entry.left:
        raise BadHand(_("Cards left count only in Pekwa."))
    if (winner is not None) != (entry.win is not None) + (entry.amount is not None):
        raise BadHand(_("A win needs either its cards or an amount, and a drawn hand has neither."))
    if winner is None:
        return Scored(Entry(None, tuple(secrets)), noted_scores(rules, secrets))

    if entry.win:
        win, price = price_win(rules, entry.win, secrets[winner])
        secrets[winner] = len(win.secrets.split())
        plain, cents, way = Entry(winner, tuple(secrets), win), price.total, price.lines[0].kind
    else:
        cents, way = read_amount(entry.amount or "", rules), None
        plain = Entry(winner, tuple(secrets), amount=write_amount(cents))
    due = [count * rules.secret + cents * (seat == winner) for seat, count in enumerate(secrets)]
    return Scored(plain, _money(rules, due), cents, way)


def _money(rules: CuajoRules, due: Sequence[int]) -> tuple[int, ...]:
    """Net cents, after each seat has collected its due from each opponent."""
    state = new_state(rules)
    for seat, cents in enumerate(due):
        payment.collect(state, seat, cents)
    return tuple(state[s.MONEY : s.MONEY + rules.seats])


def read_win(rules: CuajoRules, win: Win) -> Win:
    """A win, finished or not, in its plainest writing: `cards` has them all, and `secrets` one for each laid."""
    sowee, bounit = (PACK.cards[PACK.read_one(text)] if text.strip() else "" for text in (win.sowee, win.bounit))
    cards, laid = PACK.texts(PACK.read(win.cards)), dict.fromkeys(PACK.texts(PACK.read(win.secrets)))
    for card in laid:
        if card not in cards:
            cards += (card,) * _secret_size(rules, card, sowee)
    extra = PACK.texts(PACK.read(win.extra))
    return Win(" ".join(cards), " ".join(laid), sowee, bounit, win.source.strip().casefold(), " ".join(extra))


def possible_secrets(rules: CuajoRules, win: Win) -> list[Card]:
    """The cards of a plain win that are there often enough to have been laid."""
    copies = Counter(win.cards.split())
    return [card for card in copies if copies[card] == _secret_size(rules, card, win.sowee)]


def _secret_size(rules: CuajoRules, card: Card, sowee: Card) -> int:
    return PACK.copies - (rules.sowee_secret and card == sowee)


def price_win(rules: CuajoRules, typed: Win, noted: int) -> tuple[Win, Score]:
    """The plain win and its price, for a winner who has been paid for `noted` secrets already.

    Those secrets must be among the cards. They count as laid even if nobody said so, or they would be paid again.
    """
    win = read_win(rules, typed)
    if not win.cards:
        raise BadHand(_("Enter the winner's sixteen cards."))
    if not win.bounit:
        raise BadHand(_("Which card was the bounit, the one that completed the hand?"))
    if not win.sowee:
        raise BadHand(_("Which card was the sowee, the one turned up after the deal?"))
    if not win.source:
        raise BadHand(_("Where did the bounit come from?"))

    named, possible = win.secrets.split(), possible_secrets(rules, win)
    if short := [card for card in named if card not in possible]:
        facts = {"card": PACK.name(short[0]), "copies": win.cards.split().count(short[0])}
        raise BadHand(_("The {card} cannot be a laid secret with {copies} of it in the hand.", **facts))
    priced, refusals = [], []
    for more in combinations([card for card in possible if card not in named][:5], max(0, noted - len(named))):
        laid = [*named, *more]
        held = [card for card in win.cards.split() if card not in laid]
        cards = {"sowee": win.sowee, "bounit": win.bounit, "secrets": laid, "extra": win.extra}
        try:
            priced.append((score(held, source=win.source, **cards, **rules.options()), laid))  # type: ignore[arg-type]
        except BadHand as refusal:
            refusals.append(refusal)
    if refusals and not priced:
        raise refusals[0]
    if not priced:
        message = _(
            "The winner has more secrets noted ({noted}) than these cards hold ({held}). "
            "Add the laid cards, or lower the count.",
            noted=noted,
            held=len(possible),
        )
        raise BadHand(message)
    price, laid = max(priced, key=lambda found: found[0].total)
    return msgspec.structs.replace(win, secrets=" ".join(laid)), price

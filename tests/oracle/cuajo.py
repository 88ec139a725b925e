"""Cuajo by brute force over card texts. It shares no code with the engine, and is written to be plain, not quick."""

from collections import Counter
from functools import cache
from itertools import combinations

CARDS = [rank + suit for rank in "A345JHK" for suit in "oceb"]
KINGS = CARDS[-4:]
PRICES = {
    "porbis": 300,
    "self_drawn": 220,
    "both_pairs": 110,
    "sowee_pair": 70,
    "bounit_pair": 60,
    "no_pair": 20,
    "king_of_coins": 50,
    "king": 20,
    "secret": 50,
}


@cache
def all_combinations(triple=None):
    found = [(card,) * 4 for card in CARDS] + [(king,) for king in KINGS]
    found += [tuple(rank + suit for rank in run) for run in ("345", "JHK") for suit in "oceb"]
    for rank in "A345JHK":
        found += [tuple(rank + suit for suit in suits) for size in (3, 4) for suits in combinations("oceb", size)]
    return found + ([(triple,) * 3] if triple else [])


@cache
def combinations_with(card, triple):
    return [combination for combination in all_combinations(triple) if card in combination]


def without(cards, taken):
    """The cards less those of `taken` that are there, and how many of `taken` were not."""
    rest, missing = list(cards), 0
    for card in taken:
        if card in rest:
            rest.remove(card)
        else:
            missing += 1
    return rest, missing


def splits(cards, triple=None):
    """Every way to split the cards into combinations."""
    if not cards:
        yield []
        return
    for combination in combinations_with(min(cards), triple):
        rest, missing = without(cards, combination)
        if not missing:
            for others in splits(rest, triple):
                yield [combination, *others]


def is_complete(cards, triple=None):
    return next(splits(cards, triple), None) is not None


def laid(secrets, triple=None):
    return [card for card in secrets for _ in range(3 if card == triple else 4)]


def waits(cards, secrets=(), triple=None):
    return [
        card
        for card in CARDS
        if card not in secrets and list(cards).count(card) < 4 and is_complete([*cards, card], triple)
    ]


def distance(cards, secrets=(), triple=None):
    """Try to build a complete hand that keeps all but 0, 1, 2... of the cards."""
    places = 16 - len(laid(secrets, triple))
    used = Counter(dict.fromkeys(secrets, 4))
    order = sorted(cards, key=CARDS.index)
    return next(places - len(cards) + spare for spare in range(17) if _builds(order, spare, places, used, triple))


def _builds(cards, spare, places, used, triple):
    if len(cards) - spare > places or places < 0:
        return False
    if not cards:
        return sum(4 - used[king] for king in KINGS) >= places  # lone kings fill the rest
    card = cards[0]
    for combination in [(card,)] if card in KINGS else combinations_with(card, triple):
        used.update(combination)
        found = all(used[other] <= 4 for other in combination) and _builds(
            without(cards, combination)[0], spare, places - len(combination), used, triple
        )
        used.subtract(combination)
        if found:
            return True
    copies = cards.count(card)  # a combination never leaves a copy out for another to take, so the rest go together
    return card not in KINGS and spare >= copies and _builds(cards[copies:], spare - copies, places, used, triple)


def useful(cards, secrets=(), triple=None):
    """The cards that bring fifteen closer."""
    now = distance(cards, secrets, triple)
    return [
        card
        for card in CARDS
        if card not in secrets and list(cards).count(card) < 4 and distance([*cards, card], secrets, triple) < now
    ]


def _goes_with(card, pool):
    if card[0] == "A":
        return len({other for other in pool if other[0] == "A" and other != card}) >= 2
    run = "345" if card[0] in "345" else "JHK"
    return all(rank + card[1] in pool for rank in run if rank != card[0])


def _row(pool, sowee, bounit, go_with):
    if go_with == "sequence":
        pairs = _goes_with(bounit, pool), sowee in pool and _goes_with(sowee, pool)
    else:
        pairs = pool.count(bounit) >= 3, pool.count(sowee) >= 2
    return {(True, True): "both_pairs", (False, True): "sowee_pair", (True, False): "bounit_pair"}.get(pairs, "no_pair")


def payment(cards, sowee, bounit, source, secrets=(), extra=(), **rules):
    prices = {name: rules.get(name, price) for name, price in PRICES.items()}
    triple = sowee if rules.get("sowee_secret") else None
    sixteen = [*cards, *laid(secrets, triple)]
    kings = [card for card in sixteen if card in KINGS]
    ways = list(splits(cards, triple))

    def secret_money(split):
        return prices["secret"] * sum(len(part) > 1 and len(set(part)) == 1 for part in split)

    porbis = [split for split in ways if not kings or (len(kings) == 1 and (kings[0],) not in split)]
    if porbis:
        return prices["porbis"] + max(map(secret_money, porbis))
    row = "self_drawn"
    if source != "stock":
        pool, stock = list(sixteen), list(extra)[: rules.get("extra_draws", 0)]
        while (row := _row(pool, sowee, bounit, rules.get("go_with"))) != "both_pairs" and stock:
            pool.append(stock.pop(0))
    king_money = sum(prices["king_of_coins" if king == "Ko" else "king"] for king in kings)
    return prices[row] + king_money + max(map(secret_money, ways))

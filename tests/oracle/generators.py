"""Seeded Cuajo hands and deals that lean toward duplicates and many kings, where mistakes hide."""

from collections import Counter

from baraha.games import GAMES
from tests.oracle.cuajo import CARDS, KINGS, all_combinations, laid


def complete_hand(rng, sowee, triple, taken=()):
    """Sixteen cards as a list of combinations, drawn from few ranks so that they overlap."""
    while True:
        ranks = rng.choice(["A345JHK", "345K", "JHK", "AJHK", "A345", "345JH", "JHK345"])
        choices = [parts for parts in all_combinations(triple) if all(card[0] in ranks for card in parts)]
        weights = [6 if len(parts) == 1 or parts == (triple,) * 3 else 1 for parts in choices]
        used, hand, size = Counter([sowee, *taken]), [], 0
        for parts in rng.choices(choices, weights, k=40):
            if size + len(parts) <= 16 and all(used[card] + parts.count(card) <= 4 for card in parts):
                used.update(parts)
                hand.append(parts)
                size += len(parts)
        if size == 16:
            return hand


def lay_some(rng, hand):
    """The cards and the laid secrets of a hand of combinations, of which at least one stays in hand."""
    secrets = [parts for parts in hand[1:] if len(parts) > 1 and len(set(parts)) == 1 and rng.random() < 0.5]
    return [card for parts in hand if parts not in secrets for card in parts], [parts[0] for parts in secrets]


def any_hand(rng, size, sowee, triple):
    """A complete hand with some of its cards replaced, often by copies of the others or by kings."""
    cards, secrets = lay_some(rng, complete_hand(rng, sowee, triple))
    rng.shuffle(cards)
    wanted = len(cards) - 16 + size
    cards = cards[: max(0, wanted - rng.choice([0, 0, 1, 1, 2, 3, 5, 8, 16]))]
    while len(cards) < wanted:
        card = rng.choice(rng.choice([CARDS, CARDS, KINGS, cards or CARDS, cards or CARDS]))
        if [*cards, *laid(secrets, triple), sowee].count(card) < 4:
            cards.append(card)
    return cards, secrets


def lively_deal(rng, rules, dealer):
    """A Cuajo deal in which two seats start near to going out, so that the rare rules come up."""
    sowee = rng.choice(CARDS)
    hands, taken = [[], [], [], []], []
    for seat in rng.sample(range(4), 2):
        cards = [
            card for parts in complete_hand(rng, sowee, sowee if rules.sowee_secret else None, taken) for card in parts
        ]
        hands[seat] = rng.sample(cards, rng.choice([13, 14, 15, 15 + (seat == dealer)]))
        taken += hands[seat]
    return GAMES["cuajo"].stack(rules, dealer, {"hands": hands, "sowee": sowee}, seed=rng.getrandbits(32))

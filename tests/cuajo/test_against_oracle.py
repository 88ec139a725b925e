import random
from collections import Counter

import pytest

from baraha import cuajo
from tests.oracle import cuajo as oracle
from tests.oracle.generators import any_hand, complete_hand, lay_some


def hands(seed, count, size):
    rng = random.Random(seed)
    for _ in range(count):
        sowee = rng.choice(oracle.CARDS)
        triple = rng.choice([None, sowee])
        cards, secrets = any_hand(rng, size, sowee, triple)
        yield cards, secrets, triple, {"sowee": sowee, "sowee_secret": bool(triple)}


@pytest.mark.parametrize("size", [15, 16])
def test_distance(size):
    found = set()
    for cards, secrets, triple, rules in hands(size, 1200, size):
        distance = cuajo.distance(cards, secrets, **rules)
        assert distance == oracle.distance(cards, secrets, triple), (cards, secrets, rules)
        found.add(distance)
    assert found >= set(range(16 - size, 5))


def test_the_farthest_hand_is_seven_away():
    cards = "Ao Ao Ac Ac 3o 3o 3o 4c 4c 5e 5e Jo Jo Hc Hc"
    assert cuajo.distance(cards) == oracle.distance(cards.split()) == 7


def test_waits():
    waiting = 0
    for cards, secrets, triple, rules in hands(1, 3000, 15):
        waits = cuajo.waits(cards, secrets, **rules)
        assert list(waits) == oracle.waits(cards, secrets, triple), (cards, secrets, rules)
        waiting += bool(waits)
    assert 500 < waiting < 2500


def test_useful_cards():
    for cards, secrets, triple, rules in hands(2, 40, 15):
        analysis = cuajo.analyze(cards, secrets, **rules)
        assert list(analysis.useful) == oracle.useful(cards, secrets, triple), (cards, secrets, rules)
        gone = [*cards, rules["sowee"]]
        assert analysis.live == sum(4 - gone.count(card) for card in analysis.useful)


def check_groups(groups, cards, secrets, triple):
    assert Counter(card for group in groups for card in group.cards) == Counter([*cards, *oracle.laid(secrets, triple)])
    for group in groups:
        if group.kind == "kings":
            assert set(group.cards) <= set(oracle.KINGS)
        else:
            assert (group.cards in oracle.all_combinations(triple)) == group.complete or group.kind == "loose"


def test_grouping_uses_each_card_once_and_shows_a_way_out():
    for cards, secrets, triple, rules in hands(3, 600, 15):
        analysis = cuajo.analyze(cards, secrets, **rules)
        check_groups(analysis.groups, cards, secrets, triple)
        unfinished = [group for group in analysis.groups if not group.complete]
        if analysis.distance == 1:
            assert len(unfinished) <= 1
            assert all(group.needs and set(group.needs) <= set(analysis.waits) for group in unfinished)


def test_payment():
    rng, rows = random.Random(4), Counter()
    for _ in range(3000):
        sowee = rng.choice(oracle.CARDS)
        rules = {
            "go_with": rng.choice(["identical", "sequence"]),
            "extra_draws": rng.choice([0, 3, 15]),
            "sowee_secret": rng.random() < 0.5,
        }
        if rng.random() < 0.3:
            rules |= {name: rng.randrange(400) for name in oracle.PRICES}
        triple = sowee if rules["sowee_secret"] else None
        cards, secrets = lay_some(rng, complete_hand(rng, sowee, triple))
        bounit = rng.choice(cards)
        source = rng.choice(["stock", "claim", "claim" if bounit in oracle.KINGS else "discard"])
        stock = oracle.without(oracle.CARDS * 4, [*cards, *oracle.laid(secrets, triple), sowee])[0]
        win = {"sowee": sowee, "bounit": bounit, "source": source, "secrets": secrets, "extra": rng.sample(stock, 9)}

        score = cuajo.score(cards, **win, **rules)
        assert score.total == oracle.payment(cards, **win, **rules), (cards, win, rules)
        assert score.total == sum(line.cents for line in score.lines)
        check_groups(score.groups, cards, secrets, triple)
        assert all(group.complete for group in score.groups)
        kinds = [line.kind for line in score.lines]
        assert kinds.count("secret") == sum(group.kind == "secret" and not group.laid for group in score.groups)
        assert "porbis" not in kinds or all(group.kind != "kings" for group in score.groups)
        held = Counter([*cards, *oracle.laid(secrets, triple), *score.extra])
        assert all(Counter(line.cards) <= held for line in score.lines)
        rows.update(kinds)
    assert min(rows[name] for name in oracle.PRICES) > 20

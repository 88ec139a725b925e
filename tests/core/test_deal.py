import random
from collections import Counter

import pytest

import baraha
from baraha import pekwa
from baraha.core.deal import shuffle


def deal_of(game, **options):
    return baraha.new_hand(game, **options).record()["deal"]


def test_a_seed_repeats_and_no_seed_ignores_the_global_generator():
    assert deal_of("cuajo", seed=1) == deal_of("cuajo", seed=1) != deal_of("cuajo", seed=2)
    deals = []
    for _ in range(2):
        random.seed(1)
        deals.append(deal_of("cuajo"))
    assert deals[0] != deals[1]


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for seed in range(5200) for pair in enumerate(shuffle(pekwa.PACK, seed)))
    chi_squared = sum((counts[place, card] - 100) ** 2 / 100 for place in range(52) for card in range(52))
    assert abs(chi_squared - 52 * 51) < 4 * 73


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda deal: deal.pop("sowee"), "hands, sowee, stock"),
        (lambda deal: deal.update(trump="Ko"), "no others"),
        (lambda deal: deal["hands"].pop(), "each of the 4 players"),
        (lambda deal: deal["hands"][1].append(deal["stock"].pop()), "seat 1: 16, where it gets 15"),
        (lambda deal: deal["stock"].pop(), "stock: 49, where it gets 50"),
        (lambda deal: deal.update(sowee=next(c for c in deal["stock"] if c != deal["sowee"])), "5 times"),
    ],
)
def test_a_bad_deal(edit, message):
    deal = deal_of("cuajo", seed=1)
    edit(deal)
    with pytest.raises(baraha.BadDeal, match=message):
        baraha.new_hand("cuajo", deal=deal)

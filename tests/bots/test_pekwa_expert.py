"""Pekwa's bots: the sampler, the reading of choices, and the expert's values."""

import contextlib
import itertools
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from baraha import arena, bot
from baraha.bots.noise import mix
from baraha.bots.pekwa import expert, reading, tables
from baraha.bots.pekwa.policy import mask_of, state_of
from baraha.bots.pekwa.sampling import barred_cards, sample_hands, turns, unseen_cards
from baraha.core.errors import IllegalMove
from baraha.pekwa import GAME, PACK
from baraha.pekwa.kernel import HANDS

OPTIONS = [
    {},
    {"players": 3, "ace_high": True, "scoring": "penalties"},
    {"players": 5, "preset": "sevens"},
    {"players": 6, "start_rank": 7, "ace_high": True},
]


def positions(options, seed, level="normal"):
    """One hand, yielded before each move and at its end."""
    hand, player = GAME.new_hand(GAME.rules(options), seed=seed), bot(level, seed)
    yield hand
    while not hand.is_over:
        hand.play(player.choose(hand.view(hand.to_move)))
        yield hand


def choices(options, seed, level="normal"):
    return [hand.view(hand.to_move) for hand in positions(options, seed, level) if len(hand.legal_moves()) > 1]


def replayed(view, hands):
    """The hand that the view's moves make of another deal. An illegal move raises."""
    hand = GAME.new_hand(view.rules, view.dealer, deal={"hands": hands})
    for event in view.events:
        if event.kind != "win":
            hand.play(event.card or "pass")
    return hand


def opening_view(cards, **options):
    rules = GAME.rules(options)
    deal = GAME.stack(rules, 3, {"hands": [cards.split(), [], [], []]})
    return GAME.new_hand(rules, 3, deal=deal).view(0)


def small_endings():
    """Choices after some passes, with few enough possible deals to list them."""
    views = (view for seed in range(50) for view in choices({}, seed) if sum(view.counts) - len(view.cards) <= 7)
    return (view for view in views if sum(view.passes) and 8 <= len(list(possible_deals(view))) <= 30)


def possible_deals(view):
    """Every deal that the engine accepts for this view, by brute force."""
    unseen = [card for card in PACK.cards if card not in view.cards + view.played]
    seen = [[event.card for event in view.events if event.seat == seat and event.card] for seat in range(4)]
    seen[view.seat] += view.cards
    owners = [seat for seat in range(4) if seat != view.seat for _ in range(view.counts[seat])]
    for order in sorted(set(itertools.permutations(owners))):
        hands = [
            seen[seat] + [card for card, owner in zip(unseen, order, strict=True) if owner == seat] for seat in range(4)
        ]
        with contextlib.suppress(IllegalMove):
            yield replayed(view, hands)


@pytest.mark.parametrize("options", OPTIONS)
def test_a_sampled_deal_gives_the_same_view(options):
    for number, hand in enumerate(positions(options, seed=1)):
        for seat in (None, number % hand.rules.players):
            view = hand.view(seat)
            assert replayed(view, sample_hands(view, number)).view(seat) == view


def test_every_possible_deal_is_sampled_equally_often():
    view = next(small_endings())
    deals = [[hand.cards(seat) for seat in range(4)] for hand in possible_deals(view)]
    counts = Counter(
        deals.index([tuple(card for card in cards if card not in view.played) for cards in sample_hands(view, key)])
        for key in range(100 * len(deals))
    )
    assert len(counts) == len(deals)
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 2.5 * len(deals)


def test_normal_plays_toward_its_farthest_card_and_easy_toward_any():
    view = opening_view("6c Ac Kc 6d 5d 7d 6h 2s 3s 4s 9s Js Qs")
    assert {bot("normal", seed).choose(view) for seed in range(20)} == {"6c"}
    assert {bot("easy", seed).choose(view) for seed in range(20)} == {"6c", "6d"}


@pytest.mark.parametrize("options", OPTIONS)
def test_the_tabulated_rule_of_thumb_is_normals(options):
    for view in choices(options, seed=2):
        thumb, mine = tables.tables_for(view.rules)[tables.THUMB], mask_of(view.cards)
        worths = {card: tables.worth_of(thumb, mine, PACK.numbers[card]) for card in view.legal_moves}
        assert worths[bot("normal", 0).choose(view)] == max(worths.values())


def test_a_careful_seat_fits_its_own_choices_and_a_careless_one_does_not():
    for level, likeliest in (("normal", 2), ("random", 0)):
        evidence = np.zeros(3)
        for seed in range(5):
            *_, hand = positions({}, seed, level)
            history, fits = reading.histories(turns(hand.view(0)), 0, 4), np.ones(3)
            reading.fit(history[1], mask_of(hand.cards(1)), tables.tables_for(hand.rules)[tables.THUMB], fits)
            evidence += np.log(fits)
        assert evidence.argmax() == likeliest


def chances_of_deals(view):
    """Each possible deal's chance, given the choices made, by Bayes' rule."""
    thumb, history = tables.tables_for(view.rules)[tables.THUMB], reading.histories(turns(view), view.seat, 4)
    weights = {}
    for hand in possible_deals(view):
        cards, fits = tuple(mask_of(hand.cards(seat)) for seat in range(4)), np.ones((4, 3))
        for seat in range(4):
            reading.fit(history[seat], cards[seat], thumb, fits[seat])
        alike, mixed = fits.prod(axis=0) @ reading.SHARES, (fits @ reading.SHARES).prod()
        weights[cards] = reading.ALIKE * alike + (1 - reading.ALIKE) * mixed
    return {cards: weight / sum(weights.values()) for cards, weight in weights.items()}


def test_the_walk_visits_deals_as_often_as_they_explain_the_choices():
    for view in small_endings():
        chances = chances_of_deals(view)
        if sum(abs(chance - 1 / len(chances)) for chance in chances.values()) > 0.5:
            break
    else:
        pytest.fail("No ending has deals that are far from equally likely.")
    thumb, taken, unseen = tables.tables_for(view.rules)[tables.THUMB], turns(view), unseen_cards(view)
    history, barred = reading.histories(taken, view.seat, 4).tolist(), barred_cards(view, taken)
    state, fits, places, visits = state_of(view), np.ones(reading.FITS), [0] * unseen.bit_count(), Counter()
    state[HANDS : HANDS + 4] = min(chances, key=chances.get)
    reading.begin_walk(state, unseen, history, thumb, fits, places)
    for key in range(2000):
        reading.walk(state, barred, history, thumb, fits, places, 8, mix(0, key))
        visits[tuple(state[HANDS : HANDS + 4])] += 1 / 2000
    assert set(visits) <= set(chances)
    assert sum(abs(chance - visits[cards]) for cards, chance in chances.items()) < 0.15


@pytest.mark.parametrize("options", OPTIONS)
def test_every_legal_move_has_a_value_in_the_tables_unit(options):
    for hand in positions(options, seed=3):
        if not hand.is_over:
            view = hand.view(hand.to_move)
            values = expert.values(view, 1, 0.1)
            assert tuple(values) == view.legal_moves
            assert max(values.values(), key=lambda value: value.mean).error == 0
            for mean, error in values.values():
                assert 0 <= mean <= 1 if view.rules.scoring == "wins" else -60 < mean <= -view.passes[view.seat]
                assert 0 <= error < 3


def test_a_last_card_is_a_sure_win():
    *_, hand = positions({}, seed=4)
    view = hand.rewound(len(hand.moves) - 1).view(hand.result.winner)
    assert list(expert.values(view, 1, 1).values()) == [(1, 0)]


def test_opening_a_row_for_the_others_is_a_clear_mistake():
    view = opening_view("6c Ac 2c Qc Kc 6d 5h 7h 8h 4s 5s 7s 8s")
    values = expert.values(view, 1, 4)
    assert values["6c"].mean - values["6d"].mean > 3 * values["6d"].error > 0


def test_values_depend_on_the_key_and_not_on_threads():
    views = choices({}, seed=5)[:12]
    alone = [expert.values(view, 7, 0.5) for view in views]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda view: expert.values(view, 7, 0.5), views)) == alone
    assert [expert.values(view, 8, 0.5) for view in views] != alone


@pytest.mark.parametrize("scoring", ["wins", "penalties"])
def test_errors_match_the_scatter_between_keys(scoring):
    misses = []
    for view in choices({"scoring": scoring}, 6)[::2] + choices({"scoring": scoring}, 7, "random")[::2]:
        rough, fine = expert.values(view, 1, 1), expert.values(view, 2, 8)
        best = max(rough, key=rough.get)
        for move in set(rough) - {best}:
            miss = rough[best].mean - rough[move].mean - fine[best].mean + fine[move].mean
            misses.append(miss / np.hypot(rough[move].error, max(fine[move].error, fine[best].error)))
    assert 0.5 < np.sqrt(np.mean(np.square(misses))) < 1.5


def test_the_levels_are_in_order():
    for weaker, stronger in itertools.pairwise(("random", "easy", "normal")):
        assert arena.run("pekwa", stronger, weaker, hands=4000, seed=1, jobs=1).win_share.low > 0.3


def test_the_expert_takes_fewer_penalties_than_normal():
    report = arena.run(
        "pekwa", bot("expert", 1, 0.1), "normal", hands=180, seed=1, jobs=1, players=3, scoring="penalties"
    )
    assert report.score.mean < report.rival_score.mean

import itertools
import math
from concurrent.futures import ThreadPoolExecutor

import pytest

import baraha
from baraha import cuajo
from baraha.bots.cuajo import clues, expert, mind, outlook, position, reading
from baraha.bots.cuajo.policy import state_of
from baraha.core.kernel import bits
from baraha.cuajo import PACK, holding, memory
from baraha.cuajo import state as s

FAR = "Ac 3c 3c 4e 4e 5b 5b Je Je Hb Hb Ac 3c 4e 5b"
WAITS_FOR_5O = "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke Kb"
PORBIS_WITH_5O = "3o 4o Ao Ac Ae Ab Jo Jc Jb Ho Hc He 3e 4e 5e"
PRICES = {name: getattr(cuajo.CuajoRules(), name) for name in s.PRICE_NAMES}
OPTIONS = [
    {},
    {"preset": "traditional"},
    {"partners": False, "extra_draws": 4},
    dict.fromkeys(PRICES, 0),
    {"secret": 1_000_000, "porbis": 0, "sowee_secret": True},
]


def deal(hands, moves="", stock="", **options):
    rules = cuajo.GAME.rules(options)
    part = {"hands": [hands.get(seat, "") for seat in range(4)], "sowee": "4b", "stock": stock}
    hand = cuajo.GAME.new_hand(rules, 0, deal=cuajo.GAME.stack(rules, 0, part))
    for move in filter(None, moves.split(", ")):
        hand.play(move)
    return hand


def offered_5o(cards, **options):
    """Seat 2 is asked about the five of coins, which seat 1 has drawn."""
    hand = deal({0: FAR + " 5c", 2: cards}, "discard 5c, draw", "5o", **options)
    assert (hand.to_move, hand.legal_moves()) == (2, ("claim", "pass"))
    return hand


def values(hand, key=1, effort=1.0):
    return expert.values(hand.view(hand.to_move), key, effort)


def best(found):
    return max(found, key=lambda move: found[move].mean)


def is_mistake(found, move):
    return found[best(found)].mean - found[move].mean > 3 * found[move].error


def views(level, seeds, **options):
    for seed in seeds:
        hand, player = baraha.new_hand("cuajo", seed=seed, **options), baraha.bot(level, seed)
        while hand.to_move is not None:
            yield (view := hand.view(hand.to_move))
            hand.play(player.choose(view))


def thoughts_of(view):
    room = [[[0] * width for _ in range(height)] for height, width in (mind.INTS, mind.FLOATS)]
    networks = [network.tolist() for network in expert.networks()]
    expert.think.python(state_of(view), clues.story(view), *networks, *room, 1, 0)
    return mind.mind_of(*networks, *room)


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize(("level", "hands"), [("expert", 4), ("random", 1)])
def test_every_legal_move_has_a_value_and_an_error(options, level, hands):
    for view in views(level, range(hands), **options):
        found = expert.values(view, 1, 1.0)
        assert tuple(found) == view.legal_moves
        assert all(math.isfinite(value.mean) and math.isfinite(value.error) for value in found.values())
        assert [move for move, value in found.items() if not value.error > 0] == [best(found)]


def test_threads_get_the_same_values():
    asked = list(views("expert", range(3), preset="traditional"))
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: expert.values(view, 7, 1.0), asked))
    assert together == [expert.values(view, 7, 1.0) for view in asked]


def test_plain_python_agrees_with_compiled_code():
    asked = [view for view in views("expert", [2], preset="traditional") if len(view.legal_moves) > 1]
    for view in asked[:: len(asked) // 3] + asked[-1:]:
        plain, compiled = expert.values(view, 3, 0), expert.values(view, 3, 0.01)
        assert [value.mean for value in plain.values()] == pytest.approx([v.mean for v in compiled.values()], abs=0.05)


def test_the_weights_fit_the_inputs():
    reader, judges = expert.networks()
    for network, inputs in [(reader, reading.INPUTS), *((judge, position.INPUTS) for judge in judges)]:
        assert len(network) == inputs + 2 * network.shape[1] + 3
        assert max(inputs, network.shape[1]) <= mind.FLOATS[1]


@pytest.mark.parametrize(("partners", "shares"), [(True, 1), (False, 3)])
def test_a_claim_is_worth_its_payment(partners, shares):
    hand = offered_5o(WAITS_FOR_5O, partners=partners)
    found = values(hand)
    hand.play("claim")
    assert found["claim"].mean == shares * hand.result.payment.total == shares * 130


def test_extra_draws_are_valued_by_their_chances():
    hand = offered_5o(WAITS_FOR_5O, extra_draws=15)
    claims = [values(hand, key)["claim"].mean for key in range(4)]
    assert len(set(claims)) > 1
    assert 135 < min(claims) < max(claims) < min(claims) + 10 < 200


@pytest.mark.parametrize("options", [{}, {"preset": "traditional"}, {"partners": False}])
def test_passing_a_porbis_is_a_mistake(options):
    assert is_mistake(values(offered_5o(PORBIS_WITH_5O, **options)), "pass")


def test_a_win_that_pays_nothing_is_still_claimed():
    assert best(values(offered_5o(WAITS_FOR_5O, **dict.fromkeys(PRICES, 0)))) == "claim"


def test_values_scale_with_the_prices():
    cards = {0: WAITS_FOR_5O + " 5c"}
    usual, dear = values(deal(cards)), values(deal(cards, **{name: 100 * price for name, price in PRICES.items()}))
    for move, value in usual.items():
        assert dear[move] == pytest.approx((100 * value.mean, 100 * value.error), rel=1e-3, abs=0.1)


def test_throwing_a_needed_card_is_a_mistake():
    found = values(deal({0: "3o 4o 5o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke 5c"}))
    assert best(found) == "discard 5c"
    assert all(is_mistake(found, move) for move in found if move != "discard 5c")


def test_leaving_a_needed_discard_is_a_mistake():
    hand = deal({0: FAR + " 5o", 1: "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke 5c"}, "discard 5o")
    assert is_mistake(values(hand), "draw")


def test_a_secret_is_laid():
    hand = deal({0: "5c 5c 5c 5c 3o 4o Ao Ae Jo Jc Jb Ho 3e Ko Kc Ke"})
    assert best(values(hand)) == "secret 5c"


def test_the_sowee_secret_is_not_covered_with_a_card_that_has_to_go():
    hand = deal({0: "4b 4b 4b 3o 4o 5o Ao Ae Ab Jo Jc Jb Ko Kc He 5c"}, preset="traditional")
    verb, _sowee, cover = best(values(hand)).split()
    assert verb == "secret"
    assert cover not in ("He", "5c")


def test_a_card_that_a_player_took_tells_what_else_they_hold():
    """Seat 1 takes or declines the three of cups, and then throws the same card either way."""
    guesses = {}
    for move in ("take", "draw"):
        hand = deal({0: FAR + " 5c", 1: WAITS_FOR_5O[:-2] + "Je"}, f"discard 3c, {move}, discard Je", "5b")
        guesses[move] = thoughts_of(hand.view(2)).guesses[reading.PREVIOUS]
    for mate in ("4c", "3e"):
        holds = reading.HOLDS + PACK.numbers[mate]
        assert guesses["take"][holds] > 1.2 * guesses["draw"][holds]


def test_the_clues_include_the_tables_memory():
    for view in views("normal", range(2)):
        seen, story = [0] * clues.SIZE, clues.story(view)
        clues.forget(seen)
        for place in range(0, len(story), 3):
            clues.note(seen, *story[place : place + 3])
        assert seen[: memory.SIZE] == view.memory()


def test_two_steps_is_the_chance_over_all_pairs_of_unseen_cards():
    view = baraha.new_hand("cuajo", seed=4).view(1)
    cards, unseen = view.holding(), view.unseen()
    goal, pairs = holding.distance(cards, 0) - 2, 0
    for first, second in itertools.product([card for card, copies in enumerate(unseen) if copies], repeat=2):
        if ways := unseen[first] * (unseen[second] - (first == second)):
            after = list(cards)
            holding.add(after, 0, first, 1)
            holding.add(after, 0, second, 1)
            pairs += ways * (holding.distance(after, 0) == goal)
    assert pairs
    assert outlook.two_steps(cards, 0, holding.useful(cards, 0), unseen, unseen) == pytest.approx(pairs)


def test_finishes_prices_each_wait():
    state, at = state_of(offered_5o(PORBIS_WITH_5O).view(2)), s.holding_of(2)
    waits = len(list(bits(holding.useful(state, at))))
    assert outlook.finishes(state, at, outlook.ALL_CARDS, [0.5] * 28) == (waits / 2, 150 * waits, waits / 2)

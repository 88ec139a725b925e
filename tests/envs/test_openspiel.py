import pickle
import random

import numpy as np
import pytest

import baraha
from baraha.envs.encoding import adapter


@pytest.fixture
def pyspiel(needs):
    module = needs("pyspiel")
    import baraha.envs.openspiel  # noqa: F401

    return module


def dealt(game, rng):
    state = game.new_initial_state()
    while state.is_chance_node():
        cards, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(cards, chances)[0])
    return state


@pytest.mark.parametrize(
    "name",
    ["baraha_cuajo", "baraha_cuajo(preset=traditional)", "baraha_pekwa", "baraha_pekwa(players=5,scoring=penalties)"],
)
def test_openspiels_own_test(pyspiel, name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_parameters_are_the_house_rules(pyspiel):
    game = pyspiel.load_game("baraha_cuajo", {"preset": "traditional", "self_drawn": 200, "dealer": 2})
    for one in (game, pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game))):
        assert (one.rules.go_with, one.rules.self_drawn) == ("sequence", 200)
        assert dealt(one, random.Random(1)).current_player() == 2


@pytest.mark.parametrize("name", ["baraha_cuajo", "baraha_pekwa"])
def test_openspiels_ismcts_bot_plays(pyspiel, name):
    from open_spiel.python.algorithms import ismcts, mcts

    game = pyspiel.load_game(name)
    state = dealt(game, random.Random(1))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1), 2.0, 3, random_state=np.random.RandomState(1))
    for _ in range(16):
        state.apply_action(bot.step(state))
    assert len(state.hand.moves) == 16


@pytest.mark.parametrize(("game", "options"), [("cuajo", {}), ("cuajo", {"preset": "traditional"}), ("pekwa", {})])
def test_a_resampled_hand_gives_the_same_view_from_another_deal(game, options):
    rng, bot, kinds = random.Random(1), baraha.bot("easy", seed=1), set()
    for seed in range(8):
        hand = baraha.new_hand(game, seed=seed, **options)
        while not hand.is_over:
            view = hand.view(hand.to_move)
            if len(hand.moves) % 9 == 0 and min(view.counts) > 3:
                twin = adapter(game).resample(view, rng)
                assert twin.view(view.seat) == view
                assert twin.record()["deal"] != hand.record()["deal"]
                kinds |= {event.kind for event in view.events if event.seat != view.seat}
            hand.play(bot.choose(view))
    assert kinds >= ({"purro", "secret", "rescind"} if game == "cuajo" else {"pass"})


def test_resampling_explains_a_long_hand_in_which_several_seats_win_and_lose_purro():
    rng, bot = random.Random(1), baraha.bot("normal", seed=1)
    hand = baraha.new_hand("cuajo", seed=3)
    while (view := hand.view(hand.to_move)).stock > 8:
        hand.play("pass" if view.phase == "offer" else "draw" if view.phase == "draw" else bot.choose(view))
    others = [event for event in view.events if event.seat != view.seat]
    assert len({event.seat for event in others if event.kind == "purro"}) == 3
    assert any(event.kind == "rescind" for event in others)
    assert adapter("cuajo").resample(view, rng).view(view.seat) == view

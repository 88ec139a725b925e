import numpy as np
import pytest

import baraha

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
TABLES = [
    ("cuajo", {}),
    ("cuajo", {"preset": "traditional"}),
    ("pekwa", {}),
    ("pekwa", {"players": 6, "scoring": "penalties"}),
]


@pytest.fixture
def env(needs):
    needs("pettingzoo")
    from baraha.envs.pettingzoo import env

    return env


@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_pettingzoos_own_tests(env, game, options):
    from pettingzoo.test import api_test, render_test, seed_test

    api_test(env(game, **options), num_cycles=300)
    seed_test(lambda: env(game, **options), num_cycles=100)
    render_test(lambda **mode: env(game, **options, **mode))


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_rewards_are_the_result_and_masks_the_legal_moves(env, game):
    table, bot, rewards = env(game), baraha.bot("easy", seed=1), []
    table.reset(seed=3)
    hand = table.unwrapped.hand
    assert hand.record() == baraha.new_hand(game, seed=3).record()
    for _agent in table.agent_iter():
        observation, reward, over, _cut, _info = table.last()
        assert tuple(hand.all_moves[n] for n in np.flatnonzero(observation["action_mask"])) == hand.legal_moves()
        rewards += [reward] * over
        table.step(None if over else hand.all_moves.index(bot.choose(hand.view(hand.to_move))))
    assert rewards == (list(hand.result.scores) if game == "cuajo" else [s == hand.result.winner for s in range(4)])


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_an_observation_holds_only_the_seats_view(env, game):
    table, deal, seen = env(game), baraha.new_hand(game, seed=1).record()["deal"], []
    for _ in range(2):
        table.reset(options={"deal": deal})
        seen.append([table.observe(f"player_{seat}")["observation"].tolist() for seat in (0, 2)])
        deal["hands"][2:] = deal["hands"][:1:-1]
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


@pytest.mark.parametrize("action", [0, -1, 84, 1.5, None])
def test_an_illegal_action_is_refused(env, action):
    table = env("cuajo")
    table.reset(seed=1)
    with pytest.raises(baraha.IllegalMove):
        table.step(action)
    assert table.unwrapped.hand.moves == ()

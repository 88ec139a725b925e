"""Scenes and beats agree with the engine, and hold nothing that their seat may not see."""

import pytest

import baraha
from baraha.core.i18n import speaking
from baraha.games import GAMES
from baraha.web.scenes import beats, scene

NAMES = ("Ana", "Ben", "Cora", "Dan")


def positions(game, seeds, **options):
    bot = baraha.bot("easy", seed=1)
    for seed in seeds:
        hand = baraha.new_hand(game, seed=seed, **options)
        yield hand
        while not hand.is_over:
            hand.play(bot.choose(hand.view(hand.to_move)))
            yield hand


@pytest.mark.parametrize("game", GAMES)
def test_other_hands_open_only_at_the_end_or_on_request(game):
    for hand in positions(game, range(3)):
        for seat in (0, None):
            assert (scene(hand, seat).hands is not None) == hand.is_over
        for seat, groups in enumerate(scene(hand, None, all_open=True).hands):
            shown = [card for group in groups if not group.laid for card in group.cards]
            assert sorted(shown) == sorted(hand.cards(seat))


@pytest.mark.parametrize("game", GAMES)
def test_swapping_hidden_hands_changes_no_scene(game):
    hand = baraha.new_hand(game, seed=5)
    deal = hand.record()["deal"]
    deal["hands"][2], deal["hands"][3] = deal["hands"][3], deal["hands"][2]
    swapped = baraha.new_hand(game, deal=deal)
    assert [scene(hand, seat) == scene(swapped, seat) for seat in (None, 0, 1, 2)] == [True, True, True, False]


@pytest.mark.parametrize("preset", ["standard", "traditional"])
def test_the_discards_marked_as_purro_are_those_that_make_it(preset):
    marked = 0
    for hand in positions("cuajo", range(12), preset=preset):
        seat, expected = hand.to_move, {}
        for move in hand.legal_moves():
            after = hand.copy()
            after.play(move)
            if move.startswith("discard") and after.view(seat).purro[seat]:
                expected[move.split()[1]] = baraha.cuajo.analyze_view(after.view(seat)).waits
        assert scene(hand, seat).purro_discards == expected
        marked += len(expected)
    assert marked > 20


def test_only_the_seat_that_passed_on_an_offer_is_told():
    hand = next(hand for hand in positions("cuajo", range(20)) if hand.moves[-1:] == ("pass",))
    passer = hand.events(None)[-1].seat
    assert beats(hand, passer, 0, NAMES)[-1].text == "You passed."
    for seat in {0, 1, 2, 3, None} - {passer}:
        assert "pass" not in [beat.kind for beat in beats(hand, seat, 0, NAMES)]


def test_a_scene_is_in_the_voice_of_the_moment():
    hand = baraha.new_hand("cuajo", seed=1)
    assert scene(hand, 0).words.ranks["K"] == "king"
    with speaking("en", table_names=True):
        assert scene(hand, 0).words.ranks["K"] == "hari"

import pytest

import baraha
from baraha import pekwa


def deal(*hands, **options):
    """Seat 0 has the first turn."""
    rules = pekwa.GAME.rules(options)
    dealer = rules.players - 1
    part = {"hands": [*hands, *[""] * (rules.players - len(hands))]}
    return pekwa.GAME.new_hand(rules, dealer, deal=pekwa.GAME.stack(rules, dealer, part))


def refusal(hand, move):
    with pytest.raises(baraha.IllegalMove) as error:
        hand.play(move)
    return str(error.value)


@pytest.fixture
def hearts():
    """Hearts show 5, 6 and 7, and seat 3 is to move."""
    hand = deal("6h 7c 8h", "5h 6d", "7h 6s", "4h 9h 6c 5c 8d 3h Kc Kd Ks Qc Qd Qs Jd")
    for card in ("6h", "5h", "7h"):
        hand.play(card)
    return hand


@pytest.mark.parametrize(
    ("players", "counts"),
    [(3, (18, 17, 17)), (4, (13, 13, 13, 13)), (5, (11, 11, 10, 10, 10)), (6, (9, 9, 9, 9, 8, 8))],
)
def test_the_seats_after_the_dealer_get_the_extra_cards(players, counts):
    view = baraha.new_hand("pekwa", players=players, dealer=players - 1).view(None)
    assert (view.counts, view.to_move) == (counts, 0)


def test_a_row_grows_at_either_end_and_a_six_opens_another(hearts):
    assert hearts.view(3).open_cards == ("6c", "6d", "4h", "8h", "6s")
    assert hearts.legal_moves() == ("6c", "4h")
    hearts.play("6♣")
    assert (hearts.to_move, {"7c", "8h"} <= set(hearts.legal_moves())) == (0, True)
    assert "5c" in hearts.cards(3)


def test_the_common_mistakes(hearts):
    assert refusal(hearts, "9h") == "9♥ has to wait for 8♥."
    assert refusal(hearts, "8d") == "8♦ has to wait for 7♦."
    assert refusal(hearts, "pass") == "You cannot pass while you can play: 6♣, 4♥."
    assert refusal(hearts, "8h") == "You do not hold 8♥."


def test_a_lone_six_must_be_played():
    hand = deal("6c Kc Kd Kh Ks Qc Qd Qh Qs Jc Jd Jh Js")
    assert hand.legal_moves() == ("6c",)


def test_a_seven_opens_for_the_six_and_the_eight():
    hand = deal("7h", start_rank=7)
    hand.play("7h")
    assert hand.view(None).open_cards == ("7c", "7d", "6h", "8h", "7s")


@pytest.mark.parametrize(("ace_high", "neighbour"), [(False, "2♥"), (True, "K♥")])
def test_where_the_ace_goes(ace_high, neighbour):
    assert refusal(deal("Ah", ace_high=ace_high), "Ah") == f"A♥ has to wait for {neighbour}."


def test_the_opening_card_goes_first():
    hand = deal("", "", "7d 7s", preset="sevens")
    assert (hand.to_move, hand.legal_moves()) == (2, ("7d",))
    assert refusal(hand, "7s") == "The hand must open with 7♦."


def test_two_passes_and_three_cards_left_are_five_points():
    bot = baraha.bot("random", seed=1)
    for seed in range(500):
        hand = baraha.new_hand("pekwa", seed=seed)
        while not hand.is_over:
            hand.play(bot.choose(hand.view(hand.to_move)))
        view = hand.view(None)
        assert len(view.played) < 52
        assert hand.result.scores[hand.result.winner] == view.passes[hand.result.winner]
        if (view.passes[0], view.counts[0]) == (2, 3):
            assert hand.result.scores[0] == 5
            return
    pytest.fail("no such hand came up")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "3 to 6 players, not 2. With two"),
        ({"players": 7}, "3 to 6 players, not 7. With more"),
        ({"players": True}, "3 to 6 players"),
        ({"start_rank": 8}, "Choose from: 6, 7"),
        ({"opening_card": "7d"}, "Rows open with a 6"),
        ({"opening_card": "6x"}, "not a card"),
        ({"scoring": "penalty"}, "Did you mean penalties"),
        ({"ace_hihg": True}, "Did you mean ace_high"),
        ({"ace_high": "maybe"}, "true or false"),
        ({"preset": "traditional"}, "no preset"),
        ({"dealer": 4}, "no seat 4"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(baraha.BadOption, match=message):
        baraha.new_hand("pekwa", **options)

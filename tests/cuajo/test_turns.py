import pytest

import baraha
from baraha import cuajo

FAR = "Ac 3c 3c 4e 4e 5b 5b Je Je Hb Hb Ac 3c 4e 5b"
WAITS_FOR_5O = "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke Kb"
ALSO_WAITS_FOR_5O = "3o 4o Ao Ae Ab Jo Jc Jb Ho Hc He 3e 3b 3o Kb"


def deal(hands, stock="", sowee="5e", dealer=0, **options):
    rules = cuajo.GAME.rules(options)
    part = {"hands": [hands.get(seat, "") for seat in range(4)], "sowee": sowee, "stock": stock}
    return cuajo.GAME.new_hand(rules, dealer, deal=cuajo.GAME.stack(rules, dealer, part))


def play(hand, moves):
    for move in moves.split(", "):
        hand.play(move)
    return hand


def go_round(hand, turns):
    """Seats draw and throw the drawn card back, and every offer is passed."""
    for _ in range(turns):
        hand.play("draw")
        while hand.view(None).phase == "offer":
            hand.play("pass")
        hand.play(f"discard {hand.view(hand.to_move).received}")


def refusal(hand, move):
    with pytest.raises(baraha.IllegalMove) as error:
        hand.play(move)
    return str(error.value)


def test_the_deal():
    view = baraha.new_hand("cuajo", dealer=2, seed=1).view(2)
    assert (view.counts, view.stock, view.to_move, view.phase) == ((15, 15, 16, 15), 50, 2, "discard")


def test_a_dealer_dealt_a_complete_hand_is_paid_as_self_drawn():
    hand = deal({0: WAITS_FOR_5O + " 5o"})
    assert (hand.result.winner, hand.result.scores, hand.legal_moves()) == (0, (660, -330, 0, -330), ())


def test_refusals_give_the_reason():
    hand = deal({0: FAR + " Ko"})
    assert refusal(hand, "discard Ko") == "A king cannot be discarded."
    assert refusal(hand, "discard Ao") == "You do not hold the ace of coins."
    assert refusal(hand, "secret 3c") == "A secret needs 4 copies of the 3 of cups, and you hold 3."
    assert "already have sixteen" in refusal(hand, "draw")
    assert "No card is on offer" in refusal(hand, "claim")
    assert "is not a move" in refusal(hand, "dance")
    assert "First draw" in refusal(play(hand, "Discard three of cups"), "discard 3c")


def test_a_secret_is_paid_at_once_and_stays_hidden_until_the_end():
    hand = play(deal({0: FAR + " 3c", 1: WAITS_FOR_5O}, stock="5o"), "secret 3c")
    assert hand.view(1).money == (100, -50, 0, -50)
    assert (hand.view(0).events[-1].card, hand.view(2).events[-1].card) == ("3c", None)
    assert "stays there" in refusal(hand, "discard 3c")
    play(hand, "discard Ac, draw")
    assert hand.view(2).result.secrets[0] == ("3c",)
    assert hand.result.scores == (100 - 330, 660 - 50, -330, -50)


def test_without_partners_all_three_pay():
    hand = play(deal({0: FAR + " 5o", 1: WAITS_FOR_5O}, partners=False), "discard 5o, take")
    assert hand.result.scores == (-130, 390, -130, -130)


def test_draws_are_hidden_unless_somebody_is_purro():
    assert play(deal({0: FAR}, stock="4b"), "discard Ac, draw").view(3).received is None
    assert play(deal({0: FAR, 2: WAITS_FOR_5O}, stock="4b"), "discard Ac, draw").view(3).received == "4b"


def test_offers_go_in_order_of_play_to_every_purro_player():
    hands = {0: ALSO_WAITS_FOR_5O, 2: FAR, 1: WAITS_FOR_5O}
    hand = play(deal(hands, stock="4b 5o", dealer=2), "discard Ac, draw")
    assert (hand.to_move, hand.legal_moves()) == (0, ("pass",))
    assert refusal(hand, "claim") == "The 4 of batons does not complete your hand."
    play(hand, "pass, pass")
    assert hand.to_move == 3

    hand = play(deal(hands, stock="5o", dealer=2), "discard Ac, draw")
    assert play(hand.copy(), "claim").result.winner == 0
    assert play(hand, "pass, claim").result.winner == 1
    assert [len(cards) for cards in hand.result.hands] == [15, 16, 15, 15]


def test_only_the_next_player_can_take_a_discard():
    hand = play(deal({0: FAR + " 5o", 2: WAITS_FOR_5O}), "discard 5o")
    assert (hand.to_move, hand.legal_moves()) == (1, ("draw", "take"))


def test_a_king_that_does_not_fit_costs_purro_for_two_turns():
    hand = deal({0: FAR, 1: ALSO_WAITS_FOR_5O}, stock="Ko 4b 4b 4b 4c 5c 5c 5c 5o")
    play(hand, "discard Ac, draw, discard 4o")
    assert (hand.view(0).purro[1], hand.view(0).penalties[1], hand.view(0).events[-1].kind) == (False, 2, "rescind")
    go_round(hand, 4)
    assert [event.kind for event in hand.view(None).events[-8::2]] == ["draw", "draw", "draw", "show"]
    go_round(hand, 4)
    assert hand.view(0).penalties[1] == 0


def test_a_complete_hand_cannot_go_out_in_the_penalty_but_its_last_discard_makes_purro():
    hand = deal({0: FAR, 1: WAITS_FOR_5O}, stock="4b 4b 4b 4c 4o 5c 5c 5c 5o")
    play(hand, "discard Ac, draw, discard 4o")
    go_round(hand, 3)
    play(hand, "draw, discard 4b")
    assert not hand.view(0).purro[1]
    go_round(hand, 3)
    play(hand, "draw")
    assert (cuajo.distance(hand.cards(1)), hand.is_over) == (0, False)
    assert play(hand, "discard 5o").view(0).purro[1]


def test_a_player_left_with_only_kings_goes_out_even_in_the_penalty():
    kings = "Ko Ko Ko Kc Kc Kc Ke Ke Ke Kb Kb Kb"
    hand = deal({0: FAR, 1: kings + " 5o 5o 5o"}, stock="4b 4b 4b 4c 5o")
    play(hand, "discard Ac, draw, discard 5o, take, discard 5o, take, discard 5o, take, discard 5o, take, discard 4b")
    assert hand.view(1).penalties[1] == 1
    go_round(hand, 3)
    assert not play(hand, "draw").is_over
    assert play(hand, "secret 5o").result.winner == 1
    win = {"sowee": "5e", "bounit": "5o", "source": "stock", "secrets": "5o"}
    assert hand.result.payment.total == cuajo.score(kings, **win).total == 220 + 150 + 180


def test_twelve_takes_in_a_row_force_a_draw():
    hand = play(deal({0: FAR}), "discard Ac" + ", take, discard Ac" * 12)
    assert hand.legal_moves() == ("draw",)
    assert "12 times in a row" in refusal(hand, "take")


def test_an_empty_stock_draws_the_hand():
    kings = "Ko Ko Ko Kc Kc Kc Ke Ke Ke Kb Kb Kb"
    hand = play(deal({0: FAR + " 3c", 1: kings + " Ao 4o Jc", 2: "Ko Kc Ke Kb"}), "secret 3c, discard Ac")
    go_round(hand, 50)
    assert (hand.result.winner, hand.result.scores, hand.result.payment) == (None, (100, -50, 0, -50), None)


def test_the_sowee_secret_and_its_cover():
    hand = deal({0: "5e 5e 5e Ac Ac Ac Ac 3c 4e 5b Je Hb Jo Hc 4b Ko"}, sowee_secret=True)
    assert "as cover" in refusal(hand, "secret 5e")
    assert "as cover" in refusal(hand, "secret 5e Ao")
    covered = play(hand.copy(), "secret 5e 3c")
    assert (covered.view(1).counts[0], covered.view(1).money[0], covered.view(0).cover) == (12, 100, "3c")
    assert "only when nothing else can" in refusal(covered, "discard 3c")
    assert "cannot go into another" in refusal(play(hand, "secret 5e Ac"), "secret Ac")
    assert "discard Ac" in hand.legal_moves()


def test_a_laid_sowee_secret_looks_like_any_other():
    rest = " 3c 4e 5b Je Hb Jo Hc 4b Ko"
    first, second = (deal({0: "5e 5e 5e Ac Ac Ac Ac" + rest}, sowee_secret=True) for _ in range(2))
    assert play(first, "secret 5e Ko").view(1) == play(second, "secret Ac").view(1)

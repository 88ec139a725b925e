"""What every game promises, under every option."""

import json
import pickle
import random
from collections import Counter
from itertools import product

import pytest

import baraha
from baraha.games import GAMES
from tests.oracle.cuajo import laid
from tests.oracle.generators import lively_deal
from tests.oracle.referees import REFEREES


def every(**choices):
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


BOTH = (False, True)
TABLES = [
    *(
        ("cuajo", options)
        for options in every(partners=BOTH, go_with=("identical", "sequence"), extra_draws=(0, 15), sowee_secret=BOTH)
    ),
    ("cuajo", {"preset": "traditional", "extra_draws": 2, "secret": 7, "porbis": 11, "king": 0, "currency": "₱"}),
    *(
        ("pekwa", options | opening)
        for options in every(players=(3, 4, 5, 6), start_rank=(6, 7), ace_high=BOTH)
        for opening in ({}, {"opening_card": f"{options['start_rank']}d"})
    ),
    ("pekwa", {"scoring": "penalties", "rotate_dealer": False}),
]
pytestmark = pytest.mark.parametrize(("game", "options"), TABLES, ids=str)


def new_hands(game, options, count):
    rng, rules = random.Random(str(options)), GAMES[game].rules(options)
    for number in range(count):
        dealer = rng.randrange(rules.seats)
        deal = lively_deal(rng, rules, dealer) if game == "cuajo" and number else None
        yield rng, baraha.new_hand(game, dealer=dealer, seed=rng.getrandbits(32), deal=deal, **options)


def wobbly_move(rng, hand):
    """Mostly sound play, with enough slips to lose purro and to pass a claim."""
    if rng.random() < 0.25:
        return rng.choice(hand.legal_moves())
    return baraha.bot("easy", seed=1).choose(hand.view(hand.to_move))


def every_card(hand):
    view, seats = hand.view(None), range(hand.rules.seats)
    held = [card for seat in seats for card in hand.cards(seat)]
    if hand.game == "pekwa":
        return [*held, *view.played]
    secrets = [card for seat in seats for card in hand.view(seat).secrets]
    stock = hand.record()["deal"]["stock"][50 - view.stock :]
    discards = [card for pile in view.discards for card in pile]
    return [*held, *laid(secrets, hand.rules.sowee_secret and view.sowee), *stock, *discards, view.sowee]


def test_play_agrees_with_the_referee_and_conserves_cards_and_money(game, options):
    for rng, hand in new_hands(game, options, 12 if game == "cuajo" else 3):
        referee = REFEREES[game](hand.record())
        while not hand.is_over:
            assert hand.to_move == referee.to_move
            assert sorted(hand.legal_moves()) == sorted(referee.legal_moves())
            move = wobbly_move(rng, hand)
            hand.play(move)
            referee.play(move)
            assert Counter(every_card(hand)) == dict.fromkeys(hand.pack.cards, hand.pack.copies)
            if game == "cuajo":
                view = hand.view(None)
                assert (list(view.purro), list(view.penalties)) == (referee.purro, referee.penalties)
                assert sum(view.money) == 0
        assert (hand.to_move, hand.legal_moves(), referee.to_move) == (None, (), None)
        assert (hand.result.winner, list(hand.result.scores)) == (referee.winner, referee.scores)


def test_every_hand_ends_even_if_everyone_always_takes(game, options):
    for rng, hand in new_hands(game, options, 2):
        for _ in range(2000):
            if moves := hand.legal_moves():
                hand.play("take" if "take" in moves else rng.choice(moves))
        assert hand.is_over


def test_an_illegal_move_changes_nothing(game, options):
    for rng, hand in new_hands(game, options, 2):
        while True:
            before = hand.record(), hand.view(hand.to_move)
            illegal = [move for move in hand.all_moves if move not in hand.legal_moves()]
            for move in [*rng.sample(illegal, 4), rng.choice(["", "secret", "discard 9z", None, 3, ["pass"]])]:
                with pytest.raises(baraha.IllegalMove, match=r"\w.*\.$"):
                    hand.play(move)
            assert (hand.record(), hand.view(hand.to_move)) == before
            if hand.is_over:
                break
            hand.play(wobbly_move(rng, hand))


def test_a_record_replays_finished_or_not(game, options):
    for rng, hand in new_hands(game, options, 2):
        while True:
            if hand.is_over or rng.random() < 0.05:
                for again in (baraha.replay(json.loads(json.dumps(hand.record()))), pickle.loads(pickle.dumps(hand))):
                    assert (again.record(), again.result) == (hand.record(), hand.result)
                    assert hash(again.view(1)) == hash(hand.view(1))
            if hand.is_over:
                break
            hand.play(wobbly_move(rng, hand))


def reshuffled(rng, hand, seat):
    """The hand again, with pairs of cards swapped that the seat has not seen, wherever the same things still happen."""
    record, seen = hand.record(), hand.events(seat)
    deal = record["deal"]
    piles = [cards for other, cards in enumerate(deal["hands"]) if other != seat] + [deal.get("stock", [])]
    places = [(cards, place) for cards in piles for place in range(len(cards))]
    twin = hand
    for _ in range(12):
        (first, i), (second, j) = rng.sample(places, 2)
        first[i], second[j] = second[j], first[i]
        try:
            other = baraha.replay(record)
        except baraha.BadRecord:
            other = None
        if other and other.events(seat) == seen:
            twin = other
        else:
            first[i], second[j] = second[j], first[i]
    return twin


def test_unseen_cards_change_neither_a_view_nor_a_move(game, options):
    changed = 0
    for rng, hand in new_hands(game, options, 3):
        while not hand.is_over:
            if not hand.moves or rng.random() < 0.06:
                seat = hand.to_move
                twin = reshuffled(rng, hand, seat)
                changed += twin.record() != hand.record()
                assert twin.view(seat) == hand.view(seat)
                assert twin.view(None) == hand.view(None)
                for level in baraha.bots.LEVELS:
                    moves = {baraha.bot(level, seed=5, effort=0.1).choose(one.view(seat)) for one in (hand, twin)}
                    assert len(moves) == 1
            hand.play(wobbly_move(rng, hand))
    assert changed

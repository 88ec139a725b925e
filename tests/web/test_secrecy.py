"""Two tables that differ only in hidden cards must send seat 0 and an onlooker the very same things."""

import copy
import json
import random
import re

import pytest

import baraha
from tests.support.client import TWO_CLAIMS


def transcript(client, game, deal, moves, watchers=(0, None)):
    """All that the watchers can get while these moves are played, without the id, the times and the seal."""
    client.server.set_deals([deal])
    table = client.open(game)
    sockets = {seat: table.socket(seat) for seat in watchers}
    seen = []
    while True:
        for seat, socket in sockets.items():
            socket.send("hello", token=table.tokens.get(seat))
            seen += [socket.drain(), table.get(seat=seat).text, table.get("/hands/1", seat).text]
            seen += [socket.ask("check", move=move) for move in ("claim", "pass", "6h", "discard 3o")]
        state = table.state()
        if state["version"] > len(moves):
            assert state["phase"] == "playing"
            text = json.dumps(seen, indent=0).replace(table.id, "ID").replace(state["match"]["seal"], "SEAL")
            return re.sub(r'"at": [\d.]+', "", text)
        table.move(state["to_move"], moves[state["version"] - 1], state["version"]).raise_for_status()


def views(game, deal, moves, seats):
    hand, seen = baraha.new_hand(game, deal=deal), []
    for move in moves:
        seen += [hand.view(seat) for seat in seats]
        hand.play(move)
    return [*seen, *(hand.view(seat) for seat in seats), hand.legal_moves() == ("pass",)]


def with_hidden_cards_swapped(game, deal, moves, chance):
    """Another deal in which the same moves can be played, and in which the engine shows seat 0 the same."""
    expected = views(game, deal, moves, (0, None))
    for _ in range(150):
        trial = copy.deepcopy(deal)
        one, other = chance.sample(trial["hands"][1:] + ([trial["stock"]] if "stock" in trial else []), 2)
        i, j = chance.randrange(len(one)), chance.randrange(len(other))
        one[i], other[j] = other[j], one[i]
        try:
            deal = trial if views(game, trial, moves, (0, None)) == expected else deal
        except baraha.IllegalMove:
            continue
    return deal


@pytest.mark.parametrize(("game", "seed"), [("pekwa", 1), ("cuajo", 1), ("cuajo", 2)])
def test_nothing_changes_when_hidden_cards_are_swapped(client, game, seed):
    hand, bot = baraha.new_hand(game, seed=seed), baraha.bot("normal", seed=seed)
    while not hand.is_over:
        hand.play(bot.choose(hand.view(hand.to_move)))
    length = 24 if game == "pekwa" else len(hand.moves) - 1
    while hand.rewound(length).legal_moves() == ("pass",):
        length -= 1
    deal, moves = hand.record()["deal"], hand.moves[:length]
    swapped = with_hidden_cards_swapped(game, deal, moves, random.Random(seed))
    assert sum(sorted(a) != sorted(b) for a, b in zip(deal["hands"], swapped["hands"], strict=True)) >= 2

    one, other = (transcript(client, game, {"dealer": 0, "deal": each}, moves) for each in (deal, swapped))
    assert one == other


def test_the_comparison_would_notice_a_difference(client):
    deals = [{"dealer": 0, "deal": {"hands": [card, "6c", "", ""]}} for card in ("Ah", "Ad")]
    assert transcript(client, "pekwa", deals[0], []) != transcript(client, "pekwa", deals[1], [])


def test_a_declined_claim_looks_like_a_card_that_did_not_fit(client):
    no_fit = copy.deepcopy(TWO_CLAIMS)
    no_fit["deal"]["hands"][1] = no_fit["deal"]["hands"][1].replace("3o 4o", "3b 4b")
    moves = ["discard Ac", "draw", "pass", "pass"]
    assert transcript(client, "cuajo", TWO_CLAIMS, moves, [None]) == transcript(client, "cuajo", no_fit, moves, [None])


def test_a_socket_never_says_who_is_being_asked(client):
    client.server.set_deals([TWO_CLAIMS])
    table = client.open("cuajo", clock=3600)
    table.move(2, "discard Ac")
    table.move(3, "draw")
    sockets = {seat: table.socket(seat) for seat in (1, 2, 3, None)}
    for socket in sockets.values():
        assert (socket.state["scene"]["turn"], socket.state.get("seconds")) == (3, None)
    for socket in sockets.values():
        socket.drain()

    table.move(0, "pass")
    (asked,) = sockets.pop(1).drain()
    assert (sorted(asked["scene"]["legal"]), asked["beats"]) == (["claim", "pass"], [])
    assert [socket.drain() for socket in sockets.values()] == [[], [], []]
    table.move(1, "pass")
    for socket in sockets.values():
        (update,) = socket.drain()
        assert (update["scene"]["phase"], update["beats"]) == ("discard", [])

"""Keeping score through the pad's API."""

import json
from pathlib import Path

import baraha
from tests.support.client import refused
from tests.support.pads import NAMES, WITH_SECRET, Phone

CASES = Path(__file__).parents[1] / "cuajo" / "cases" / "cuajo_prices.jsonl"


def test_every_priced_case_gives_its_total(client):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    assert len(cases) == 18
    for case in cases:
        phone = Phone.start(client.http, preset=case["preset"])
        win = {part: case[part] for part in ("cards", "sowee", "bounit", "source")}
        win |= {part: " ".join(case[part]) for part in ("secrets", "extra")}
        quote = phone.quote(1, win=win)
        assert sum(line["amount"]["value"] for line in quote["lines"]) == quote["total"]["value"] == case["total"]
        assert phone.add(1, win=win)["hands"][0]["cents"] == case["total"], case["why"]
        each = case["total"] + 50 * len(case["secrets"])
        assert phone.totals == [-each, 2 * each, -each, 0]


def test_played_matches_get_the_engines_totals_dealers_and_winners(client):
    for game, options in (("cuajo", {"preset": "traditional"}), ("cuajo", {"partners": False}), ("pekwa", {})):
        match, bot = baraha.new_match(game, hands=6, dealer=2, seed=5, **options), baraha.bot("normal", seed=1)
        phone = Phone.start(client.http, game, dealer=2, hands=6, **options)
        while not match.is_over:
            assert phone.sheet["dealer"] == match.dealer
            hand = match.new_hand()
            while not hand.is_over:
                hand.play(bot.choose(hand.view(hand.to_move)))
            match.add(hand.result)
            phone.add(hand.result.winner, **_entry(hand))
            assert phone.totals == list(match.totals)
        assert phone.sheet["is_over"]
        assert phone.sheet["leaders"] == list(match.winners)


def _entry(hand):
    view = hand.view(None)
    if hand.game == "pekwa":
        return {"noted": view.passes, "left": view.counts}
    noted = [sum(event.kind == "secret" and event.seat == seat for event in view.events) for seat in range(4)]
    if not (score := hand.result.payment):
        return {"noted": noted}
    cards = " ".join(card for group in score.groups for card in group.cards)
    win = {"cards": cards, "sowee": view.sowee, "bounit": score.bounit, "source": score.source}
    return {"noted": noted, "win": win | {"extra": " ".join(score.extra)}}


def test_a_secret_is_paid_once_however_it_is_entered(client):
    apart = WITH_SECRET | {"cards": WITH_SECRET["cards"].replace("Hb ", "")}
    wins = [WITH_SECRET, WITH_SECRET | {"secrets": "Hb"}, apart | {"secrets": "Hb"}, apart | {"secrets": "11b " * 4}]
    for win in wins:
        for is_noted in (False, True):
            phone = Phone.start(client.http)
            if is_noted:
                phone.edit("note", seat=0, count=1)
                assert phone.totals == [100, -50, 0, -50]
            phone.add(0, win=win)
            assert (phone.totals, phone.sheet["noted"]) == ([360, -180, 0, -180], [0, 0, 0, 0])


def test_a_noted_secret_that_is_not_in_the_cards_is_pointed_out(client):
    phone = Phone.start(client.http)
    phone.edit("note", seat=0, count=2)
    assert "more secrets noted" in phone.send("add", entry={"winner": 0, "win": WITH_SECRET}).json()["message"]
    assert phone.look()["noted"] == [2, 0, 0, 0]


def test_a_drawn_hand_pays_only_secrets_and_keeps_the_dealer(client):
    phone = Phone.start(client.http, dealer=3)
    phone.edit("note", seat=1, count=1)
    sheet = phone.add(None)
    assert (phone.totals, sheet["dealer"], sheet["played"]) == ([-50, 100, -50, 0], 3, 1)
    assert sheet["standing"] == "Ben and Dan lead."


def test_correcting_hand_2_of_10_recomputes_the_rest(client):
    hands = [(0, "1.10"), (1, "2.20"), (None, None), *[(seat % 4, f"0.{seat}5") for seat in range(7)]]
    corrected, right = Phone.start(client.http, hands=10), Phone.start(client.http, hands=10)
    for number, hand in enumerate(hands, 1):
        corrected.add(*hand)
        right.add(*((2, "3.00") if number == 2 else hand))
    before = corrected.sheet
    after = corrected.edit("correct", hand=2, entry={"winner": 2, "amount": "$3"})
    assert after | {"id": "", "version": 0} == right.sheet | {"id": "", "version": 0}
    assert corrected.totals == [215, -410, 675, -480]
    assert [hand["dealer"] for hand in reversed(after["hands"])][:5] == [0, 0, 2, 2, 0]
    changed = [new["number"] for new, old in zip(after["hands"], before["hands"], strict=True) if new != old]
    assert changed == list(range(10, 1, -1))


def test_a_removed_hand_can_be_put_back(client):
    phone = Phone.start(client.http, hands=2)
    phone.add(0, "1.00")
    phone.add(1, "2.00")
    assert refused(phone.send("add", entry={"winner": None})) == (409, "match_over")
    sheet = phone.edit("remove", hand=1)
    assert ([hand["number"] for hand in sheet["hands"]], phone.totals) == ([1, None], [-200, 400, -200, 0])
    assert phone.edit("restore", hand=1)["standing"] == "Ben and Dan win the match!"
    assert phone.totals == [0, 300, -200, -100]


def test_names_and_rules_can_be_corrected(client):
    phone = Phone.start(client.http)
    phone.add(0, win=WITH_SECRET | {"source": "stock"})
    phone.add(1, "1.00")
    phone.configure(names=["  Lola\nNena ", *NAMES[1:]], options={"preset": "traditional", "currency": "₱"})
    assert phone.sheet["hands"][1]["words"] == "Lola Nena won ₱2.70 from each opponent."
    assert phone.totals == [440, -70, -100, -270]
    assert refused(phone.configure(hands=1)) == (422, "bad_option")

    phone.add(2, win={**WITH_SECRET, "cards": "3o 4o 5o Ao Ac Ae Hb Hb Hb Jc Hc Kc Ko Ke Kb Kb", "sowee": "Hb"})
    assert phone.configure(options={}).json()["message"].startswith("Hand 3 does not fit these rules.")


def test_pekwa_counts_passes_and_cards_left(client):
    phone = Phone.start(client.http, "pekwa", [*NAMES, "Eva"], scoring="penalties")
    phone.edit("note", seat=1, count=3)
    sheet = phone.add(1, left=[1, 0, 2, 5, 11])
    assert (phone.totals, sheet["standing"], sheet["payments"]) == ([1, 3, 2, 5, 11], "Ana leads.", None)
    for left in ([1, 1, 2, 5, 1], [1, 0, 2, 5, 12], [0, 0, 2, 5, 1], [1, 0], [-1, 0, 1, 1, 1], []):
        assert refused(phone.send("add", entry={"winner": 1, "left": left})) == (422, "bad_hand")


def test_bad_input_says_why_and_changes_nothing(client):
    phone = Phone.start(client.http)
    causes = {
        "is not a card": {"winner": 0, "win": WITH_SECRET | {"sowee": "9x"}},
        "Left over": {"winner": 0, "win": WITH_SECRET | {"cards": WITH_SECRET["cards"].replace("3o", "3b")}},
        "cannot be a laid secret": {"winner": 0, "win": WITH_SECRET | {"secrets": "Ao"}},
        "could mean": {"winner": 0, "amount": "220"},
        "no seat": {"winner": 4, "amount": "2.20"},
        "either its cards or an amount": {"winner": 0},
        "from 0 to 4": {"winner": None, "noted": [0, 5, 0, 0]},
    }
    for cause, entry in causes.items():
        answer = phone.send("add", entry=entry)
        assert answer.status_code == 422
        assert cause in answer.json()["message"] == phone.quote(**entry)["problem"]
    assert refused(phone.send("remove", hand=1)) == (404, "no_hand")
    assert phone.look()["version"] == 1
    for names in (NAMES[:3], ["Ana", "ANA", "Cora", "Dan"], ["", *NAMES[1:]], ["x" * 41, *NAMES[1:]]):
        assert client.http.post("/api/pads", json={"game": "cuajo", "names": names}).status_code == 422
    for path in ("/api/pads/" + "0" * 20, "/scorepad/cut", "/scorepad/cut.csv"):
        assert client.http.get(path).status_code == 404

import json
from pathlib import Path

import pytest

import baraha
from baraha import cuajo

HAND = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko"
WIN = {"sowee": "5e", "bounit": "Ae", "source": "claim"}


def cases(name):
    return [json.loads(line) for line in (Path(__file__).parent / "cases" / name).read_text().splitlines()]


@pytest.mark.parametrize("case", cases("cuajo_distances.jsonl"), ids=lambda case: case["cards"])
def test_worked_distances(case):
    assert cuajo.distance(case["cards"], case["secrets"]) == case["distance"]
    assert list(cuajo.waits(case["cards"], case["secrets"])) == case["waits"]


@pytest.mark.parametrize("case", cases("cuajo_prices.jsonl"), ids=lambda case: case["why"])
def test_worked_prices(case):
    given = {key: value for key, value in case.items() if key not in ("why", "total")}
    assert cuajo.score(**given).total == case["total"]


@pytest.mark.parametrize(
    ("cards", "complete"),
    [
        ("5o 5c 5e 5b", True),
        ("5o 5c 5e Kb", True),
        ("3b 4b 5b Kb", True),
        ("Jb Hb Kb Kb", True),
        ("Ko Ko Ko Ko", True),
        ("Ab 3b 4b Kb", False),
        ("4b 5b Jb Kb", False),
        ("3b 4b 5e Kb", False),
        ("5o 5o 5c Kb", False),
        ("5o 5o 5o Kb", False),
    ],
)
def test_what_is_a_combination(cards, complete):
    assert (cuajo.distance(cards, secrets="Ao Ac Ho") == 0) == complete


def test_a_card_serves_in_one_combination_only():
    assert cuajo.distance("3o 4o 5o 5c 5e Ko Kc Ke", secrets="Ao Ac") == 2


def test_lines_name_the_cards_that_earn_them():
    score = cuajo.score(HAND, sowee="4c", bounit="4o", source="discard")
    assert [(line.label, line.cents, " ".join(line.cards)) for line in score.lines] == [
        ("Win with both pairs", 110, "4o 4o 4o 4c 4c"),
        ("King of coins", 50, "Ko"),
        ("Ordinary kings", 20, "Kc"),
    ]


def test_extra_draws_stop_at_both_pairs_or_at_the_limit():
    win = {"sowee": "5e", "bounit": "4o", "source": "claim", "extra": "5e Hb 5e Kb"}
    assert cuajo.score(HAND, **win, extra_draws=15).extra == ("5e", "Hb", "5e")
    assert cuajo.score(HAND, **win, extra_draws=2).total == cuajo.score(HAND, **win).total == 130


def test_discards_are_ranked_by_distance_then_live_cards():
    analysis = cuajo.analyze("3o 4o 5o Ao Ac Ae Jo Jc Je Ko Kc Ke Kb 3c 4c 4e", sowee="5c", seen="4b")
    assert [(d.card, d.distance, d.useful, d.live) for d in analysis.discards[:3]] == [
        ("5o", 1, ("3e", "3b"), 8),
        ("3c", 1, ("4o", "4b"), 6),
        ("4e", 1, ("5c",), 3),
    ]


@pytest.mark.parametrize(
    ("cards", "change", "error", "message"),
    [
        (HAND.replace("3o", "7o"), {}, baraha.BadCard, "'7o' is not a card"),
        (HAND.replace("3o 4o 5o", "4o 4o 4o"), {}, baraha.BadHand, "5 copies of the 4 of coins"),
        (HAND.replace("3o", "4o"), {"sowee": "4o"}, baraha.BadHand, "With the sowee, that is 5 copies"),
        (HAND, {"extra": "4o 4o"}, baraha.BadHand, "5 copies"),
        (HAND[3:], {}, baraha.BadHand, "needs 16 cards.*there are 15"),
        (HAND, {"secrets": "Hb"}, baraha.BadHand, "there are 20"),
        (HAND.replace("Ao", "Jb"), {}, baraha.BadHand, r"Left over: .*\(Ac\).*\(Ae\).*\(Jb\)"),
        (HAND, {"bounit": "Hb"}, baraha.BadHand, "horse of batons, is not in the hand"),
        (HAND, {"bounit": "Ko", "source": "discard"}, baraha.BadHand, "king cannot be discarded"),
        (HAND, {"source": "stok"}, baraha.BadOption, "Did you mean stock"),
        (HAND, {"go_whit": "sequence"}, baraha.BadOption, "Did you mean go_with"),
    ],
)
def test_refusals(cards, change, error, message):
    with pytest.raises(error, match=message):
        cuajo.score(cards, **WIN | change)

import pytest

HAND = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko"
FACTS = ("--sowee", "5e", "--bounit", "Ae", "--from", "discard")
WAITING = HAND.replace(" Ae", "")
BESIDE_A_SECRET = "3o 4o 5o Ao Ac Ae Jc Hc Kc Ko Ke Kb"


def test_score_is_itemised(run):
    words = run("score", HAND, *FACTS).words
    assert "Set Ao Ac [Ae]" in words
    assert "Win with no pair Ae $0.20 King of coins Ko $0.50 Ordinary kings Kc $0.20 Each opponent pays $0.90" in words
    price = run("score", HAND, *FACTS, "--json").json
    assert price["total"] == sum(line["cents"] for line in price["lines"]) == 90
    assert price["lines"][1] == {"kind": "king_of_coins", "cents": 50, "cards": ["Ko"], "label": "King of coins"}


@pytest.mark.parametrize(
    "cards",
    [
        HAND.split(),
        [HAND.upper().replace(" ", ";\n")],
        [card + "," for card in HAND.split()],
        [HAND.removesuffix("Ko") + ",", "rey", "de", "oros"],
        [HAND.removesuffix("Kc Ko"), "12c", "hari oros"],
    ],
)
def test_cards_as_people_type_them(run, cards):
    facts = ("--sowee", "five of swords", "--bounit", "1E", "--from", "Discard")
    assert run("score", *cards, *facts, "--json").json["total"] == 90


@pytest.mark.parametrize(
    ("flags", "total"),
    [
        ((), 290),
        (("--self-drawn", "110"), 180),
        (("--self_drawn=110", "--king", "0", "--no-partners"), 160),
        (("--preset", "traditional"), 180),
        (("--self-drawn", "500", "--preset", "Traditional"), 570),
    ],
)
def test_house_rules(run, flags, total):
    assert run("score", HAND, *FACTS[:5], "stock", *flags, "--json").json["total"] == total


def test_a_laid_secret_and_the_price_of_one_are_different_flags(run):
    laid = run("score", BESIDE_A_SECRET, *FACTS, "--secret", "3b", "--secret-price", "7", "--json")
    held = run("score", BESIDE_A_SECRET, "3b 3b 3b 3b", *FACTS, "--secret-price", "7", "--json")
    assert (laid.json["total"], held.json["total"]) == (130, 137)
    assert "Secret 3b 3b 3b 3b (laid)" in run("score", BESIDE_A_SECRET, *FACTS, "--secret", "3b").words


def test_extra_draws(run):
    assert run("score", HAND, *FACTS, "--extra-draws", "2", "--extra", "5e 5e", "--json").json["total"] == 140
    assert "give them with --extra" in run("score", HAND, *FACTS, "--preset", "traditional").words
    assert "--extra changes nothing" in run("score", HAND, *FACTS, "--extra", "5e").words


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((HAND.replace("Ko", "Zz"), *FACTS), "'zz' is not a card"),
        ((HAND.replace("Ko", "3b"), *FACTS), "3 of batons (3b)"),
        ((WAITING, *FACTS), "needs 16 cards"),
        (FACTS, "there are 0"),
        ((HAND.replace("3o", "4o"), "--sowee", "4o", *FACTS[2:]), "With the sowee, that is 5 copies"),
        ((HAND, *FACTS[:3], "3b", *FACTS[4:]), "is not in the hand"),
        ((HAND, *FACTS[:3], "Ko", *FACTS[4:]), "A king cannot be discarded"),
        ((HAND, *FACTS[:5], "stok"), "Did you mean stock?"),
        ((HAND, *FACTS, "--preset", "tradicional"), "Did you mean traditional?"),
        ((HAND, *FACTS, "--porbis", "3.00"), "whole number of cents"),
    ],
)
def test_bad_hands(run, words, cause):
    run("score", *words).refused(cause)


def test_analyze_fifteen_cards(run):
    assert "Waits: Ae Ab (8 unseen)" in run("analyze", WAITING).words
    analysis = run("analyze", *WAITING.split(), "--sowee", "Ae", "--seen", "Ab Ab", "--json").json
    assert (analysis["distance"], analysis["waits"], analysis["live"]) == (1, ["Ae", "Ab"], 5)
    assert "Useful cards: " in run("analyze", WAITING.replace("Jc", "5b")).words


def test_analyze_ranks_discards(run):
    assert "Useful cards 3e 1 8 Ae Ab PURRO" in run("analyze", WAITING, "3e").words
    discards = run("analyze", WAITING, "3e", "--json").json["discards"]
    assert [discard["distance"] for discard in discards] == [1] + [2] * 10


def test_analyze_follows_house_rules(run):
    hand = (BESIDE_A_SECRET, "Ko 5e 5e 5e")
    assert run("analyze", *hand, "--sowee", "5e", "--json").json["distance"] > 0
    assert "Distance 0: complete" in run("analyze", *hand, "--sowee", "5e", "--sowee-secret").out
    assert "only if you give --sowee" in run("analyze", *hand, "--preset", "traditional").words
    run("analyze", "3o 4o").refused("15 or 16 cards")

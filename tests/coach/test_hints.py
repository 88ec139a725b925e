import random
import re
from collections import Counter
from pathlib import Path

import pytest

import baraha
from baraha import coach
from baraha.bots.entry import Entry
from baraha.coach import hints
from baraha.core.i18n import speaking
from baraha.games import GAMES
from tests.coach.claims import CuajoClaims, PekwaClaims
from tests.coach.positions import PURRO, positions, stacked
from tests.test_contract import reshuffled

CLAIMS = {"cuajo": CuajoClaims, "pekwa": PekwaClaims}
OPINIONS = {"judgement", "close_call"}


def check(view, move, point):
    """The facts are true, and the sentence has the numbers of its facts and no others."""
    where = (view.cards, view.secrets if view.game == "cuajo" else view.played, move, point)
    assert getattr(CLAIMS[view.game](view, move), point.kind)(**point.facts), where
    assert point.facts.get("other", "") in ("", *(legal.split()[-1] for legal in view.legal_moves)), where
    text, pack = point.text, GAMES[view.game].pack
    for fact in point.facts.values():
        for card in [fact] if isinstance(fact, str) else fact if isinstance(fact, tuple) else []:
            text = text.replace("the " + pack.name(card), "").replace(pack.name(card), "")
    numbers = [
        f"{fact / 100:.2f}" if name.endswith("cents") else str(fact)
        for name, fact in point.facts.items()
        if isinstance(fact, int)
    ]
    assert sorted(re.findall(r"\d+(?:\.\d\d)?", re.sub(r"any \d+", "", text))) == sorted(numbers), where


def rare_positions():
    """Views, for the points that seeded play seldom reaches."""
    hand = stacked("cuajo", hands=["Ao " * 4 + "Ko " * 3 + "Kc " * 3 + "Ke " * 3 + "Kb Kb 3o", "", "", ""], sowee="5e")
    yield hand.view(0)
    hand.play("secret Ao")
    yield hand.view(0)

    hand = stacked("cuajo", hands=[PURRO + " 4b", "5o 5o 5o", "", ""], sowee="5o")
    for move in ["discard 4b", "take", "discard 5o", *["take", "discard 5o"] * 2]:
        hand.play(move)
    yield hand.view(0)

    # Two discards are purro, and only one of them keeps the sowee pair.
    yield stacked("cuajo", hands=["3o 3c 3e 3o 3c 4c 4c 4e 4b Jo Jc Je Ko Kc Ke Kb", "", "", ""], sowee="4c").view(0)
    cards = "5e 5e 5e Ao Ao Ac Ae Jo Jc Jb Ho Hc He 3o 4o Kb"
    yield stacked("cuajo", 0, {"sowee_secret": True}, hands=[cards, "", "", ""], sowee="5e").view(0)

    hand = stacked("cuajo", 3, hands=["3o 4o 5o Ao Ae Ab Jo Jc Jb Ho Hc He 4e 4c Kb", "", "", "5b"], stock="Ko")
    for move in ["discard 5b", "draw"]:
        hand.play(move)
    yield hand.view(0)

    hand = stacked("cuajo", 3, hands=["3o 3c Ao Ae Ab Jo Jc Jb Ho Hc He 4e 4c 4b Ho", "", "", "5b"])
    hand.play("discard 5b")
    yield hand.view(0)

    hand = stacked("cuajo", hands=["4b", "", "", ""])
    for move in ["discard 4b", *["take", "discard 4b"] * 12]:
        hand.play(move)
    yield hand.view(1)

    # The only wait is a card of which the player holds three, and the fourth is the sowee.
    hand = stacked("cuajo", hands=["5o 5o 5o Ao Ae Ab Jo Jc Jb Ho Hc He Ko Kc Ke 4b", "", "", ""], sowee="5o")
    yield hand.view(0)
    for move in ["discard 4b", *["take", "discard 4b"] * 3]:
        hand.play(move)
    yield hand.view(0)

    # Seat 0 loses purro, lays its wait again, and comes to hold a secret and nothing else but kings.
    cards = "Ao Ao Ao " + "Ko Kc Ke Kb " * 3
    hand = stacked("cuajo", 3, hands=[cards, "", "", "4b Ao"], sowee="5e")
    for move in ["discard 4b", "take", "discard Ao", *["take", "discard Ao"] * 3]:
        hand.play(move)
    yield hand.view(0)
    for move in ["take", "discard 4b", "take", "discard 4b", "take", "discard 4b", "take", "discard Ao"]:
        yield hand.view(hand.to_move)
        hand.play(move)
    yield hand.view(0)
    hand.play("take")
    yield hand.view(0)


def check_points(views, each, checked, every_move=False):
    """Explain many moves, and check the first few points of each kind, since the oracle is slow."""
    rng = random.Random(1)
    for view in views:
        usual, other = baraha.bot("normal", 1).choose(view), rng.choice(view.legal_moves)
        asked = [(move, None) for move in (view.legal_moves if every_move else [other])]
        for move, rival in [*asked, (usual, rng.choice([None, other]))]:
            for point in coach.explain(view, move, rival).points:
                if checked[point.kind] < each:
                    checked[point.kind] += 1
                    check(view, move, point)


def kinds(game):
    return {name for name in vars(CLAIMS[game]) if not name.startswith("_")}


def is_near(view):
    """The oracle takes far longer over a hand that is far from going out."""
    return view.game != "cuajo" or baraha.cuajo.holding.distance(view.holding(), 0) <= 2


def test_every_kind_of_cuajo_point_is_true_by_the_oracle():
    checked = Counter()
    check_points(filter(is_near, (hand.view(hand.to_move) for hand in positions("cuajo", 12))), 6, checked)
    check_points(rare_positions(), 6, checked, every_move=True)
    assert set(checked) == kinds("cuajo")


def test_every_kind_of_pekwa_point_is_true_by_the_oracle():
    checked = Counter()
    check_points((hand.view(hand.to_move) for hand in positions("pekwa", 12)), 10_000, checked, every_move=True)
    hand = stacked("pekwa", 3, hands=["6c 5c 4c 6h Ah 2h 3h 4h Kh Qh Jh 10h 9h", "", "", ""])
    check_points([hand.view(0)], 10_000, checked, every_move=True)
    assert set(checked) == kinds("pekwa")


def test_no_sentence_has_a_number_of_its_own():
    sources = [path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("cuajo/*.py")]
    sentences = re.findall(r'N_\("(.*?)"\)', "".join(sources))
    assert len(sentences) > 40
    assert [sentence for sentence in sentences if re.search(r"\d", sentence)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_experts_move_with_true_points_and_ignores_hidden_cards(game):
    rng, swapped = random.Random(2), 0
    hands = [hand.copy() for hand in positions(game, 4, seed=3) if len(hand.legal_moves()) > 1]
    hands = [hand for hand in hands if is_near(hand.view(hand.to_move))]
    for hand in rng.sample(hands, 6):
        seat = hand.to_move
        view, twin = hand.view(seat), reshuffled(rng, hand, seat)
        swapped += twin.record() != hand.record()
        found = coach.hint(view, effort=0.2)
        assert found == coach.hint(twin.view(seat), effort=0.2)
        values = baraha.bot("expert", hints.SEED, 0.2).values(view)
        assert values[found.move].mean == max(value.mean for value in values.values())
        assert found.reason == " ".join(point.text for point in found.points)
        for point in found.points:
            if point.kind not in OPINIONS:
                check(view, found.move, point)
    assert swapped >= 4


def test_a_move_with_worse_numbers_is_not_passed_off_as_better():
    view = stacked("cuajo", hands=[PURRO + " 4b", "", "", ""], sowee="5e").view(0)
    found = coach.explain(view, "discard Ao", advised=True)
    assert [point.kind for point in found.points if point.against] == ["other_closer"]
    assert found.points[-1].kind == "judgement"
    assert "True, discarding the 3 of coins would leave you only 1 card away." in found.reason
    assert not any(point.against for point in coach.explain(view, "discard 3o", advised=True).points)


def test_a_hint_reads_as_a_player_speaks():
    view = stacked("cuajo", hands=[PURRO + " 5b", "", "", ""], sowee="5o").view(0)
    found = coach.explain(view, "discard 5b")
    assert found.advice == "Discard the 5 of batons"
    assert found.reason == (
        "The 5 of batons goes with nothing else in your hand. That makes you purro, waiting for the 5 of coins. "
        "3 such cards are still unseen. Any other discard leaves you further away."
    )
    with speaking("en", table_names=True):
        assert "waiting for the singko oros" in coach.explain(view, "discard 5b").reason


@pytest.mark.parametrize("game", GAMES)
def test_a_ready_hint_does_not_wait_for_the_compiler_or_change_when_it_is_done(game, monkeypatch):
    started = []
    monkeypatch.setattr(baraha.bots, "warm_up", lambda: started.append(True))
    monkeypatch.setattr(baraha.bots, "is_warm", lambda: False)
    monkeypatch.setattr(Entry, "__call__", lambda *arguments: pytest.fail("compiled code was called"))
    view = next(hand.view(hand.to_move) for hand in positions(game, 1, seed=9) if len(hand.legal_moves()) > 1)
    first = coach.ready_hint(view)
    assert started
    assert first == coach.hint(view, effort=0)
    monkeypatch.setattr(baraha.bots, "is_warm", lambda: True)
    assert coach.ready_hint(view) == first


def test_only_the_seat_to_move_and_its_legal_moves_are_explained():
    hand = baraha.new_hand("cuajo", seed=1)
    for seat in (1, None):
        with pytest.raises(baraha.IllegalMove, match="not this seat's turn"):
            coach.hint(hand.view(seat))
    with pytest.raises(baraha.IllegalMove, match="'draw' is not a move"):
        coach.explain(hand.view(0), "draw")

"""Every lesson, by every right path, with every other answer refused for a reason."""

from itertools import combinations

import pytest

from baraha import replay
from baraha.coach.lessons import LESSONS, Run
from baraha.core.errors import BarahaError
from tests.oracle import cuajo as oracle

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
SET_LESSONS = [lesson for lesson in LESSONS if not lesson.is_free_play]


def stops(lesson, answers=()):
    """The run at each step of each right path."""
    run = Run(lesson, 0, answers)
    yield run, answers
    if run.step.kind != "end":
        for answer in dict.fromkeys(run.step.right or [""]):
            yield from stops(lesson, (*answers, answer))


def possible_answers(run):
    step, table = run.step, run.table
    if step.kind == "pick":
        return {" ".join(cards) for cards in combinations(table.cards, step.count)}
    if step.kind == "choose":
        return {choice.value for choice in step.choices}
    if step.kind in ("play", "try"):
        return {*table.hand.all_moves, *table.hand.legal_moves()} if step.kind == "play" else table.hand.legal_moves()
    return set()


@pytest.mark.parametrize("lesson", SET_LESSONS, ids=lambda lesson: lesson.name)
def test_every_right_path_ends_and_every_other_answer_is_explained(lesson):
    ends = 0
    for run, _answers in stops(lesson):
        step, before = run.step, run.table.hand.moves
        assert len(step.text) <= 115, "few words at a time"
        assert step.task or step.kind in ("note", "end")
        assert "{" not in step.text + step.task
        for answer in possible_answers(run):
            if not step.is_right(answer):
                assert run.answer(answer), (step.task, answer)
        assert (run.step, run.table.hand.moves) == (step, before)
        if step.kind == "try":
            assert all(run.table.refusal(move) for move in step.right)
        if step.kind == "end":
            ends += 1
            assert run.done == lesson.length
            assert replay(run.table.hand.record()).moves == before
    assert ends


def test_an_illegal_move_gets_the_engines_reason_and_a_legal_one_the_lessons():
    run = Run(BY_NAME["turn"])
    assert run.answer("discard Jo") == "First draw a card or take the discard."
    assert run.answer("take") == run.step.wrong
    assert run.answer(" DRAW ") == ""
    assert "finished combination" in run.answer("discard 3o")
    assert "closer to a combination" in run.answer("discard Ao")


@pytest.mark.parametrize("name", ["pack", "combinations", "turn", "secrets"])
def test_nobody_is_purro_before_it_is_taught(name):
    assert not any(any(run.table.view().purro) for run, _answers in stops(BY_NAME[name]))


def test_the_combinations_asked_for_are_the_only_ones_in_the_hand():
    runs = [run for run, _answers in stops(BY_NAME["combinations"])]
    held = runs[0].table.cards
    there = {frozenset(cards) for cards in oracle.all_combinations() if not oracle.without(held, cards)[1]}
    assert {cards for cards in there if len(cards) > 1} == {frozenset(run.solution.split()) for run in runs[:3]}


def test_the_ace_that_is_offered_finishes_a_set_whatever_was_discarded():
    offers = [run.table for run, _answers in stops(BY_NAME["turn"]) if run.solution == "take"]
    assert offers
    for table in offers:
        assert oracle.is_complete([card for card in (*table.cards, table.view().last_discard) if card[0] == "A"])


def test_the_king_that_breaks_the_wait_truly_does():
    run = Run(BY_NAME["losing-purro"], answers=["draw"])
    cards = run.table.cards
    assert not any(oracle.waits(oracle.without(cards, [card])[0]) for card in cards if card[0] != "K")
    for run, _answers in stops(BY_NAME["losing-purro"]):
        if run.step.kind == "end":
            assert set(oracle.KINGS) <= set(oracle.waits(run.table.cards))
            assert run.table.view().purro == (True, False, False, False)


def test_the_payments_taught_are_the_oracles():
    ways = []
    for run, _answers in stops(BY_NAME["payment"]):
        if run.step.hides_payment:
            view = run.table.view()
            paid = view.result.payment
            ways.append(paid.lines[0].kind)
            if run.step.kind == "choose":
                assert int(run.solution) == oracle.payment(view.cards, view.sowee, paid.bounit, paid.source)
    assert ways == ["no_pair", "no_pair", "bounit_pair", "self_drawn", "porbis"]


@pytest.mark.parametrize("name", ["cuajo-hand", "pekwa-hand"])
@pytest.mark.parametrize("seed", range(6))
def test_a_whole_hand_takes_any_legal_move_and_comes_back_the_same(name, seed):
    run, answers = Run(BY_NAME[name], seed), []
    while run.step.kind != "end":
        moves = run.table.hand.legal_moves()
        answers.append(moves[(seed + len(answers)) % len(moves)])
        assert run.answer(answers[-1]) == ""
    assert run.table.hand.is_over
    assert Run(BY_NAME[name], seed, answers).table.hand.record() == run.table.hand.record()


@pytest.mark.parametrize(
    ("name", "answers"),
    [("pack", ["Ao"]), ("pack", ["Kc"]), ("pack", ["3c 5c"]), ("pack", [""]), ("purro", ["discard 3c", "3e 3c"])],
)
def test_answers_that_lead_nowhere_are_refused(name, answers):
    with pytest.raises(BarahaError):
        Run(BY_NAME[name], 0, answers)

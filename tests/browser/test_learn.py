"""The lessons and puzzles, played by taps."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from baraha import bot
from baraha.coach.lessons import LESSONS
from baraha.coach.puzzles import PUZZLES
from baraha.core.i18n import languages, speaking
from baraha.games import GAMES
from tests.browser.board_checks import check_board, check_every_size
from tests.browser.checks import NARROW, check_layout
from tests.browser.learner import Learner, prepare

BY_NAME = {exercise.name: exercise for exercise in (*LESSONS, *PUZZLES)}
SAVED = json.loads((Path(__file__).parents[1] / "golden" / "learning-v1.json").read_text("utf-8"))
FIXED_SEEDS = {f"learn.{name}": {"place": {"seed": 1, "answers": []}} for name in BY_NAME}


def begin(page, site, name):
    page.goto(f"{site.url}/learn/{name}")
    return Learner(page, BY_NAME[name])


def expect_objection(learner, answer):
    """Give a wrong answer, and see the very reason that the lesson has for it."""
    learner.enter(answer)
    objection = learner.run.answer(answer)
    assert objection
    expect(learner.page.locator("[data-mood=wrong] .prompt-words")).to_contain_text(objection)


MISTAKES = {
    ("pack", 0): ["Ao"],
    ("turn", 0): ["discard Jo", "take"],
    ("turn", 1): ["discard Kb", "discard 3o"],
    ("purro", 1): ["Ab"],
    ("holding-back", 0): ["Kh", "6c"],
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", languages())
def test_every_lesson_leads_to_the_next_and_wrong_moves_are_explained(page, site, language, game):
    prepare(page, site, language, **FIXED_SEEDS)
    page.goto(f"{site.url}/learn")
    page.locator(f"#{game} [data-onward]").tap()
    lessons = [lesson for lesson in LESSONS if lesson.game.name == game]
    with speaking(language):
        for lesson in lessons:
            learner = Learner(page, lesson)
            while learner.step.kind != "end":
                assert learner.step.text in page.locator("#words").text_content()
                for mistake in MISTAKES.get((lesson.name, learner.given), ()):
                    expect_objection(learner, mistake)
                learner.answer(bot("normal", 0).choose(learner.run.table.view()) if lesson.is_free_play else None)
            if lesson.is_free_play:
                page.locator("dialog[data-kind=result] [data-closes]").tap()
            check_layout(page, exempt=".held")
            learner.taps.press("onward")
    page.locator("#exercise[data-puzzle][data-step]").wait_for()
    page.locator(".guide a").tap()
    expect(page.locator("[data-finished]")).to_have_count(len(lessons))


def test_a_learner_who_is_stuck_is_shown_the_card_and_can_use_the_keys(page, site):
    prepare(page, site)
    learner = begin(page, site, "pack")
    expect_objection(learner, "Ao")
    expect(page.locator(".held.pointed")).to_have_count(0)
    expect_objection(learner, "4o")
    page.locator('.held.pointed[data-card="3c"]').press("Enter")
    expect(page.locator("#steps")).to_have_attribute("value", "1")


def test_the_first_hand_has_hints(page, site):
    prepare(page, site, **FIXED_SEEDS)
    learner = begin(page, site, "cuajo-hand")
    page.locator("[data-tool=hint]").tap()
    page.locator(".act.pointed").tap()
    page.locator(f'#exercise[data-step="{learner.given + 1}"]').wait_for()


def test_saved_progress_is_taken_up(new_page, site, axe):
    page = new_page(NARROW, allow=["422"], color_scheme="dark")
    prepare(page, site, **SAVED)
    page.goto(f"{site.url}/learn")
    expect(page.locator("[data-finished]")).to_have_count(2)
    expect(page.locator("[data-name=discard] .course-best")).to_contain_text("5")
    check_layout(page)
    axe(page)
    page.locator("#cuajo [data-onward]").tap()
    assert Learner(page, BY_NAME["turn"]).given == 1
    check_board(page)
    axe(page)
    assert begin(page, site, "secrets").given == 0


def test_a_lost_connection_loses_nothing(new_page, site):
    page = new_page(allow=["ERR_"])
    prepare(page, site)
    learner = begin(page, site, "pack")
    page.route("**/api/learn/*", lambda route: route.abort(), times=1)
    learner.enter(learner.run.solution)
    page.locator("[data-mood=wrong]").wait_for()
    learner.answer()


def test_puzzles_keep_a_streak_and_explain(page, site, axe):
    prepare(page, site, **FIXED_SEEDS)
    streak = page.locator("#streak")
    for name in ("discard", "card", "price", "waits"):
        learner = begin(page, site, name)
        if name == "waits":
            check_every_size(page)
            axe(page)
        learner.answer()
        expect(streak).to_have_attribute("data-streak", "1")
        expect(page.locator("#words")).to_have_text(learner.step.text)

    learner.taps.press("onward")
    learner = Learner(page, BY_NAME["waits"])
    learner.answer(" ".join(choice.value for choice in learner.step.choices))
    expect(page.locator("[data-mood=wrong] #words")).to_have_text(learner.step.text)
    expect(streak).to_have_attribute("data-streak", "0")
    page.locator(".guide a").tap()
    expect(page.locator("[data-name=waits] .course-best")).to_contain_text("1")

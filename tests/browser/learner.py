"""Answering a lesson through the page, beside a run of the same script that knows the right answers."""

import json

from baraha.coach.lessons import Run
from tests.browser.driver import Taps

EDGE = {"x": 12, "y": 30}


def prepare(page, site, language="en", **stored):
    """Set the page's language, the quickest pace, and what its device remembers."""
    page.context.add_cookies([{"name": "language", "value": language, "url": site.url}])
    stored = {f"baraha.1.{key}": json.dumps(value) for key, value in ({"board": {"pace": "instant"}} | stored).items()}
    page.add_init_script(f"localStorage.length || Object.assign(localStorage, {json.dumps(stored)})")


class Learner:
    """For a page that is on its way to an exercise."""

    def __init__(self, page, exercise):
        self.page, self.taps = page, Taps(page)
        page.locator(f"#exercise[data-name={exercise.name}][data-step]:not([data-kind=end])").wait_for()
        place = page.evaluate("name => JSON.parse(localStorage[`baraha.1.learn.${name}`]).place", exercise.name)
        self.run, self.given = Run(exercise, **place), len(place["answers"])

    @property
    def step(self):
        return self.run.step

    def enter(self, answer):
        """Tap an answer in, right or wrong."""
        page, kind = self.page, self.step.kind
        if kind == "note":
            return self.taps.press("onward")
        if kind in ("play", "try"):
            return self._move(answer, is_legal=answer in self.run.table.hand.legal_moves())
        for word in answer.split():
            if kind == "pick":
                page.locator(f'.held[data-card="{word}"][aria-pressed=false]').first.tap(position=EDGE)
            else:
                page.locator(f'[data-choice="{word}"]').tap()
        if getattr(self.step, "several", False) or (kind == "pick" and not self.step.wrong):
            self.taps.press("check")
        return None

    def _move(self, move, is_legal):
        verb, *cards = move.split()
        if verb in ("draw", "take", "claim", "pass", "secret"):
            self.page.locator(f".board [data-action={verb}]").tap(force=not is_legal)
            return
        self.page.locator(f'.held[data-card="{cards[0] if cards else move}"]:not(.laid)').first.tap(position=EDGE)
        if is_legal:
            self.taps.press("discard" if cards else "play")

    def answer(self, answer=None):
        """Give an answer that is accepted, by default the right one, and wait for the next step."""
        answer = self.run.solution if answer is None else answer
        self.enter(answer)
        assert not self.run.answer(answer)
        self.given += 1
        self.page.locator(f'#exercise[data-step="{self.given}"]').wait_for()

"""The README's pictures, taken from real games against bots: `python -m benchmarks.screenshots`."""

import base64
import itertools
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import AT_REST, against_bots, browser_and_server, new_page
from tests.browser.board_checks import settle
from tests.browser.checks import DESKTOP
from tests.browser.driver import Taps
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE = (375, 720)
STARRED = '.held[data-badge="★"]'


def play_until(page: Page, server: Server, game: str, is_worth_showing: Callable[[], bool]) -> None:
    """Play hands from one seed after another until such a moment comes."""
    taps = Taps(page)
    for seed in itertools.count(1):
        server.set_deals([{"seed": seed}])
        against_bots(server, game, hands=4).show(page)
        while True:
            step = taps.next_step()
            if is_worth_showing():
                return
            if step == "next":
                break
            taps.step(step)


def save(page: Page, name: str) -> None:
    settle(page)
    page.wait_for_function(f"() => {AT_REST}")
    size = page.viewport_size or {}
    clip = {"x": 0, "y": 0, **size, "scale": page.evaluate("devicePixelRatio")}
    shot = page.context.new_cdp_session(page).send(
        "Page.captureScreenshot", {"format": "webp", "quality": 82, "clip": clip}
    )
    path = IMAGES / f"{name}.webp"
    path.write_bytes(base64.b64decode(shot["data"]))
    print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with browser_and_server() as (browser, server):
        page = new_page(browser, PHONE)

        def count(selector: str) -> int:
            return page.locator(selector).count()

        play_until(page, server, "pekwa", lambda: count(".suit-rows [data-card]") >= 15 and count(".playable") >= 2)
        Taps(page).pick(page.locator(".playable").last.get_attribute("data-card"))
        save(page, "phone-pekwa")

        play_until(page, server, "cuajo", lambda: count(".bill-line") >= 3)
        save(page, "payment")

        play_until(page, server, "cuajo", lambda: count(STARRED) > 0 and count(".discards > *") >= 10)
        Taps(page).pick(page.locator(STARRED).first.get_attribute("data-card"))
        save(page, "phone-cuajo")

        page = new_page(browser, DESKTOP, scale=1)
        play_until(page, server, "cuajo", lambda: count(".in-play.ready") > 0 and count(".discards > *") >= 14)
        save(page, "desktop")


if __name__ == "__main__":
    main()

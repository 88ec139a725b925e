"""A table's first load, and how soon a tap shows its effect on a slow phone: `python -m benchmarks.browser`.

The load counts every byte received for a table with an empty cache, headers and socket included. A tap is timed from
the finger's lifting to the end of the first frame drawn after its effect, with the CPU throttled four times and with
motion and sound on. A move has two times: the buttons answer at once, and the card sets off when the server has
stored the move.
"""

import shutil
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.checks import PHONE
from tests.browser.driver import Table, Taps
from tests.support.server import Server

MOST_BYTES = 300_000
GOAL_MS = 100
THROTTLE = 4
HANDS = 2
AT_REST = "document.getAnimations().every(each => each.timeline !== document.timeline)"

_STOPWATCH = """() => {
    const board = document.querySelector(".board");
    const cards = () => [...board.querySelectorAll(".held")].map(card => card.dataset.card + card.ariaPressed).join();
    const untilChange = (look, start) => new Promise(resolve => {
        const before = look();
        const observer = new MutationObserver(() => {
            if (look() === before) return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - start);
            requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}));
        });
        observer.observe(board, {subtree: true, childList: true, attributes: true});
    });
    const looks = [() => board.dataset.state + cards(), cards];
    window.tapTimes = new Promise(resolve => addEventListener(
        "pointerup",
        ({timeStamp}) => resolve(Promise.all(looks.map(look => untilChange(look, timeStamp)))),
        {once: true, capture: true},
    ));
}"""


@contextmanager
def browser_and_server() -> Iterator[tuple[Browser, Server]]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")), server


def new_page(browser: Browser, size: tuple[int, int] = PHONE, scale: float = 2) -> Page:
    return browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True, device_scale_factor=scale)


def against_bots(server: Server, game: str, hands: int) -> Table:
    return Table(server, game, seats=["open", "normal", "normal", "normal"], hands=hands)


def first_load(page: Page, table: Table) -> tuple[int, int, set[str]]:
    """Bytes, requests, and any other hosts asked."""
    sizes: list[int] = []
    addresses: list[str] = []
    session = page.context.new_cdp_session(page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.on("Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"])))
    session.on("Network.requestWillBeSent", lambda event: addresses.append(event["request"]["url"]))
    session.send("Network.enable")
    table.show(page, pace="normal")
    page.wait_for_load_state("networkidle")
    hosts = {urlsplit(address).netloc for address in addresses} - {"", urlsplit(table.url).netloc}
    return sum(sizes), len(addresses), hosts


class TimedTaps(Taps):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        self.page.wait_for_function(f"() => {AT_REST}")
        self.page.evaluate(_STOPWATCH)
        yield
        answered, moved = self.page.evaluate("tapTimes")
        self.times[name].append(answered)
        if name != "select":
            self.times[f"{name}: card moves"].append(moved)

    def pick(self, card: int) -> None:
        with self.timing("select"):
            super().pick(card)

    def confirm(self) -> None:
        with self.timing("play"):
            super().confirm()

    def press(self, action: str) -> None:
        if action != "draw":
            return super().press(action)
        with self.timing("draw"):
            return super().press(action)


def tap_times(page: Page) -> dict[str, list[float]]:
    # Skipping the bots' pauses keeps the run short. It waits until the player's own move has been drawn and timed.
    page.evaluate(f"""() => setInterval(() => {AT_REST}
        && document.querySelector("[data-tool=skip]:not([hidden])")?.click(), 300)""")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    taps = TimedTaps(page)
    taps.play_match()
    return taps.times


def main() -> None:
    with browser_and_server() as (browser, server):
        server.set_deals([{"seed": seed} for seed in range(HANDS)])
        for game in ("cuajo", "pekwa"):
            page = new_page(browser)
            size, requests, hosts = first_load(page, against_bots(server, game, HANDS))
            others = ", ".join(hosts) or "none"
            print(f"{game}: first load {size / 1000:.0f} kB in {requests} requests; other hosts: {others}")
            if size > MOST_BYTES or hosts:
                raise SystemExit(f"A table may load {MOST_BYTES:,} bytes, all from its own server.")
            print(f"  {f'ms (goal {GOAL_MS})':18}{'taps':>6}{'median':>8}{'p90':>6}{'worst':>7}")
            for name, times in tap_times(page).items():
                median, p90 = statistics.median(times), statistics.quantiles(times, n=10, method="inclusive")[-1]
                print(f"  {name:18}{len(times):6}{median:8.0f}{p90:6.0f}{max(times):7.0f}", flush=True)
            page.close()


if __name__ == "__main__":
    main()

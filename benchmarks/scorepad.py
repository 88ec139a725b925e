"""Score pads of 50, 500 and 5,000 hands over HTTP, and 500 in a slow phone: `python -m benchmarks.scorepad`.

Every hand is stored with its cards. "cold" is a server's first sight of the pad, and "new rules" prices every hand
again; both are timed once, and the rest are medians. The browser's CPU is throttled four times.
"""

import statistics
import time
from collections.abc import Callable

from sqlalchemy import insert

from baraha.pads.edits import read_setup
from baraha.pads.entries import Change, Entry, Setup, Win
from baraha.pads.pad import Pad
from baraha.pads.store import log_row, pad_log
from baraha.tables import engines, tokens
from benchmarks.browser import THROTTLE, browser_and_server, new_page
from tests.support.client import Client
from tests.support.pads import NAMES, WITH_SECRET, Phone


def stored_pad(database: str, hands: int) -> str:
    """Writes the log itself, as so many requests would take longer than all the rest."""
    pad_id, setup = tokens.new_id(), read_setup(Setup("cuajo", tuple(NAMES)), 40)
    wins = [Pad(setup).score(Entry(seat, win=Win(**WITH_SECRET))) for seat in (0, 1, 2, 3, 0, 3, 0)]
    changes = [Change(setup), *(Change(noted=(0,) * 4, hands={n + 1: wins[n % 7]}) for n in range(hands))]
    engine = engines.connect(engines.read_url(database))
    with engine.begin() as connection:
        engines.begin_writing(connection)
        connection.execute(insert(pad_log), [log_row(pad_id, n, each, f"{n:032}") for n, each in enumerate(changes, 1)])
    engine.dispose()
    return pad_id


def milliseconds(action: Callable[[], object], times: int = 1) -> float:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        action()
        taken.append(time.perf_counter() - started)
    return 1000 * statistics.median(taken)


def over_http(client: Client, hands: int) -> dict[str, float]:
    pad_id = stored_pad(client.server.database, hands)
    cold = milliseconds(lambda: Phone(client.http, pad_id))
    phone = Phone(client.http, pad_id)
    return {
        "cold": cold,
        "read": milliseconds(phone.look, 9),
        "poll": milliseconds(lambda: client.http.get(f"{phone.path}?after={hands + 1}").raise_for_status(), 9),
        "quote": milliseconds(lambda: phone.quote(0, win=WITH_SECRET), 9),
        "add": milliseconds(lambda: phone.add(0, win=WITH_SECRET), 9),
        "correct 2": milliseconds(lambda: phone.edit("correct", hand=2, entry={"winner": 2, "amount": "2.20"}), 9),
        "CSV": milliseconds(lambda: client.http.get(f"/scorepad/{pad_id}.csv").raise_for_status(), 3),
        "new rules": milliseconds(lambda: phone.configure(options={"king": 25}).raise_for_status()),
    }


def main() -> None:
    with browser_and_server() as (browser, server), Client(server) as client:
        over_http(client, 10)  # warms the server up
        table = {hands: over_http(client, hands) for hands in (50, 500, 5000)}
        print(f"{'HTTP, ms':10}" + "".join(f"{name:>11}" for name in table[50]))
        for hands, times in table.items():
            print(f"{hands:<10}" + "".join(f"{each:11.1f}" for each in times.values()))

        page, url = new_page(browser), f"{server.url}/scorepad/{stored_pad(server.database, 500)}"
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})

        def press(button: str, until: str) -> None:
            """To the end of the first frame that shows `until`."""
            script = """async ([button, until]) => {
                document.querySelector(button).click();
                do await new Promise(requestAnimationFrame); while (!document.querySelector(until));
                await new Promise(resolve => setTimeout(resolve));
            }"""
            page.evaluate(script, [button, until])

        steps = {
            "load, empty cache": lambda: page.goto(url) and page.wait_for_selector('[data-number="500"]'),
            "note a secret": lambda: press("#players .stepper > :last-child", "#players output.some"),
            "open the form": lambda: press("#drawn", "#entry[open]"),
            "save a hand": lambda: press("#save", '[data-number="501"]'),
            "show 100 hands": lambda: press("#earlier", '[data-number="402"]'),
            "show 500 hands": lambda: press("#earlier", '[data-number="2"]'),
        }
        print("Browser, 500 hands, ms")
        for name, step in steps.items():
            print(f"  {name:20}{milliseconds(step):8.0f}", flush=True)


if __name__ == "__main__":
    main()

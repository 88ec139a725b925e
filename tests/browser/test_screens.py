"""Every screen round the board fits, can be tapped, and passes axe-core."""

import pytest

from tests.browser.checks import LANDSCAPE, NARROW, check_layout
from tests.browser.driver import Table
from tests.browser.visits import close_sheet, open_menu, tap

LONG_NAME = "Maria Concepcion de los Santos-Dimaculan"


@pytest.fixture(params=[(NARROW, "light"), (LANDSCAPE, "dark")], ids=["narrow-light", "landscape-dark"])
def page(new_page, request):
    size, colours = request.param
    return new_page(size, color_scheme=colours, allow=["404"])


@pytest.fixture
def check(page, axe):
    def check_screen(ready):
        page.locator(ready).first.wait_for()
        check_layout(page, exempt="#board *")
        axe(page)

    return check_screen


def test_the_first_page_the_history_and_a_missing_page(page, site, check):
    table = Table(site, "pekwa", [LONG_NAME] * 2, seats=["open", "open", "easy"], hands=2)
    table.play_until(lambda state: False)
    table.show(page)
    page.goto(site.url)
    page.locator("summary:visible").tap()
    check("#continue a")
    for opener in ("Settings", "Play with friends", "Pass and play"):
        tap(page, opener)
        check("dialog[open]")
        close_sheet(page)
    page.goto(f"{site.url}/history")
    page.locator("summary").tap()
    check(".totals")
    page.goto(f"{site.url}/t/nowhere")
    check("text=There is no such table")


def test_the_lobby_and_the_sheets_of_a_table(page, site, check):
    table = page.request.post(f"{site.url}/api/tables", data={"game": "pekwa", "options": {"players": 6}}).json()
    page.request.post(f"{site.url}/api/tables/{table['id']}/seats/3", data={"name": LONG_NAME})
    page.goto(f"{site.url}/t/{table['id']}")
    check("#sit-down")
    page.get_by_label("Your name").fill("W" * 40)
    tap(page, "Sit down")
    check(".qr")
    tap(page, "Chat")
    page.get_by_role("textbox", name="Message").fill("W" * 200)
    tap(page, "Send")
    check(".chat-line")
    close_sheet(page)
    for seat in (1, 2, 4, 5):
        page.request.post(f"{site.url}/api/tables/{table['id']}/seats/{seat}", data={"name": LONG_NAME})
    page.locator(".held").first.wait_for()
    tap(page, "Menu")
    check("#menu")
    close_sheet(page)
    for entry in ("Players and seats", "Invite someone", "House rules", "Review and save", "Check the shuffle"):
        open_menu(page, entry)
        check("dialog[open]")
        close_sheet(page)
    open_menu(page, "Your seat")
    tap(page, "Move to another device")
    check("#seat .qr")

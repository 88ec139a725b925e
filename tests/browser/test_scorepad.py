"""The score pad and the rules, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import NARROW, PHONE, check_layout
from tests.support.client import Client
from tests.support.pads import WITH_SECRET, Phone

REFUSED = ("status of 409", "status of 422")


@pytest.fixture
def http(site):
    with Client(site) as client:
        yield client.http


def open_pad(page, site, phone):
    page.goto(f"{site.url}/scorepad/{phone.id}")
    return page


def expect_totals(page, *totals):
    expect(page.locator("#players .amount")).to_have_text(list(totals))


def start_entry(page, winner, mode=None):
    page.tap("#add")
    page.locator("#winners").get_by_label(winner).tap()
    if mode:
        page.get_by_label(mode, exact=True).tap()


def test_a_hand_is_tapped_in_at_360_px(page, site, axe):
    def check():
        check_layout(page)
        axe(page)

    page.goto(f"{site.url}/scorepad")
    for field, name in zip(page.locator("#names input").all(), ("Ana", "<b>Ben</b>", "Niño", "Dan"), strict=True):
        field.fill(name)
    page.get_by_label("First dealer").select_option("Dan")
    check()
    page.get_by_role("button", name="Start keeping score").tap()
    expect(page.locator("#standing")).to_have_text("Dan deals.")
    page.get_by_label("Ana laid a secret").first.tap()
    expect_totals(page, "+$1.00", "−$0.50", "$0.00", "−$0.50")

    start_entry(page, "Ana")
    page.tap('[data-card="5b"]')
    page.get_by_label("Take back the 5 of batons").tap()
    for card in [*WITH_SECRET["cards"].split(), "Ae", "5e"]:
        page.tap(f'[data-card="{card}"]')
    page.get_by_label("Claimed").tap()
    lines = ["Win with no pair$0.20", "King of coins$0.50", "Ordinary kings$0.60", "Each opponent pays$1.30"]
    expect(page.locator(".entry-lines li")).to_have_text(lines)
    expect(page.locator(".entry-lines [role=img]").nth(1)).to_have_accessible_name("king of coins")
    expect(page.get_by_role("switch", name="Laid as a secret earlier")).to_be_checked()
    check()
    page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
    check_layout(page)
    assert page.locator(".picker").bounding_box()["height"] < page.locator(".entry-fields").bounding_box()["height"]
    page.tap("#save")
    expect_totals(page, "+$3.60", "−$1.80", "$0.00", "−$1.80")
    expect(page.locator("#payments li")).to_have_text(["<b>Ben</b> pays Ana $1.80", "Dan pays Ana $1.80"])
    check()

    page.tap('[data-number="1"]')  # the wrong winner: the laid secret goes with the cards
    page.locator("#winners").get_by_label("Dan").tap()
    page.tap("#save")
    expect_totals(page, "−$1.80", "$0.00", "−$1.80", "+$3.60")
    page.goto(f"{site.url}/scorepad")
    expect(page.locator("#recent a")).to_contain_text("Ana, <b>Ben</b>, Niño, DanCuajo · 1 hand")


def test_two_phones_at_once(new_page, site, http):
    phone = Phone.start(http)
    one, other = (open_pad(new_page(PHONE, REFUSED), site, phone) for _ in range(2))
    start_entry(other, "Ben", "Amount")
    other.fill("#amount", "220")
    other.get_by_role("button", name="$2.20", exact=True).tap()
    one.get_by_label("Cora laid a secret").first.tap()
    expect(other.locator("#counts output")).to_have_text(["0", "0", "1", "0"])

    start_entry(one, "Ana", "Amount")
    one.fill("#amount", "1,10")
    one.tap("#save")
    expect_totals(one, "+$2.20", "−$1.60", "+$1.00", "−$1.60")
    other.tap("#save")
    expect(other.locator("#refusal")).to_contain_text("Ana won $1.10")
    expect(other.locator("#amount")).to_have_value("2.20")
    other.tap("#save")  # it is another hand after all, and Cora's secret was paid with the first
    expect_totals(other, "$0.00", "+$2.80", "−$1.20", "−$1.60")
    one.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_totals(one, "$0.00", "+$2.80", "−$1.20", "−$1.60")


def test_typed_cards_outlast_a_reload_and_a_lost_answer(new_page, site, http):
    phone = Phone.start(http, preset="traditional")
    page = open_pad(new_page(PHONE, ["ERR_FAILED"]), site, phone)
    start_entry(page, "Ben", "Type cards")
    page.fill("#typed-cards", "4O,4b 4e 4c; 3o 3b 3c\n5o 5b 5c 3e 4e 5e, hari oros, king of cups, 12b")
    page.fill("#typed-bounit", "4 of cups")
    page.fill("#typed-sowee", "10o")
    page.get_by_label("The discard").tap()
    page.reload()
    page.tap("#add")
    expect(page.locator("#verdict")).to_have_text("Each opponent pays $1.50")
    page.get_by_label("Tap cards").tap()
    expect(page.locator("#tray button")).to_have_count(16)
    page.tap("#to-extra")
    for card in ("Jo", "Ho"):
        page.tap(f'[data-card="{card}"]')
    expect(page.locator("#verdict")).to_have_text("Each opponent pays $2.00")

    page.route("**/edits*", lambda route: route.fetch() and route.abort(), times=1)
    page.tap("#save")
    expect(page.locator("#refusal")).to_contain_text("no connection")
    page.tap("#save")
    expect(page.locator("#entry")).to_be_hidden()
    assert phone.look()["played"] == 1


def test_pekwa_for_six_to_the_end_of_the_match(new_page, site, axe):
    page = new_page(NARROW)
    page.goto(f"{site.url}/scorepad?game=pekwa")
    page.tap("#add-player")
    page.tap("#add-player")
    page.get_by_label("Hands to play").select_option("1")
    page.get_by_role("button", name="Start keeping score").tap()
    page.get_by_label("Player 2 passed").first.dblclick()
    expect_totals(page, "0", "2", "0", "0", "0", "0")
    start_entry(page, "Player 2")
    for number in (1, 3, 4, 5, 6):
        page.get_by_label(f"Cards left for Player {number}").fill(str(number))
    check_layout(page)
    axe(page)
    page.tap("#save")
    expect_totals(page, "1", "2", "3", "4", "5", "6")
    expect(page.locator("#standing")).to_have_text("Player 2 wins the match!")
    check_layout(page)

    page.tap("#configure")
    page.locator("#names").get_by_label("Player 2").fill("Lola")
    page.locator("#setup").get_by_role("button", name="Save").tap()
    page.tap('[data-number="1"]')
    page.tap("#remove")
    expect(page.locator("#hands")).to_contain_text("Removed: Lola won.")
    page.get_by_role("button", name="Put back").tap()
    page.tap("#play-on")
    expect(page.locator("#progress")).to_have_text("Hand 2")


def test_the_rules_fit_a_small_phone_and_print_dark_on_white(new_page, site, axe):
    page = new_page(NARROW, color_scheme="dark")
    for game in ("cuajo", "pekwa"):
        page.goto(f"{site.url}/rules/{game}")
        check_layout(page)
        axe(page)
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".book-contents")).to_be_hidden()

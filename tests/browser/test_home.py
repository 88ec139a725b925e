from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from baraha.core.i18n import languages
from tests.browser.driver import Table
from tests.browser.visits import held_cards, host_a_table, open_menu, tap


def table_state(page):
    return httpx.get(page.url.replace("/t/", "/api/tables/")).json()


def test_two_taps_start_a_game_and_one_continues_it(page, site):
    page.goto(site.url)
    page.get_by_role("radio", name="Pekwa").tap()
    tap(page, "Play against bots")
    cards = held_cards(page)
    assert len(cards) == 13
    assert [seat["bot"] for seat in table_state(page)["seats"]] == [None, "normal", "normal", "normal"]

    page.get_by_role("link", name="First page").tap()
    page.get_by_role("link", name="Continue Pekwa").tap()
    assert held_cards(page) == cards


def test_house_rules_are_remembered_and_can_be_read_at_the_table(page, site):
    page.goto(site.url)
    fold = page.locator("details[data-game=cuajo]")
    page.get_by_role("radio", name="Easy").tap()
    fold.locator("summary").tap()
    fold.get_by_role("radio", name="Traditional").tap()
    fold.get_by_label("Currency sign").fill("₱")
    fold.get_by_label("Hands in a match").select_option("3")
    expect(fold.locator("summary")).to_contain_text("Traditional")

    fold.get_by_label("Porbis").fill("five")
    tap(page, "Play against bots")
    expect(fold.get_by_label("Porbis")).to_be_focused()
    assert "2.20" in fold.get_by_label("Porbis").evaluate("field => field.validationMessage")
    fold.get_by_label("Porbis").fill("550")
    tap(page, "Play against bots")
    assert "5.50 or 550.00" in fold.get_by_label("Porbis").evaluate("field => field.validationMessage")
    fold.get_by_label("Porbis").fill(" ₱5,5")
    page.keyboard.press("Tab")

    page.reload()
    expect(fold.locator("summary")).to_contain_text("Your own")
    tap(page, "Play against bots")
    open_menu(page, "House rules")
    expect(page.locator("#rules mark")).to_contain_text(["The rest of its sequence", "15", "Yes", "₱5.50", "₱1.10"])
    state = table_state(page)
    assert (state["match"]["hands"], state["seats"][1]["bot"]) == (3, "easy")


def test_what_a_browser_stored_in_format_1_is_still_read(page, site):
    table = Table(site, "pekwa", seats=["open", "open", "easy"])
    stored = (Path(__file__).parents[1] / "golden" / "browser-storage-v1.json").read_text("utf-8")
    stored = stored.replace("TABLE", table.id).replace("TOKEN", table.tokens[0])
    page.add_init_script(f"for (const [k, v] of Object.entries({stored})) localStorage[k] ??= JSON.stringify(v)")
    page.goto(site.url)
    expect(page.locator("summary:visible")).to_contain_text("Sevens · 5 players")
    expect(page.get_by_role("radio", name="Expert")).to_be_checked()
    expect(page.locator("#pekwa-hands")).to_have_value("10")
    page.get_by_role("link", name="Continue Pekwa").tap()
    assert len(held_cards(page)) in (17, 18)


def test_a_browser_that_stores_nothing_is_told_before_it_loses_a_seat(page, site):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})")
    page.goto(site.url)
    tap(page, "Play against bots")
    expect(page.locator("#toast")).to_contain_text("cannot keep your seat")


def test_amounts_are_read_as_people_type_them(page, site):
    page.goto(site.url)
    amounts = {"2.20": 220, "2,2": 220, ".5": 50, "3": 300, "$ 1,000.05": 100_005, "１.１０": 110, "1.": 100}
    amounts |= dict.fromkeys(["", ".", "-1", "1.234", "1.2.3", "1e3", "50¢", "2 20"])
    read = """async texts => {
        const { readCents } = await import(document.querySelector("[href$='house-rules.js']").href);
        return texts.map(readCents);
    }"""
    assert page.evaluate(read, list(amounts)) == list(amounts.values())


def test_the_opening_card_follows_the_rank_that_opens_the_rows(page, site):
    page.goto(site.url)
    page.get_by_role("radio", name="Pekwa").tap()
    fold = page.locator("details[data-game=pekwa]")
    fold.locator("summary").tap()
    fold.get_by_label("Players").select_option("5")
    fold.get_by_role("radio", name="Sevens").tap()
    expect(fold.locator("summary")).to_contain_text("Sevens · 5 players")
    fold.get_by_label("Rows open with").select_option("6")
    expect(fold.get_by_label("Opening card")).to_have_value('"6d"')


def test_an_invitation_by_code_or_link_takes_no_seat(new_page, site):
    host, guest = new_page(permissions=["clipboard-read"]), new_page(allow=["404"])
    host.add_init_script("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")  # as on plain http
    link = host_a_table(host, site, "Ana")
    expect(host.locator("#invitation")).to_contain_text("works only on this computer")
    expect(host.locator("#invitation")).to_contain_text("--host 0.0.0.0")
    tap(host, "Copy")
    assert host.evaluate("board.readText()") == link == host.url

    guest.goto(site.url)
    guest.get_by_label("Have an invitation?").fill("2222-2222")
    tap(guest, "Join")
    expect(guest.locator("#join-error")).to_contain_text("code")
    for typed in (host.locator(".code").inner_text().lower().replace("-", " "), f"Come and play! {link}"):
        guest.goto(site.url)
        guest.get_by_label("Have an invitation?").fill(typed)
        tap(guest, "Join")
        expect(guest.get_by_role("button", name="Sit down")).to_be_visible()
        assert guest.url == link
    assert [seat["open"] for seat in table_state(guest)["seats"]] == [False, True, True, True]


@pytest.mark.parametrize("language", languages())
def test_a_first_visit_to_a_table_is_small_and_has_no_waterfall(new_page, site, language):
    link = host_a_table(new_page(), site, "Ana")
    page = new_page(locale=language)
    page.goto(link)
    page.locator("#guest-name").fill("Ben")
    page.keyboard.press("Enter")
    page.locator("#invitation input").wait_for()
    for seat in (2, 3):
        httpx.post(f"{link.replace('/t/', '/api/tables/')}/seats/{seat}", json={"name": "Cora"})
    held_cards(page)
    loads = page.evaluate(
        "performance.getEntries().filter(e => 'transferSize' in e).map(e => [e.name, e.transferSize])"
    )
    assert 50_000 < sum(size for _name, size in loads) <= 300_000
    named = page.evaluate("[...document.head.querySelectorAll('link, script')].map(tag => tag.href ?? tag.src)")
    assert {name for name, _size in loads if name.endswith((".js", ".css"))} <= set(named)


def test_the_picked_language_and_colours_last(page, site):
    page.goto(site.url)
    page.get_by_role("button", name="Settings").tap()
    page.get_by_role("radio", name="Dark").tap()
    page.keyboard.press("Escape")
    with page.expect_navigation():
        page.get_by_label("Language").select_option(languages()[-1])
    page.goto(f"{site.url}/history")
    expect(page.locator("html")).to_have_attribute("lang", languages()[-1])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

from playwright.sync_api import expect

from tests.browser.checks import check_layout
from tests.browser.driver import Taps
from tests.browser.visits import WAITING_FOR_AN_ACE, held_cards, host_a_table, hurry, open_menu, sit_down, tap


def take_the_device(page, name):
    """Check that nothing of anyone's hand is behind the curtain, then lift it."""
    expect(page.locator("#curtain h2")).to_have_text(f"Pass to {name}")
    assert page.locator("#board *, [data-card]").count() == 0
    assert "You " not in page.locator("main").text_content()
    tap(page, f"I am {name}")


def test_people_share_a_device_and_never_see_each_others_cards(page, site, axe):
    deal = {"hands": [[], [], [], WAITING_FOR_AN_ACE], "stock": ["Jb", "Ae", "Ab"]}
    site.set_deals([{"dealer": 0, "deal": deal}, {"dealer": 2}])
    hurry(page).goto(site.url)
    tap(page, "Pass and play")
    page.locator("#players input").first.fill("Ana")
    tap(page, "Deal the cards")
    expect(page.locator("#one-device .error")).to_contain_text("at least two")
    for seat, name in enumerate(["Ana", "Ben", "Cora", "Dan"]):
        page.locator("#players input").nth(seat).fill(name)
    tap(page, "Deal the cards")
    taps = Taps(page)

    take_the_device(page, "Ana")
    assert len(held_cards(page)) == 16
    taps.step(taps.next_step())

    expect(page.locator("#curtain")).to_contain_text("Ana discarded")
    axe(page)
    check_layout(page)
    take_the_device(page, "Ben")
    assert "You discarded" not in page.locator("#board").text_content()
    taps.press("draw")
    assert taps.next_step() == "card", "an offer that does not fit calls nobody to the device"
    taps.step("card")

    page.locator("#curtain .primary").wait_for()
    page.reload()
    take_the_device(page, "Cora")
    coras = held_cards(page)
    taps.press("draw")

    take_the_device(page, "Dan")
    assert held_cards(page) == sorted(WAITING_FOR_AN_ACE)
    taps.press("pass")

    take_the_device(page, "Cora")
    assert held_cards(page) == sorted([*coras, "Ae"])
    taps.step(taps.next_step())

    take_the_device(page, "Dan")
    taps.press("draw")
    assert taps.next_step() == "next"
    page.evaluate("""() => {
        window.seen = new Set();
        const look = () => document.querySelectorAll(".held").forEach(card => seen.add(card.dataset.card));
        new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    taps.press("next")
    expect(page.locator("#curtain h2")).to_have_text("Pass to Cora")
    assert set(page.evaluate("[...seen]")) <= {*WAITING_FOR_AN_ACE, "Ab"}, "the new deal showed before the curtain"


def test_two_people_on_one_device_play_with_someone_elsewhere(new_page, site):
    site.set_deals([{"dealer": 2, "deal": {"hands": [["6h"], ["6c"], ["6d"]]}}])
    shared, abroad = hurry(new_page()), hurry(new_page())
    shared.add_init_script("""localStorage["baraha.1.game"] = '"pekwa"'""")
    shared.add_init_script("""localStorage["baraha.1.rules.pekwa"] = '{"players": 3}'""")
    sit_down(abroad, host_a_table(shared, site, "Ana"), "Ben")
    expect(shared.locator("#seats")).to_contain_text("Ben")
    tap(shared, "Open seat")
    tap(shared, "Seat someone on this device")
    shared.locator("#seat").get_by_label("Name").fill("Cora")
    shared.keyboard.press("Enter")

    take_the_device(shared, "Ana")
    open_menu(shared, "Hide my cards")
    take_the_device(shared, "Ana")
    assert "6h" in held_cards(shared)
    for page in (shared, abroad):
        Taps(page).step(Taps(page).next_step())
    take_the_device(shared, "Cora")
    assert "6d" in held_cards(shared)

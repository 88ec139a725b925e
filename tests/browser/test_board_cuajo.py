"""Cuajo in the browser, from set deals. Seat 0 is the page; the other three are played over the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_checks import ONE_AWAY, check_every_size, settle
from tests.browser.checks import check_layout
from tests.browser.driver import Table, Taps
from tests.support.server import Server

LONG_NAMES = ("Maria Concepcion dela Cruz", "W" * 40, "<b>Tito</b> Bonifacio Jr.", "Lola Remedios Santos")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cuajo"), offer_seconds=0.01) as running:
        yield running


@pytest.fixture
def deal(server, page):
    def sit_down(stock, cards=ONE_AWAY, sowee="Hc", pace="instant", **settings):
        server.set_deals([{"dealer": 0, "deal": {"hands": [cards, "", "", ""], "sowee": sowee, "stock": stock}}])
        return Table(server, "cuajo", hands=2, **settings).show(page, pace=pace)

    return sit_down


def action(page, name):
    return page.locator(f".board [data-action={name}]")


def place(page, seat):
    return page.locator(f'.player[data-seat="{seat}"]')


def discard(page, card):
    Taps(page).pick(card)
    Taps(page).press("discard")
    expect(page.locator(".board")).not_to_have_attribute("data-state", re.compile("turn|busy"))


def test_a_secret_purro_and_a_claim(page, deal, axe):
    table, taps, prompt = deal("Hb 5b"), Taps(page), page.locator(".prompt")
    expect(place(page, 2)).to_contain_text("Partner")
    expect(place(page, 0)).to_contain_text("Dealer")
    expect(page.locator(".stock")).to_have_accessible_name("Stock: 50 cards. Sowee: horse of cups.")
    assert place(page, 1).bounding_box()["x"] > place(page, 3).bounding_box()["x"], "play runs anticlockwise"

    taps.pick("Ke")
    expect(prompt).to_contain_text("A king cannot be discarded.")
    taps.press("secret")
    expect(page.locator(".held.laid")).to_have_count(4)
    expect(place(page, 0)).to_have_accessible_name(re.compile(r"1 secret laid, \$1.00"))

    taps.pick("Jo")
    expect(action(page, "discard")).to_contain_text("call purro")
    expect(page.locator(".prompt-cards")).to_have_accessible_name("5 of batons")
    axe(page)
    taps.press("discard")
    expect(place(page, 0).locator(".flag")).to_have_text("Purro")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("You called purro")

    table.play("draw")
    expect(page.locator(".in-play")).to_have_accessible_name("Shown: horse of batons")
    expect(action(page, "claim")).to_have_count(0)
    table.play("discard Hb", "draw")
    expect(prompt).to_contain_text("The 5 of batons completes your hand!")
    expect(action(page, "claim")).to_be_focused()
    check_every_size(page, check_layout)
    taps.press("claim")

    result = page.get_by_role("dialog", name="You won the hand!")
    expect(result.locator(".bill-total")).to_contain_text("$3.00")
    expect(result.locator(".face")).to_have_count(16 + 3 * 15)
    result.get_by_role("button", name="Porbis").tap()
    assert [card.get_attribute("data-card") for card in result.locator(".earns").all()] == ["Je", "He", "Ke"]
    axe(page)
    check_every_size(page, check_layout)
    taps.press("next")
    expect(prompt).to_contain_text("Waiting for Lola Remedios, Jun, and Tita Baby.")


def test_a_hint_points_at_the_loose_copy_of_a_card(page, deal):
    deal("", cards="3o 4o 5o 3c 4c 5c Je He Ke Ao Ac Ae 3b 4b 3o Kb", hints=True)
    page.route("**/hint", lambda route: route.fulfill(json={"move": "discard 3o", "reason": "It is spare."}))
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".held.pointed")).to_have_accessible_name(re.compile("3 of coins, Loose"))


def test_a_tap_during_the_deal_finds_its_card(page, deal):
    page.emulate_media(reduced_motion="no-preference")
    page.add_init_script("""const {animate} = Element.prototype;
        Element.prototype.animate = function (...how) {
            return Object.assign(animate.apply(this, how), {playbackRate: 0.001});
        };""")
    deal("")
    page.wait_for_function("() => document.querySelector('.held').getAnimations().length")
    x, y = page.locator('.held[data-card="Jo"]').evaluate("card => [card.offsetLeft, card.offsetTop]")
    page.locator(".own-hand").tap(position={"x": x + 12, "y": y + 30})
    expect(page.locator(".held[aria-pressed=true]")).to_have_attribute("data-card", "Jo")


def test_a_lost_purro_says_why_and_for_how_long(page, deal):
    table, taps, prompt = deal("Hb Hb Hb Kb Jb Jb Jb"), Taps(page), page.locator(".prompt")
    discard(page, "Jo")
    table.play(*["draw", "discard Hb"] * 3)
    taps.step(taps.next_step())
    expect(prompt).to_contain_text("No discard keeps a wait, so you will lose purro.")
    taps.pick("3b")
    expect(action(page, "discard")).to_contain_text("lose purro")
    taps.press("discard")
    expect(place(page, 0).locator(".flag")).to_have_text("Penalty: 2")
    table.play(*["draw", "discard Jb"] * 3)
    expect(prompt).to_contain_text("Lost purro: for 2 more turns, draws are shown and there is no going out.")
    check_every_size(page)


def test_long_piles_and_long_names_fit_until_the_hand_is_drawn(page, deal):
    table = deal("", cards="", names=LONG_NAMES)
    table.play_until(lambda state: state["view"]["stock"] <= 2)
    expect(page.locator(".stock")).to_contain_text("2")
    expect(place(page, 2)).to_contain_text("<b>Tito</b>")
    assert page.locator(".discards > *").count() == 48
    check_every_size(page)
    table.play_until(lambda state: False)
    result = page.get_by_role("dialog", name="Nobody won this hand")
    expect(result).to_contain_text("The stock ran out.")
    expect(result.locator(".face")).to_have_count(60)


def test_the_sowee_secret_its_cover_and_extra_draws_without_partners(page, deal):
    cards = "5o 5o 5o Jo 3c 4c 5c Kc Kc Ko Ao Ac Ae Ab 3b 4b"
    options = {"preset": "traditional", "partners": False}
    table, taps = deal("5b Hb Hb", cards=cards, sowee="5o", options=options), Taps(page)
    expect(page.locator(".cuajo")).not_to_contain_text("Partner")
    taps.press("secret")
    expect(page.locator(".prompt")).to_contain_text("Tap a fourth card to cover them")
    taps.pick("Ko")
    taps.press("secret")
    expect(page.locator(".held.laid")).to_have_count(3)
    expect(page.locator('.held[data-card="Ko"]')).to_have_accessible_name(re.compile("covers your secret"))
    discard(page, "Jo")
    table.play("draw")
    taps.step(taps.next_step())
    expect(page.locator(".extra-draws")).to_have_accessible_name(re.compile("^Extra draws: horse of batons"))
    paid = table.state()["view"]["result"]["payment"]["total"]
    expect(page.locator(".bill-total")).to_contain_text(f"${paid / 100:.2f}")


def test_focus_selection_and_order_survive_other_players_moves(page, deal):
    table = deal("Hb Hb Hb Ab")
    discard(page, "3c")
    third_copy = page.locator('.held[data-card="5o"]').nth(2)
    third_copy.press("Enter")
    table.play(*["draw", "discard Hb"] * 3)
    expect(page.locator(".board")).to_have_attribute("data-state", "turn")
    expect(third_copy).to_be_focused()
    page.keyboard.press("Shift+Home")
    page.keyboard.press("d")
    expect(page.locator(".held")).to_have_count(16)
    expect(page.locator(".held").first).to_be_focused()
    expect(page.locator(".held").first).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".held").last).to_have_accessible_name(re.compile("^ace of batons.*new"))


def test_sorting_and_dragging(page, deal):
    deal("")

    def order():
        return " ".join(page.locator(".held").evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def drag(card, x, y):
        page.locator(f'.held[data-card="{card}"]').hover(position={"x": 10, "y": 10})
        page.mouse.down()
        page.mouse.move(x + 10, y + 10, steps=3)
        page.mouse.up()

    expect(page.locator(".run-labels")).to_contain_text("Near sequence")
    page.get_by_role("button", name="Sort the cards").tap()
    assert order() == "Ao 5o 5o 5o 5o Jo Ac 3c 4c 5c Ae Je He Ke 3b 4b"
    page.get_by_role("button", name="Sort the cards").tap()
    assert order() == "Ao Ac Ae 3c 3b 4c 4b 5o 5o 5o 5o 5c Jo Je He Ke"
    settle(page)
    first = page.locator(".held").first.bounding_box()
    drag("Ke", first["x"], first["y"])
    assert order().startswith("Ke Ao Ac")
    drag("Jo", 180, 150)
    expect(page.locator(".in-play")).to_have_accessible_name("Last discard: jack of coins")


def test_an_onlooker_sees_only_what_is_public(page, new_page, deal, axe):
    table, onlooker = deal("Hb"), new_page()
    table.show(onlooker, seat=None)
    table.play("secret 5o", "discard 3c", "draw")
    expect(onlooker.locator(".prompt")).to_contain_text("Lola Remedios drew a card.")
    expect(place(onlooker, 0)).to_have_accessible_name(re.compile("1 secret laid"))
    seen = onlooker.locator(".board [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert set(seen) == {"Hc", "3c"}
    expect(onlooker.locator(".act")).to_have_count(0)
    check_every_size(onlooker)
    axe(onlooker)

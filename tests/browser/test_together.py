"""People at one table, each in a browser of their own."""

import json

import httpx
import pytest
from playwright.sync_api import expect

import baraha
from tests.browser.driver import Table, Taps
from tests.browser.visits import (
    WAITING_FOR_AN_ACE,
    close_sheet,
    held_cards,
    host_a_table,
    hurry,
    open_menu,
    private_link,
    sit_down,
    tap,
)

MARKUP = '<img src=x onerror="alert(1)">'
TWO_PEOPLE = ["open", "open", "normal", "normal"]


@pytest.fixture(autouse=True)
def first_turn_is_seat_0s(site):
    site.set_deals([{"dealer": 3, "deal": {"hands": [["6h"], ["6c"], [], []]}}])


def take_turn(page):
    taps = Taps(page)
    assert taps.next_step() == "draw"
    taps.press("draw")
    taps.step(taps.next_step())


def test_four_browsers_finish_a_hand_through_a_freeze_a_lost_browser_and_a_restart(new_page, site):
    stock = ["Jb", "He", "Jb", "He", "Hb", "Je", "Hb", "Ae"]
    site.set_deals([{"dealer": 0, "deal": {"hands": [[], WAITING_FOR_AN_ACE, [], []], "stock": stock}}])
    ana, ben, cora, dan = (hurry(new_page(allow=["WebSocket connection"])) for _seat in range(4))
    link = host_a_table(ana, site, "Ana")
    for page, name in ((ben, "Ben"), (cora, "Cora"), (dan, "Dan")):
        sit_down(page, link, name)
    Taps(ana).step(Taps(ana).next_step())

    dans_cards = held_cards(dan)
    # Chromium will not freeze a page that Playwright keeps in view, so the debugger stops its scripts instead.
    phone, freezes = dan.context.new_cdp_session(dan), []
    phone.on("Debugger.paused", lambda event: freezes.append(event))
    phone.send("Debugger.enable")
    phone.send("Debugger.pause")
    take_turn(ben)
    Taps(cora).next_step()
    site.kill()
    Taps(cora).press("draw")
    expect(cora.locator("#connection")).to_have_text("Reconnecting…")
    site.start()
    assert Taps(cora).next_step() == "card", "a move made while the server was down is played when it is back"
    expect(cora.locator("#connection")).to_be_empty()
    Taps(cora).step("card")
    assert freezes
    phone.send("Debugger.disable")
    assert held_cards(dan) == dans_cards
    take_turn(dan)

    coras_cards = held_cards(cora)
    cora.context.close()
    cora = hurry(new_page())
    cora.goto(link)
    expect(cora.get_by_text("You are watching.")).to_be_visible()
    assert cora.locator(".held").count() == 0
    open_menu(ana, "Players and seats")
    ana.locator("#seats").get_by_role("button", name="Cora").tap()
    tap(ana, "Hand this seat back to Cora")
    cora.goto(private_link(ana))
    close_sheet(ana)
    tap(cora, "Move the seat here")
    assert held_cards(cora) == coras_cards
    expect(dan.locator("#lines")).to_contain_text("The seat of Cora was handed back.")

    for page in (ana, ben, cora, dan):
        take_turn(page)
    Taps(ana).next_step()
    Taps(ana).press("draw")
    assert Taps(ben).next_step() == "claim"
    Taps(ben).press("claim")
    for page in (ana, ben, cora, dan):
        assert Taps(page).next_step() == "next"
    hand = baraha.replay(ana.request.get(f"{link.replace('/t/', '/api/tables/')}/hands/1").text())
    assert hand.result.winner == 1
    assert hand.record()["moves"].count("draw") == len(stock)


@pytest.mark.parametrize("lost", ["move", "answer"])
def test_a_move_counts_once_when_the_line_drops_under_it(page, site, lost):
    moves, lines = [], []

    def tap_the_line(browser):
        server = browser.connect_to_server()
        lines.append(browser)

        def forward(text):
            is_move = json.loads(text)["type"] == "move"
            if is_move:
                moves.append(text)
            if is_move and len(moves) == 1:
                server.on_message(lambda _text: None)
                if lost == "move":
                    return
            server.send(text)

        browser.on_message(forward)

    page.clock.install()
    page.route_web_socket("**/socket", tap_the_line)
    table = Table(site, "pekwa", seats=TWO_PEOPLE).show(page)
    before = table.state()["version"]
    Taps(page).pick("6h")
    Taps(page).confirm()
    page.locator(".board[data-state=busy]").wait_for()
    while not moves:
        page.evaluate("0")  # lets Playwright run `forward`
    if lost == "answer":
        table.state(after=before)
        lines[0].close()
    else:
        page.clock.fast_forward(10_000)  # a line that dies in silence, as when the network changes
    page.locator(".board[data-state=waiting]").wait_for()
    assert "6h" not in held_cards(page)
    expect(page.locator("#board")).not_to_contain_text("moved on")
    assert table.state()["version"] == before + 1


def test_markup_in_names_and_chat_stays_text_and_new_lines_are_marked(new_page, site):
    ana, ben = new_page(), new_page()
    site.set_deals([])
    sit_down(ben, host_a_table(ana, site, MARKUP), "Ben")
    expect(ben.locator("#seats")).to_contain_text(MARKUP)
    tap(ana, "Chat")
    ana.get_by_role("textbox", name="Message").fill(f"{MARKUP} {{name}}")
    tap(ana, "Send")
    tap(ana, "Good luck!")
    expect(ben.locator("#toast")).to_have_text(f"{MARKUP}: Good luck!")
    ben.reload()
    tap(ben, "Chat, 2 new messages")
    expect(ben.locator(".chat-line > bdi")).to_have_text([f"{MARKUP} {{name}}", "Good luck!"])
    expect(ben.locator("#unread")).to_be_empty()
    close_sheet(ben)

    tap(ana, "Start with bots")
    expect(ben.locator("#board")).to_contain_text(MARKUP)
    assert ben.locator("img[src=x]").count() == 0
    ben.goto(f"{site.url}/history")
    expect(ben.locator("#past")).to_contain_text(MARKUP)


def test_people_pick_seats_and_the_host_sets_the_clock_and_hints(new_page, site):
    ana, ben = new_page(), new_page()
    site.set_deals([{"dealer": 0}])
    sit_down(ben, host_a_table(ana, site, "Ana"), "Ben")
    ben.locator("#seats").get_by_role("button", name="Open seat").first.tap()
    tap(ben, "Move to this seat")
    expect(ana.locator("#seats").get_by_role("button", name="Ben")).to_contain_text("Partner")
    expect(ben.get_by_label("Turn clock")).to_be_disabled()
    ana.get_by_label("Turn clock").select_option(label="5 minutes")
    expect(ben.get_by_label("Turn clock")).to_have_value("300")
    tap(ana, "Start with bots")
    expect(ben.get_by_role("timer")).to_contain_text(":")
    held_cards(ben)
    expect(ben.get_by_role("button", name="Hint")).to_be_hidden()
    open_menu(ana, "Players and seats")
    ana.get_by_label("Allow hints").tap()
    expect(ben.get_by_role("button", name="Hint")).to_be_visible()


def test_a_seat_taken_in_a_second_tab_does_not_lose_the_first(page, site):
    tab = page.context.new_page()
    table = httpx.post(f"{site.url}/api/tables", json={"game": "cuajo"}).json()["id"]
    tab.goto(f"{site.url}/t/{table}")
    tab.get_by_label("Your name").fill("Ben")
    sit_down(page, tab.url, "Ana")
    tap(tab, "Sit down")
    tab.wait_for_function("() => JSON.parse(localStorage['baraha.1.tickets'])[0].tokens.length === 2")


def test_a_private_link_moves_a_seat_only_when_asked_to(new_page, site):
    old, new = new_page(), new_page()
    table = Table(site, "pekwa", seats=TWO_PEOPLE).show(old)
    cards = held_cards(old)
    open_menu(old, "Your seat")
    tap(old, "Move to another device")
    link = private_link(old)
    new.goto(link)
    expect(new.get_by_role("button", name="Move the seat here")).to_be_visible()
    assert table.state(0)["seat"] == 0
    tap(new, "Move the seat here")
    assert held_cards(new) == cards
    expect(new).to_have_url(table.url)
    expect(old.get_by_text("You are watching.")).to_be_visible()
    assert old.locator(".held").count() == 0
    assert link.partition("#key=")[2] not in site.log


def test_a_bot_stands_in_and_a_newcomer_takes_over_from_another(new_page, site):
    ana, newcomer = new_page(), new_page()
    table = Table(site, "pekwa", seats=TWO_PEOPLE).show(ana)
    open_menu(ana, "Your seat")
    tap(ana, "Let a bot play until I am back")
    expect(ana.locator(".held")).to_have_count(12)
    tap(ana, "I am back")
    expect(ana.locator("#banner")).to_be_empty()

    newcomer.goto(table.url)
    tap(newcomer, "Take a seat")
    newcomer.locator("#seats").get_by_role("button", name="Normal bot").first.tap()
    newcomer.locator("#seat").get_by_label("Your name").fill("Cora")
    tap(newcomer, "Take over this seat")
    assert len(held_cards(newcomer)) == 13
    seats = table.state()["seats"]
    assert (seats[0]["stand_in"], seats[2]["name"], seats[2]["bot"]) == (False, "Cora", None)


def test_a_match_leaves_a_seal_a_record_a_history_and_a_rematch(new_page, site):
    ana, ben = new_page(), new_page()
    table = Table(site, "pekwa", seats=TWO_PEOPLE, hands=1).show(ana).show(ben, seat=1)
    open_menu(ana, "Check the shuffle")
    seal = ana.locator("#seal-now code").inner_text()
    close_sheet(ana)
    table.play_until(lambda state: False)
    review = f"/review?table={table.id}&hand=1"
    expect(ana.locator("#board").get_by_role("link", name="Review hand 1")).to_have_attribute("href", review)
    Taps(ana).play_match()
    Taps(ana).press("rematch")
    expect(ana).not_to_have_url(table.url)
    Taps(ben).next_step()
    ben.keyboard.press("Escape")
    open_menu(ben, "Check the shuffle")
    expect(ben.locator("#seal-now code")).to_have_count(2)
    salt = ben.locator("#seal-now code").last.inner_text()
    close_sheet(ben)
    tap(ben, "Go to it")
    expect(ben).to_have_url(ana.url)
    assert "6c" in held_cards(ben)

    ben.goto(f"{site.url}/history")
    expect(ben.locator("#past > li")).to_have_count(2)
    won = table.state()["match"]["wins"][1]
    expect(ben.locator("#statistics dd")).to_have_text([f"{won} of 1"] * 2)
    ben.get_by_text("1 finished hand").tap()
    expect(ben.get_by_role("link", name="Review hand 1")).to_have_attribute("href", review)
    with ben.expect_download() as download:
        ben.get_by_role("link", name="Save hand 1").tap()
    record = download.value.path().read_text()
    assert baraha.replay(record).is_over
    assert json.loads(record)["seal"] == {"hash": seal, "salt": salt}

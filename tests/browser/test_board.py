"""Whole matches, Pekwa's table, pacing, settings, and the board driven by a page of its own."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

import baraha
from baraha.web.assets import static
from baraha.web.scenes import beats, scene
from tests.browser.board_checks import check_board, check_every_size
from tests.browser.checks import DESKTOP, LANDSCAPE, check_layout
from tests.browser.driver import NAMES, Keys, Table, Taps, open_table
from tests.support.server import Server

AGAINST_BOTS = ["open", "normal", "normal", "normal"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("board")) as server:
        yield server


@pytest.fixture
def server(running):
    running.set_deals([{"seed": 1}, {"seed": 2}])
    return running


def deal_pekwa(server, *hands):
    """Seat 0 plays first."""
    server.set_deals([{"dealer": len(hands) - 1, "deal": {"hands": hands}}])


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_a_match_by_touch(new_page, server, axe, game):
    page = new_page(reduced_motion="no-preference" if game == "cuajo" else "reduce")
    table = open_table(page, server, game, seats=AGAINST_BOTS, hands=2)
    Taps(page).play_match()
    match = table.state()["match"]
    assert match["is_over"]
    expect(page.locator(".score-grid tbody tr")).to_have_count(2)
    for seat in match["winners"]:
        expect(page.locator(".champions")).to_contain_text(table.state()["seats"][seat]["name"])
    axe(page)
    check_every_size(page, check_layout)
    Taps(page).press("rematch")
    expect(page).not_to_have_url(table.url)
    expect(page.locator(".held").first).to_be_visible()


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_a_match_by_keyboard_alone(new_page, server, game):
    page = new_page(LANDSCAPE, has_touch=False)
    table = open_table(page, server, game, seats=AGAINST_BOTS, hands=2 if game == "cuajo" else 1)
    Keys(page).play_match()
    assert table.state()["is_over"]
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_eighteen_cards_fit_and_a_card_that_must_wait_says_why(page, server, axe):
    deal_pekwa(server, "6h 9h", "", "")
    open_table(page, server, "pekwa", options={"players": 3})
    expect(page.locator(".held")).to_have_count(18)
    expect(page.locator('.held[data-card="6h"]')).to_have_class(re.compile("lifted"))
    check_every_size(page)
    axe(page)
    Taps(page).pick("9h")
    expect(page.locator(".prompt")).to_have_text("9♥ has to wait for 8♥.")
    page.keyboard.press("p")
    expect(page.locator(".prompt")).to_contain_text("You cannot pass while you can play")


def test_six_players_sit_clockwise_under_house_rules(new_page, server, axe):
    page = new_page(color_scheme="dark")
    deal_pekwa(server, "7d", *[""] * 5)
    options = {"players": 6, "preset": "sevens", "ace_high": True}
    table = open_table(page, server, "pekwa", options=options, names=[name * 3 for name in NAMES])
    expect(page.locator(".open-end")).to_have_attribute("data-slot", "7d")
    expect(page.locator(".row-slot").last).to_have_attribute("data-slot", "Ad")
    state = table.play_until(lambda state: len(state["view"]["played"]) >= 12)
    expect(page.locator(".suit-rows [data-card]")).to_have_count(12)
    expect(page.locator(".open-end")).to_have_count(len(state["view"]["open_cards"]))
    check_every_size(page)
    axe(page)
    across = [page.locator(f'.player[data-seat="{seat}"]').bounding_box()["x"] for seat in range(1, 6)]
    assert across == sorted(across)


def test_a_forced_pass_is_shown_in_its_turn_and_waiting_can_be_skipped(page, server):
    mine = "6h Ac Ad Ah As Kc Kd Kh Ks Qc Qd Qh Qs"
    deal_pekwa(server, mine, "6c 7h", "6d 5h", "6s 7c")
    table = Table(server, "pekwa")
    page.clock.install(time=0)
    table.show(page, pace="normal")
    page.clock.pause_at(3600)
    Taps(page).pick("6h")
    Taps(page).confirm()
    expect(page.locator(".suit-rows [data-card]")).to_have_count(1)
    table.play("6c", "6d", "6s", "7h", "5h")
    expect(page.get_by_role("button", name="Skip ahead")).to_be_visible()
    expect(page.locator(".suit-rows [data-card]")).to_have_count(1)
    while "you pass" not in page.locator(".prompt").inner_text():
        page.clock.run_for(400)
    expect(page.locator(".suit-rows [data-card]")).to_have_count(4)
    page.get_by_role("button", name="Skip ahead").tap()
    expect(page.locator(".suit-rows [data-card]")).to_have_count(6)
    page.get_by_role("button", name="Moves").tap()
    expect(page.get_by_role("dialog").get_by_role("listitem").nth(2)).to_have_text("You passed.")


def test_settings_take_effect_and_are_remembered(page, server, axe):
    deal_pekwa(server, "Kc", "", "", "")
    open_table(page, server, "pekwa")
    page.get_by_role("button", name="Pace, sound and look").tap()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Four-colour pack").check()
    sheet.get_by_label("Sound").uncheck()
    sheet.get_by_label("Dark").check()
    axe(page)
    check_layout(page)
    with page.expect_event("load"):
        sheet.get_by_label("Table names for cards").click()
    expect(page.locator('.held[data-card="Kc"]')).to_have_accessible_name("hari trebol")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".board")).to_have_css("--clubs", "#17753a")
    page.get_by_role("button", name="Pace, sound and look").tap()
    expect(sheet.get_by_label("Sound")).not_to_be_checked()


_EMBED = """async ([script, sheet, game, hint]) => {
    const link = Object.assign(document.createElement("link"), {rel: "stylesheet", href: sheet});
    await new Promise(onload => document.head.append(Object.assign(link, {onload})));
    const box = document.createElement("main");
    Object.assign(box.style, {width: "380px", height: "560px"});
    document.body.replaceChildren(box);
    const {createBoard} = await import(script);
    window.board = createBoard(box, {
        game,
        onMove: async move => { throw new Error(`Not ${move}: try again.`); },
        explain: async () => "",
        onHint: async () => hint,
    });
}"""


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_a_lesson_can_drive_the_board_in_a_small_box(new_page, server, game):
    page, hand = new_page(DESKTOP), baraha.new_hand(game, seed=3)
    while len(hand.moves) < 8 or hand.to_move != 0 or hand.legal_moves()[0] in ("draw", "pass"):
        hand.play(hand.legal_moves()[0])
    move = hand.legal_moves()[0]
    card = move.split()[-1]

    def jump(shown, all_open=False):
        seats = [{"name": name} for name in NAMES[:4]]
        frame = {"scene": scene(shown, 0, all_open), "beats": beats(shown, 0, 0, NAMES), "seats": seats}
        page.evaluate("frame => (board.jump(frame), board.settled())", msgspec.json.decode(msgspec.json.encode(frame)))

    page.goto(server.url)
    hint = {"move": move, "reason": "It fits nothing."}
    page.evaluate(_EMBED, [static("board/board.js"), static("board/board.css"), game, hint])
    jump(hand)
    expect(page.get_by_role("button", name="Score sheet")).to_be_hidden()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".prompt")).to_have_text("It fits nothing.")
    expect(page.locator(".held.pointed[aria-pressed=true]")).to_have_attribute("data-card", card)
    Taps(page).confirm()
    expect(page.locator(".prompt")).to_have_text(f"Not {move}: try again.")

    earlier = hand.rewound(2)
    jump(earlier, all_open=True)
    expect(page.locator(".open-cards > *")).to_have_count(sum(len(earlier.cards(seat)) for seat in (1, 2, 3)))
    expect(page.locator(".board .pointed")).to_have_count(0)
    page.evaluate("card => board.highlight({cards: [card]})", earlier.cards(0)[0])
    expect(page.locator(".held.pointed").first).to_have_attribute("data-card", earlier.cards(0)[0])
    check_board(page)

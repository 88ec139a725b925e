import json

from playwright.sync_api import expect

from baraha import coach
from tests.browser.checks import DESKTOP, check_layout
from tests.browser.driver import Table, Taps
from tests.coach.positions import cuajo_blunder

CARDS = ".held, .slot"


def upload(page, text):
    page.set_input_files("#file", {"name": "hand.json", "mimeType": "application/json", "buffer": text.encode()})


def test_upload_step_and_try_again_on_a_phone(new_page, site, axe):
    hand = cuajo_blunder()[0]
    better = coach.hint(hand.rewound(0).view(0), effort=0)
    record, length = json.dumps(hand.record() | {"names": ["<b>Ana</b>", "Ben", "Cora", "Dan"]}), len(hand.moves)
    page = new_page(allow=["422"])
    page.add_init_script("""localStorage["baraha.1.board"] = '{"pace": "instant"}'""")
    page.goto(f"{site.url}/review")
    upload(page, record[:-20])
    expect(page.locator("#problem")).to_contain_text("cut short")
    check_layout(page)
    axe(page)

    upload(page, record)
    mistake = page.locator(".mistakes > li").first
    expect(mistake).to_contain_text(better.advice)
    expect(page.locator("#coach").get_by_role("img")).to_have_accessible_name(
        "What each choice cost, by move number. " + page.locator("#verdict").inner_text()
    )
    page.get_by_text("Every choice").tap()
    check_layout(page, CARDS)
    axe(page)
    mistake.get_by_role("button", name="Show me").tap()
    prompt, counter = page.locator(".prompt-words"), page.locator("#counter")
    expect(prompt).to_contain_text("Mistake: Discard the ace of coins")
    expect(page.locator(".held.pointed")).to_have_attribute("data-card", better.move.split()[1])
    expect(page.locator("#seat option").first).to_have_text("<b>Ana</b>")

    page.get_by_label("Next move").tap()
    expect(prompt).to_have_text("You discarded the ace of coins.")
    page.keyboard.press("End")
    expect(page.locator(".board")).to_have_attribute("data-state", "over")
    page.keyboard.press("ArrowLeft")
    expect(counter).to_have_text(f"{length - 1} / {length}")
    page.locator("#position").fill("1")
    page.get_by_label("Whose seat").select_option("2")
    page.get_by_label("Show all the cards").tap()
    expect(page.locator(".board.open")).to_be_visible()
    expect(prompt).to_have_text("<b>Ana</b> discarded the ace of coins.")
    held = page.locator(".held").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert sorted(held) == sorted(hand.rewound(1).cards(2))
    check_layout(page, CARDS)
    axe(page)

    page.get_by_label("Whose seat").select_option("0")
    page.locator("#open-coach").tap()
    mistake.get_by_role("button", name="Try again").tap()
    taps = Taps(page)
    expect(page.locator(".board")).to_have_attribute("data-state", "turn")
    taps.pick("Ko")
    expect(prompt).to_have_text("A king cannot be discarded.")
    page.locator("[data-tool=hint]").tap()
    expect(prompt).to_contain_text(better.reason)
    check_layout(page, CARDS)
    axe(page)
    taps.confirm()
    expect(page.locator(".move-log").first).to_contain_text(better.advice.replace("Discard", "You discarded"))

    page.get_by_label("Back to the review").tap()
    expect(prompt).to_contain_text("Mistake")
    page.reload()
    expect(mistake).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_label("Close the review").tap()
    expect(page.locator("#drop")).to_be_visible()


def test_a_tables_hand_opens_from_your_own_seat_once_it_is_over(new_page, site):
    table = Table(site, "pekwa", seats=["normal", "normal", "open", "normal"], hands=1)
    page = new_page(DESKTOP, allow=["404"])
    tickets = json.dumps([{"id": table.id, "game": "pekwa", "tokens": [table.tokens[2]]}])
    page.add_init_script(f"localStorage['baraha.1.tickets'] = {json.dumps(tickets)}")
    page.goto(f"{site.url}/review?table={table.id}&hand=1")
    expect(page.locator("#problem")).to_contain_text("once that hand is over")

    table.play_until(lambda state: False)
    page.reload()
    expect(page.locator("#seat")).to_have_value("2")
    expect(page.locator("#side #verdict")).to_contain_text("choice")
    page.get_by_label("The end").click()
    expect(page.locator(".prompt-words")).to_contain_text("won the hand")
    check_layout(page, CARDS)

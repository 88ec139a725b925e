"""Finding one's way round the pages as a player does."""

from playwright.sync_api import expect

WAITING_FOR_AN_ACE = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Jc Hc Kc Ko".split()  # noqa: SIM905
"""Fifteen Cuajo cards that the ace of swords or of batons completes."""


def hurry(page):
    """Show moves without pauses from the next page on."""
    page.context.add_init_script("""localStorage["baraha.1.board"] = '{"pace": "instant"}'""")
    return page


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def open_menu(page, entry):
    page.get_by_role("button", name="Menu").tap()
    page.locator("#menu").get_by_role("button", name=entry).tap()


def close_sheet(page):
    page.locator("dialog[open] > header [data-closes]").last.tap()


def host_a_table(page, site, name):
    """Open a table for friends, and give its invitation link."""
    page.goto(site.url)
    tap(page, "Play with friends")
    page.get_by_label("Your name").fill(name)
    tap(page, "Open a table")
    return page.locator("#invitation input").input_value()


def sit_down(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    tap(page, "Sit down")
    expect(page.locator("#sit-down")).to_be_hidden()


def held_cards(page):
    page.locator(".held").first.wait_for()
    return sorted(page.locator(".held").evaluate_all("cards => cards.map(card => card.dataset.card)"))


def private_link(page):
    """Read the link in the open sheet, and close it."""
    link = page.locator("#seat").get_by_label("Link", exact=True).input_value()
    close_sheet(page)
    return link

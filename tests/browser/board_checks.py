"""Checks of the board's geometry, and a deal that leads through most of Cuajo."""

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, LANDSCAPE, NARROW, PHONE, check_layout

# Seat 0 can lay the 5 of coins, and discards the jack of coins to wait for the 5 of batons.
ONE_AWAY = "5o 5o 5o 5o 3c 4c 5c Je He Ke Ao Ac Ae 3b 4b Jo"

_PARTS = """.plate, .tags > *, .tray > *, .pile .face, .pile .caption, .tools button, .suit-row,
    .prompt-words, .prompt-cards, .bar button, .extras button, .held"""

_CLASHES = """selector => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const parts = [...document.querySelectorAll(`.board-layout :is(${selector})`)]
        .filter(part => part.checkVisibility({visibilityProperty: true}) && part.offsetWidth)
        .map(part => ({
            name: `${part.className} ${part.dataset.card ?? part.dataset.tool ?? part.textContent}`,
            box: part.getBoundingClientRect(),
            family: part.closest(".tray, .pile, .plate, .own-hand") ?? part,
        }));
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const outside = ({left, right, top, bottom}) =>
        Math.max(board.left - left, right - board.right, board.top - top, bottom - board.bottom) > 1;
    const found = parts.filter(part => outside(part.box)).map(part => `${part.name} is cut off`);
    parts.forEach((a, at) => parts.slice(at + 1).forEach(b => {
        if (a.family !== b.family && shared(a.box, b.box) > 2) found.push(`${a.name} overlaps ${b.name}`);
    }));
    for (const card of document.querySelectorAll(".held")) {
        const {left, top, width, height} = card.getBoundingClientRect();
        const edge = Math.max(27, width * 0.33);
        if (!card.contains(document.elementFromPoint(left + edge, top + height * 0.3))) {
            found.push(`${card.dataset.card} is too covered to read and tap`);
        }
    }
    for (const label of document.querySelectorAll(".run-labels > span")) {
        if (label.scrollWidth > label.clientWidth) found.push(`${label.textContent} is cut short`);
    }
    return found;
}"""


def settle(page):
    """Wait until the board has taken in a new size, and nothing is being called out."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.locator(".shout, .murmur")).to_have_count(0)


def check_board(page):
    """Nothing on the board overlaps or is cut off, and every held card shows its index and a finger's width."""
    settle(page)
    check_layout(page)
    clashes = page.evaluate(_CLASHES, _PARTS)
    assert not clashes, (page.viewport_size, clashes)


def check_every_size(page, check=check_board):
    for width, height in (NARROW, LANDSCAPE, DESKTOP, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        check(page)

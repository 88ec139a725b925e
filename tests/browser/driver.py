"""Sitting down at a table, and playing it through the page by taps or by keys.

table = open_table(page, server, "cuajo", seats=["open", "normal", "normal", "normal"], hands=1)
Taps(page).play_match()
"""

import json

import httpx

NAMES = ("Ana", "Lola Remedios", "Jun", "Tita Baby", "Miguel", "Bea")

# Once only, so that a reload finds whatever the page has stored since.
_REMEMBER = """(id, tickets, pace) => {
    if (location.pathname !== `/t/${id}` || localStorage[id]) return;
    localStorage[id] = "opened";
    localStorage["baraha.1.tickets"] = JSON.stringify(tickets);
    localStorage["baraha.1.board"] = JSON.stringify({pace});
}"""

_CARDS_AT_REST = "() => !document.querySelector('.own-hand').getAnimations({subtree: true}).length"

_NEXT_STEP = """() => {
    const onward = document.querySelector(".board dialog[open] footer [data-action]");
    if (onward) return onward.dataset.action;
    if (!document.querySelector(".board[data-state=turn]")) return null;
    const can = id => document.querySelector(`.board [data-action=${id}][aria-disabled=false]`) && id;
    return can("claim") || can("draw") || can("take") || "card";
}"""

# The loosest cards lie last, so this plays well enough to end a hand soon.
_BEST_CARD = """() => {
    const cards = [...document.querySelectorAll(".held")];
    const starred = cards.findIndex(card => card.dataset.badge === "★");
    return starred >= 0 ? starred : cards.findLastIndex(card => card.matches(".playable:not([data-card^=K])"));
}"""


class Table:
    """A table over the HTTP API, with a token for each seat that a person has."""

    def __init__(self, server, game, names=NAMES, **settings):
        self.game = game
        self._http = httpx.Client(base_url=f"{server.url}/api/tables", timeout=60)
        self.id = self._post(f"{server.url}/api/tables", {"game": game, **settings})["id"]
        self.url = f"{server.url}/t/{self.id}"
        people = [seat for seat, each in enumerate(self.state()["seats"]) if each["open"]]
        self.tokens = {seat: self._post(f"{self.id}/seats/{seat}", {"name": names[seat]})["token"] for seat in people}

    def _post(self, path, body, headers=None):
        answer = self._http.post(path, json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def _as(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def state(self, seat=None, **query):
        return self._http.get(self.id, params=query, headers=self._as(seat)).json()

    def decision(self):
        """The state for the next seat that has a choice, or an onlooker's once the hand is over."""
        state = self.state()
        while state["phase"] == "playing":
            for seat in sorted(self.tokens, key=lambda seat: seat != state["to_move"]):
                own = self.state(seat)
                if set(own["legal_moves"]) - {"pass", "next"}:
                    return own
            state = self.state(after=state["version"])
        return state

    def play(self, *moves):
        """Make moves, each for whoever must decide."""
        for move in moves:
            self.answer(self.decision(), move)

    def answer(self, state, move):
        self._post(f"{self.id}/moves", {"move": move, "version": state["version"]}, self._as(state["seat"]))

    def play_until(self, is_time, choose=lambda state: state["legal_moves"][0]):
        while (state := self.decision())["phase"] == "playing" and not is_time(state):
            self.answer(state, choose(state))
        return state

    def show(self, page, seat=0, pace="instant"):
        """Open the table in a page, as a seat or (None) as an onlooker."""
        tickets = [] if seat is None else [{"id": self.id, "game": self.game, "tokens": [self.tokens[seat]]}]
        page.add_init_script(f"({_REMEMBER})(...{json.dumps([self.id, tickets, pace])})")
        page.goto(self.url)
        page.locator(".board[data-state]").wait_for()
        return self


def open_table(page, server, game, **settings):
    """A new table with people in its open seats, shown in the page from seat 0."""
    return Table(server, game, **settings).show(page)


class Taps:
    """Plays whatever board is on the page, knowing only what the page shows."""

    def __init__(self, page):
        self.page = page

    def press(self, action):
        self.page.locator(f".board [data-action={action}]").tap()

    def pick(self, card):
        """Tap a card, given by its text or its place, on the edge that its neighbour leaves uncovered."""
        cards = self.page.locator(".held" if isinstance(card, int) else f'.held[data-card="{card}"]')
        cards.nth(card if isinstance(card, int) else 0).tap(position={"x": 12, "y": 30})

    def confirm(self):
        self.page.locator(".board .actions .act").last.tap()

    def next_step(self):
        """Wait for something to do: "card", or the button that goes on."""
        return self.page.wait_for_function(_NEXT_STEP).json_value()

    def step(self, step):
        if step == "card":
            self.page.wait_for_function(_CARDS_AT_REST)
            self.pick(self.page.evaluate(_BEST_CARD))
            self.confirm()
        else:
            self.press(step)

    def play_hand(self):
        """Play until the result is showing."""
        while (step := self.next_step()) not in ("next", "final"):
            self.step(step)

    def play_match(self):
        """Play until the final score is showing."""
        while (step := self.next_step()) != "rematch":
            self.step(step)


class Keys(Taps):
    """The same with Tab, the arrows and Enter alone."""

    def _go_to(self, target, key, back=None):
        """Press a key until the focus is on a locator's element."""
        way = """target => target === document.activeElement ? 0
            : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1"""
        for _press in range(40):
            if not (direction := target.evaluate(way)):
                return
            self.page.keyboard.press(back if direction < 0 and back else key)
        raise AssertionError(f"The keyboard cannot reach {target}")

    def press(self, action):
        self._go_to(self.page.locator(f".board [data-action={action}]"), "Tab", "Shift+Tab")
        self.page.keyboard.press("Enter")

    def pick(self, card):
        self.page.keyboard.press("ArrowRight")
        self._go_to(self.page.locator(".held").nth(card), "ArrowRight", "ArrowLeft")
        self.page.keyboard.press("Enter")

    def confirm(self):
        self.page.keyboard.press("Enter")

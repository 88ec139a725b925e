"""Pekwa in the terminal: four rows, and a hand sorted by suit."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from baraha import pekwa
from baraha.cli.output import columns
from baraha.cli.screens.base import Choice, Screen
from baraha.core.cards import Card
from baraha.core.i18n import N_, _
from baraha.core.views import Event
from baraha.pekwa import PACK, PekwaView
from baraha.pekwa.cards import SIGNS, label


class PekwaScreen(Screen[PekwaView]):
    game = pekwa.GAME
    colours = {"c": "green", "d": "bright_blue", "h": "red", "s": "default"}  # noqa: RUF012
    guide = (
        N_("Play one card a turn: open a suit's row, or add the next rank at either end of a row."),
        N_("In the rows, _ marks a place that can be filled now. Your cards that fit are in [brackets]."),
        N_("Type the number of a choice, or a card such as 6h or 10s. If nothing fits, you pass by yourself."),
    )
    forced_pass = N_("None of your cards fits, so you pass.")
    counts_wins = True

    def label(self, card: Card) -> str:
        return label(card)

    def is_news(self, event: Event) -> bool:
        return event.kind != "win"  # the result says so

    def table(self, view: PekwaView) -> RenderableType:
        seats = columns("", _("Cards"), _("Passes"), right=(1, 2))
        for seat, (count, passes) in enumerate(zip(view.counts, view.passes, strict=True)):
            seats.add_row(self.seat(view, seat), Text(str(count), "bold" if count <= 2 else ""), str(passes))
        rows = columns(_("Rows"))
        for suit in PACK.suits:
            rows.add_row(self._row(view, suit))
        return Columns([rows, seats], padding=(0, 6))

    def _row(self, view: PekwaView, suit: str) -> Text:
        row = Text.assemble((SIGNS[suit] + " ", self.colours[suit]))
        for card in _suit_in_order(view, suit):
            rank = card[:-1]
            if card in view.played:
                row.append(" " + rank, f"bold {self.colours[suit]}")
            elif card in view.open_cards and view.result is None:
                row.append(" " + "_" * len(rank), "bold")
            else:
                row.append(" " + "·".rjust(len(rank)), "dim")
        return row

    def hand(self, view: PekwaView) -> RenderableType:
        suits = [self.cards(cards, marked=view.legal_moves) for cards in _by_suit(view)]
        return Group(Text(_("Your hand"), "bold"), *[Text.assemble("  ", suit) for suit in suits])

    def held(self, view: PekwaView) -> Text:
        return Text("  ").join(self.cards(cards) for cards in _by_suit(view))

    def choices(self, view: PekwaView) -> list[Choice]:
        playable = [card for cards in _by_suit(view) for card in cards if card in view.legal_moves]
        plays = [Choice(card, self.card(card), _("Play a card")) for card in playable]
        return plays or [Choice("pass", Text(_("pass")))]

    def payment(self, view: PekwaView) -> list[RenderableType]:
        assert view.result is not None
        table = columns("", _("Cards"), _("Passes"), _("Points"), right=(1, 2, 3))
        for name, *figures in zip(self.names, view.counts, view.passes, view.result.scores, strict=True):
            table.add_row(name, *map(str, figures))
        return [table, Text(_("Each pass, and each card left in hand, is one penalty point."), "dim")]


def _suit_in_order(view: PekwaView, suit: str) -> list[Card]:
    ace, *others = (rank + suit for rank in PACK.ranks)
    return [*others, ace] if view.rules.ace_high else [ace, *others]


def _by_suit(view: PekwaView) -> list[list[Card]]:
    suits = [[card for card in _suit_in_order(view, suit) if card in view.cards] for suit in PACK.suits]
    return [cards for cards in suits if cards]

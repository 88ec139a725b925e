"""Pekwa's house rules."""

from baraha.core.cards import Card, tidy
from baraha.core.errors import BadCard, BadOption, quoted
from baraha.core.i18n import N_, _
from baraha.core.rules import Option, Preset, Rules, Value, whole_number
from baraha.pekwa.cards import PACK, label


class PekwaRules(Rules, frozen=True):
    players: int = 4
    start_rank: int = 6
    ace_high: bool = False
    opening_card: Card | None = None
    scoring: str = "wins"
    rotate_dealer: bool = True

    def __post_init__(self) -> None:
        if self.opening_card and self.opening_card[:-1] != str(self.start_rank):
            facts = {"rank": self.start_rank, "card": label(self.opening_card)}
            raise BadOption(_("Rows open with a {rank}, so the opening card cannot be {card}.", **facts))

    @property
    def seats(self) -> int:
        return self.players

    @property
    def match_length(self) -> int:
        return self.players

    def next_dealer(self, dealer: int, winner: int | None) -> int:
        return (dealer + self.rotate_dealer) % self.players

    def merit(self, total: int, wins: int) -> int:
        return wins if self.scoring == "wins" else -total


def _read_players(value: object) -> int:
    players = whole_number(value)
    if players is not None and 3 <= players <= 6:
        return players
    message = _("Pekwa is for 3 to 6 players, not {value}.", value=quoted(value))
    if players == 2:
        message += " " + _("With two, each would know every card in the other's hand.")
    elif players is not None and players > 6:
        message += " " + _("With more, the hands are too small to leave any choice.")
    raise BadOption(message)


def _read_opening_card(value: object) -> Card | None:
    if value is None or (isinstance(value, str) and tidy(value) in ("", "none")):
        return None
    try:
        return PACK.cards[PACK.read_one(value)]  # type: ignore[arg-type]
    except BadCard as error:
        raise BadOption(f"opening_card: {error}") from None


_OPENING_CARDS: dict[Value, str] = {rank + suit: label(rank + suit) for rank in "67" for suit in PACK.suits}

OPTIONS = (
    Option(
        "players",
        "choice",
        N_("Players"),
        N_("All 52 cards are dealt, so some seats may get one more than others."),
        {players: str(players) for players in range(3, 7)},
        reader=_read_players,
    ),
    Option(
        "start_rank",
        "choice",
        N_("Rows open with"),
        N_("The rank that starts the row of each suit."),
        {6: N_("Sixes"), 7: N_("Sevens")},
    ),
    Option("ace_high", "flag", N_("Ace high"), N_("The ace goes above the king, and the two ends the low side.")),
    Option(
        "opening_card",
        "choice",
        N_("Opening card"),
        N_("Whoever holds this card goes first, and must play it."),
        {None: N_("None"), **_OPENING_CARDS},
        reader=_read_opening_card,
    ),
    Option(
        "scoring",
        "choice",
        N_("The match goes to"),
        N_("Each pass, and each card left in hand, is one penalty point."),
        {"wins": N_("Most hands won"), "penalties": N_("Fewest penalty points")},
    ),
    Option("rotate_dealer", "flag", N_("The deal moves on"), N_("After each hand, the next seat deals.")),
)

PRESETS = {
    "standard": Preset(N_("Standard"), N_("Sixes open the rows, and the ace is low."), {}),
    "sevens": Preset(
        N_("Sevens"),
        N_("Sevens open the rows, and the 7 of diamonds goes first."),
        {"start_rank": 7, "opening_card": "7d"},
    ),
}

"""Cuajo's house rules. Every price is in cents, paid by each opponent."""

from baraha.core.i18n import N_
from baraha.core.rules import Option, Preset, Rules

MAX_PRICE = 1_000_000


class CuajoRules(Rules, frozen=True):
    partners: bool = True
    go_with: str = "identical"
    extra_draws: int = 0
    sowee_secret: bool = False
    porbis: int = 300
    self_drawn: int = 220
    both_pairs: int = 110
    sowee_pair: int = 70
    bounit_pair: int = 60
    no_pair: int = 20
    king_of_coins: int = 50
    king: int = 20
    secret: int = 50
    currency: str = "$"

    @property
    def seats(self) -> int:
        return 4

    @property
    def match_length(self) -> int:
        return 8

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.partners else super().sides

    def next_dealer(self, dealer: int, winner: int | None) -> int:
        return dealer if winner is None else winner

    def merit(self, total: int, wins: int) -> int:
        return total

    def amount(self, score: int) -> str:
        whole, cents = divmod(abs(score), 100)
        return f"{'−' if score < 0 else ''}{self.currency}{whole:,}.{cents:02}"


def _price(name: str, label: str, help: str) -> Option:
    return Option(name, "money", label, help, most=MAX_PRICE)


OPTIONS = (
    Option("partners", "flag", N_("Partners"), N_("Opposite seats play together. Otherwise all three others pay.")),
    Option(
        "go_with",
        "choice",
        N_("What goes with a card"),
        N_("Which two cards make the pair for the bounit and for the sowee."),
        {"identical": N_("Two copies of it"), "sequence": N_("The rest of its sequence")},
    ),
    Option(
        "extra_draws",
        "number",
        N_("Extra draws"),
        N_("After taking or claiming the bounit, the winner may turn up this many cards to find the pairs."),
        most=15,
    ),
    Option(
        "sowee_secret",
        "flag",
        N_("Sowee secret"),
        N_("The three copies of the sowee are a secret, laid with any fourth card as cover."),
    ),
    _price("porbis", N_("Porbis"), N_("A win with no king, or with one king in a sequence.")),
    _price("self_drawn", N_("Self-drawn"), N_("A win on a card that the winner drew from the stock.")),
    _price(
        "both_pairs", N_("Win with both pairs"), N_("A taken or claimed win with the bounit pair and the sowee pair.")
    ),
    _price("sowee_pair", N_("Win with the sowee pair"), N_("A taken or claimed win with the sowee pair only.")),
    _price("bounit_pair", N_("Win with the bounit pair"), N_("A taken or claimed win with the bounit pair only.")),
    _price("no_pair", N_("Win with no pair"), N_("A taken or claimed win with neither pair.")),
    _price("king_of_coins", N_("King of coins"), N_("Added for each king of coins in the winning hand.")),
    _price("king", N_("Ordinary kings"), N_("Added for each other king in the winning hand.")),
    _price("secret", N_("Secret"), N_("Paid at once when four identical cards are laid.")),
    Option("currency", "text", N_("Currency sign"), N_("Shown before every amount. No real money is used."), most=4),
)

PRESETS = {
    "standard": Preset(N_("Standard"), N_("Pairs are identical cards, and a self-drawn win pays double."), {}),
    "traditional": Preset(
        N_("Traditional"),
        N_("Pairs are sequences, the winner may draw for them, and three sowees are a secret."),
        {"go_with": "sequence", "extra_draws": 15, "sowee_secret": True, "self_drawn": 110},
    ),
}

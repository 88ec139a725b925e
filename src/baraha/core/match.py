"""A match: an agreed number of hands, the dealer's succession, totals and winners."""

from baraha.core.deal import Seed, random_words
from baraha.core.errors import BadOption, IllegalMove, quoted
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.rules import Rules, whole_number
from baraha.core.views import Result

MAX_HANDS = 10_000


class Match:
    """Deal with `new_hand()`, play the hand, and `add()` its result, until `is_over`.

    Without a `dealer`, the first one is drawn by lot. Without a `seed`, the lot and every shuffle come from the OS.
    """

    def __init__(
        self,
        game: Game[Rules, Hand],
        rules: Rules,
        hands: int | None = None,
        dealer: int | None = None,
        seed: Seed = None,
    ) -> None:
        length = rules.match_length if hands is None else whole_number(hands)
        if length is None or not 1 <= length <= MAX_HANDS:
            raise BadOption(_("A match is 1 to {most} hands, not {value}.", most=MAX_HANDS, value=quoted(hands)))
        self.game = game
        self.rules = rules
        self.hands = length
        self.dealer = random_words(seed, 1)[0] % rules.seats if dealer is None else rules.check_seat(dealer)
        """Who deals the hand that is being played, or the next one."""
        self.results: list[Result] = []
        self.totals = (0,) * rules.seats
        self.wins = (0,) * rules.seats
        self._seed = seed

    @property
    def is_over(self) -> bool:
        return len(self.results) >= self.hands

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats of the side that is ahead, or of all the sides that share the lead."""
        merits = {
            side: self.rules.merit(sum(self.totals[seat] for seat in side), sum(self.wins[seat] for seat in side))
            for side in self.rules.sides
        }
        best = max(merits.values())
        return tuple(sorted(seat for side, merit in merits.items() if merit == best for seat in side))

    @property
    def winners(self) -> tuple[int, ...]:
        """The leaders at the end of the match; nobody before."""
        return self.leaders if self.is_over else ()

    @property
    def is_tie(self) -> bool:
        """Whether the match ended with more than one side in the lead."""
        return self.is_over and self.leaders not in self.rules.sides

    def new_hand(self, deal: object = None) -> Hand:
        self._check_open()
        seed = None if self._seed is None else f"{self._seed}/{len(self.results)}"
        return self.game.new_hand(self.rules, self.dealer, seed, deal)

    def add(self, result: Result | None) -> None:
        """Count a finished hand, and pass the deal on."""
        self._check_open()
        if result is None:
            raise IllegalMove(_("The hand is not over yet."))
        self.totals = tuple(total + score for total, score in zip(self.totals, result.scores, strict=True))
        self.wins = tuple(wins + (seat == result.winner) for seat, wins in enumerate(self.wins))
        self.dealer = self.rules.next_dealer(self.dealer, result.winner)
        self.results.append(result)

    def _check_open(self) -> None:
        if self.is_over:
            raise IllegalMove(_("The match is over."))

"""A pad as its log leaves it, with the running totals that follow."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from baraha.core.errors import BadHand
from baraha.core.i18n import _
from baraha.core.match import MAX_HANDS, Match
from baraha.core.views import Result
from baraha.games import GAMES
from baraha.pads import cuajo, pekwa
from baraha.pads.entries import Change, Entry, Scored, Setup


class Scorer(Protocol):
    """What a game's module gives the pad."""

    def most_noted(self, rules: Any) -> int: ...
    def noted_scores(self, rules: Any, noted: Sequence[int], /) -> tuple[int, ...]: ...
    def score_entry(self, rules: Any, entry: Entry) -> Scored: ...


SCORERS: dict[str, Scorer] = {"cuajo": cuajo, "pekwa": pekwa}


class Row(NamedTuple):
    id: int
    number: int | None
    """Its place in the match, from 1. A removed hand has none."""
    hand: Scored
    dealer: int
    totals: tuple[int, ...]


class Pad:
    """`version` counts the changes, and each part of the pad remembers the version that last changed it."""

    def __init__(self, setup: Setup) -> None:
        self.version = 0
        self.size = 0
        """The bytes in its log."""
        self.edits: set[str] = set()
        self.hands: dict[int, Scored] = {}
        self.noted: tuple[int, ...] = ()
        self.setup_changed = self.hand_added = 0
        self.hand_changed: dict[int, int] = {}
        self.noted_changed: dict[int, int] = {}
        self._set_up(setup)

    def _set_up(self, setup: Setup) -> None:
        self.setup = setup
        self.game = GAMES[setup.game]
        self.scorer = SCORERS[setup.game]
        self.rules = self.game.rules(setup.options)
        if len(self.noted) != self.rules.seats:
            self.noted = (0,) * self.rules.seats
        self._recount()

    def _recount(self) -> None:
        self._match = Match(self.game, self.rules, self.setup.hands or MAX_HANDS, self.setup.dealer)
        self._rows: list[Row] = []

    def apply(self, change: Change, edit: str, size: int) -> None:
        self.version += 1
        self.size += size
        self.edits.add(edit)
        if change.setup:
            self._set_up(change.setup)
            self.setup_changed = self.version
        if change.noted is not None:
            for seat, count in enumerate(change.noted):
                if count != self.noted[seat]:
                    self.noted_changed[seat] = self.version
            self.noted = change.noted
        for hand_id, hand in change.hands.items():
            if hand_id not in self.hands:
                self.hand_added = self.version
            elif hand_id <= len(self._rows):
                self._recount()
            self.hands[hand_id] = hand
            self.hand_changed[hand_id] = self.version

    def count(self) -> tuple[Match, list[Row]]:
        """The match so far, and a row for every hand. Only what has changed is counted again."""
        match, rows = self._match, self._rows
        for hand_id in range(len(rows) + 1, len(self.hands) + 1):
            hand, dealer = self.hands[hand_id], match.dealer
            if not hand.removed:
                match.add(Result(hand.entry.winner, hand.scores))
            rows.append(Row(hand_id, None if hand.removed else len(match.results), hand, dealer, match.totals))
        return match, rows

    def totals(self) -> tuple[int, ...]:
        """With the secrets or passes of the hand being played, which count as they happen."""
        noted = self.scorer.noted_scores(self.rules, self.noted)
        return tuple(total + score for total, score in zip(self.count()[0].totals, noted, strict=True))

    def check_count(self, count: int) -> None:
        most = self.scorer.most_noted(self.rules)
        if not 0 <= count <= most:
            raise BadHand(_("In one hand, a player's count is from 0 to {most}.", most=most))

    def score(self, entry: Entry) -> Scored:
        if entry.winner is not None:
            self.rules.check_seat(entry.winner)
        for count in entry.noted:
            self.check_count(count)
        return self.scorer.score_entry(self.rules, entry)

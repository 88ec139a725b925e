"""The run of a match: bots' moves, people's turns, and the end of each hand."""

import time

from baraha import bots
from baraha.cli.errors import describe
from baraha.cli.output import heading, printable, say, say_whole, warn
from baraha.cli.records import keep_record
from baraha.cli.screens import screen_for, sheets
from baraha.cli.terminal import prompt
from baraha.cli.terminal.keyboard import private_screen
from baraha.cli.terminal.saves import Sitting
from baraha.cli.terminal.seating import names_of
from baraha.core.i18n import _
from baraha.core.views import Event, View

RECENT_EVENTS = 6
RECENT_HANDS = 12


class Session:
    """Plays a sitting on. Everything is shown as `viewer` sees it."""

    def __init__(self, sitting: Sitting, pace: float) -> None:
        self.sitting = sitting
        self.pace = pace
        self.names = names_of(sitting.players)
        self.screen = screen_for(sitting.hand, self.names)
        self.hot_seat = len(sitting.people) > 1
        self.viewer = sitting.people[0] if len(sitting.people) == 1 else None
        """Whose cards may be on the screen. With several people it is nobody's between turns."""
        self.records: list[str] = []
        self._told = 0
        self._seen_table = False
        self._warned = False

    def view(self) -> View:
        return self.sitting.hand.view(self.viewer)

    def news(self, start: int) -> list[Event]:
        """What the viewer saw happen, from event number `start`."""
        return [event for event in self.sitting.hand.events(self.viewer, start) if self.screen.is_news(event)]

    def run(self) -> None:
        """Play until the match is over. Leaving early is an exception, from the prompt or from a signal."""
        sitting = self.sitting
        self._welcome()
        if any(player.bot == "expert" for player in sitting.players):
            if sitting.seed is None:
                bots.warm_up()
            else:
                say(_("With a seed, the expert's first move can take a while."), style="dim")
        while True:
            self._play_hand()
            self._settle()
            if sitting.match.is_over:
                break
            sitting.deal()
            if sitting.people:
                self.save()
                prompt.wait(self, _("Press Enter for the next hand."))
        sitting.forget()
        say("", sheets.verdict(self.screen, sitting.match))
        if self.records:
            say(_("To go over the last hand: baraha replay last, or baraha review last."), style="dim")

    def save(self) -> bool:
        """Save the game. A full disk does not stop play, and is reported once for as long as it lasts."""
        try:
            self.sitting.save()
        except OSError as error:
            if not self._warned:
                warn(_("The game could not be saved. {reason}", reason=describe(error)))
            self._warned = True
        else:
            self._warned = False
        return not self._warned

    def show_table(self) -> None:
        heading(self._title())
        say(self.screen.table(self.view()))

    def show_hand(self) -> None:
        if self.viewer is not None:
            say("", self.screen.hand(self.view()))

    def _title(self) -> str:
        facts = {"game": self.screen.game.title, "number": self.sitting.number, "hands": self.sitting.match.hands}
        return _("{game}, hand {number} of {hands}", **facts)

    def _welcome(self) -> None:
        screen, rules = self.screen, self.sitting.match.rules
        heading(screen.game.title)
        seats = [
            _("{name} ({level} bot)", name=name, level=player.bot) if player.bot else name
            for name, player in zip(screen.names, self.sitting.players, strict=True)
        ]
        say(_(screen.game.summary), _("In order of play: {names}.", names=", ".join(seats)))
        say(sheets.house_rules(screen, rules), *screen.legend())
        if self.sitting.people:
            say(_("Type help for how to play, or quit to save and leave."), style="dim")

    def _play_hand(self) -> None:
        hand = self.sitting.hand
        heading(self._title())
        self._seen_table = False
        say(_("{name} dealt.", name=self.screen.names[hand.dealer]))
        self._told = max(0, len(hand.events(None)) - RECENT_EVENTS)
        self._tell()
        while (seat := hand.to_move) is not None:
            if level := self.sitting.players[seat].bot:
                self._play_bot(seat, level)
            elif hand.legal_moves() == ("pass",):
                self._pass_for(seat)
            elif self.hot_seat:
                self._hand_over(seat)
            else:
                self._take_turn(seat)
            self._tell()

    def _tell(self) -> None:
        for event in self.news(self._told):
            say(self.screen.narrate(event))
        self._told = len(self.sitting.hand.events(None))

    def _play_bot(self, seat: int, level: str) -> None:
        hand, seed = self.sitting.hand, self.sitting.seed
        began = time.monotonic()
        # A seeded game must repeat, so there the expert waits for its compiled code instead of playing without it.
        effort = 1.0 if seed is not None or bots.is_warm() else 0.0
        move = bots.bot(level, seed, effort).choose(hand.view(seat))
        if move != "pass" or self.screen.is_news(Event("pass", seat)):
            time.sleep(max(0.0, began + self.pace - time.monotonic()))
        hand.play(move)

    def _pass_for(self, seat: int) -> None:
        if self.screen.is_news(Event("pass", seat)):
            time.sleep(self.pace)
        self.sitting.hand.play("pass")
        if seat == self.viewer:
            say(_(self.screen.forced_pass), style="dim")
            self._told += 1

    def _take_turn(self, seat: int) -> None:
        """Ask for moves until play leaves this seat. The table is shown once, and the hand after every change."""
        hand = self.sitting.hand
        view = self.view()
        if self.hot_seat or self.screen.starts_turn(view) or not self._seen_table:
            say("", self.screen.table(view))
        self._seen_table = True
        while True:
            self.save()
            self.show_hand()
            say()
            hand.play(prompt.ask_move(self))
            if hand.to_move != seat:
                return
            self._tell()

    def _hand_over(self, seat: int) -> None:
        """One person's turn, on a screen that is wiped afterwards. The public story stays on the main one."""
        self.save()
        prompt.wait(self, _("{name}, press Enter when nobody else is looking.", name=self.screen.names[seat]))
        told = self._told
        try:
            with private_screen():
                self.viewer = seat
                heading(f"{self.screen.names[seat]}: {self._title()}")
                for event in self.news(0)[-RECENT_EVENTS:]:
                    say(self.screen.narrate(event))
                self._take_turn(seat)
        finally:
            self.viewer, self._told = None, told

    def _settle(self) -> None:
        hand, match = self.sitting.hand, self.sitting.match
        time.sleep(self.pace)
        sheets.show_result(self.screen, hand)
        match.add(hand.result)
        heading(_("Score sheet"))
        say(*sheets.score_sheet(self.screen, match, RECENT_HANDS))
        try:
            self.records.append(str(keep_record(hand, self.names)))
        except OSError as error:
            warn(_("The record of this hand could not be kept. {reason}", reason=describe(error)))
        else:
            say_whole(_("Record: {path}", path=printable(self.records[-1])), style="dim")

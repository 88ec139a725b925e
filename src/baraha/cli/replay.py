"""`baraha replay`: check a record, and tell the story of its hand."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.table import Table

from baraha.cli.output import columns, heading, json_flag, print_json, say, say_whole
from baraha.cli.records import Opened, open_record, record_argument
from baraha.cli.screens import AnyScreen, screen_for, sheets
from baraha.core.cards import tidy
from baraha.core.errors import BadOption
from baraha.core.hand import Hand
from baraha.core.i18n import _, ngettext
from baraha.core.record import Seal
from baraha.core.views import Event


def replay(
    file: Annotated[Path | None, record_argument()] = None,
    /,
    *,
    seat: Annotated[
        str | None,
        Parameter(
            help=_("Show only what one player saw: a name, or a seat from 0. Otherwise all cards are open."),
            metavar="WHO",
        ),
    ] = None,
    until: Annotated[
        int | None, Parameter(help=_("Stop after this many moves, and show the table as it stood."), metavar="N")
    ] = None,
    json: Annotated[bool, json_flag()] = False,
) -> None:
    record = open_record(file)
    viewer = None if seat is None else record.find_seat(seat)
    length = len(record.hand.moves)
    if until is not None and not 0 <= until <= length:
        raise BadOption(_("--until is 0 to {most} for this record, not {value}.", most=length, value=until))
    hand = record.hand if until is None else record.hand.rewound(until)
    if json:
        print_json(_summary(record, hand, viewer))
        return

    screen = screen_for(hand, record.names)
    seats = range(hand.rules.seats) if viewer is None else [viewer]
    checked = ngettext(
        "{game}: {n} move, and it is legal.", "{game}: {n} moves, all legal.", length, game=screen.game.title
    )
    say(checked, style="bold")
    say(sheets.house_rules(screen, hand.rules))
    _explain_seal(record.seal)
    heading(_("The deal"))
    start = hand.rewound(0)
    say(screen.table(start.view(viewer)), "", sheets.open_hands(screen, start, seats))
    if hand.events(None):
        heading(_("The play"))
        say(_story(screen, hand, viewer))
    if hand.to_move is None:
        sheets.show_result(screen, hand)
    else:
        heading(_("Not finished") if until is None else _("After move {number}", number=until))
        say(screen.table(hand.view(viewer)), "", sheets.open_hands(screen, hand, seats))


def _explain_seal(seal: Seal | None) -> None:
    if seal is None:
        say(_("There is no seal, so nothing shows that this deal was fixed before play."), style="dim")
        return
    say("", _("The deal matches its seal:"), style="green")
    say_whole(tidy(seal.hash))
    say(
        _(
            "If the table showed you this seal before play, then the cards, the dealer and the rules were fixed at "
            "that time and have not changed since."
        ),
        _(
            "It does not prove that the shuffle was fair or that nobody looked at the cards, and it does not cover "
            "the moves or the names."
        ),
    )


def _events(hand: Hand, viewer: int | None) -> Iterator[tuple[int, Event]]:
    """Each event with the number of its move. With no viewer, each is as its own player saw it."""
    again, told = hand.rewound(0), 0
    for number, move in enumerate([None, *hand.moves]):
        if move:
            again.play(move)
        for public in again.events(None, told):
            yield number, again.events(public.seat if viewer is None else viewer, told)[0]
            told += 1


def _story(screen: AnyScreen, hand: Hand, viewer: int | None) -> Table:
    table = columns("", "", right=(0,))
    previous = 0
    for number, event in _events(hand, viewer):
        table.add_row(str(number) if number != previous else "", screen.narrate(event))
        previous = number
    return table


def _summary(record: Opened, hand: Hand, viewer: int | None) -> dict[str, object]:
    start = hand.rewound(0)
    return {
        "game": hand.game,
        "rules": hand.rules.options(),
        "dealer": hand.dealer,
        "names": record.names,
        "seal": tidy(record.seal.hash) if record.seal else None,
        "seat": viewer,
        "dealt": [start.cards(seat) if viewer in (None, seat) else None for seat in range(hand.rules.seats)],
        "moves": len(hand.moves),
        "events": [event for _number, event in _events(hand, viewer)],
        "is_over": hand.is_over,
        "to_move": hand.to_move,
        "result": hand.result,
    }

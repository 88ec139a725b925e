"""`baraha analyze`: how far a Cuajo hand is from going out, and what to discard."""

from typing import Annotated

from cyclopts import Parameter
from rich.table import Table

from baraha import cuajo
from baraha.cli.options import cards_option, rule_flags, rule_options
from baraha.cli.output import columns, json_flag, print_json, say
from baraha.cli.screens.cuajo import CuajoScreen, distance_in_words
from baraha.core.i18n import _


@rule_flags(cuajo.GAME)
def analyze(
    *cards: Annotated[str, Parameter(help=_("The cards not laid as secrets: 15 or 16, counting those laid."))],
    secret: Annotated[tuple[str, ...], cards_option(_("The card of a laid secret. Repeat it for each one."))] = (),
    sowee: Annotated[str | None, Parameter(help=_("The card turned up after the deal."), metavar="CARD")] = None,
    seen: Annotated[tuple[str, ...], cards_option(_("Other cards that cannot come, such as the discards."))] = (),
    json: Annotated[bool, json_flag()] = False,
    **flags: object,
) -> None:
    options = rule_options(cuajo.GAME, flags)
    analysis = cuajo.analyze(" ".join(cards), secret, sowee=sowee, seen=seen, **options)
    if json:
        print_json(analysis)
        return
    screen = CuajoScreen()
    facts = {"distance": analysis.distance, "meaning": distance_in_words(analysis.distance)}
    say(_("Distance {distance}: {meaning}", **facts), screen.groups(analysis.groups), style="bold")
    if analysis.useful:
        title = _("Waits") if analysis.waits else _("Useful cards")
        say("", screen.wanted(title, analysis.useful, analysis.live))
    elif analysis.distance:
        say("", _ranking(screen, analysis.discards))
    if sowee is None and cuajo.GAME.rules(options).sowee_secret:
        say(_("These rules have a sowee secret, which is counted only if you give --sowee."), style="dim")


def _ranking(screen: CuajoScreen, discards: tuple[cuajo.Discard, ...]) -> Table:
    table = columns(_("Discard"), _("Distance"), _("Unseen"), _("Useful cards"), right=(1, 2))
    for discard in discards:
        useful = screen.cards(discard.useful)
        if discard.distance == 1:
            useful.append(" " + _("PURRO"), "bold magenta")
        table.add_row(screen.card(discard.card), str(discard.distance), str(discard.live), useful)
    return table

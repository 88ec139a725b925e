"""`baraha score`: the price of a winning Cuajo hand."""

from typing import Annotated

import msgspec
from cyclopts import Parameter

from baraha import cuajo
from baraha.cli.options import cards_option, one_of, rule_flags, rule_options
from baraha.cli.output import json_flag, print_json, say
from baraha.cli.screens.cuajo import CuajoScreen
from baraha.core.i18n import _
from baraha.cuajo.scoring import SOURCES


@rule_flags(cuajo.GAME)
def score(
    *cards: Annotated[str, Parameter(help=_("The cards not laid as secrets, with the bounit: 3o 4o 5o Kc and so on."))],
    sowee: Annotated[str, Parameter(help=_("The card turned up after the deal."), metavar="CARD")],
    bounit: Annotated[str, Parameter(help=_("The card that completed the hand."), metavar="CARD")],
    source: Annotated[
        str, one_of(SOURCES, _("Where the bounit came from: stock, discard or claim."), "--from", metavar="SOURCE")
    ],
    secret: Annotated[tuple[str, ...], cards_option(_("The card of a laid secret. Repeat it for each one."))] = (),
    extra: Annotated[tuple[str, ...], cards_option(_("The extra draws, top card first."))] = (),
    json: Annotated[bool, json_flag()] = False,
    **flags: object,
) -> None:
    options = rule_options(cuajo.GAME, flags)
    rules = cuajo.GAME.rules(options)
    price = cuajo.score(
        " ".join(cards), sowee=sowee, bounit=bounit, source=source, secrets=secret, extra=extra, **options
    )
    if json:
        lines = [msgspec.structs.asdict(line) | {"label": line.label} for line in price.lines]
        print_json(msgspec.structs.asdict(price) | {"lines": lines})
        return
    say(*CuajoScreen().price(price, rules, cuajo.PACK.cards[cuajo.PACK.read_one(sowee)]))
    if secret:
        say(_("Laid secrets were paid when they were laid, and are not in this."), style="dim")
    if extra and not rules.extra_draws:
        say(_("These rules have no extra draws, so --extra changes nothing. See --extra-draws."), style="dim")
    elif not extra and rules.extra_draws and price.lines[0].kind in ("no_pair", "bounit_pair", "sowee_pair"):
        say(_("The winner may turn up extra draws to find the pairs: give them with --extra."), style="dim")

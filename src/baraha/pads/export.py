"""A pad as CSV."""

import csv
import io
import re
from decimal import Decimal

from baraha.core.i18n import _
from baraha.cuajo import CuajoRules
from baraha.pads.amounts import write_amount
from baraha.pads.pad import Pad, Row
from baraha.pads.words import way_of

# A spreadsheet would run these as a formula, or turn them into a number, a date or a truth value.
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|peb|abr|hun|hul|ago|set|okt|nob|dis|dic"
_NOT_TEXT = re.compile(rf"^[\W\d]|^(true|false)$|^({_MONTHS})[a-z]*\W*\d[\d\W]*$", re.IGNORECASE)
_SECOND_CELL = re.compile(r";(?=[\s\"]*[=+\-@])")  # where the list separator is a semicolon, one starts a new cell


def _text(text: str) -> str:
    return ("'" if _NOT_TEXT.search(text) else "") + _SECOND_CELL.sub(";'", text)


def write_csv(pad: Pad) -> bytes:
    """A line for each hand. It starts with a byte-order mark, without which Excel misreads ñ."""
    names, is_cuajo = pad.setup.names, isinstance(pad.rules, CuajoRules)

    def numbers(scores: tuple[int, ...]) -> list[Decimal | int]:
        return [Decimal(write_amount(score)) if is_cuajo else score for score in scores]

    def details(row: Row) -> list[object]:
        entry, cents = row.hand.entry, row.hand.cents
        if not is_cuajo:
            return list(entry.left)
        win = entry.win
        cards = [win.cards, win.secrets, win.sowee, win.bounit, win.source, win.extra] if win else [""] * 6
        return ["" if cents is None else Decimal(write_amount(cents)), way_of(pad, row.hand), *cards]

    heading = [_("Hand"), _("Dealer"), _("Winner"), *names, *(_("{name}: total", name=name) for name in names)]
    if is_cuajo:
        heading += [_("{name}: secrets", name=name) for name in names]
        heading += [_("Each opponent pays"), _("Way of winning"), _("Cards"), _("Laid secrets")]
        heading += [_("Sowee"), _("Bounit"), _("Bounit came from"), _("Extra draws")]
    else:
        heading += [_("{name}: passes", name=name) for name in names]
        heading += [_("{name}: cards left", name=name) for name in names]

    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_text, heading))
    cells = [_text(name) for name in names]
    match, rows = pad.count()
    for row in rows:
        if row.number:
            entry = row.hand.entry
            who = [row.number, cells[row.dealer], "" if entry.winner is None else cells[entry.winner]]
            writer.writerow([*who, *numbers(row.hand.scores), *numbers(row.totals), *entry.noted, *details(row)])
    if any(pad.noted):
        scores = numbers(pad.scorer.noted_scores(pad.rules, pad.noted))
        line = [_("Being played"), cells[match.dealer], "", *scores, *numbers(pad.totals()), *pad.noted]
        writer.writerow(line + [""] * (len(heading) - len(line)))
    return output.getvalue().encode("utf-8-sig")

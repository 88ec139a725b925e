"""Amounts of money as people type them."""

import re
import unicodedata

from baraha.core.cards import tidy
from baraha.core.errors import BarahaError, quoted
from baraha.core.i18n import _
from baraha.cuajo.rules import MAX_PRICE, OPTIONS, CuajoRules

MOST = 25 * MAX_PRICE
"""Above the dearest hand at the highest prices."""

_SHAPE = re.compile(r"(?P<before>[^\d.,]*)(?P<number>[\d.,]+)(?P<after>\D*)")
_NUMBERS = (
    re.compile(r"(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?"),  # 1,234.50
    re.compile(r"(\d*|[1-9]\d{0,2}(?:\.\d{3})+),(\d{0,2})"),  # 1.234,50
)
_CENTS = {"¢", "c", "ct", "cts", "cent", "cents", "centavo", "centavos", "sentimo"}
_UNITS = {"p", "php", "peso", "pesos", "piso", "usd", "us$", "dollar", "dollars", "eur", "euro", "euros"}


class BadAmount(BarahaError):
    """Text that is no amount, or that could be either of its `readings`, in cents."""

    code = "bad_amount"

    def __init__(self, message: str, readings: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.readings = readings


def write_amount(cents: int) -> str:
    """The plain form, which `read_amount` and any spreadsheet read back exactly."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}.{part:02}"


def read_amount(text: str, rules: CuajoRules) -> int:
    """Whole cents. A bare `220` could be cents or not, unless no price at this table has any cents."""
    unreadable = BadAmount(_("{text} is not an amount. Type it like 2.20 or 220¢.", text=quoted(text)))
    if not text.strip():
        raise BadAmount(_("Type what each opponent pays, such as 2.20."))
    bare = re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", tidy(text)) if len(text) <= 40 else ""
    shape = _SHAPE.fullmatch(bare)
    number = shape and (_NUMBERS[0].fullmatch(shape["number"]) or _NUMBERS[1].fullmatch(shape["number"]))
    if not shape or not number or not (number[1] or number[2]):
        raise unreadable
    signs = {shape["before"], shape["after"]} - {""}
    if not all(sign in _CENTS or _is_unit(sign, rules) for sign in signs):
        raise unreadable

    whole, part = int(re.sub(r"\D", "", number[1]) or 0), number[2]
    cents = 100 * whole + int((part or "").ljust(2, "0"))
    if signs & _CENTS:
        if part or signs - _CENTS:
            raise BadAmount(_("{text} mixes two ways to write an amount. Type 2.20 or 220¢.", text=quoted(text)))
        cents = whole
    elif not signs and part is None and 0 < cents <= MOST and _has_cents(rules):
        facts = {"text": whole, "small": rules.amount(whole), "large": rules.amount(cents)}
        raise BadAmount(_("{text} could mean {small} or {large}. Which is it?", **facts), (whole, cents))
    if cents > MOST:
        raise BadAmount(_("The most that a hand can pay is {most}.", most=rules.amount(MOST)))
    return cents


def _is_unit(sign: str, rules: CuajoRules) -> bool:
    is_symbol = len(sign) == 1 and unicodedata.category(sign) == "Sc"
    return is_symbol or sign in _UNITS or sign == tidy(rules.currency)


def _has_cents(rules: CuajoRules) -> bool:
    return any(getattr(rules, option.name) % 100 for option in OPTIONS if option.kind == "money")

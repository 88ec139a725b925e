"""House rules: what every game's rules must answer, and how their options are described and read."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec

from baraha.core.cards import tidy
from baraha.core.errors import BadOption, quoted, suggestion
from baraha.core.i18n import _

Value: TypeAlias = bool | int | str | None

_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class Rules(msgspec.Struct, frozen=True):
    """The options in force. Each game adds its own as fields."""

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def match_length(self) -> int:
        """The number of hands in a match, unless the players agree on another."""
        raise NotImplementedError

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together."""
        return tuple((seat,) for seat in range(self.seats))

    def next_dealer(self, dealer: int, winner: int | None) -> int:
        raise NotImplementedError

    def merit(self, total: int, wins: int) -> int:
        """What a side's total score and hands won are worth in the match. More is better."""
        raise NotImplementedError

    def amount(self, score: int) -> str:
        """A score as players write it."""
        return str(score)

    def options(self) -> dict[str, Value]:
        return msgspec.structs.asdict(self)

    def check_seat(self, seat: object) -> int:
        if not isinstance(seat, str):
            number = whole_number(seat)
            if number is not None and 0 <= number < self.seats:
                return number
        raise BadOption(
            _("There is no seat {seat}: the seats are 0 to {last}.", seat=quoted(seat), last=self.seats - 1)
        )


def whole_number(value: Any) -> int | None:
    """An integer, given as one or as digits; None for anything else."""
    if isinstance(value, str):
        digits = tidy(value)
        return int(digits) if digits.isdecimal() and len(digits) < 19 else None
    return int(value) if hasattr(value, "__index__") and not isinstance(value, bool) else None


class Option(NamedTuple):
    """One house rule, described well enough to build a form or a command-line flag from.

    `label`, `help` and the labels of `choices` are English messages: pass them through `_` to show them.
    """

    name: str
    kind: Literal["flag", "choice", "number", "money", "text"]
    label: str
    help: str
    choices: Mapping[Value, str] = {}
    most: int = 0
    """The largest number or amount, or the longest text."""
    reader: Callable[[object], Value] | None = None
    """Reads the value in place of the usual reader for its kind."""

    def read(self, value: object) -> Value:
        if self.reader:
            return self.reader(value)
        word = tidy(value) if isinstance(value, str) else quoted(value).casefold()
        number = whole_number(value)
        facts = {"option": self.name, "value": quoted(value), "most": self.most}
        match self.kind:
            case "flag":
                if word in _FLAGS:
                    return _FLAGS[word]
                raise BadOption(_("{option} is true or false, not {value}.", **facts))
            case "choice":
                for choice in self.choices:
                    if choice == word or (number is not None and choice == number):
                        return choice
                hint = suggestion(word, map(str, self.choices))
                raise BadOption(_("{option} cannot be {value}.", **facts) + " " + hint)
            case "text":
                if isinstance(value, str) and len(value) <= self.most and value.isprintable():
                    return value
                raise BadOption(_("{option} is a text of at most {most} characters, not {value}.", **facts))
        if number is not None and 0 <= number <= self.most:
            return number
        if self.kind == "money":
            raise BadOption(_("{option} is a whole number of cents from 0 to {most}, not {value}.", **facts))
        raise BadOption(_("{option} is a whole number from 0 to {most}, not {value}.", **facts))


class Preset(NamedTuple):
    """A named set of options. `label` and `help` are English messages."""

    label: str
    help: str
    options: Mapping[str, Value]


def read_options(
    given: Mapping[str, object], options: Sequence[Option], presets: Mapping[str, Preset]
) -> dict[str, Value]:
    """Check options as people give them, and lay them over the preset that they name."""
    known = {option.name: option for option in options}
    preset: Mapping[str, Value] = {}
    values: dict[str, Value] = {}
    for key, value in given.items():
        name = tidy(str(key)).replace("-", "_")
        if name in known:
            values[name] = known[name].read(value)
        elif name != "preset":
            hint = suggestion(name, [*known, "preset"])
            raise BadOption(_("There is no option {option}.", option=quoted(key)) + " " + hint)
        elif isinstance(value, str) and tidy(value) in presets:
            preset = presets[tidy(value)].options
        elif value is not None:
            raise BadOption(_("There is no preset {preset}.", preset=quoted(value)) + " " + suggestion(value, presets))
    return {**preset, **values}

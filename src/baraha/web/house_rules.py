"""What the macros of `templates/house_rules.html` need in order to offer a game's options and to show them."""

from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.rules import Option, Rules, Value

_OUTSIDE_PRESETS = ("players", "currency")
"""A family of five that counts in pesos still plays by the standard rules."""


def preset_values(game: Game[Rules, Hand], preset: str) -> dict[str, Value]:
    """The value of every option that choosing a preset settles."""
    options = game.rules({"preset": preset}).options()
    return {name: value for name, value in options.items() if name not in _OUTSIDE_PRESETS}


def value_words(option: Option, rules: Rules) -> str:
    """An option's value as players say it."""
    value = getattr(rules, option.name)
    match option.kind:
        case "flag":
            return _("Yes") if value else _("No")
        case "choice":
            return _(option.choices[value])
        case "money":
            return rules.amount(value)
    return str(value)

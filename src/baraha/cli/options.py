"""House rules as command-line flags, built from each game's own description of its options."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, TypeVar

from cyclopts import Group, Parameter

from baraha.core.errors import BadOption
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.rules import Option, Rules, Value
from baraha.games import GAMES

Command = TypeVar("Command", bound=Callable[..., object])
AnyGame = Game[Rules, Hand]

_PREFIX = "rule_"  # keeps the price `secret` apart from a command's own `--secret`


def rule_flags(*games: AnyGame) -> Callable[[Command], Command]:
    """Give a command that takes `**flags` a `--preset`, and a flag for every house rule of `games`.

    The command passes what it gets to `rule_options`.
    """

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [parameter for parameter in signature.parameters.values() if parameter.kind != parameter.VAR_KEYWORD]
        flags = {"preset": _preset_flag(games)}
        for place, game in enumerate(games, 10):
            group = Group(_("House rules of {game}", game=game.title), sort_key=place)
            defaults = game.rules({}).options()
            for option in game.options:
                taken = option.name in signature.parameters
                flags.setdefault(option.name, _flag(option, defaults[option.name], group, taken))
        added = [
            inspect.Parameter(_PREFIX + name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
            for name, annotation in flags.items()
        ]
        command.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in own + added}
        return command

    return decorate


def rule_options(game: AnyGame, flags: Mapping[str, object]) -> dict[str, Any]:
    """The flags that were given, as the options that `game.rules` and `baraha.new_hand` take."""
    options = {name.removeprefix(_PREFIX): value for name, value in flags.items() if value is not None}
    for name in options.keys() - {"preset", *(option.name for option in game.options)}:
        owner = next(other for other in GAMES.values() if any(option.name == name for option in other.options))
        facts = {"flag": flag_name(name), "other": owner.title, "game": game.title}
        raise BadOption(_("{flag} is a rule of {other}, not of {game}.", **facts))
    return options


def one_of(choices: Iterable[str], help: str, *names: str, metavar: str) -> Parameter:
    """Describes a word that the shell can complete. The command reads it, so that letter case does not matter."""
    words = list(choices)
    return Parameter(names or None, help=help, metavar=metavar, completer=(lambda _context: words) if words else None)


def cards_option(help: str, *names: str) -> Parameter:
    """Describes an option that names cards and can be repeated: its type is `tuple[str, ...]`."""
    return Parameter(names or None, help=help, metavar="CARD", negative=(), show_default=False)


def flag_name(option: str) -> str:
    return "--" + option.replace("_", "-")


def _preset_flag(games: tuple[AnyGame, ...]) -> object:
    lines = [
        f"{name} ({game.title}): {_(preset.help)}" if len(games) > 1 else f"{name}: {_(preset.help)}"
        for game in games
        for name, preset in game.presets.items()
    ]
    help = "\n".join([_("A set of house rules. Flags given with it override it."), *lines])
    names = list(dict.fromkeys(name for game in games for name in game.presets))
    return Annotated[str | None, one_of(names, help, "--preset", metavar="NAME")]


def _flag(option: Option, default: Value, group: Group, taken: bool) -> object:
    """Values arrive as typed, so that the option's own reader accepts or refuses them as it does everywhere else."""
    flag = flag_name(f"{option.name}_price" if taken else option.name)
    help = _(option.help)
    if option.kind == "flag":
        help += " " + (_("On by default.") if default else _("Off by default."))
        return Annotated[bool | None, Parameter(flag, group=group, help=help)]
    choices = [str(choice).replace("None", "none") for choice in option.choices]
    if choices:
        help += " " + _("Choose from: {words}.", words=", ".join(choices))
    help += " " + _("Default: {value}.", value="none" if default is None else default)
    metavar = {"money": "CENTS", "number": "N", "text": "TEXT"}.get(option.kind, "CHOICE")
    return Annotated[str | None, one_of(choices, help, flag, metavar=metavar), Parameter(group=group)]

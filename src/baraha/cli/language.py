"""The language of the terminal: `--language` and `--table-names`, which go with every command."""

import os
import re
from collections.abc import Callable, Sequence
from typing import Annotated

from cyclopts import App, Group, Parameter

from baraha.core.cards import tidy
from baraha.core.errors import BadOption, quoted, suggestion
from baraha.core.i18n import Voice, _, languages

_OTHER_CODES = {"tl": "fil", "filipino": "fil", "tagalog": "fil", "english": "en"}


def _code(name: str) -> str:
    """The catalogue that a name or a locale such as `tl_PH.UTF-8` asks for."""
    code = re.split(r"[-_.@]", tidy(name))[0]
    return _OTHER_CODES.get(code, code)


def from_environment() -> str:
    """The first known language in the first variable that is set, in gettext's order."""
    settings = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return next((code for code in map(_code, next(settings, "").split(":")) if code in languages()), "en")


def _options() -> Callable[..., Voice]:
    group = Group(_("With any command"), sort_key=99)
    language_help = _("The language to speak: {codes}. By default, the system's.", codes=", ".join(languages()))
    names_help = _("Call the cards by their table names, such as hari oros.")

    def choose(
        *,
        language: Annotated[str | None, Parameter(group=group, help=language_help, metavar="CODE")] = None,
        table_names: Annotated[bool, Parameter(group=group, help=names_help, negative=(), show_default=False)] = False,
    ) -> Voice:
        code = from_environment() if language is None else _code(language)
        if code not in languages():
            message = _("There is no language {language}.", language=quoted(language))
            raise BadOption(message + " " + suggestion(code, languages()))
        return Voice(code, table_names)

    return choose


def split_options(words: Sequence[str]) -> tuple[Voice, list[str]]:
    """Take the two options out of a command line. They are read first, so that help and errors are translated."""
    if not any(word.startswith(("--language", "--table")) for word in words) or words[0] == "__complete":
        return Voice(from_environment()), list(words)
    end = words.index("--") if "--" in words else len(words)
    reader = App(default_command=_options(), help_flags=(), version_flags=())
    choose, given, rest, _ignored = reader.parse_known_args(words[:end])
    return choose(**given.kwargs), [*rest, *words[end:]]


def describe_options(app: App) -> None:
    """Show the two options in the help and the completions of every command."""
    app.meta.default(_options())

"""Turning what went wrong into one message that names the cause."""

import errno
import os
import sys
from contextlib import suppress
from difflib import get_close_matches

from cyclopts import exceptions as usage

from baraha.cli.output import flush, warn
from baraha.core.errors import quoted, suggestion
from baraha.core.i18n import _

_EVERYWHERE = ("--language", "--table-names", "--help", "--version")


def report(error: Exception) -> None:
    """Tell the user on standard error, if that is still open."""
    if isinstance(error, OSError) and error.filename is None:
        _abandon_output()
    with suppress(OSError):
        warn(describe(error))


def describe(error: Exception) -> str:
    if isinstance(error, OSError):
        return _describe_system_error(error)
    if isinstance(error, usage.CycloptsError):
        command = " ".join(["baraha", *(error.command_chain or ()), "--help"])
        return _describe_usage(error) + " " + _("For help: {command}", command=command)
    return str(error)


def _describe_usage(error: usage.CycloptsError) -> str:
    """The usual slips in the player's language. Rare ones keep the parser's own words."""
    unused = error.unused_tokens or [""]
    match error:
        case usage.UnknownCommandError(app=app) if app is not None:
            hint = suggestion(unused[0].casefold(), [command for command in app if not command.startswith("-")])
            return _("There is no command {command}.", command=quoted(unused[0])) + " " + hint
        case usage.UnknownOptionError():
            return _unknown_option(error.token.keyword or error.token.value, error)
        case usage.MissingArgumentError(keyword=None, argument=argument) if argument is not None:
            if misspelt := [word for word in unused if word.startswith("--")]:
                return _unknown_option(misspelt[0].partition("=")[0], error)
            name = argument.name if argument.index is None else argument.name.lstrip("-").upper()
            return _("{option} is missing.", option=name)
        case usage.MissingArgumentError():
            return _("{option} needs a value.", option=error.keyword)
        case usage.RepeatArgumentError():
            return _("{option} is given more than once.", option=error.token.keyword)
        case usage.UnusedCliTokensError():
            return _("{word} is one word too many.", word=quoted(unused[0]))
        case usage.CoercionError(token=token) if token and token.keyword and error.target_type in (int, float):
            facts = {"option": token.keyword, "value": quoted(token.value)}
            if error.target_type is int:
                return _("{option} is a whole number, not {value}.", **facts)
            return _("{option} is a number, not {value}.", **facts)
    error.verbose = False
    return str(error)


def _unknown_option(word: str, error: usage.CycloptsError) -> str:
    arguments = error.app.assemble_argument_collection() if error.app and error.app.default_command else ()
    known = [name for argument in arguments for name in argument.names] + list(_EVERYWHERE)
    close = get_close_matches(word[:40].casefold().lstrip("-"), [name[2:] for name in known if name[:2] == "--"], n=1)
    message = _("There is no option {option}.", option=quoted(word))
    return message + " " + _("Did you mean {word}?", word="--" + close[0]) if close else message


def _describe_system_error(error: OSError) -> str:
    if isinstance(error, BrokenPipeError):
        return _("The output was closed before everything was written.")
    reason = error.strerror or str(error)
    if error.filename is None:
        return _("The system refused: {reason}.", reason=reason)
    match error.errno:
        case errno.ENOENT:
            return _("There is no file {path}.", path=error.filename)
        case errno.EISDIR:
            return _("{path} is a folder, not a file.", path=error.filename)
    return _("{path} cannot be used: {reason}.", path=error.filename, reason=reason)


def _abandon_output() -> None:
    """Python flushes standard output as it exits, and would complain again if that is what failed."""
    try:
        flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""Turning what went wrong into one message that names the cause."""

import errno
import os
import sys
from contextlib import suppress

from cyclopts import CycloptsError
from rich.text import Text

from baraha.cli.output import error_console, printable
from baraha.core.i18n import _


def report(error: Exception) -> None:
    """Tell the user on standard error, if that is still open."""
    if isinstance(error, OSError) and error.filename is None:
        _abandon_output()
    with suppress(OSError):
        error_console.print(Text.assemble(("baraha: ", "bold red"), printable(describe(error))), soft_wrap=True)


def describe(error: Exception) -> str:
    if isinstance(error, OSError):
        return _describe_system_error(error)
    if isinstance(error, CycloptsError):
        error.verbose = False
    return str(error)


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
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

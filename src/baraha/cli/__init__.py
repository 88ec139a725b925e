"""The `baraha` command.

A command is a function that cyclopts can call, plus one line in `COMMANDS`. Its module is imported only when it is
used. It prints with `baraha.cli.output`, and refuses bad input by raising a `BarahaError`.
"""

import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Group

from baraha import __version__
from baraha.cli import errors, language, output
from baraha.core.errors import BarahaError
from baraha.core.i18n import N_, _, speaking

COMMANDS = {
    "start": ("serve:start", N_("Start the server and open it in the browser. This is the default.")),
    "play": ("play:play", N_("Play Cuajo or Pekwa in the terminal.")),
    "score": ("score:score", N_("Price a winning Cuajo hand.")),
    "analyze": ("analyze:analyze", N_("Show the grouping, waits and best discards of a Cuajo hand.")),
    "replay": ("replay:replay", N_("Check and show the record of a hand.")),
    "review": ("review:review", N_("Find the choices that cost most in a record, and try them again.")),
    "arena": ("arena:arena", N_("Play two bots against each other on paired deals.")),
    "serve": ("serve:serve", N_("Run the server alone.")),
    "backup": ("serve:backup", N_("Copy the server's database, safely while it runs.")),
    "prune": ("serve:prune", N_("Delete old tables from the server's database.")),
}
"""Each command's `module:function` in this package, and its line in the help."""


def build_app() -> App:
    """The commands, with their help in the current language."""
    app = App(
        name="baraha",
        help=_("Play, learn and score the Filipino card games Cuajo and Pekwa."),
        version=__version__,
        group_commands=Group(_("Commands"), sort_key=0),
        group_arguments=Group(_("Arguments"), sort_key=1),
        group_parameters=Group(_("Options"), sort_key=2),
        help_format="plaintext",
        console=output.console,
        error_console=output.error_console,
        print_error=False,
        exit_on_error=False,
        suppress_keyboard_interrupt=False,
        result_action="return_int_as_exit_code_else_zero",
    )
    for place, (name, (path, summary)) in enumerate(COMMANDS.items()):
        app.command(f"{__name__}.{path}", name=name, help=_(summary), sort_key=place)
    app["--help"].help = _("Show this help.")
    app["--version"].help = _("Show the version of Baraha.")
    app.register_install_completion_command(help=_("Set up completion with the Tab key in your shell."))
    language.describe_options(app)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit status: 0, or 2 for bad input, or 130 after Ctrl-C."""
    output.prepare_streams()
    spoken = language.from_environment(), False
    try:
        with speaking(*spoken):
            spoken, words = language.split_options(sys.argv[1:] if arguments is None else arguments)
        with speaking(*spoken):
            app = build_app()
            if not words or (words[0].startswith("-") and words[0].partition("=")[0] not in app):
                words = ["start", *words]
            elif words[0] == "help":
                words = [*words[1:], "--help"]
            status: int = app(words)
            output.flush()
            return status
    except (BarahaError, CycloptsError, OSError) as error:
        with speaking(*spoken):
            errors.report(error)
        return 2
    except KeyboardInterrupt:
        return 130

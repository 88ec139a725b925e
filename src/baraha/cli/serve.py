"""`baraha`, `baraha serve`, `baraha backup` and `baraha prune`."""

import socket
import sys
import threading
import webbrowser
from dataclasses import dataclass, field
from typing import Annotated

from cyclopts import Parameter

from baraha.cli.output import json_flag, print_json, say, say_whole, switch
from baraha.core.errors import BadOption
from baraha.core.i18n import _, ngettext
from baraha.tables.limits import read_limits
from baraha.web.listening import PortInUse, is_baraha, listen
from baraha.web.site import Site, home_address, is_wildcard

_PORTS_TRIED = 20

DatabaseOption = Annotated[
    str | None,
    Parameter(
        help=_("A SQLite file, or postgresql://… By default, a file in your data folder."), env_var="BARAHA_DATABASE"
    ),
]


def _repeated(help: str, variable: str) -> Parameter:
    return Parameter(help=help, env_var=variable, negative=(), show_default=False)


@Parameter(name="*")
@dataclass(kw_only=True)
class Serving:
    host: Annotated[
        str, Parameter(help=_("The address to listen on. 0.0.0.0 opens it to the network."), env_var="BARAHA_HOST")
    ] = "127.0.0.1"
    port: Annotated[int, Parameter(help=_("The port to listen on."), env_var="BARAHA_PORT")] = 8000
    database: DatabaseOption = None
    public_url: Annotated[
        str | None, Parameter(help=_("The address that people use, behind a proxy."), env_var="BARAHA_PUBLIC_URL")
    ] = None
    allow_host: Annotated[list[str], _repeated(_("Another name to answer to."), "BARAHA_ALLOW_HOST")] = field(
        default_factory=list
    )
    proxy: Annotated[list[str], _repeated(_("The address of a proxy on another machine."), "BARAHA_PROXY")] = field(
        default_factory=list
    )
    limit: Annotated[list[str], _repeated(_("Change a limit, as in chat_length=200."), "BARAHA_LIMIT")] = field(
        default_factory=list
    )
    log_requests: Annotated[bool, switch(_("Log a line for each HTTP request."))] = False


def serve(*, serving: Serving | None = None) -> None:
    serving = serving or Serving()
    _run(serving, listen(_host(serving), serving.port), opens_browser=False)


def start(*, serving: Serving | None = None) -> None:
    """A port in use is no reason to stop: open the Baraha that has it, or else move up to a free one."""
    serving = serving or Serving()
    any_will_do = serving == Serving(port=serving.port)
    for port in range(serving.port, serving.port + _PORTS_TRIED):
        try:
            listener = listen(_host(serving), port)
        except PortInUse:
            if any_will_do and is_baraha(port):
                url = f"http://127.0.0.1:{port}/"
                say_whole(_("Baraha is already running at {url}", url=url))
                webbrowser.open(url)
                return
            continue
        if port != serving.port:
            say(_("Port {wanted} is in use, so this is port {port}.", wanted=serving.port, port=port))
        _run(serving, listener, opens_browser=True)
        return
    raise PortInUse(_("Port {port} is in use. Choose another with --port.", port=serving.port))


def _host(serving: Serving) -> str:
    """An empty host would mean every address, which nobody should get by accident."""
    return serving.host.strip().strip("[]") or Serving.host


def _run(serving: Serving, listener: socket.socket, opens_browser: bool) -> None:
    with listener:
        limits = read_limits(serving.limit)
        site = Site.of(_host(serving), serving.public_url, serving.allow_host)
        from baraha.web import serve as server  # slow to import, so bad options are refused first

        def on_ready() -> None:
            url = _announce(site, listener.getsockname()[1], serving.database)
            if opens_browser:  # on a thread, since some browsers return only when they are closed
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        server.log_to_stderr(serving.log_requests)
        server.run(listener, site, serving.database, limits, proxies=serving.proxy, on_ready=on_ready)


def _announce(site: Site, port: int, database: str | None) -> str:
    from baraha.tables.engines import describe, read_url

    name = "127.0.0.1" if is_wildcard(site.host) else f"[{site.host}]" if ":" in site.host else site.host
    url = f"http://{name}:{port}/"
    say_whole(_("Baraha is running at {url}", url=url))
    if site.public_url:
        say_whole(_("Others can join at {url}", url=f"{site.public_url}/"))
    elif site.local_only:
        say_whole(_("Only this computer can join. To let in your home network, add --host 0.0.0.0"))
    elif is_wildcard(site.host) and (address := home_address()):
        say_whole(_("Others can join at {url}", url=f"http://{address}:{port}/"))
    say_whole(_("Games are kept in {database}", database=describe(read_url(database))))
    say(_("Press Ctrl-C to stop."))
    sys.stdout.flush()
    return url


def backup(
    target: Annotated[str, Parameter(help=_("A new SQLite file, or an empty PostgreSQL database."))],
    /,
    *,
    database: DatabaseOption = None,
    json: Annotated[bool, json_flag()] = False,
) -> None:
    from baraha.tables.engines import describe, read_url
    from baraha.tables.upkeep import back_up

    if not target.strip():
        raise BadOption(_("Name the file to back up to."))
    counts, name = back_up(read_url(database), read_url(target)), describe(read_url(target))
    if json:
        print_json({"target": name, "rows": counts})
    else:
        count = counts["tables"]
        say_whole(ngettext("Copied {n} table to {target}", "Copied {n} tables to {target}", count, target=name))


def prune(
    *,
    days: Annotated[float, Parameter(help=_("Delete finished and unstarted tables untouched for this many days."))],
    unfinished: Annotated[bool, switch(_("Delete unfinished matches too."))] = False,
    dry_run: Annotated[bool, switch(_("Only count them."))] = False,
    database: DatabaseOption = None,
    json: Annotated[bool, json_flag()] = False,
) -> None:
    from baraha.tables import upkeep
    from baraha.tables.engines import read_url

    if not days >= 0:
        raise BadOption(_("--days cannot be less than 0."))
    count = upkeep.prune(read_url(database), days, unfinished, dry_run)
    if json:
        print_json({"tables": count, "deleted": not dry_run})
    elif dry_run:
        say(ngettext("{n} table would be deleted.", "{n} tables would be deleted.", count))
    else:
        say(ngettext("Deleted {n} table.", "Deleted {n} tables.", count))

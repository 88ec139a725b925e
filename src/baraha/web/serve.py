"""Running the application under uvicorn."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress

import uvicorn

from baraha.core.match import Match
from baraha.tables.database import Database
from baraha.tables.engines import read_url
from baraha.tables.limits import Limits
from baraha.tables.play import Dealing
from baraha.tables.service import Tables
from baraha.web.app import create_app
from baraha.web.site import Site


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, tables: Tables, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._tables = tables
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._tables.begin_closing()
        await super().shutdown(sockets)


def log_to_stderr(requests: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("baraha.requests").setLevel(logging.DEBUG if requests else logging.WARNING)


def _tune_process() -> None:
    # The writer thread needs the interpreter back after each call to the database, and should not wait 5 ms for it.
    sys.setswitchinterval(0.001)
    # Thousands of sockets make a full collection a pause that players would feel, so make those few and small.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def run(
    listener: socket.socket,
    site: Site,
    database_url: str | None,
    limits: Limits,
    *,
    proxies: Sequence[str] = (),
    dealing: Dealing = Match.new_hand,
    on_ready: Callable[[], None] = lambda: None,
) -> None:
    """Serve until Ctrl-C or SIGTERM. X-Forwarded-For is believed from loopback and from `proxies`."""
    with closing(Database(read_url(database_url), limits.database_seconds)) as database:
        tables = Tables(database, limits, dealing)
        config = uvicorn.Config(
            create_app(tables, site),
            ws="websockets-sansio",
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,  # it doubles the CPU of a move
            lifespan="on",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
            backlog=4096,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        _tune_process()
        # uvicorn raises the signal again once it has stopped, and the database must still be closed after that.
        signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(0))
        _Server(config, tables, on_ready).run([listener])

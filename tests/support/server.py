"""A real server in a process of its own, which can be given set deals, killed and started again.

    with Server(tmp_path, deals=[{"dealer": 0, "deal": {"hands": [["6h"], [], [], []]}}]) as server:
        httpx.get(server.url)

`deals[i]` is hand i + 1 of every table: part of a deal, which `Game.stack` completes (by `seed`, if one is given).
Hands past the end of the list, and hands whose place holds None, are shuffled.
"""

import json
import multiprocessing
import os
import re
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, folder, deals=(), *, database=None, public_url=None, **limits):
        """Other keywords are limits, such as `offer_seconds=0.1`."""
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or str(self.folder / "baraha.sqlite3")
        self.process = None
        self._settings = {"database": self.database, "public_url": public_url, "limits": limits}
        # Bound for as long as this object lives, so that no other test takes the port during a restart.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self.port = self._reserved.getsockname()[1]
        if sys.platform != "linux":  # only there can the server bind it meanwhile
            self._reserved.close()
        self.url = f"http://127.0.0.1:{self.port}"
        self._deals = self.folder / f"deals-{self.port}.json"
        self._log = self.folder / f"server-{self.port}.log"
        self.set_deals(deals)

    def set_deals(self, deals):
        """Takes effect from the next deal."""
        draft = self._deals.with_suffix(".new")
        draft.write_text(json.dumps(list(deals)))
        draft.replace(self._deals)

    @property
    def log(self):
        return self._log.read_text()

    def start(self, wait=True):
        self.process = self._launch(self._settings | {"port": self.port, "deals": str(self._deals)})
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self, seconds=120):
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up and self._is_alive():
            try:
                if self._get("/healthz")[0] == 200:
                    return
            except OSError:
                pass
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def metric(self, name):
        return float(re.search(rf"^{re.escape(name)} (\S+)$", self._get("/metrics")[1], re.MULTILINE)[1])

    def stop(self):
        self.process.terminate()
        self._reap()

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self._reap()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self if self.process else self.start()

    def __exit__(self, *error):
        self.kill()
        self._reserved.close()

    def _launch(self, settings):
        command = [sys.executable, "-m", "tests.support.server", json.dumps(settings)]
        with self._log.open("a") as log:
            return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=log, stderr=log)

    def _is_alive(self):
        return self.process.poll() is None

    def _reap(self):
        self.process.wait(60)
        self.process.stdin.close()

    def _get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()
        finally:
            connection.close()


class ForkedServer(Server):
    """Forked from a process that has done the imports, for those who start a server dozens of times."""

    def _launch(self, settings):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["baraha.web.serve", "alembic.command", "psycopg"])
        process = context.Process(target=_serve_forked, args=(self._log, settings), daemon=True)
        process.start()
        return process

    def _is_alive(self):
        return self.process.is_alive()

    def _reap(self):
        self.process.join(60)


def set_dealing(read_deals):
    """A way of dealing for `Tables`, from a function that gives the list of set deals."""

    def dealing(match):
        deals, number = read_deals(), len(match.results)
        if number >= len(deals) or deals[number] is None:
            return match.new_hand()
        dealer = deals[number].get("dealer", match.dealer)
        deal = match.game.stack(match.rules, dealer, deals[number].get("deal", {}), deals[number].get("seed", 0))
        return match.game.new_hand(match.rules, dealer, deal=deal)

    return dealing


def _serve_forked(log, settings):
    with log.open("a") as file:
        os.dup2(file.fileno(), 2)
    _serve(multiprocessing.parent_process().join, **settings)


def _serve(wait_for_parent, port, deals, database, public_url, limits):
    import threading

    from baraha.tables.limits import Limits
    from baraha.web import serve
    from baraha.web.listening import listen
    from baraha.web.site import Site

    def end_with_parent():
        wait_for_parent()  # so that a server never outlives the tests
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    serve.log_to_stderr(requests=True)
    dealing = set_dealing(lambda: json.loads(Path(deals).read_text()))
    serve.run(listen("127.0.0.1", port), Site.of("127.0.0.1", public_url), database, Limits(**limits), dealing=dealing)


if __name__ == "__main__":
    _serve(lambda: os.read(0, 1), **json.loads(sys.argv[1]))

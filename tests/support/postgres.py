"""A throw-away PostgreSQL cluster on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def programs():
    """The folder that holds initdb, or None. Debian keeps it off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in found if path), None)


class Cluster:
    def __init__(self):
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="baraha-postgres-"))
        self._numbers = count()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self.port = self._reserved.getsockname()[1]

    def __enter__(self):
        self._run("initdb", "-D", "data", "-U", "baraha", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        if os.uname().sysname != "Linux":
            self._reserved.close()
        self.start()
        return self

    def __exit__(self, *error):
        try:
            self.stop()
        finally:
            self._reserved.close()
            shutil.rmtree(self._folder)

    def start(self):
        # Only processes are ever killed here, never the machine, so syncing would just take time.
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c shared_buffers=32MB -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        """As in a crash: no checkpoint and no goodbye."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = f"baraha{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "baraha", name)
        return f"postgresql://baraha@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True, timeout=120)
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")

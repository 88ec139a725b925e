import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import webbrowser
from pathlib import Path

import httpx
import pytest

from baraha.tables.limits import Limits
from tests.support.client import until

ROOT = Path(__file__).parents[2]


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


@pytest.mark.skipif(sys.platform != "linux", reason="stands a shell script in for the browser")
def test_baraha_alone_serves_on_a_free_port_and_opens_the_browser(data, tmp_path, run, monkeypatch):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    command = [sys.executable, "-c", "import sys, baraha.cli; sys.exit(baraha.cli.main())", "--port", "0"]
    settings = {"env": os.environ | {"BROWSER": str(browser)}, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **settings) as server:
        try:
            url = until(lambda: opened.exists() and opened.read_text().strip())
            assert "Cuajo" in httpx.get(url, trust_env=False).text

            asked = []
            monkeypatch.setattr(webbrowser, "open", asked.append)
            assert "already running" in run("--port", httpx.URL(url).port).out
            assert asked == [url]
        finally:
            server.send_signal(signal.SIGTERM)
        said = server.stdout.read()
    assert server.returncode == 0
    assert f"Baraha is running at {url}" in said
    assert "--host 0.0.0.0" in said
    assert [(path.name, path.stat().st_mode & 0o777) for path in data.glob("*.sqlite3*")] == [("baraha.sqlite3", 0o600)]


def test_baraha_alone_moves_past_a_port_in_use_and_serve_says_so(run, busy_port, monkeypatch):
    from baraha.cli import serve
    from baraha.web import serve as server

    ports = []
    monkeypatch.setattr(serve, "is_baraha", lambda port: False)
    monkeypatch.setattr(server, "log_to_stderr", lambda requests: None)
    monkeypatch.setattr(server, "run", lambda listener, *_, **__: ports.append(listener.getsockname()[1]))
    said = run("--port", busy_port).out
    assert f"Port {busy_port} is in use, so this is port {ports[0]}." in said
    assert ports[0] > busy_port
    run("serve", "--port", busy_port).refused(f"Port {busy_port} is in use", "--port")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", 70_000], "0 to 65535"),
        (["--port", 0, "--limit", "socket=5"], "Did you mean sockets?"),
        (["--port", 0, "--public-url", "cards.example.org"], "https://"),
        (["--port", 0, "--database", "mysql://db/cards"], "postgresql://"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(run, words, cause):
    run("serve", *words).refused(cause)


def test_backup_and_prune(run, tmp_path):
    run("backup", tmp_path / "copy").refused("no Baraha database")
    database = shutil.copy(ROOT / "tests/golden/tables-v1.sqlite3", tmp_path)
    assert run("backup", tmp_path / "copy", "--database", database, "--json").json["rows"]["tables"] == 3
    run("backup", tmp_path / "copy", "--database", database).refused("already exists")

    prune = ["prune", "--database", tmp_path / "copy"]
    run(*prune).refused("--days")
    run(*prune, "--days=-1").refused("--days")
    assert run(*prune, "--days", 100_000, "--unfinished", "--json").json == {"tables": 0, "deleted": True}


def test_a_path_that_starts_with_a_tilde_need_not_name_a_user(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("prune", "--days", 1, "--database", "~games.sqlite3").refused("no Baraha database")


def test_the_manual_states_every_limit_with_its_default():
    stated = dict(
        re.findall(r"^\| `(\w+)` \| ([\d,.]+) \|", (ROOT / "docs/hosting.md").read_text("utf-8"), re.MULTILINE)
    )
    assert stated == {name: f"{getattr(Limits(), name):,}" for name in Limits.__struct_fields__}

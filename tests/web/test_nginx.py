"""The nginx block in the manual, run as it stands but for its port and its certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

from tests.support.client import Client, until
from tests.support.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def test_a_table_plays_through_the_proxy(tmp_path, missing):
    for tool in ("nginx", "openssl"):
        if not shutil.which(tool):
            missing(tool)
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout privkey.pem"
    certificate += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        with Server(tmp_path, public_url=f"https://{address}") as server:
            block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
            block = block.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}").replace(
                "listen 443", f"listen {address}"
            )
            block = block.replace("/etc/ssl/cards.example.org", str(tmp_path))
            folders = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
            settings = (
                f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {block} }}"
            )
            (tmp_path / "nginx.conf").write_text(settings)
            with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
                try:
                    until(lambda: (tmp_path / "pid").exists() or nginx.poll() is not None)
                    play(f"https://{address}", ssl.create_default_context(cafile=tmp_path / "fullchain.pem"))
                finally:
                    nginx.terminate()


def play(url, trust):
    with Client(SimpleNamespace(url=url), trust) as client:
        assert "max-age" in client.http.get("/").headers["strict-transport-security"]
        assert client.http.get("/metrics").status_code == 404
        table = client.open(seats=["open", "easy", "easy"], hands=1)
        invitation = table.get("/invitation").json()
        assert (invitation["url"], invitation["local_only"]) == (f"{url}/t/{table.id}", False)
        following = table.socket(0, ssl=trust, origin=url)
        table.play_until("over")
        assert following.drain()[-1]["match"]["is_over"]

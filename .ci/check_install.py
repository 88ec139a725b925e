"""Install Baraha as users do, outside the checkout, and see that it serves and plays.

python .ci/check_install.py [ANOTHER-PYTHON]
"""

import json
import re
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from urllib.request import Request, urlopen

ROOT = Path(__file__).resolve().parent.parent


def run(*command: object, env: dict[str, str] | None = None, cwd: Path = ROOT) -> str:
    return subprocess.run(
        list(map(str, command)), cwd=cwd, env=env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def build(folder: Path) -> Path:
    """Build the source package, and the wheel from it. Both must hold every file of the package."""
    run(sys.executable, "-m", "build", "--quiet", "--outdir", folder)
    wheel, source = next(folder.glob("*.whl")), next(folder.glob("*.tar.gz"))
    wanted = set(run("git", "ls-files", "baraha", cwd=ROOT / "src").splitlines())
    with zipfile.ZipFile(wheel) as zipped, tarfile.open(source) as tarred:
        absent = wanted - (set(zipped.namelist()) & {name.partition("/src/")[2] for name in tarred.getnames()})
    assert not absent, f"not packaged: {absent}"
    return wheel


def wait_for(url: str) -> None:
    for _ in range(600):
        with suppress(OSError), urlopen(url):
            return
        time.sleep(0.1)
    raise TimeoutError(url)


def use(venv: Path, home: Path) -> None:
    """Score, run compiled code, serve every page and play a match, with no Node and without writing to the install."""
    home.mkdir()
    env = {"HOME": str(home), "PATH": str(venv / "bin"), "BARAHA_CACHE": str(home.parent / "cache")}
    package = next(venv.glob("lib/*/site-packages/baraha"))
    files = set(package.rglob("*"))
    win = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Ae Jc Hc Kc Ko --sowee 5e --bounit Ae --from claim --json"
    assert json.loads(run("baraha", "score", *win.split(), env=env, cwd=home))["total"] == 90
    duel = "pekwa --bots expert,easy --hands 8 --json"
    assert json.loads(run("baraha", "arena", *duel.split(), env=env, cwd=home))["hands"] == 8

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = f"http://127.0.0.1:{port}"
    with subprocess.Popen(["baraha", "serve", "--port", str(port)], env=env, cwd=home) as server:
        try:
            wait_for(f"{site}/healthz")
            for game in ("cuajo", "pekwa"):
                order = json.dumps({"game": game, "hands": 1, "seats": ["open", "easy", "normal", "easy"]}).encode()
                table = json.load(urlopen(Request(f"{site}/api/tables", order, {"Content-Type": "application/json"})))
                run("python", ROOT / "examples/http_bot.py", f"{site}/t/{table['id']}", 0, env=env, cwd=home)
            for path in ("/", f"/t/{table['id']}", "/learn", "/rules/cuajo", "/rules/pekwa", "/scorepad", "/review"):
                page = urlopen(Request(site + path, headers={"Accept-Language": "fil"})).read().decode()
                assert 'lang="fil"' in page, path
                for asset in set(re.findall(r'"(/static/[^"#]+)', page)):
                    assert urlopen(site + asset).read(), asset
        finally:
            server.terminate()
    assert set(package.rglob("*")) == files, "Baraha wrote into its own install"


def main(python: str = sys.executable) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv = folder / "venv"
        run(python, "-m", "venv", venv)
        install = venv / "bin/python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
        run(*install, build(folder / "dist"))
        use(venv, folder / "wheel")
        run(*install, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        use(venv, folder / "git")
    print("Installed from a wheel and from git: both serve and play.")


if __name__ == "__main__":
    main(*sys.argv[1:])

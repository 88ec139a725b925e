import re
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.server import Server


def run(name, *arguments):
    script = Path(__file__).parent.parent / "examples" / name
    done = subprocess.run([sys.executable, script, *arguments], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def shares(output):
    return [float(share) for share in re.findall(r"wins ([\d.]+)%", output)]


def test_a_bot_of_your_own_enters_the_arena():
    against_random, against_normal = shares(run("own_bot.py"))
    assert against_random > against_normal > 0


def test_a_bot_joins_a_live_table(tmp_path):
    with Server(tmp_path) as server:
        order = {"game": "cuajo", "hands": 2, "seats": ["easy", "open", "easy", "easy"]}
        table = httpx.post(f"{server.url}/api/tables", json=order).json()["id"]
        moves = run("http_bot.py", f"{server.url}/t/{table}", "1").splitlines()
        assert "next" in moves
        assert httpx.get(f"{server.url}/api/tables/{table}").json()["is_over"]


def test_training_learns_pekwa(needs):
    needs("pettingzoo")
    first, *_, last = shares(run("learn_pekwa.py"))
    assert first < 31 < 36 < last

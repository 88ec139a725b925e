import os
import subprocess
import sys

import numpy as np
import pytest

from baraha.arena.batch import Batch
from baraha.games import GAMES


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cuajo", {}),
        ("cuajo", {"preset": "traditional", "partners": False}),
        ("pekwa", {}),
        ("pekwa", {"preset": "sevens", "players": 5, "ace_high": True}),
    ],
    ids=str,
)
@pytest.mark.parametrize("bots", [("normal", "easy"), ("random", "normal")])
def test_compiled_and_interpreted_play_agree(game, options, bots):
    batch = Batch(game, GAMES[game].rules(options), *bots, seed=7, first=1000, deals=8)
    np.testing.assert_array_equal(batch.play_compiled(), batch.play_by_views())


def python(code, folder, cache):
    env = os.environ | {"BARAHA_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.fixture
def toy(tmp_path):
    """Runs an entry whose remembered callee is in another folder, and gives its answer and its cache hits."""
    (tmp_path / "toy/inner").mkdir(parents=True)
    (tmp_path / "toy/outer.py").write_text(
        "from baraha.bots.entry import entry\nfrom toy.inner.rule import rule\n"
        "@entry('int64(int64)')\ndef run(x):\n    return rule(x, 1) + rule(x, 1)\n"
    )

    def run(factor, cache):
        (tmp_path / "toy/inner/rule.py").write_text(
            f"from baraha.core.kernel import remembered\n@remembered\ndef rule(x, y):\n    return x * {factor} + y\n"
        )
        return python("from toy.outer import run; print(run(2), len(run.compiled.stats.cache_hits))", tmp_path, cache)

    return run


def test_the_cache_is_used_until_a_callee_changes(toy, tmp_path):
    assert [toy(factor, tmp_path / "cache") for factor in (3, 3, 4)] == [["14", "0"], ["14", "1"], ["18", "0"]]


def test_it_compiles_without_a_writable_cache(toy, tmp_path):
    (tmp_path / "file").touch()
    assert toy(3, tmp_path / "file/cache") == ["14", "0"]
    assert not list(tmp_path.rglob("*.nbi"))


def test_playing_loads_neither_numba_nor_the_server(tmp_path):
    code = (
        "import sys, baraha\n"
        "baraha.bot('normal').choose(baraha.new_hand('cuajo', seed=1).view(0))\n"
        "print(*{'numba', 'numpy', 'starlette', 'sqlalchemy'} & set(sys.modules))"
    )
    assert python(code, tmp_path, tmp_path) == []

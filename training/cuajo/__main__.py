"""Make the Cuajo expert's weights by self-play: `python -m training.cuajo`, from the top of the checkout."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cyclopts
import numpy as np

from baraha.bots.cuajo import position, reading
from training.cuajo.learner import Learner, Matrix
from training.cuajo.practice import STANDARD, Run, any_rules, play

_WEIGHTS = Path(position.__file__).with_name("weights.npz")
_READER_WIDTH, _JUDGE_WIDTH = 192, 96
_HANDS_A_RUN = 200


def _practise(reader: Matrix, judge: Matrix, seed: int) -> Run:
    """A run under rules of its own. A few have four experts, a short stock, or many moves made at random."""
    random = np.random.default_rng(seed)
    is_wild = random.random() < 0.12
    run = play(
        reader,
        judge[None],
        any_rules(random),
        _HANDS_A_RUN,
        seed,
        experts=0b1111 if random.random() < 0.06 else 0b0101,
        exploring=80 if is_wild else 3,
        hasty=500 if is_wild else 900,
        readings=600,
        burnt=int(random.integers(20, 46)) if random.random() < 0.04 else 0,
    )
    return Run(run.readings.astype(np.float16), run.lessons.astype(np.float16), run.cents)  # half the memory


def self_play(random: np.random.Generator, rounds: int, size: float) -> tuple[Matrix, list[Matrix]]:
    """The reader, and the lessons of the later rounds. Each round is longer than the last, and learns more gently."""
    for_reader, for_judge = random.spawn(2)
    reader = Learner(reading.INPUTS, _READER_WIDTH, reading.OUTPUTS, True, for_reader)
    judge = Learner(position.INPUTS, _JUDGE_WIDTH, 1, False, for_judge)
    hands, seed = int(80_000 * size), int(random.integers(1 << 30))
    readings = play(reader.network(), judge.network()[None], STANDARD, hands, seed, experts=0, readings=700).readings
    reader.study([readings], int(6e6 * size), 3e-3, 1e-4)

    lessons: list[Matrix] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for number in range(rounds):
            scale = size * (1 + number / 3)
            seeds = random.integers(1 << 30, size=max(1, int(40 * scale))).tolist()
            runs = list(pool.map(partial(_practise, reader.network(), judge.network()), seeds))
            lessons = [*lessons, np.concatenate([run.lessons for run in runs])][-1 - 3 * number // 5 :]
            readings, cents = np.concatenate([run.readings for run in runs]), np.mean([run.cents for run in runs])
            del runs
            reader_study = pool.submit(reader.study, [readings], int(3e5 * scale), 7e-4, 1e-5)
            judge.study(lessons, int(1e6 * scale), 2e-3 if number < 10 else 1e-3, 1e-5, batch=1024)
            reader_study.result()
            print(f"round {number + 1}: {cents:+.1f} cents a hand, exploring", flush=True)
    return reader.network(), lessons


def fit_judge(lessons: list[Matrix], size: float, random: np.random.Generator) -> Matrix:
    judge = Learner(position.INPUTS, _JUDGE_WIDTH, 1, False, random)
    judge.study(lessons, int(4e7 * size), 2e-3, 1e-6, batch=2048)
    return judge.network()


def train(*, rounds: int = 33, size: float = 1.0, judges: int = 6, seed: int = 1, to: Path = _WEIGHTS) -> None:
    """Teach the reader on hands between `normal` bots, then both networks on the expert's own play.

    Parameters
    ----------
    rounds
        How many times to play and then learn. The first has 8,000 hands, and every three add as many again.
    size
        Scales the hands and the study of every round.
    judges
        How many judges to fit to the later rounds; two at least.
    """
    random = np.random.default_rng(seed)
    reader, lessons = self_play(random, rounds, size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        panel = np.stack(list(pool.map(partial(fit_judge, lessons, size), random.spawn(judges))))
    np.savez_compressed(to, reader=reader.astype(np.float16), judges=panel.astype(np.float16))


if __name__ == "__main__":
    cyclopts.run(train)

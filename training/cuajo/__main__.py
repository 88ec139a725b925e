"""Make the Cuajo expert's weights by self-play: `python -m training.cuajo`, from the top of the checkout."""

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cyclopts
import numpy as np

from baraha.bots.cuajo import position, reading
from training.cuajo.learner import Learner, Matrix
from training.cuajo.practice import STANDARD, Run, any_rules, play

_WEIGHTS = Path(position.__file__).with_name("weights.npz")
_READER_WIDTH, _JUDGE_WIDTH = 160, 64
_HANDS_A_RUN = 200


def _practise(reader: Matrix, judge: Matrix, seed: int) -> Run:
    """A run under rules of its own. A few have four experts, a short stock, or many moves made at random."""
    random = np.random.default_rng(seed)
    is_wild = random.random() < 0.12
    return play(
        reader,
        judge[None],
        any_rules(random),
        _HANDS_A_RUN,
        seed,
        experts=0b1111 if random.random() < 0.06 else 0b0101,
        exploring=80 if is_wild else 3,
        hasty=500 if is_wild else 900,
        readings=1000,
        burnt=int(random.integers(20, 46)) if random.random() < 0.04 else 0,
    )


def train(*, rounds: int = 36, size: float = 1.0, judges: int = 8, seed: int = 1, to: Path = _WEIGHTS) -> None:
    """Teach the reader on hands between `normal` bots, then both networks on the expert's own play.

    Parameters
    ----------
    rounds
        How many times to play 8,000 hands and learn from the latest of them.
    size
        Scales the hands and the study of every round.
    judges
        How many judges to fit to the last rounds; two at least.
    """
    random = np.random.default_rng(seed)
    reader = Learner(reading.INPUTS, _READER_WIDTH, reading.OUTPUTS, True, random)
    judge = Learner(position.INPUTS, _JUDGE_WIDTH, 1, False, random)
    first = play(reader.network(), judge.network()[None], STANDARD, int(80_000 * size), seed, experts=0, readings=700)
    reader.study(first.readings, int(4e6 * size), 3e-3, 1e-4)

    lessons: deque[Matrix] = deque(maxlen=24)
    readings: deque[Matrix] = deque(maxlen=5)
    with ThreadPoolExecutor() as pool:
        for number in range(rounds):
            seeds = random.integers(1 << 30, size=max(1, int(40 * size))).tolist()
            jobs = [pool.submit(_practise, reader.network(), judge.network(), each) for each in seeds]
            runs = [job.result() for job in jobs]
            lessons.append(np.concatenate([run.lessons for run in runs]))
            readings.append(np.concatenate([run.readings for run in runs]))
            latest = np.concatenate(list(lessons)[-1 - 2 * number // 3 :])
            judge.study(latest, int(7e5 * size), 2e-3 if number < 10 else 1e-3, 2e-5)
            reader.study(np.concatenate(readings), int(3e5 * size), 7e-4, 2e-5)
            print(f"round {number + 1}: {np.mean([run.cents for run in runs]):+.1f} cents a hand, exploring")

    panel = [Learner(position.INPUTS, _JUDGE_WIDTH, 1, False, random) for _ in range(judges - 1)]
    for fresh in panel:
        fresh.study(latest, int(6e6 * size), 3e-3, 1e-5, batch=1024)
    networks = np.stack([learner.network() for learner in (judge, *panel)])
    np.savez_compressed(to, reader=reader.network().astype(np.float16), judges=networks.astype(np.float16))


if __name__ == "__main__":
    cyclopts.run(train)

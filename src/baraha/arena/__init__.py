"""Two bots against each other on paired deals, with confidence intervals.

>>> report = run("pekwa", "normal", "random", hands=400, seed=1, jobs=1)
>>> report.hands, report.win_share.low > report.even_share
(400, True)
"""

from baraha.arena.batch import Player
from baraha.arena.report import Estimate, Report
from baraha.arena.running import run

__all__ = ["Estimate", "Player", "Report", "run"]

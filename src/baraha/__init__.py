"""Cuajo and Pekwa: exact rules, per-seat views, records and bots.

>>> import baraha
>>> hand = baraha.new_hand("pekwa", seed=1)
>>> bot = baraha.bot("normal", seed=1)
>>> while not hand.is_over:
...     hand.play(bot.choose(hand.view(hand.to_move)))
>>> baraha.replay(hand.record()).result == hand.result
True
"""

from baraha import cuajo, pekwa
from baraha.bots import bot
from baraha.core.errors import BadCard, BadDeal, BadHand, BadOption, BadRecord, BarahaError, IllegalMove
from baraha.core.hand import Hand
from baraha.core.match import Match
from baraha.core.views import Bot, Event, Result, View
from baraha.games import new_hand, new_match, replay

__version__ = "1.0.0"

__all__ = [
    "BadCard",
    "BadDeal",
    "BadHand",
    "BadOption",
    "BadRecord",
    "BarahaError",
    "Bot",
    "Event",
    "Hand",
    "IllegalMove",
    "Match",
    "Result",
    "View",
    "bot",
    "cuajo",
    "new_hand",
    "new_match",
    "pekwa",
    "replay",
]

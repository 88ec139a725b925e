"""The coach: hints with true reasons, and reviews of finished hands."""

from baraha.coach.hints import Hint, explain, hint
from baraha.coach.points import Point

__all__ = ["Hint", "Point", "explain", "hint"]

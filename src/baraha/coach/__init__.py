"""The coach: hints with true reasons, and reviews of hands that have been played."""

from baraha.coach.hints import Hint, explain, hint, ready_hint
from baraha.coach.points import Point
from baraha.coach.reviews import Decision, Review, Reviewer, review

__all__ = ["Decision", "Hint", "Point", "Review", "Reviewer", "explain", "hint", "ready_hint", "review"]

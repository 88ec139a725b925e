"""Cuajo's lessons. The learner has seat 0, so seat 3 plays just before."""

from typing import TypeAlias

from baraha.coach.lessons.practice import Practice
from baraha.cuajo import CuajoHand

Table: TypeAlias = Practice[CuajoHand]

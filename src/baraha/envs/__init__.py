"""Thin adapters for PettingZoo and OpenSpiel. What they need to know of a game is in `baraha.envs.GAME`."""

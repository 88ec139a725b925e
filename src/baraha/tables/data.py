"""Where Baraha keeps things for the person who runs it."""

from pathlib import Path

from platformdirs import user_data_path


def data_path(name: str) -> Path:
    return user_data_path("baraha", appauthor=False) / name

import importlib.util
import os

import pytest


@pytest.fixture(scope="session")
def missing():
    """Call with the name of a tool that is not installed: skips the test, or fails it in CI."""

    def report(tool):
        if os.environ.get("CI"):
            pytest.fail(f"{tool} is not installed, and CI skips nothing")
        pytest.skip(f"{tool} is not installed")

    return report


@pytest.fixture(scope="session")
def needs(missing):
    """Call with the name of an optional module to import it."""
    return lambda name: importlib.import_module(name) if importlib.util.find_spec(name) else missing(name)

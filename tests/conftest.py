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

"""Fixtures that the tests of the tables and of the web share. Their conftest files import them."""

import pytest

from tests.support import postgres
from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """With the default limits, but that an offer waits for the test."""
    with Server(tmp_path_factory.mktemp("server"), offer_seconds=600) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def client(shared_server):
    shared_server.set_deals([{"dealer": number, "seed": number} for number in range(3)])
    with Client(shared_server) as client:
        yield client


@pytest.fixture(scope="session")
def cluster(missing):
    if not postgres.programs():
        missing("PostgreSQL")
    with postgres.Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite3")
    return request.getfixturevalue("cluster").new_database()

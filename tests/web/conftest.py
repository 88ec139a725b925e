from tests.support.fixtures import client, shared_server  # noqa: F401

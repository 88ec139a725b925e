from tests.support.fixtures import client, cluster, database_url, shared_server  # noqa: F401

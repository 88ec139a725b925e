from tests.support.fixtures import cluster, database_url  # noqa: F401

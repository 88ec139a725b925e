"""For operators: /healthz, and Prometheus metrics at /metrics. Neither names a table or a person."""

from collections import Counter
from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import select, update
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from baraha import __version__
from baraha.tables.schema import tables as table_rows
from baraha.tables.service import Tables
from baraha.web.answers import json_response
from baraha.web.quotas import Quotas

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    """Most figures are plain counts that are read only when Prometheus asks."""

    def __init__(self, tables: Tables, quotas: Quotas) -> None:
        self.registry = CollectorRegistry()
        self.move_seconds = Histogram(
            "baraha_move_seconds", "From a person's move to its commit.", buckets=_BUCKETS, registry=self.registry
        )
        self.slow_sockets = 0
        self._requests: Counter[tuple[str, int]] = Counter()
        self._tables = tables
        self._quotas = quotas
        self.registry.register(self)
        ProcessCollector(registry=self.registry)

    def count_request(self, route: str, status: int) -> None:
        self._requests[route, status] += 1

    def collect(self) -> Iterator[Metric]:
        tables, database = self._tables, self._tables.database
        yield GaugeMetricFamily("baraha_tables_loaded", "Tables in memory.", len(tables.loaded))
        yield GaugeMetricFamily("baraha_sockets", "Open sockets and waiting requests.", self._quotas.sockets)
        yield GaugeMetricFamily("baraha_bot_jobs", "Bots' moves being thought about or queued.", tables.thinkers.jobs)
        yield CounterMetricFamily("baraha_tables_opened", "Tables opened.", tables.opened)
        yield CounterMetricFamily("baraha_moves", "Moves and deals stored.", tables.moves)
        yield CounterMetricFamily("baraha_commits", "Transactions committed.", database.commits)
        yield CounterMetricFamily("baraha_database_failures", "Reads and writes that failed.", database.failures)
        yield CounterMetricFamily("baraha_slow_sockets", "Sockets dropped for not keeping up.", self.slow_sockets)
        requests = CounterMetricFamily("baraha_requests", "HTTP requests answered.", labels=["route", "status"])
        for (route, status), count in sorted(self._requests.items()):
            requests.add_metric([route, str(status)], count)
        yield requests


async def health(request: Request) -> Response:
    """200 while the database answers, and 503 while it does not or the last write failed."""
    database = request.app.state.database
    await database.read(lambda connection: connection.scalar(select(table_rows.c.id).limit(1)))
    if not database.is_writable:
        # A server that a balancer has taken out gets no more writes, so it must try one to find that it is well.
        one = select(table_rows.c.id).limit(1).scalar_subquery()
        touch = update(table_rows).where(table_rows.c.id == one).values(updated=table_rows.c.updated + 0.001)
        await database.write(lambda connection: connection.execute(touch).rowcount)
    return json_response({"status": "ok", "baraha": __version__})


async def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.metrics.registry), media_type=CONTENT_TYPE_LATEST)


routes = [Route("/healthz", health), Route("/metrics", metrics)]

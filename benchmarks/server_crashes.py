"""50 `kill -9`s under load, on SQLite and on two servers over PostgreSQL: `python -m benchmarks.server_crashes`."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from tests.support import postgres
from tests.support.crashing import Report, crash_under_load
from tests.support.server import ForkedServer

# Short leases, so that tables are back in play before the next kill and each one lands on a busy server.
LIMITS = {"lease_seconds": 0.3, "poll_seconds": 0.1, "offer_seconds": 0.01, "wait_seconds": 1}


def on_sqlite(kills: int) -> Report:
    with tempfile.TemporaryDirectory() as folder, ForkedServer(folder, **LIMITS) as server:
        return crash_under_load([server], kills)


def on_postgresql(kills: int) -> Report:
    with tempfile.TemporaryDirectory() as folder, postgres.Cluster() as cluster:
        url = cluster.new_database()
        with ForkedServer(folder, database=url, **LIMITS) as one, ForkedServer(folder, database=url, **LIMITS) as other:
            return crash_under_load([one, other], kills, scripts=4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    kills = parser.parse_args().kills
    with ThreadPoolExecutor() as pool:
        runs = {"SQLite, one server": pool.submit(on_sqlite, kills)}
        if postgres.programs():
            runs["PostgreSQL, two servers"] = pool.submit(on_postgresql, kills)
        else:
            print("PostgreSQL is not installed, so it is left out.")
    reports = {name: run.result() for name, run in runs.items()}
    print(f"{'':24}" + "".join(f"{heading:>14}" for heading in Report._fields))
    for name, report in reports.items():
        print(f"{name:24}" + "".join(f"{figure:14,}" for figure in report))
    sys.exit(any(report.lost or report.stalled for report in reports.values()))


if __name__ == "__main__":
    main()

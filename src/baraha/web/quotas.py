"""How much each client may ask of one server."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.types import Scope

from baraha.core.i18n import N_, _
from baraha.tables.errors import TooFast
from baraha.tables.limits import Limits

_CLIENTS_KEPT = 50_000
_BURST_SECONDS = 10


def client_of(scope: Scope) -> str:
    """An IPv4 address, or an IPv6 network, since whoever has one address in it has them all."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.exploded[:19])


class Rate:
    """For each client, a bucket of `burst` turns that fills again in `seconds`."""

    def __init__(self, burst: int, seconds: float, message: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._per_second = burst / seconds
        self._message = message
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str, turns: int = 1) -> None:
        """Take turns from a client's bucket, or raise `TooFast`. A negative number gives them back."""
        now = self._clock()
        left, then = self._buckets.get(client, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        if left < turns:
            raise TooFast("too_fast", _(self._message))
        self._buckets[client] = left - turns, now
        self._buckets.move_to_end(client)
        if len(self._buckets) > _CLIENTS_KEPT:
            self._buckets.popitem(last=False)


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(
            limits.requests_per_second * _BURST_SECONDS,
            _BURST_SECONDS,
            N_("Too many requests have come from your network. Wait a little."),
        )
        self.tables = Rate(
            limits.tables_per_hour, 3600, N_("Too many tables have been opened from your network. Try again later.")
        )
        self.wrong_codes = Rate(
            limits.wrong_codes_per_hour,
            3600,
            N_("Too many wrong codes have been tried from your network. Use the link, or try again later."),
        )
        self.sockets = 0
        self._limits = limits
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        """Hold one of a client's sockets, or a request that waits as a socket would."""
        if self._sockets[client] >= self._limits.sockets_per_client:
            raise TooFast("too_many_sockets", _("Too many tables are open on your network. Close some tabs."))
        if self.sockets >= self._limits.sockets:
            raise TooFast("too_many_sockets", _("The server is full. Try again later."))
        self.sockets += 1
        self._sockets[client] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

"""Taking a port. This comes before the slow imports, so that a port in use is reported at once."""

import errno
import json
import socket
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

from baraha.core.errors import BadOption
from baraha.core.i18n import _

_DEAD_AFTER_MS = 60_000


class PortInUse(BadOption):
    """Another program is listening there."""


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise BadOption(_("A port is a number from 0 to 65535, not {port}.", port=port))
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(_("Port {port} is in use. Choose another with --port.", port=port)) from None
        facts = {"host": ascii(host), "port": port, "reason": getattr(error, "strerror", None) or error}
        raise BadOption(_("The server cannot listen on {host}, port {port}: {reason}", **facts)) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # connections inherit it, and so end if their client stops reading
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _DEAD_AFTER_MS)
    return listener


def is_baraha(port: int) -> bool:
    """Whether the program on a port of this machine is a Baraha server."""
    connection = HTTPConnection("127.0.0.1", port, timeout=0.5)
    with suppress(OSError, HTTPException, ValueError, TypeError):
        try:
            connection.request("GET", "/healthz")
            return "baraha" in json.loads(connection.getresponse().read(1000))
        finally:
            connection.close()
    return False

"""Where this server can be reached: the names that it answers to, and the links that it gives out."""

import ipaddress
import socket
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from baraha.core.errors import BadOption, quoted
from baraha.core.i18n import _

_LONGEST_NETLOC = 260  # the longest name in DNS, with a port


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost" or name.endswith(".localhost")


def is_wildcard(name: str) -> bool:
    address = _address(name)
    return address is not None and address.is_unspecified


def host_name(netloc: str) -> str:
    """The name in `name:port`; empty if that is not what the text is."""
    if len(netloc) > _LONGEST_NETLOC:
        return ""
    try:
        parts = urlsplit(f"//{netloc}")
        is_plain = parts.netloc == netloc and "@" not in netloc and (parts.port or 0) >= 0
    except ValueError:
        return ""
    return (parts.hostname or "").rstrip(".") if is_plain else ""


def home_address() -> str | None:
    """This machine's likeliest address on the home network. Routers hand out 192.168 most, and Docker takes 172."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")), default=None)


class Site(NamedTuple):
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    public_url: str | None = None
    names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, host: str, public_url: str | None = None, names: Iterable[str] = ()) -> "Site":
        allowed = {host_name(name.strip()) for name in names} | {host.lower()}
        if not is_loopback(host):
            machine = socket.gethostname().lower()
            allowed |= {machine, machine.partition(".")[0] + ".local"}
        if public_url:
            scheme, _slashes, netloc = public_url.strip().rstrip("/").lower().partition("://")
            if scheme not in ("http", "https") or not host_name(netloc):
                facts = {"value": quoted(public_url)}
                raise BadOption(
                    _("A public URL is like https://cards.example.org, with no path, not {value}.", **facts)
                )
            public_url = f"{scheme}://{netloc.removesuffix(':443' if scheme == 'https' else ':80')}"
            allowed.add(host_name(netloc))
        return cls(host, public_url or None, frozenset(allowed - {""}))

    @property
    def local_only(self) -> bool:
        return self.public_url is None and is_loopback(self.host) and all(map(is_loopback, self.names))

    def answers_to(self, host_header: str) -> bool:
        """Refusing unknown names stops a web page from pointing its own name at this server (DNS rebinding)."""
        name = host_name(host_header)
        return name in self.names or is_loopback(name) or _address(name) is not None

    def is_own(self, origin: str, host_header: str) -> bool:
        origin = origin.lower()
        return origin == self.public_url or origin.partition("://")[2] == host_header.lower() != ""

    def base_url(self, connection: HTTPConnection) -> str:
        """The start of a link for someone else, to whom `localhost` would be no use."""
        if self.public_url:
            return self.public_url
        url = connection.url
        name = url.hostname or ""
        if is_wildcard(self.host) and (is_loopback(name) or is_wildcard(name)):
            url = url.replace(hostname=home_address() or "localhost")
        return f"{'https' if url.is_secure else 'http'}://{url.netloc}"

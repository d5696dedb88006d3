"""Which requests come from this very computer, and where phones on its network can find it."""

import contextlib
import ipaddress
import socket
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# How the headers that proxies and tunnels add begin.
FORWARDING = ("x-forwarded", "forwarded", "via", "x-real-ip", "x-client-ip", "x-original-")
SECONDS_BETWEEN_LOOKS = 2


@dataclass
class Phones:
    """How the running site stands towards the home network. `running/phones.py` sets it."""

    allowed: bool = False
    port: int = 0
    chosen_ip: str = ""
    since: float = 0.0
    one_came: bool = False

    @property
    def ips(self) -> list[str]:
        """The one to show comes first. A router may change them at any time."""
        ips = _recent_ips(int(time.monotonic() / SECONDS_BETWEEN_LOOKS)) if self.allowed else []
        return sorted(ips, key=lambda ip: ip != self.chosen_ip)

    @property
    def address(self) -> str | None:
        return f"http://{ips[0]}:{self.port}" if (ips := self.ips) else None


phones = Phones()


def at_home() -> bool:
    return not settings.SITE_URL.scheme and not settings.TRUSTED_PROXY


def on_this_computer(request: HttpRequest) -> bool:
    """A proxy on this computer is a loopback peer too, and another site's page can be pointed at
    loopback, but then under its own name."""
    return (
        at_home()
        and is_loopback(request.META.get("REMOTE_ADDR", ""))
        and names_this_computer(request)
        and not any(header.lower().startswith(FORWARDING) for header in request.headers)
    )


def names_this_computer(request: HttpRequest) -> bool:
    host, _ = split_domain_port(request.headers.get("Host", ""))
    return f".{host}".endswith(".localhost") or is_loopback(host.strip("[]"))


def is_loopback(ip: str) -> bool:
    try:
        return ipaddress.ip_address(ip).is_loopback
    except ValueError:
        return False


@lru_cache(maxsize=1)
def _recent_ips(moment: int) -> list[str]:
    return own_ips()


def own_ips() -> list[str]:
    """The default route's first, since VirtualBox's and a VPN's look just like a router's."""
    cards = {
        str(ip.ip): card.name
        for card in ifaddr.get_adapters()
        for ip in card.ips
        if ip.is_IPv4 and not str(ip.ip).startswith(("127.", "169.254."))
    }
    way_out = _default_route()
    # With no route out, guess: routers hand out 192.168.x or 10.x, and Docker 172.x.
    return sorted(
        cards,
        key=lambda ip: (
            way_out not in (ip, cards[ip]),
            not ip.startswith("192.168."),
            not ip.startswith("10."),
        ),
    )


def _default_route() -> str | None:
    """Its network card's name on Linux, and elsewhere its address."""
    try:
        routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    except OSError:
        return _ip_towards_the_internet()
    defaults = [(int(route[6]), route[0]) for route in routes if route[1] == route[7] == "0" * 8]
    return min(defaults)[1] if defaults else None


def _ip_towards_the_internet() -> str | None:
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This only asks for a route. Nothing is sent, and the address is one that nobody has.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None

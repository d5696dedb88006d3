"""The web server."""

import errno
import gc
import socket
import sys
from ipaddress import IPv4Address
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management.base import CommandError
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress.server import create_server

from cubecreatures.common import heavy
from cubecreatures.running.too_big import MAX_BODY_BYTES, PatientChannel


class Channel(PatientChannel):
    def writable(self: Any) -> bool:
        """A request's thread sends what it can itself. Waitress would spin while it does, and
        take the interpreter from the very thread that it is waiting for."""
        if self.requests and self.total_outbufs_len < self.adj.outbuf_high_watermark:
            return False
        return bool(super().writable())


def listen(host: str, port: int) -> socket.socket:
    listener = socket.socket()
    if sys.platform != "win32":  # There the option would let two sites share a port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen(1024)
    except (OSError, OverflowError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = "is already in use, perhaps by another copy of this site"
        else:
            cause = f"can't be used ({error})"
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from error
    return listener


def home_network_ip() -> str | None:
    """This computer's likeliest address on a home network."""
    addresses = [
        IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4
    ]
    reachable = [str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local]
    # Routers hand out 192.168.x or 10.x; the other ranges are mostly Docker's or a VPN's.
    reachable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return reachable[0] if reachable else None


def make_server(listener: socket.socket) -> Any:
    proxy: dict[str, Any] = {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    server: Any = create_server(
        get_wsgi_application(),
        sockets=[listener],
        # Heavy work waits on threads of its own.
        threads=4 + heavy.PLACES,
        # Every open table holds a connection, and waitress stalls at its default of 100.
        connection_limit=1000,
        asyncore_use_poll=True,
        max_request_body_size=MAX_BODY_BYTES,
        ident=None,
        **proxy if settings.TRUSTED_PROXY else {},
    )
    server.channel_class = Channel
    # Load every page's code now, and keep all that out of the garbage collector's pauses.
    reverse("home")
    gc.freeze()
    # Every query lets go of the interpreter, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)
    return server

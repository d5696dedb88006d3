"""The web server."""

import errno
import socket
import sys
from ipaddress import IPv4Address
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management.base import CommandError
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from cubecreatures.running.too_big import MAX_BODY_BYTES, Channel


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
        threads=6,
        # Every open table holds a connection, and waitress stalls at its default of 100.
        connection_limit=1000,
        asyncore_use_poll=True,
        max_request_body_size=MAX_BODY_BYTES,
        ident=None,
        **proxy if settings.TRUSTED_PROXY else {},
    )
    server.channel_class = Channel
    return server

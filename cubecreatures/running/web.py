"""The web server."""

import contextlib
import errno
import gc
import socket
import sys
from concurrent.futures import Future
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress.server import create_server

from cubecreatures.common import heavy
from cubecreatures.running.too_big import MAX_BODY_BYTES, PatientChannel

# Every open table holds one.
CONNECTIONS = 1000
OTHER_FILES = 150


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


def allow_open_files() -> int:
    """Raises the limit, which on macOS starts at 256. Returns how many connections fit."""
    if sys.platform == "win32":
        return 500  # Its `select` watches 512 sockets at most.
    import resource

    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    # A connection can need two more files, for a large request and a large answer.
    wanted = 3 * CONNECTIONS + OTHER_FILES
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return CONNECTIONS
    with contextlib.suppress(OSError, ValueError):
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    return min(CONNECTIONS, max(limit - OTHER_FILES, limit // 2))


class Server:
    """All that the rest of the site knows of waitress."""

    def __init__(self, listener: socket.socket) -> None:
        proxy: dict[str, Any] = {
            "trusted_proxy": settings.TRUSTED_PROXY,
            "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
        }
        # Nothing believes these headers, but they show that a request isn't from this computer.
        no_proxy: dict[str, Any] = {"clear_untrusted_proxy_headers": False}
        waitress: Any = create_server(
            get_wsgi_application(),
            sockets=[listener],
            # Heavy work waits on threads of its own.
            threads=4 + heavy.PLACES,
            connection_limit=allow_open_files(),
            asyncore_use_poll=True,
            max_request_body_size=MAX_BODY_BYTES,
            ident=None,
            **proxy if settings.TRUSTED_PROXY else no_proxy,
        )
        waitress.channel_class = Channel
        self._waitress = waitress
        # Load every page's code now, and keep all that out of the garbage collector's pauses.
        reverse("home")
        gc.freeze()
        # Every query lets go of the interpreter, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.001)

    def run(self) -> None:
        self._waitress.run()

    def listen_on(self, host: str) -> None:
        """From a request's thread. The port and the open connections stay as they are."""
        done: Future[None] = Future()

        def move() -> None:
            old_host, port = self._waitress.socket.getsockname()
            self._waitress.del_channel()
            self._waitress.socket.close()
            try:
                listener = listen(host, port)
                done.set_result(None)
            except CommandError as error:
                listener = listen(old_host, port)
                done.set_exception(error)
            listener.setblocking(False)
            self._waitress.set_socket(listener)

        self._waitress.trigger.pull_trigger(move)
        done.result(timeout=30)

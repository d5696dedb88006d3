"""The web server: its socket, its connections, and starting and stopping."""

import asyncio
import contextlib
import errno
import gc
import re
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from django.core.management.base import CommandError
from django.urls import reverse
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cubecreatures.running.answering import Application

# Every open table holds one.
CONNECTIONS = 4000
BACKLOG = 2048
OTHER_FILES = 150
MAX_HEADER_BYTES = 2**18
SECONDS_OF_SILENCE = 120
SECONDS_TO_FINISH = 4
UPGRADE = re.compile(rb"\r\nupgrade:[^\r]*", re.IGNORECASE)


def listen(host: str, port: int) -> socket.socket:
    # Unless the protocol is named, asyncio lets small answers be held back for 40 ms.
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    if sys.platform != "win32":  # There the option would let two sites share a port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen(BACKLOG)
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
    # A connection can need two more files, for an upload and a download.
    wanted = 3 * CONNECTIONS + OTHER_FILES
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return CONNECTIONS
    with contextlib.suppress(OSError, ValueError):
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    return min(CONNECTIONS, max(limit - OTHER_FILES, limit // 2))


class Connection(HttpToolsProtocol):
    """Adds the limits that uvicorn lacks: on connections, on headers, and on a silent peer."""

    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(**options)
        self.most, self.heard, self.header_bytes = most, time.monotonic(), 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if len(self.connections) > self.most:
            self.refuse("503 Service Unavailable", "The site is full. Try again in a moment.")

    def data_received(self, data: bytes) -> None:
        self.heard = time.monotonic()
        self.header_bytes += len(data)
        if not (self.cycle and self.cycle.more_body):
            # Java offers HTTP/2 with every request, and the parser would then skip the body.
            head, blank_line, rest = data.partition(b"\r\n\r\n")
            data = UPGRADE.sub(b"", head) + blank_line + rest
        super().data_received(data)
        if self.header_bytes > MAX_HEADER_BYTES:
            self.refuse("431 Request Header Fields Too Large", "That request is too long.")

    def on_body(self, body: bytes) -> None:
        self.header_bytes = 0
        super().on_body(body)

    def on_headers_complete(self) -> None:
        self.header_bytes = 0
        super().on_headers_complete()
        # What trails a chunked body must not pass for a header that a proxy has vouched for.
        self.headers = []

    def resume_writing(self) -> None:
        self.heard = time.monotonic()
        super().resume_writing()

    def refuse(self, status: str, detail: str) -> None:
        head = f"HTTP/1.1 {status}\r\nContent-Length: {len(detail)}\r\nConnection: close"
        self.transport.write(f"{head}\r\n\r\n{detail}".encode())
        self.transport.close()

    def drop_if_silent(self) -> None:
        is_our_turn = self.cycle and not (self.cycle.more_body or self.cycle.response_started)
        if is_our_turn:
            self.heard = time.monotonic()
        elif time.monotonic() > self.heard + SECONDS_OF_SILENCE:
            self.transport.abort()


class Server:
    """A context manager. It serves from a thread, which leaves signals to the main one."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener, self._application = listener, Application()
        connection: Any = partial(Connection, allow_open_files())
        config = uvicorn.Config(
            self._application,
            http=connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            backlog=BACKLOG,
            timeout_keep_alive=SECONDS_OF_SILENCE,
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="error",
        )
        self._uvicorn = uvicorn.Server(config)
        # Windows's usual loop stops listening for good if a peer hangs up while being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        # Load every page's code now, and keep all that out of the garbage collector's pauses.
        reverse("home")
        gc.freeze()
        # Every query lets go of the interpreter, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.001)

    def __enter__(self) -> "Server":
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        """Requests that wait are answered now, and those at work get a moment to finish."""
        self._uvicorn.should_exit = True
        self._loop.call_soon_threadsafe(self._application.waiting.close)
        self._thread.join(SECONDS_TO_FINISH)

    def run(self, each_second: Callable[[], None] = lambda: None) -> None:
        """Keeps the main thread here until a signal interrupts it."""
        while self._thread.is_alive():
            each_second()
            time.sleep(1)
        raise CommandError("The web server has stopped, because of the error above.")

    def _run(self) -> None:
        self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        informing = self._application.waiting.keep_informed()
        chores = asyncio.gather(informing, self._drop_the_silent())
        await self._uvicorn.serve([self._listener])
        with contextlib.suppress(asyncio.CancelledError):
            chores.cancel()
            await chores

    async def _drop_the_silent(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_OF_SILENCE / 8)
            connection: Any
            for connection in list(self._uvicorn.server_state.connections):
                connection.drop_if_silent()

    def listen_on(self, host: str) -> None:
        """From a request's thread. The port and the open connections stay as they are."""
        asyncio.run_coroutine_threadsafe(self._move(host), self._loop).result(timeout=30)

    async def _move(self, host: str) -> None:
        old_host, port = self._listener.getsockname()
        self._uvicorn.servers[0].close()
        try:
            self._listener = listen(host, port)
        except CommandError:
            self._listener = listen(old_host, port)
            raise
        finally:
            await self._uvicorn.startup([self._listener])

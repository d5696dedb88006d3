"""On a server, more web processes beside the first, all taking connections from its socket.

A new process imports this module before it has started Django, hence the imports in functions.
"""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from multiprocessing.connection import Connection
from multiprocessing.managers import BaseManager
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.conf import settings
from django.core.management.base import CommandError

from cubecreatures.common import children

# Each can hold a dozen connections to the database.
MOST_BY_ITSELF = 16
SECONDS_TO_STOP = 5

logger = logging.getLogger(__name__)


class SharedLine(BaseManager):
    """The line for heavy work, which the first process keeps for them all."""


def how_many(asked: int) -> int:
    if asked < 0:
        raise CommandError("--processes needs a number from 1 up, or 0 for one for each core.")
    is_on_postgresql = "postgresql" in settings.DATABASES["default"]["ENGINE"]
    if asked != 1 and not (is_on_postgresql and settings.REDIS_URL and settings.SITE_URL.scheme):
        raise CommandError(
            "--processes is for a server, and needs DATABASE_URL, REDIS_URL and CUBECREATURES_URL."
        )
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return asked or min(cores or 1, MOST_BY_ITSELF)


class Others:
    """A context manager for the processes besides the first."""

    def __init__(self, count: int, listener: socket.socket) -> None:
        from cubecreatures.common import heavy

        self._count, self._listener, self._line = count, listener, heavy.line
        self._running: dict[BaseProcess, Connection] = {}

    def __enter__(self) -> "Others":
        if self._count:
            SharedLine.register("line", lambda: self._line)
            self._keeper = SharedLine().get_server()
            threading.Thread(target=self._keeper.serve_forever, name="line", daemon=True).start()
        for _ in range(self._count):
            self._start_one()
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._running:
            process.terminate()
        for process in self._running:
            process.join(SECONDS_TO_STOP)

    def _start_one(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(
            target=_serve, args=[self._listener, self._keeper.address, theirs]
        )
        with theirs:
            process.start()
        self._running[process] = ours

    def wait_until_ready(self) -> None:
        for pipe in self._running.values():
            pipe.poll(None)

    def replace_the_dead(self) -> None:
        for process in [process for process in self._running if not process.is_alive()]:
            logger.warning("A web process ended with code %s, and is replaced.", process.exitcode)
            self._running.pop(process).close()
            self._line.forget(process.pid or 0)
            self._start_one()


def _serve(listener: socket.socket, keeper_address: Any, ready: Connection) -> None:
    children.settle_in(niceness=0)
    django.setup()
    from cubecreatures.common import heavy
    from cubecreatures.running import web, workers

    SharedLine.register("line")
    keeper: Any = SharedLine(keeper_address)
    keeper.connect()
    heavy.line = keeper.line()
    with workers.until_stopped(), web.Server(listener) as server:
        try:
            ready.send(True)
            server.run()
        finally:
            # A signal to the whole group is followed by the first process's own.
            signal.signal(signal.SIGTERM, signal.SIG_IGN)

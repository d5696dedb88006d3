"""Long thinking happens in child processes, because on a thread it would slow every page."""

import multiprocessing
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar
from weakref import WeakSet

from cubecreatures.common.children import settle_in

Thought = TypeVar("Thought")

SECONDS_BEFORE_REST = 120

_every: WeakSet["Thinkers"] = WeakSet()


class Thinkers:
    """Spawned when first needed, replaced if one dies, and gone when idle or orphaned."""

    def __init__(self, count: int = 1, niceness: int = 0) -> None:
        self.count = count
        self.niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        self.last_asked = 0.0
        _every.add(self)

    def submit(self, function: Callable[..., Thought], *args: Any) -> Future[Thought]:
        """The function must be importable without Django, and its arguments picklable."""
        self.last_asked = time.monotonic()
        with self._lock:
            if self._pool is not None:
                try:
                    return self._pool.submit(function, *args)
                except BrokenProcessPool:
                    pass
            self._pool = ProcessPoolExecutor(
                self.count, multiprocessing.get_context("spawn"), settle_in, (self.niceness,)
            )
            return self._pool.submit(function, *args)

    def rest(self) -> None:
        """Let the children finish and exit, which frees their memory until they are next needed."""
        with self._lock:
            if self._pool is not None:
                self._pool.shutdown(wait=False)
                self._pool = None


def rest_idle_thinkers(starting: bool) -> None:
    for thinkers in list(_every):
        if time.monotonic() > thinkers.last_asked + SECONDS_BEFORE_REST:
            thinkers.rest()

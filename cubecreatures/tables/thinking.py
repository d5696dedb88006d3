"""Long thinking happens in child processes, because on a thread it would slow every page."""

import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from cubecreatures.common.children import settle_in

Thought = TypeVar("Thought")


class Thinkers:
    """Spawned when first needed, replaced if one dies, and gone when their parent is."""

    def __init__(self, count: int = 1, niceness: int = 0) -> None:
        self.count = count
        self.niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, function: Callable[..., Thought], *args: Any) -> Future[Thought]:
        """The function must be importable without Django, and its arguments picklable."""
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

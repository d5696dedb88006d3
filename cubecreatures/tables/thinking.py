"""Long thinking happens in child processes, because on a thread it would slow every page."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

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
                self.count, multiprocessing.get_context("spawn"), _settle_in, (self.niceness,)
            )
            return self._pool.submit(function, *args)

    def rest(self) -> None:
        """Let the children finish and exit, which frees their memory until they are next needed."""
        with self._lock:
            if self._pool is not None:
                self._pool.shutdown(wait=False)
                self._pool = None


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and stopping is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

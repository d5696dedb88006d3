"""The threads on which Django runs. Each keeps its database connection."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
Jobs = SimpleQueue[tuple[Callable[[], Any], Future]]


class Pool:
    """Unlike the standard library's, it picks the thread that worked last, so a quiet site opens
    few connections, and a thread that is stuck can't keep the process from ending."""

    def __init__(self, size: int) -> None:
        self._places = asyncio.Semaphore(size)
        self._idle: list[Jobs] = []

    async def run(self, work: Callable[[], Result]) -> Result:
        async with self._places:
            jobs = self._idle.pop() if self._idle else _start_thread()
            outcome: Future[Result] = Future()
            outcome.set_running_or_notify_cancel()
            jobs.put((work, outcome))
            try:
                return await asyncio.wrap_future(outcome)
            finally:
                self._idle.append(jobs)


def _start_thread() -> Jobs:
    jobs: Jobs = SimpleQueue()

    def work_forever() -> None:
        while True:
            _do(*jobs.get())

    threading.Thread(target=work_forever, name="django", daemon=True).start()
    return jobs


def _do(work: Callable[[], Any], outcome: Future) -> None:
    try:
        outcome.set_result(work())
    except BaseException as error:
        outcome.set_exception(error)

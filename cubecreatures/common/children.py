"""Work that would hold the interpreter is done in a child process, where it slows no page.

Children import this module, so it loads no Django.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

from cubecreatures.common.refusals import Refusal

Result = TypeVar("Result")

NICENESS = 5
# A child that says nothing for this long is taken to be stuck.
SECONDS_OF_SILENCE = 30 * 60

listener: ContextVar[Callable[[int], None]] = ContextVar("listener", default=lambda percent: None)


class CutShort(Refusal):
    status = 503


def progress(done: float, total: float) -> None:
    """Says how far the work has got, for the page. It is cheap, and harmless anywhere."""
    listener.get()(int(100 * done / total) if total else 100)


def in_child(work: Callable[[], Result], settings: dict[str, Any] | None = None) -> Result:
    """Returns or raises what `work` does. The child ends with it, which frees all its memory.
    Given settings, it starts Django with them."""
    context = multiprocessing.get_context("spawn")
    job = pickle.dumps(work)
    ours, theirs = context.Pipe()
    child = context.Process(target=_work, args=[theirs, settings], daemon=True)
    with ours:
        with theirs:
            child.start()
        try:
            kind, value = _outcome(ours, job)
        finally:
            child.kill()
            child.join()
    if kind == "error":
        raise value
    result: Result = value
    return result


def _outcome(pipe: Any, job: bytes) -> tuple[str, Any]:
    try:
        pipe.send_bytes(job)
        while pipe.poll(SECONDS_OF_SILENCE):
            kind, value = pipe.recv()
            if kind != "progress":
                return kind, value
            listener.get()(value)
    except (EOFError, OSError):
        pass
    detail = "That was cut short, perhaps because the computer ran out of memory. Try again."
    return "error", CutShort(detail, "cut_short")


def _work(pipe: Any, changed_settings: dict[str, Any] | None) -> None:
    settle_in(NICENESS)
    told = None

    def tell(percent: int) -> None:
        nonlocal told
        if percent != told:
            pipe.send(("progress", told := percent))

    listener.set(tell)
    try:
        job = pipe.recv_bytes()
        if changed_settings is not None:
            _start_django(changed_settings)
        pipe.send(("result", pickle.loads(job)()))
    except Exception as error:
        if not isinstance(error, Refusal):
            error.add_note(f"In the child process:\n{traceback.format_exc()}")
        pipe.send(("error", error))


def _start_django(changed_settings: dict[str, Any]) -> None:
    import django
    from django.conf import settings

    for name, value in changed_settings.items():
        setattr(settings, name, value)
    django.setup()


def settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and stopping is the parent's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

"""Celery. The database is the truth, and the broker only wakes a worker."""

import contextlib
import logging
import queue
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from celery import Celery, Task
from django.conf import settings
from django.db import close_old_connections

BOT_QUEUE = "bots"
# `memory://` has no priorities, so bots that think for long wait in a queue of their own.
SLOW_BOT_QUEUE = "slow-bots"
REDIS_OPTIONS = {
    "socket_connect_timeout": 2,
    "socket_timeout": 2,
    "health_check_interval": 3,
    "max_retries": 0,
    # Redis would hand back a killed worker's tasks an hour after the sweep has redone them.
    "ack_emulation": False,
}

logger = logging.getLogger(__name__)


class WakeUp(Task):
    """A task whose message may be lost, because the sweep sends it again."""

    def apply_async(self, *args: Any, **options: Any) -> Any:
        send = partial(super().apply_async, *args, **options)
        if not settings.REDIS_URL:
            return send()
        send_to_redis(send)
        return None

    def before_start(self, *task: Any) -> None:
        close_old_connections()


def send_to_redis(send: Callable[[], object]) -> None:
    """From another thread, so that no move waits for a Redis that is down or hanging."""
    _outbox().put(send)


@cache
def _outbox() -> queue.SimpleQueue[Callable[[], object]]:
    outbox: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
    threading.Thread(target=_send_forever, args=[outbox], name="outbox", daemon=True).start()
    return outbox


def _send_forever(outbox: queue.SimpleQueue[Callable[[], object]]) -> None:
    working = True
    while True:
        send = outbox.get()
        try:
            send()
            working = True
        except Exception as error:
            if working:
                logger.warning("Redis can't be reached, so the bots are waiting: %s", error)
            working = False
            with contextlib.suppress(queue.Empty):
                while True:
                    outbox.get_nowait()


def make_app(*, current: bool) -> "Celery[Any]":
    # Without Celery's Django fixup, which would connect to the database anew for every task.
    app: Celery[Any] = Celery("cubecreatures", set_as_current=current, task_cls=WakeUp, fixups=[])
    app.conf.update(
        broker_url=settings.REDIS_URL or "memory://localhost/",
        broker_transport_options=REDIS_OPTIONS if settings.REDIS_URL else {},
        broker_connection_retry_on_startup=True,
        broker_channel_error_retry=True,
        task_default_queue=BOT_QUEUE,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_cancel_long_running_tasks_on_connection_loss=True,
        worker_enable_prefetch_count_reduction=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
    )
    return app

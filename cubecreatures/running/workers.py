"""Celery workers and the sweep, on threads of this process."""

import contextlib
import itertools
import logging
import multiprocessing
import threading
import time
from collections.abc import Iterator
from typing import Any

from celery.worker.consumer import Consumer
from django.conf import settings

from collection.catalogue.readings.services import PHOTO_QUEUE
from cubecreatures.celery import BOT_QUEUE, SLOW_BOT_QUEUE, make_app
from cubecreatures.running.signals import interrupt_on_signals
from cubecreatures.tables import sweep
from games.lab.tasks import LAB_QUEUE

# The bots have two, so that other tables' bots move while one waits for its table's lock.
CONSUMERS = (BOT_QUEUE, BOT_QUEUE, SLOW_BOT_QUEUE, LAB_QUEUE, PHOTO_QUEUE)

logger = logging.getLogger(__name__)


class Reconnecting(Consumer):
    """Tries Redis every second for ever, where Celery slows to twice a minute and then gives up."""

    def ensure_connected(self, conn: Any) -> Any:
        def complain(error: Exception, interval: float) -> None:
            if next(second) == 0:
                logger.warning("Redis can't be reached, so the bots are waiting: %s", error)

        second = itertools.cycle(range(60))
        return conn.ensure_connection(complain, interval_start=1, interval_step=0, interval_max=1)


def start_workers() -> None:
    """The threads are daemons: whatever they leave undone, the next start's sweep takes up."""
    for queue in CONSUMERS:
        threading.Thread(target=_consume, args=[queue], name=queue, daemon=True).start()
    threading.Thread(target=sweep.run_forever, name="sweep", daemon=True).start()


def _consume(queue: str) -> None:
    while True:
        # An app each, because an app remembers which queues its worker consumes.
        app = make_app(current=False)
        if not settings.REDIS_URL:
            app.conf.broker_transport = "cubecreatures.running.memory_broker:Transport"
        app.WorkController(
            pool="solo",
            queues=[queue],
            concurrency=1,
            consumer_cls=Reconnecting,
            # Celery's event loop is one for the whole process, and so can't serve several threads.
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        ).start()
        # It returns only after an error that it has logged.
        time.sleep(1)


@contextlib.contextmanager
def until_stopped() -> Iterator[None]:
    """Ends quietly on Ctrl-C or a signal, without waiting for a child to finish its thought."""
    interrupt_on_signals()
    with contextlib.suppress(KeyboardInterrupt):
        yield
    # The tasks that are cut short would report it as a failure.
    logging.disable()
    for child in multiprocessing.active_children():
        child.kill()

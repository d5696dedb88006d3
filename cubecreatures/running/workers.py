"""Celery workers and the sweep, on threads of this process."""

import threading

from cubecreatures.celery import BOT_QUEUE, make_app
from cubecreatures.tables import sweep
from games.lab.tasks import LAB_QUEUE

QUEUES = (BOT_QUEUE, LAB_QUEUE)


def start_workers() -> None:
    """The threads are daemons: whatever they leave undone, the next start's sweep takes up."""
    for queue in QUEUES:
        # An app each, because an app remembers which queues its worker consumes.
        worker = make_app(current=False).WorkController(
            pool="solo",
            queues=[queue],
            concurrency=1,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threading.Thread(target=worker.start, name=queue, daemon=True).start()
    threading.Thread(target=sweep.run_forever, name="sweep", daemon=True).start()

"""The sweep takes up work that the broker lost. Apps register their chores with it."""

import logging
import time
from collections.abc import Callable

from django.db import close_old_connections

from cubecreatures.tables.tasks import wake_overdue_bots

SECONDS_BETWEEN_SWEEPS = 2

logger = logging.getLogger(__name__)
# Each is told whether this is the first sweep since the process started.
CHORES: list[Callable[[bool], None]] = [wake_overdue_bots]


def run_forever() -> None:
    starting = True
    while True:
        for chore in CHORES:
            try:
                close_old_connections()
                chore(starting)
            except Exception:
                logger.exception("%s failed, and will be tried again", chore.__name__)
        starting = False
        time.sleep(SECONDS_BETWEEN_SWEEPS)

"""The sweep takes up work that the broker lost. Apps register their chores with it."""

import logging
import time
from collections.abc import Callable

from django.contrib.sessions.backends.db import SessionStore
from django.db import OperationalError, close_old_connections

from cubecreatures.accounts.leaving import finish_leaving
from cubecreatures.accounts.services import clear_idle_guests
from cubecreatures.common.limits import forget_old_tallies
from cubecreatures.common.once import forget_old_receipts
from cubecreatures.tables.tasks import wake_overdue_bots
from cubecreatures.tables.thinking import rest_idle_thinkers

SECONDS_BETWEEN_SWEEPS = 1
SECONDS_AFTER_AN_OUTAGE = 3
SECONDS_BETWEEN_TIDIES = 3600

logger = logging.getLogger(__name__)
_tidied = 0.0

# Run at the start, and then hourly.
TIDIES: list[Callable[[], None]] = [
    clear_idle_guests,
    finish_leaving,
    forget_old_tallies,
    forget_old_receipts,
    SessionStore.clear_expired,
]


def tidy_up(starting: bool) -> None:
    global _tidied
    if starting or time.monotonic() > _tidied + SECONDS_BETWEEN_TIDIES:
        _tidied = time.monotonic()
        for tidy in TIDIES:
            tidy()


# Each is told whether this is the first sweep since the process started.
CHORES: list[Callable[[bool], None]] = [wake_overdue_bots, rest_idle_thinkers, tidy_up]


def run_forever() -> None:
    starting = True
    while True:
        for chore in CHORES:
            try:
                close_old_connections()
                chore(starting)
            except OperationalError as error:
                logger.warning("The sweep is waiting for the database: %s", error)
                time.sleep(SECONDS_AFTER_AN_OUTAGE)
                break
            except Exception:
                logger.exception("%s failed, and will be tried again", chore.__name__)
        starting = False
        time.sleep(SECONDS_BETWEEN_SWEEPS)

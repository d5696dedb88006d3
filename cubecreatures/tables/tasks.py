"""Bot turns, as Celery tasks that are harmless twice."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from datetime import timedelta

from celery import shared_task
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone

from cubecreatures.celery import BOT_QUEUE, SLOW_BOT_QUEUE
from cubecreatures.tables.kinds import KINDS
from cubecreatures.tables.models import Seat, Table

# How long a woken bot gets before the sweep wakes it again.
PATIENCE = timedelta(seconds=5)
TRIES_BEFORE_PLAIN_MOVE = 3

logger = logging.getLogger(__name__)


def wake_bot(table_id: int, version: int) -> None:
    deciding = Seat.objects.filter(table=table_id, letter=F("table__decider"))
    for kind, level in deciding.values_list("table__kind", "bot"):
        queue_bot(table_id, version, kind, level)


def queue_bot(table_id: int, version: int, kind: str, level: str, first: bool = False) -> None:
    queue = SLOW_BOT_QUEUE if level in KINDS[kind].slow_bots else BOT_QUEUE
    bot_turn.apply_async((table_id, version, kind if first else ""), queue=queue)


@shared_task
def bot_turn(table_id: int, version: int, kind: str = "") -> None:
    """The first try comes with the table's kind. It nearly always works, so it isn't counted."""
    if kind:
        return _try(table_id, version, kind, plain=False)
    due = Table.objects.filter(pk=table_id, version=version, wake_at__isnull=False)
    # Counted before thinking, so that a try that kills its worker counts too.
    due.update(bot_tries=F("bot_tries") + 1, wake_at=timezone.now() + PATIENCE)
    for its_kind, tries in due.values_list("kind", "bot_tries"):
        _try(table_id, version, its_kind, plain=tries > TRIES_BEFORE_PLAIN_MOVE)


def _try(table_id: int, version: int, kind: str, plain: bool) -> None:
    try:
        KINDS[kind].play_bot(table_id, version, plain)
    except Http404:
        pass  # The table was deleted while its bot thought.
    except BrokenExecutor:
        logger.warning("The process thinking for %s %d died, and is replaced.", kind, table_id)
        wake_bot(table_id, version)


def wake_overdue_bots(starting: bool) -> None:
    wake_overdue(Table.objects.all(), "version", wake_bot, PATIENCE, starting)


def wake_overdue(
    rows: QuerySet, step: str, wake: Callable[[int, int], None], patience: timedelta, starting: bool
) -> None:
    """Wakes each row whose `wake_at` has come, with its id and its `step`. A process that is
    starting wakes them all, since their calls may have died with the last one."""
    now = timezone.now()
    overdue = rows.filter(wake_at__lte=now + patience if starting else now)
    for pk, at in overdue.values_list("pk", step):
        # Of several sweeps at once, only the one that moves the time on sends the task.
        if overdue.filter(pk=pk, **{step: at}).update(wake_at=now + patience):
            wake(pk, at)

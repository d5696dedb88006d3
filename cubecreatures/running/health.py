"""The address that a monitor or a container's health check asks."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from cubecreatures.common import storage
from cubecreatures.common.storage import Trouble
from cubecreatures.tables.models import Table

LATE = timedelta(seconds=30)
SECONDS_TO_REMEMBER = 60
DETAILS = {
    Trouble.FULL: "The disk is full, so nothing new can be saved. Free some space.",
    Trouble.READ_ONLY: "The data is read-only, so nothing new can be saved.",
    Trouble.DAMAGED: storage.ON_THE_PAGE[Trouble.DAMAGED],
}

_damaged, _next_reading = False, 0.0


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Late bots still answer 200: people can play on, and restarting the site wouldn't help."""
    waiting = Table.objects.filter(wake_at__isnull=False, changed__lt=timezone.now() - LATE)
    trouble = current_trouble()
    try:
        report = {"database": "ok", "bots": "late" if waiting.exists() else "ok"}
    except Error as error:
        report = {"database": "unreachable", "bots": "unknown"}
        trouble = trouble or storage.trouble_behind(error)
    if trouble:
        report |= {"database": trouble, "detail": DETAILS[trouble]}
    return JsonResponse(report, status=200 if report["database"] == "ok" else 503)


def current_trouble() -> Trouble | None:
    if storage.sqlite_file():
        return Trouble.DAMAGED if _is_damaged() else storage.trouble_writing(settings.DATA)
    # PostgreSQL's disk can't be seen from here, so go by what requests have just met.
    lately = time.monotonic() - SECONDS_TO_REMEMBER
    return next((trouble for trouble, met in storage.last_met.items() if met > lately), None)


def _is_damaged() -> bool:
    """However often it is asked, reading the database takes a twentieth of the time at most."""
    global _damaged, _next_reading
    if (started := time.monotonic()) >= _next_reading:
        _next_reading = float("inf")
        try:
            _damaged = storage.is_damaged()
        finally:
            _next_reading = started + 20 * (time.monotonic() - started)
    return _damaged or Trouble.DAMAGED in storage.last_met

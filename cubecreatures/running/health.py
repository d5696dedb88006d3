"""The address that a monitor or a container's health check asks."""

from datetime import timedelta

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from cubecreatures.tables.models import Table

LATE = timedelta(seconds=30)


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Late bots still answer 200: people can play on, and restarting the site wouldn't help."""
    waiting = Table.objects.filter(wake_at__isnull=False, changed__lt=timezone.now() - LATE)
    try:
        return JsonResponse({"database": "ok", "bots": "late" if waiting.exists() else "ok"})
    except Error:
        return JsonResponse({"database": "unreachable", "bots": "unknown"}, status=503)

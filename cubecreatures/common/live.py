"""Announcing that a version has risen, and asking the web server to wait for one.

The database is the truth, and an announcement only wakes those who wait: `running/waiting.py`
also looks for itself.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any, Protocol

from celery import current_app
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request

from cubecreatures.celery import send_to_redis

SECONDS_TO_WAIT = 25
# A proxy usually gives up after a minute.
MOST_SECONDS_FOR_A_POLL = 50
TOKENS_IN_A_QUERY = 500
AFTER = OpenApiParameter(
    "after",
    {"type": "integer", "minimum": 0},
    description=f"Wait until `version` is past this, or for {SECONDS_TO_WAIT} seconds at most.",
)

WATCHED: list[type[Model]] = []
"""The models that have a `poll_token` and a `version`. Apps add theirs."""
LISTENERS: list[Callable[[str, int], object]] = []
"""Those in this process. Each is called with a token and its version, from any thread."""


class Watched(Protocol):
    poll_token: Any
    version: Any


class NotYet(HttpResponse):
    """Asks the web server to hold the request until any of these tokens' versions is passed, or
    the time is up, and then to call the view again."""

    status_code = 204

    def __init__(self, after: Mapping[str, int], seconds: int) -> None:
        super().__init__()
        self.after, self.seconds = after, seconds


class AfterSerializer(serializers.Serializer):
    after = serializers.IntegerField(min_value=0)


def wait(request: Request, watched: Watched) -> NotYet | None:
    """For a view of the API, once it has checked access."""
    if "after" not in request.query_params:
        return None
    after = AfterSerializer().run_validation(request.query_params.dict())["after"]
    if watched.version > after or not _may_wait(request):
        return None
    return NotYet({watched.poll_token: after}, SECONDS_TO_WAIT)


def unchanged(request: HttpRequest, versions: Mapping[str, int]) -> HttpResponse:
    """The empty answer to a page's poll. With `?wait=SECONDS`, it waits for a change first."""
    seconds = request.GET.get("wait", "")
    if re.fullmatch("[0-9]{1,9}", seconds) and _may_wait(request):
        return NotYet(versions, min(int(seconds), MOST_SECONDS_FOR_A_POLL))
    return HttpResponse(status=204)


def _may_wait(request: HttpRequest) -> bool:
    """Only our own web server can hold a request, and it holds each once."""
    return bool(getattr(request, "scope", {}).get("may_wait"))


def versions_of(tokens: Collection[str]) -> dict[str, int]:
    """A token that names nothing is left out."""
    versions: dict[str, int] = {}
    # In SQL, because building these queries would cost more than running them.
    with connection.cursor() as cursor:
        for model in WATCHED:
            missing = [token for token in tokens if token not in versions]
            select = f"SELECT poll_token, version FROM {model._meta.db_table} WHERE poll_token"
            for start in range(0, len(missing), TOKENS_IN_A_QUERY):
                some = missing[start : start + TOKENS_IN_A_QUERY]
                cursor.execute(f"{select} IN ({', '.join(['%s'] * len(some))})", some)
                versions.update(cursor.fetchall())
    return versions


def announce(watched: Watched) -> None:
    """Tells every process of the new version, once it is committed."""
    token, version = watched.poll_token, watched.version

    def publish() -> None:
        redis, channel = _redis()
        redis.client.publish(channel, f"{token} {version}")

    def tell() -> None:
        for listener in LISTENERS:
            listener(token, version)
        if settings.REDIS_URL:
            send_to_redis(publish)

    transaction.on_commit(tell, robust=True)


def announcements() -> Iterator[tuple[str, int]]:
    """Every process's, through Redis, until it fails."""
    redis, channel = _redis()
    with redis.client.pubsub(ignore_subscribe_messages=True) as subscription:
        subscription.subscribe(channel)
        while True:
            # Asking anew now and then makes the client check its connection.
            if message := subscription.get_message(timeout=5):
                token, version = message["data"].decode().split()
                yield token, int(version)


@cache
def _redis() -> tuple[Any, str]:
    """Through Celery, so that REDIS_URL is read one way. All of a Redis's databases share their
    channels, so ours is named for its database."""
    broker = current_app.connection_for_write()
    return broker.channel(), f"cubecreatures.versions.{broker.virtual_host}"

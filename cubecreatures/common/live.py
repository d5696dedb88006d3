"""Announcing that a version has risen, and asking the web server to wait for one.

The database is the truth, and an announcement only wakes those who wait: `running/waiting.py`
also looks for itself.
"""

from collections.abc import Callable, Collection, Iterator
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
from cubecreatures.common.api import validated

SECONDS_TO_WAIT = 25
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
    """Asks the web server to hold the request until the token's version is past `version`."""

    status_code = 204

    def __init__(self, token: str, version: int, after: int) -> None:
        super().__init__()
        self.token, self.version, self.after = token, version, after


class AfterSerializer(serializers.Serializer):
    after = serializers.IntegerField(min_value=0)


def wait(request: Request, watched: Watched) -> NotYet | None:
    """For a view of the API, once it has checked access. It is called again after the wait."""
    if "after" not in request.query_params:
        return None
    after = validated(AfterSerializer, request.query_params)["after"]
    if watched.version > after or not may_wait(request):
        return None
    return NotYet(watched.poll_token, watched.version, after)


def may_wait(request: HttpRequest) -> bool:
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

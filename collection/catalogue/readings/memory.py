"""Where a photo waits to be read: in this process, or in Redis if workers run elsewhere.

Never in the database or a file, so neither a crash nor a backup can keep it. Everything expires.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from django.conf import settings

from cubecreatures.common.refusals import Refusal


class Unreachable(Refusal):
    status = 503


class InProcess:
    """The few commands of Redis that readings use."""

    def __init__(self) -> None:
        self._values: dict[str, tuple[bytes, float]] = {}
        self._lock = threading.RLock()

    def get(self, key: str) -> bytes | None:
        with self._lock:
            self.forget_expired()
            return self._values.get(key, (None,))[0]

    def set(self, key: str, value: bytes, ex: int, nx: bool = False, xx: bool = False) -> bool:
        """For `ex` seconds. With `nx` only if the key is free, and with `xx` only if it isn't."""
        with self._lock:
            if nx if self.get(key) is not None else xx:
                return False
            self._values[key] = value, time.monotonic() + ex
            return True

    def getdel(self, key: str) -> bytes | None:
        with self._lock:
            value = self.get(key)
            self.delete(key)
            return value

    def delete(self, *keys: str) -> None:
        with self._lock:
            for key in keys:
                self._values.pop(key, None)

    def forget_expired(self) -> None:
        with self._lock:
            now = time.monotonic()
            self.delete(*(key for key, (_, ends) in self._values.items() if ends <= now))


in_process = InProcess()


@contextmanager
def memory() -> Iterator[InProcess]:
    if not settings.REDIS_URL:
        yield in_process
        return
    # A site at home never pays for this import.
    from redis import RedisError

    try:
        yield _redis(settings.REDIS_URL)
    except RedisError as error:
        detail = "Photos can't be read just now. Try again in a moment, or type the cards."
        raise Unreachable(detail, "unreachable") from error


@cache
def _redis(url: str) -> Any:
    from redis import Redis

    return Redis.from_url(url, socket_connect_timeout=2, socket_timeout=10)

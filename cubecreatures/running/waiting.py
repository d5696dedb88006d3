"""Requests that wait for a version to rise, with no thread and no database connection."""

import asyncio
import contextlib
import logging
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from django.conf import settings
from django.db import Error, close_old_connections

from cubecreatures.common import live
from cubecreatures.running.bodies import HungUp, Receive
from cubecreatures.running.pool import Pool

SECONDS_BETWEEN_LOOKS = 2
# A page asks again once it has shown a change, and a view may be about to ask to wait.
SECONDS_TO_REMEMBER = 60
UNKNOWN = -1

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Watch:
    version: int = UNKNOWN
    is_gone: bool = False
    used: float = 0.0
    alarms: set[asyncio.Timeout] = field(default_factory=set)

    def wake(self) -> None:
        for alarm in self.alarms:
            if not alarm.expired():
                alarm.reschedule(0)


class Waiting:
    """The latest version of each token that is in use. For the event loop's thread alone."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._watches: dict[str, Watch] = {}
        self._is_closed = False

    def version_of(self, token: str) -> int:
        return watch.version if (watch := self._watches.get(token)) else UNKNOWN

    def learn(self, token: str, version: int) -> None:
        if version > (watch := self._watch(token)).version:
            watch.version = version
            watch.wake()

    def _watch(self, token: str) -> Watch:
        if (watch := self._watches.get(token)) is None:
            watch = self._watches[token] = Watch()
        watch.used = time.monotonic()
        return watch

    async def until_past(self, after: Mapping[str, int], seconds: int, receive: Receive) -> None:
        """Or until one is gone, the time is up, or the site stops."""
        watches = [(self._watch(token), version) for token, version in after.items()]
        # On a whole second, since waking once for many costs far less than waking for each.
        deadline = int(time.monotonic()) + seconds
        while time.monotonic() < deadline and not self._is_closed:
            if any(watch.is_gone or watch.version > version for watch, version in watches):
                return
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(deadline) as alarm:
                    try:
                        for watch, _ in watches:
                            watch.alarms.add(alarm)
                        # The request has all been read, so nothing else can come.
                        await receive()
                        raise HungUp
                    finally:
                        for watch, _ in watches:
                            watch.alarms.discard(alarm)

    def close(self) -> None:
        self._is_closed = True
        for watch in self._watches.values():
            watch.wake()

    async def keep_informed(self) -> None:
        loop = asyncio.get_running_loop()

        def tell(token: str, version: int) -> None:
            loop.call_soon_threadsafe(self.learn, token, version)

        live.LISTENERS.append(tell)
        if settings.REDIS_URL:
            threading.Thread(target=_listen, args=[tell], name="listener", daemon=True).start()
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            try:
                await self._look()
            except Error:
                pass  # Requests and the health check report a database in trouble.
            except Exception:
                logger.exception("Looking for new versions failed, and will be tried again")

    async def _look(self) -> None:
        """Finds what was never announced, or whose announcement was lost."""
        now = time.monotonic()
        for token, watch in list(self._watches.items()):
            if watch.alarms:
                watch.used = now
            elif now > watch.used + SECONDS_TO_REMEMBER:
                del self._watches[token]
        before = {token: watch.version for token, watch in self._watches.items()}
        found = await self._pool.run(partial(_versions_of, list(before))) if before else {}
        for token, version in before.items():
            watch, stored = self._watches[token], found.get(token)
            if stored is None:
                self._watches.pop(token).is_gone = True
                watch.wake()
            # An announcement may have overtaken the query. If none has, even a fall is believed.
            elif stored > watch.version or stored < version == watch.version:
                watch.version = stored
                watch.wake()


def _versions_of(tokens: list[str]) -> dict[str, int]:
    close_old_connections()
    return live.versions_of(tokens)


def _listen(tell: Callable[[str, int], object]) -> None:
    while True:
        # Whatever sends to Redis logs that it is down, and meanwhile the looks go on.
        with contextlib.suppress(Exception):
            for token, version in live.announcements():
                tell(token, version)
        time.sleep(1)

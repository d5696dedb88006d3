"""`memory://` for a consumer of one queue, which sleeps until a message comes.

The usual one looks, rests and looks again, which was most of an idle site's CPU.
"""

from typing import Any

from kombu.transport import memory

# As long as Celery asks to wait for, so that it never rests instead.
SECONDS_ASLEEP = 2


class Channel(memory.Channel):
    def _get(self: Any, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=SECONDS_ASLEEP)


class Transport(memory.Transport):
    Channel = Channel

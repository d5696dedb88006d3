"""A request's body is taken whole before Django sees it, so that a slow sender holds no thread."""

import asyncio
import contextlib
import io
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from cubecreatures.common.refusals import Refusal

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]

MAX_BODY_BYTES = 25 * 2**20
BYTES_IN_MEMORY = 2**19
SECONDS_TO_FINISH_SENDING = 20


class TooBig(Refusal):
    status = 413


class HungUp(Exception):
    """Nobody is left to answer."""


async def read_body(scope: Scope, receive: Receive) -> IO[bytes]:
    headers = dict(scope["headers"])
    if b"transfer-encoding" not in headers and b"content-length" not in headers:
        if (await receive())["type"] == "http.disconnect":
            raise HungUp
        return io.BytesIO()
    _check(int(headers.get(b"content-length", 0)))
    with contextlib.ExitStack() as unless_read:
        body = unless_read.enter_context(SpooledTemporaryFile(BYTES_IN_MEMORY))
        has_more = True
        while has_more:
            if (message := await receive())["type"] == "http.disconnect":
                raise HungUp
            body.write(message["body"])
            _check(body.tell())
            has_more = message["more_body"]
        # Django goes by the length, which a body that comes in chunks doesn't give.
        if b"content-length" not in headers:
            scope["headers"].append((b"content-length", b"%d" % body.tell()))
        body.seek(0)
        unless_read.pop_all()
    return body


def _check(size: int) -> None:
    if size > MAX_BODY_BYTES:
        detail = f"That is too much to send: an upload can be {MAX_BODY_BYTES // 2**20} MB at most."
        raise TooBig(detail, "too_big")


async def discard_body(receive: Receive) -> None:
    """Closing while a browser still sends would show it a broken connection, not our answer."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_TO_FINISH_SENDING):
            while (await receive()).get("more_body"):
                pass

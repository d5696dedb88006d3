"""One request's way through the web server. All but reading, waiting and sending is Django's."""

import asyncio
import contextlib
import io
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import IO, Any
from urllib.parse import quote_from_bytes

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler

from cubecreatures.common import heavy, live
from cubecreatures.common.errors import refusal_response, server_error
from cubecreatures.common.home_network import phones
from cubecreatures.running import bodies
from cubecreatures.running.bodies import Receive, Scope
from cubecreatures.running.pool import Pool
from cubecreatures.running.waiting import Waiting

Send = Callable[[dict[str, Any]], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

# Heavy work waits on threads of its own.
THREADS = 4 + heavy.PLACES
BLOCK_BYTES = 2**16
MOST_ASKERS = 10_000
POLL_PATH = re.compile(r"/poll/([\w-]+)/")
POLL_QUERY = re.compile(rb"version=(\d{1,10})&wait=(\d{1,9})")


class Application:
    def __init__(self) -> None:
        # Not Django's ASGI handler, which gives each request a new thread and a new connection.
        self._django = BaseHandler()
        self._django.load_middleware()
        self._pool = Pool(THREADS)
        self.waiting = Waiting(self._pool)
        self._poll_headers: dict[tuple, Headers] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _believe_proxy(scope)
        if not scope["query_string"].isascii():
            scope["query_string"] = quote_from_bytes(scope["query_string"], "%&=+").encode()
        with contextlib.suppress(bodies.HungUp):
            try:
                body = await bodies.read_body(scope, receive)
            except (bodies.TooBig, OSError) as error:
                return await _refuse(scope, error, receive, send)
            with body:
                if not await self._answer_known_poll(scope, receive, send):
                    await _send(await self._answer(scope, body, receive), send)

    async def _answer(self, scope: Scope, body: IO[bytes], receive: Receive) -> Any:
        scope["may_wait"] = scope["method"] == "GET"
        response = await self._pool.run(partial(self._call_django, scope, body))
        if not isinstance(response, live.NotYet):
            return response
        after, seconds = response.after, response.seconds
        if POLL_PATH.fullmatch(scope["path"]):
            self._remember_poll(scope, response)
        del response
        await self.waiting.until_past(after, seconds, receive)
        scope["may_wait"] = False
        return await self._pool.run(partial(self._call_django, scope, io.BytesIO()))

    def _call_django(self, scope: Scope, body: IO[bytes]) -> Any:
        signals.request_started.send(sender=type(self), scope=scope)
        response = self._django.get_response(ASGIRequest(scope, body))
        if not response.streaming:
            response.close()
        return response

    def _remember_poll(self, scope: Scope, response: live.NotYet) -> None:
        if len(self._poll_headers) >= MOST_ASKERS:
            self._poll_headers.clear()
        del response["Content-Length"], response["Content-Type"]
        self._poll_headers[_asker(scope)] = _headers(response)
        for token, version in response.after.items():
            self.waiting.learn(token, version)

    async def _answer_known_poll(self, scope: Scope, receive: Receive, send: Send) -> bool:
        """Polls are most of the traffic. Once Django has let an asker wait, and the version is
        known here, it has nothing to add."""
        path, query = (
            POLL_PATH.fullmatch(scope["path"]),
            POLL_QUERY.fullmatch(scope["query_string"]),
        )
        if not (path and query and scope["method"] == "GET"):
            return False
        token, held = path[1], int(query[1])
        headers = self._poll_headers.get(_asker(scope))
        if headers is None or self.waiting.version_of(token) < held:
            return False
        seconds = min(int(query[2]), live.MOST_SECONDS_FOR_A_POLL)
        await self.waiting.until_past({token: held}, seconds, receive)
        if (version := self.waiting.version_of(token)) < held:
            return False
        status, content = 204, b""
        if version > held:
            status, content = 200, b'{"version": %d}' % version
            length = b"%d" % len(content)
            headers = [
                *headers,
                (b"Content-Type", b"application/json"),
                (b"Content-Length", length),
            ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})
        return True


def _asker(scope: Scope) -> tuple:
    """All that Django's answer to a poll depends on, besides the version."""
    hosts = [value for name, value in scope["headers"] if name == b"host"]
    return scope["client"][0], scope["scheme"], phones.allowed, hash(tuple(hosts))


def _believe_proxy(scope: Scope) -> None:
    """The headers stay, since at home they show that a request isn't from this computer."""
    scope["client"] = scope["client"] or ("", 0)
    if not settings.TRUSTED_PROXY or settings.TRUSTED_PROXY not in ("*", scope["client"][0]):
        return
    last_hop = {
        name: value.decode("latin1").rpartition(",")[2].strip(' "')
        for name, value in scope["headers"]
        if name.startswith(b"x-forwarded-")
    }
    if address := last_hop.get(b"x-forwarded-for"):
        with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([^:]+):\d+", address)
        scope["client"] = (with_port[1] or with_port[2] if with_port else address, 0)
    if (scheme := last_hop.get(b"x-forwarded-proto", "").lower()) in ("http", "https"):
        scope["scheme"] = scheme


async def _refuse(scope: Scope, error: Exception, receive: Receive, send: Send) -> None:
    """For a body that is too big for the limit, or for the disk."""
    request = ASGIRequest(scope, io.BytesIO())
    if isinstance(error, bodies.TooBig):
        response = refusal_response(request, error)
    else:
        response = server_error(request)
    response["Connection"] = "close"
    await _start(response, send)
    await send({"type": "http.response.body", "body": response.content, "more_body": True})
    await bodies.discard_body(receive)
    await send({"type": "http.response.body"})


def _headers(response: Any) -> Headers:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    return [
        (name.encode(), value.encode("latin1")) for name, value in (*response.items(), *cookies)
    ]


async def _start(response: Any, send: Send) -> None:
    if not response.streaming and response.status_code not in (204, 304):
        response["Content-Length"] = len(response.content)
    status, headers = response.status_code, _headers(response)
    await send({"type": "http.response.start", "status": status, "headers": headers})


async def _send(response: Any, send: Send) -> None:
    await _start(response, send)
    if not response.streaming:
        return await send({"type": "http.response.body", "body": response.content})
    # Only files are streamed. They are read here, so that a slow reader holds no thread.
    response.block_size = BLOCK_BYTES
    with contextlib.closing(response):
        for block in response:
            await send({"type": "http.response.body", "body": block, "more_body": True})
            await asyncio.sleep(0)
    await send({"type": "http.response.body"})

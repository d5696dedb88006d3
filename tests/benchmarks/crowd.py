"""Open pages that ask what play.js and live.js ask, at the Instant speed, and cheaply."""

import asyncio
import contextlib
import json
import random
import re
import time
import zlib
from collections import defaultdict
from urllib.parse import urlencode

from tests.support.steps import moves_in

CSRF = "a" * 32


class Browser:
    """Keeps its connections open, and opens another while one is busy."""

    def __init__(self, port, cookie):
        self.port, self.idle, self.bytes = port, [], 0
        self.headers = (
            f"Host: 127.0.0.1:{port}\r\nAccept: application/json\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: csrftoken={CSRF}; {cookie}\r\nX-CSRFToken: {CSRF}\r\n"
        )

    async def ask(self, path, body=None, kind="x-www-form-urlencoded"):
        request = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n{self.headers}"
        if body is not None:
            request += f"Content-Type: application/{kind}\r\nContent-Length: {len(body)}\r\n"
        while True:
            is_reused = bool(self.idle)
            line = (
                self.idle.pop()
                if is_reused
                else await asyncio.open_connection("127.0.0.1", self.port)
            )
            try:
                return await self._exchange(*line, f"{request}\r\n{body or ''}".encode())
            except BaseException as error:
                line[1].close()
                if not (is_reused and isinstance(error, EOFError | ConnectionError)):
                    raise

    async def _exchange(self, reader, writer, request):
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = re.search(rb"content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1])) if length else b""
        self.idle.append((reader, writer))
        self.bytes = len(head) + len(body)
        if b"content-encoding: gzip" in head:
            body = zlib.decompress(body, zlib.MAX_WBITS + 16)
        assert head[9:10] == b"2", (request, head, body)
        return body

    def close(self):
        while self.idle:
            self.idle.pop()[1].close()


class Page:
    def __init__(self, browser):
        self.browser, self.turn = browser, asyncio.Lock()
        self.changed, self.hurried = asyncio.Event(), asyncio.Event()

    async def open(self, game):
        self.path, self.has = f"/games/{game}/", set()
        html = (await self.browser.ask(self.path)).decode()
        self.poll = re.search(r'data-poll-url="(.*?)"', html)[1]
        self.is_todays = "data-catch-up-url" in html
        self._show(re.search(r'<script id="screen".*?>(.*?)</script>', html)[1])

    def _show(self, answer):
        self.screen, self.last_change = json.loads(answer), time.monotonic()
        self.has.update(self.screen["cards"])
        self.moves = sorted(moves_in(self.screen["step"]))
        self.changed.set()

    def _about_itself(self, **more):
        fields = {name: self.screen[name] for name in ("version", "bottom", "lifted")}
        return urlencode(fields | more | ({"has": " ".join(self.has)} if self.is_todays else {}))

    async def move(self, move):
        """How many seconds its answer took."""
        async with self.turn:
            began = time.perf_counter()
            answer = await self.browser.ask(f"{self.path}move/", self._about_itself(move=move))
            took = time.perf_counter() - began
            self._show(answer)
        self.hurried.set()
        return took

    async def refresh(self, latest=None):
        async with self.turn:
            if not self.is_todays:
                self._show(await self.browser.ask(f"{self.path}?{self._about_itself()}"))
            elif latest != self.screen["version"]:
                self._show(await self.browser.ask(f"{self.path}catch-up/", self._about_itself()))

    async def follow(self):
        """Today's page waits for a change. The first release's polls, faster just after one."""
        while True:
            wait = "&wait=50" if self.is_todays else ""
            if news := await self.browser.ask(
                f"{self.poll}?version={self.screen['version']}{wait}"
            ):
                await self.refresh(json.loads(news)["version"])
            if not self.is_todays:
                self.hurried.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(
                        0.2 if time.monotonic() < self.last_change + 2 else 0.8
                    ):
                        await self.hurried.wait()


class Table:
    """A person against the normal bot, with the game open on a second device too."""

    def __init__(self, port, cookie, seed):
        self.random, self.is_open = random.Random(seed), False
        self.pages = self.page, _ = [Page(Browser(port, cookie)) for _ in range(2)]

    async def start(self):
        self.is_open = False
        new = json.dumps({"seats": ["me", "normal"]})
        game = json.loads(await self.page.browser.ask("/api/v1/games/", new, "json"))
        for page in self.pages:
            await page.open(game["id"])
        self.is_open = True

    async def get_going(self):
        """Past its first few moves, so that the crowd's games aren't all being set up."""
        await self.start()
        for _ in range(self.random.randint(2, 7)):
            while not (self.page.moves or self.page.screen["over"]):
                await asyncio.sleep(0.1)
                await self.page.refresh()
            if self.page.moves:
                await self.page.move(self.random.choice(self.page.moves))
        await self.pages[1].refresh()
        self.close()

    async def play(self, pace, took):
        """Game after game. `took` gets the seconds of each move, and of each wait for the bot."""
        await asyncio.sleep(self.random.uniform(0, pace))
        think = 0
        while True:
            if not self.is_open or self.page.screen["over"]:
                await self.start()
            await self.page.refresh()
            async with asyncio.TaskGroup() as group:
                following = [group.create_task(page.follow()) for page in self.pages]
                while not self.page.screen["over"]:
                    await self._play_once(think, took)
                    think = self.random.uniform(0.4, 1.6) * pace
                for task in following:
                    task.cancel()

    async def _play_once(self, think, took):
        page = self.page
        if page.moves:
            await asyncio.sleep(0 if "move" in page.screen["step"] else think)
            took["move"].append(await page.move(self.random.choice(page.moves)))
        else:
            began = time.perf_counter()
            page.changed.clear()
            try:
                await page.changed.wait()
            finally:
                took["bot"].append(time.perf_counter() - began)

    def close(self):
        for page in self.pages:
            page.browser.close()


class Crowd:
    def __init__(self, port, cookies):
        self.waiting = [Table(port, cookie, seed) for seed, cookie in enumerate(cookies)]
        self.tables = []

    async def grow_to(self, count):
        async def seat_them():
            while len(self.tables) < count:
                self.tables.append(table := self.waiting.pop(0))
                await table.get_going()

        async with asyncio.timeout(600):
            await asyncio.gather(*(seat_them() for _ in range(12)))

    @contextlib.asynccontextmanager
    async def playing(self, count, pace):
        """Begins once all have joined in, and gives what is timed from then on, and the errors."""
        took, errors = defaultdict(list), []
        tasks = [asyncio.create_task(table.play(pace, took)) for table in self.tables[:count]]
        await asyncio.sleep(pace)
        for times in took.values():
            times.clear()
        yield took, errors
        for task in tasks:
            task.cancel()
        ends = await asyncio.gather(*tasks, return_exceptions=True)
        errors += [end for end in ends if isinstance(end, Exception)]
        for table in self.tables:
            table.close()

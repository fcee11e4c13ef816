"""Keeps requests under Discord's global limit. discord.py only reacts to it, and each refusal nears a ban."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Any

import aiohttp
from discord.http import HTTPClient

MOST, WINDOW, KEPT_FREE = 49, 1.02, 3
PATIENCE = 1  # seconds for which the first of the requests that can wait gives way
SWEEP_INTERVAL = 30
EXEMPT = ("/interactions/", "/webhooks/")
low_priority = ContextVar("low_priority", default=False)


@contextmanager
def can_wait(it_can: bool = True) -> Iterator[None]:
    """Make the requests and pictures of a block give way to others, for a while."""
    token = low_priority.set(it_can)
    try:
        yield
    finally:
        low_priority.reset(token)


class RateLimit:
    """Counts requests as they leave, through `trace`."""

    def __init__(self) -> None:
        self._passed: deque[float] = deque(maxlen=MOST)
        self._promised: set[asyncio.Task[Any] | None] = set()
        self._queue, self._low_priority_queue = asyncio.Lock(), asyncio.Lock()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._enter)

    @asynccontextmanager
    async def after_giving_way(self) -> AsyncIterator[None]:
        """Wait as a request that can, then make the block's at once.

        Waiting inside discord.py would hold the route's bucket, and so every other request of that route.
        """
        async with self._low_priority_queue:
            await self._give_way()
            self._promised.add(task := asyncio.current_task())
        try:
            with can_wait(False):
                yield
        finally:
            self._promised.discard(task)

    async def _enter(
        self, _: aiohttp.ClientSession, __: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if any(part in request.url.path for part in EXEMPT):
            return
        if not low_priority.get():
            await self._go()
            return
        async with self._low_priority_queue:
            await self._give_way()
            await self._go()

    async def _give_way(self) -> None:
        await self._room(max(1, MOST - KEPT_FREE - len(self._promised)), time.monotonic() + PATIENCE)

    async def _go(self) -> None:
        async with self._queue:
            await self._room(MOST)
            self._passed.append(time.monotonic())
            self._promised.discard(asyncio.current_task())

    async def _room(self, most: int, until: float = math.inf) -> None:
        passed = self._passed
        while len(passed) >= most and (wait := min(passed[-most] + WINDOW, until) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)


def sweep_buckets_seldom(http: HTTPClient) -> None:
    """Have discord.py look for idle rate limits now and then. It has no public way.

    By itself it looks through those of the last five minutes at each new channel, which at 20 moves a
    second is thousands of them for each request.
    """
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def when_due() -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + SWEEP_INTERVAL
            sweep()

    http._try_clear_expired_ratelimits = when_due  # type: ignore[method-assign]

"""Keeps requests under Discord's global limit. discord.py only reacts to it, and each refusal nears a ban."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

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


def rate_limit() -> aiohttp.TraceConfig:
    passed: deque[float] = deque(maxlen=MOST)
    queue, low_priority_queue = asyncio.Lock(), asyncio.Lock()

    async def room(most: int, until: float = math.inf) -> None:
        while len(passed) >= most and (wait := min(passed[-most] + WINDOW, until) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)

    async def go() -> None:
        async with queue:
            await room(MOST)
            passed.append(time.monotonic())

    async def enter(_: aiohttp.ClientSession, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if any(part in request.url.path for part in EXEMPT):
            return
        if not low_priority.get():
            await go()
            return
        async with low_priority_queue:
            await room(MOST - KEPT_FREE, time.monotonic() + PATIENCE)
            await go()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(enter)
    return trace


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

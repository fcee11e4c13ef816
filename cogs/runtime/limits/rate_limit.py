"""Keeps requests under Discord's global limit. discord.py only reacts to it, and each refusal nears a ban."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

MOST, WINDOW, KEPT_FREE = 49, 1.02, 3
EXEMPT = ("/interactions/", "/webhooks/")
low_priority = ContextVar("low_priority", default=False)


@contextmanager
def can_wait() -> Iterator[None]:
    """Make the requests and pictures of a block give way to all others."""
    token = low_priority.set(True)
    try:
        yield
    finally:
        low_priority.reset(token)


def rate_limit() -> aiohttp.TraceConfig:
    passed: deque[float] = deque(maxlen=MOST)
    queues = {False: asyncio.Lock(), True: asyncio.Lock()}

    async def enter(_: aiohttp.ClientSession, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if any(part in request.url.path for part in EXEMPT):
            return
        most = MOST - KEPT_FREE * low_priority.get()
        async with queues[low_priority.get()]:
            while len(passed) >= most and (wait := passed[-most] + WINDOW - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            passed.append(time.monotonic())

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(enter)
    return trace

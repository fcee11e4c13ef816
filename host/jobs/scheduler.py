"""Background work, one task at a time for each key, so that a slow table delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextvars import copy_context
from typing import Generic, TypeVar

from host.jobs.sharing import asker

TimeSource = Callable[[], float]
K = TypeVar("K", bound=Hashable)
RETRY = 60
log = logging.getLogger(__name__)


class Scheduler(Generic[K]):
    """Runs `work` for a key when it is woken. `work` returns when to run it again, or None."""

    def __init__(self, work: Callable[[K], Awaitable[float | None]], clock: TimeSource) -> None:
        self._work, self._clock = work, clock
        self._running: dict[K, asyncio.Task[None]] = {}
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._woken: set[K] = set()
        self._context = copy_context()  # one for all timers, or each keeps a copy of its waker's for days
        self._closed = False

    def wake(self, key: K, at: float = 0) -> None:
        if self._closed:
            return
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if (delay := at - self._clock()) > 0:
            loop = asyncio.get_running_loop()
            self._timers[key] = loop.call_later(delay, self.wake, key, context=self._context)
            return
        self._woken.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._drain(key))

    async def _drain(self, key: K) -> None:
        asker.set(key)  # not the person whose request woke it
        try:
            while key in self._woken and not self._closed:
                self._woken.discard(key)
                try:
                    due = await self._work(key)
                except Exception:
                    log.exception("%s: background work failed", getattr(key, "owner", key))
                    due = self._clock() + RETRY
                if due is not None:
                    self.wake(key, due)
        finally:
            del self._running[key]

    async def wait_for(self, key: K, seconds: float) -> None:
        if task := self._running.get(key):
            await asyncio.wait([task], timeout=seconds)

    async def close(self, seconds: float = 5) -> None:
        """Let work in hand finish. What is left is in the database for the next start."""
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        if self._running:
            _, late = await asyncio.wait(self._running.values(), timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

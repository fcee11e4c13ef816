"""Background work, one task at a time for each key, so that a slow table delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

Clock = Callable[[], float]
K = TypeVar("K", bound=Hashable)
RETRY = 60
log = logging.getLogger(__name__)


class Lanes(Generic[K]):
    """`work` returns when it next has something to do, or None. Nothing idles in between."""

    def __init__(self, work: Callable[[K], Awaitable[float | None]], clock: Clock) -> None:
        self._work, self._clock = work, clock
        self._running: dict[K, asyncio.Task[None]] = {}
        self._alarms: dict[K, asyncio.TimerHandle] = {}
        self._woken: set[K] = set()
        self._closed = False

    def wake(self, key: K, at: float = 0) -> None:
        if self._closed:
            return
        if alarm := self._alarms.pop(key, None):
            alarm.cancel()
        if (delay := at - self._clock()) > 0:
            self._alarms[key] = asyncio.get_running_loop().call_later(delay, self.wake, key)
            return
        self._woken.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._drain(key))

    async def _drain(self, key: K) -> None:
        try:
            while key in self._woken and not self._closed:
                self._woken.discard(key)
                try:
                    due = await self._work(key)
                except Exception:
                    log.exception("Background work for table %s failed", key)
                    due = self._clock() + RETRY
                if due is not None:
                    self.wake(key, due)
        finally:
            del self._running[key]

    async def settled(self, key: K, patience: float) -> None:
        if task := self._running.get(key):
            await asyncio.wait([task], timeout=patience)

    async def close(self, patience: float = 5) -> None:
        """Work in hand may finish. What is left is in the database for the next start."""
        self._closed = True
        for alarm in self._alarms.values():
            alarm.cancel()
        if self._running:
            _, late = await asyncio.wait(self._running.values(), timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

"""Fires stored timers. A timer only says when to look, so firing twice does nothing twice."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext

from host.hours import MINUTE
from host.jobs.heartbeat import Heartbeat
from host.jobs.scheduler import Scheduler
from host.records.jobs import AUTOMATIC, CLOCK, Owner
from host.store.batch import Batch
from host.store.store import Store

# Given its owner's id, it must set the timer again or cancel it.
Handler = Callable[[int], Awaitable[None]]
RETRY = 10 * MINUTE
CLOCKS_AT_ONCE = 4  # so that a morning's hundreds do not keep a click waiting
log = logging.getLogger(__name__)


class Timers:
    def __init__(self, store: Store, beat: Heartbeat, after_automatic: Callable[[Owner], None]) -> None:
        """`after_automatic` is called once an owner has no automatic move left to make."""
        self._store, self._heartbeat, self._after_automatic = store, beat, after_automatic
        self._scheduler = Scheduler(self._fire, beat.now)
        self.handlers: dict[str, Handler] = {}  # by kind
        self._held: set[Owner] = set()  # until Discord is in reach again
        self._clocks = asyncio.Semaphore(CLOCKS_AT_ONCE)

    async def start(self) -> None:
        self._store.after_save.append(self._wake)
        for owner, due in await self._store.jobs.first_timers():
            self._scheduler.wake(owner, due)

    async def close(self) -> None:
        await self._scheduler.close()

    async def wait_for(self, owner: Owner, seconds: float) -> None:
        """Wait until the timers that are due have fired."""
        await self._scheduler.wait_for(owner, seconds)

    def _wake(self, batch: Batch) -> None:
        for owner in batch.timer_owners:
            self._scheduler.wake(owner)
        while self._held and self._heartbeat.online:  # coming back saves a beat
            self._scheduler.wake(self._held.pop())

    async def _fire(self, owner: Owner) -> float | None:
        await self._heartbeat.catch_up()
        timers, now = await self._store.jobs.timers(owner), self._heartbeat.now()
        due = sorted((kind for kind, at in timers.items() if at <= now), key=lambda kind: kind != AUTOMATIC)
        if AUTOMATIC not in due:
            self._after_automatic(owner)
            if not due:
                return min(timers.values(), default=None)
            if not self._heartbeat.online:
                self._held.add(owner)
                return None
        try:
            async with self._clocks if due[0] == CLOCK else nullcontext():
                await self.handlers[due[0]](owner.id)
        except Exception:
            log.exception("%s: a timer failed, and will be tried again", owner)
            async with self._store.writing() as batch:
                batch.set_timer(owner, due[0], now + RETRY)
        return now

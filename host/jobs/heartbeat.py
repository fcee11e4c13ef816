"""Measures the time for which the bot is down or cut off, so that it counts against nobody.

A jump of the system clock is measured in the same way: forward as downtime, backward as less than none.
"""

import asyncio

from host.jobs.scheduler import Scheduler, TimeSource
from host.records.jobs import CLOCK, Owner, Show
from host.store.store import Store

INTERVAL = 30
WORTH_SHOWING = 10 * 60  # a shorter shift is not worth a new message on every table


class Heartbeat:
    def __init__(self, store: Store, now: TimeSource, at: float | None, downtime: float) -> None:
        self._store, self.now, self.last_beat, self.downtime = store, now, at, downtime
        self._was_down = True
        self._lock = asyncio.Lock()
        self.online = True
        self._scheduler: Scheduler[str] = Scheduler(self._work, now)

    @property
    def uptime(self) -> float:
        return self.now() - self.downtime

    async def start(self) -> None:
        await self.beat()
        self._scheduler.wake("Heartbeat", self.now() + INTERVAL)

    async def close(self) -> None:
        await self._scheduler.close()

    async def _work(self, _: str) -> float:
        await self.beat()
        return self.now() + INTERVAL

    def _lost(self, now: float) -> float:
        """Work out the time lost since the last beat. A long gap means a sleep, or a jump of the clock."""
        gap = now - (self.last_beat or now)
        return gap if self._was_down or not 0 <= gap <= 2 * INTERVAL else 0

    async def catch_up(self) -> None:
        """Account for any lost time. Call it before acting on a deadline."""
        if self._was_down or self._lost(self.now()):
            await self.beat()

    async def beat(self) -> None:
        if not self.online:
            self._was_down = True
            return
        async with self._lock:
            lost = self._lost(now := self.now())
            async with self._store.writing() as batch:
                batch.beat(now, lost)
                for table_id, rests in (await self._store.jobs.tables_on_the_clock() if lost else {}).items():
                    if rests:  # the shift may have put a deadline in someone's quiet hours
                        batch.set_timer(Owner.table(table_id), CLOCK, 0)
                    if abs(lost) >= WORTH_SHOWING:
                        batch.enqueue(Owner.table(table_id), Show(slow=True))
            self.last_beat, self._was_down, self.downtime = now, False, self.downtime + lost

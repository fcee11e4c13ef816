"""Measures the time for which the bot is down or cut off, so that it counts against nobody.

A jump of the system clock is measured in the same way: forward as downtime, backward as less than none.
"""

import asyncio

from host.jobs.scheduler import Scheduler, TimeSource
from host.records.jobs import CLOCK, DAILY, Owner, Show
from host.store.batch import Batch
from host.store.store import Store

INTERVAL = 30
WORTH_SHOWING = 10 * 60  # a shorter shift is not worth a new message on every table


class Heartbeat:
    def __init__(self, store: Store, now: TimeSource, at: float | None, downtime: float) -> None:
        self._store, self.now, self.last_beat, self.downtime = store, now, at, downtime
        self._was_down, self._closed = True, False
        self._unshown = 0.0  # lost time that the tables have yet to show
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
        self._closed = True
        await self._scheduler.close()

    async def _work(self, _: str) -> float:
        await self.beat()
        return self.now() + INTERVAL

    def _lost(self, now: float) -> float:
        """Work out the time lost since the last beat."""
        gap = now - (self.last_beat or now)
        return gap if self._was_down or not self.online or self._has_jumped(now) else 0

    def _has_jumped(self, now: float) -> bool:
        """Whether the gap since the last beat means a sleep, or a jump of the clock."""
        return not 0 <= now - (self.last_beat or now) <= 2 * INTERVAL

    async def catch_up(self) -> None:
        """Account for any lost time. Call it before acting on a deadline."""
        if (self._was_down and self.online) or self._has_jumped(self.now()):
            await self.beat()

    async def beat(self) -> None:
        """Save the time lost so far. It goes on while cut off, since people on other shards still play."""
        async with self._lock:
            online, lost = self.online, self._lost(now := self.now())
            unshown = self._unshown + abs(lost)  # a table may have been shown between two jumps
            async with self._store.writing() as batch:
                batch.beat(now, lost)
                for owner in await self._store.jobs.owners_of(DAILY) if lost else ():
                    batch.set_timer(owner, DAILY, 0)  # it sets itself again by the real clock
                if unshown and (online or self._closed):
                    await self._revise_tables(batch, unshown)
                    unshown = 0
            self.last_beat, self.downtime = now, self.downtime + lost
            self._was_down, self._unshown = not online, unshown

    async def _revise_tables(self, batch: Batch, shift: float) -> None:
        for table_id, rests in (await self._store.jobs.tables_on_the_clock()).items():
            if rests:  # the shift may have put a deadline in someone's quiet hours
                batch.set_timer(Owner.table(table_id), CLOCK, 0)
            if shift >= WORTH_SHOWING:
                batch.enqueue(Owner.table(table_id), Show(slow=True))

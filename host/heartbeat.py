"""Measures the time for which the bot is down or cut off, so that it counts against nobody."""

import asyncio
from typing import TYPE_CHECKING

from host.lanes import Lanes
from host.records import Show
from host.store.batch import Batch

if TYPE_CHECKING:
    from host.tables import Host

INTERVAL = 30
WORTH_SHOWING = 10 * 60  # a shorter shift is not worth a new message on every table


class Heartbeat:
    def __init__(self, host: "Host", at: float | None, downtime: float) -> None:
        self._host, self._at, self.downtime = host, at, downtime
        self._was_down = True
        self._turn = asyncio.Lock()
        self.online = True
        self.lanes: Lanes[str] = Lanes(self._work, host.clock)

    async def _work(self, _: str) -> float:
        await self.beat()
        return self._host.clock() + INTERVAL

    async def catch_up(self) -> None:
        """Call before acting on any deadline."""
        if self._was_down or self._host.clock() - (self._at or 0) > 2 * INTERVAL:
            await self.beat()

    async def beat(self) -> None:
        if not self.online:
            self._was_down = True
            return
        async with self._turn:
            now, batch = self._host.clock(), Batch()
            gap = max(0, now - (self._at or now))
            # A long gap in a running process means that the machine slept.
            lost = gap if self._was_down or gap > 2 * INTERVAL else 0
            batch.beat(now, lost)
            for table_id in await self._host.store.tables_on_the_clock() if lost >= WORTH_SHOWING else ():
                batch.mail(table_id, Show(slow=True))
            await self._host.commit(batch)
            self._at, self._was_down, self.downtime = now, False, self.downtime + lost

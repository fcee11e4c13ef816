"""Packs games that are over, and fills in what an upgrade has left to do.

Each step is one small transaction, and what remains is read from the database, so a kill loses nothing.
"""

import asyncio
import logging

from host.community.ratings import RESULTS_AT_ONCE
from host.hours import HOUR
from host.jobs.scheduler import Scheduler, TimeSource
from host.store.history import packing
from host.store.history.ratings import rate_next
from host.store.store import Store
from host.store.tables import Damaged

PACKED_AFTER = HOUR  # by when most who want the game's log or replay have had it
TABLES_AT_ONCE = 100
PAUSE, INTERVAL = 0.05, HOUR  # between steps, and with nothing to do
log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, store: Store, now: TimeSource) -> None:
        self._store, self._now = store, now
        self._scheduler: Scheduler[str] = Scheduler(self._work, now)
        self._stepping = asyncio.Lock()

    def start(self) -> None:
        self._scheduler.wake("Housekeeping")

    async def close(self) -> None:
        await self._scheduler.close()

    async def _work(self, _: str) -> float:
        # While the old database is being copied, all that is written piles up in the write-ahead log.
        is_busy = not self._store.is_being_copied and await self.step(self._now() - PACKED_AFTER)
        return self._now() + (PAUSE if is_busy else INTERVAL)

    async def step(self, ended_before: float) -> bool:
        """Do the most pressing piece of work. False if there is none."""
        async with self._stepping:
            return await self._step(ended_before)

    async def _step(self, ended_before: float) -> bool:
        store = self._store
        if behind := await store.ratings.any_behind():
            async with store.writing() as batch:
                rate_next(batch, *behind, RESULTS_AT_ONCE)
        elif await store.tables.named_backlog():
            async with store.writing() as batch:
                batch.fill_in_named(TABLES_AT_ONCE)
        elif table_id := await store.packing.next(ended_before):
            await self._pack(table_id)
        else:
            return False
        return True

    async def _pack(self, table_id: int) -> None:
        """Pack a log. It needs no table's lock, since the rows of a game that is over never change."""
        async with self._store.writing() as batch:
            try:
                if rows := await self._store.packing.loose_rows(table_id):
                    packed = await asyncio.to_thread(packing.pack, rows)
                    packing.save_pack(batch, table_id, packed, rows[-1].number)
            except Damaged:
                log.error("Table %s has a damaged log, which is left unpacked", table_id)
            packing.mark_packed(batch, table_id)

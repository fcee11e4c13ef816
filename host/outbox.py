"""Messages owed to Discord. A letter is deleted only once it has arrived, or never can."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from host.lanes import Lanes
from host.records import AUTOMATIC, CHANNEL, TIDYING, Letter
from rules.facts import Refused

if TYPE_CHECKING:
    from host.tables import Host

# Given a table, a lane and letters that one message can answer, it drops those that it has answered.
Courier = Callable[[int, int, list[Letter]], Awaitable[None]]
FIRST_RETRY, LONGEST_RETRY, MOST_FAILURES = 10, 3600, 30
SLOW_GAP = 0.2
DESKS, DESK_TIME, DMS = 16, 2, 1
log = logging.getLogger(__name__)


class Undeliverable(Exception):
    """Trying again would fail in the same way."""


class Outbox:
    def __init__(self, host: "Host", courier: Courier) -> None:
        self._host, self._courier = host, courier
        self._held: dict[int, set[int]] = {}
        self.lanes = Lanes(self._deliver, host.clock)
        self._desks = {kind: asyncio.Semaphore(DESKS) for kind in (CHANNEL, TIDYING, DMS)}
        # Letters that nobody is waiting for go one lane at a time, and only between live ones.
        self._slow: dict[tuple[int, int], None] = {}
        self._admitted: set[tuple[int, int]] = set()
        self._live, self._gate_open = 0, False
        self._gate: Lanes[str] = Lanes(self._admit, host.clock)

    async def close(self) -> None:
        await self._gate.close()
        await self.lanes.close()

    async def _admit(self, _: str) -> float | None:
        if self._slow and not self._live:
            lane = next(iter(self._slow))
            del self._slow[lane]
            self._admitted.add(lane)
            self.lanes.wake(lane)
        self._gate_open = bool(self._slow)
        return self._host.clock() + SLOW_GAP if self._slow else None

    def release(self, table_id: int) -> None:
        """A table's computer players have finished."""
        for user_id in self._held.pop(table_id, ()):
            self.lanes.wake((table_id, user_id))

    async def _deliver(self, lane: tuple[int, int]) -> float | None:
        host, (table_id, user_id) = self._host, lane
        # Automatic moves in a row make one message. Noted before looking, or a release could be missed.
        self._held.setdefault(table_id, set()).add(user_id)
        timers = {} if user_id == TIDYING else await host.store.timers(table_id)
        if timers.get(AUTOMATIC, math.inf) <= host.clock():
            return None
        self._let_go(table_id, user_id)
        async with self._desk(self._desks[min(user_id, DMS)]):
            return await self._send(lane)

    @asynccontextmanager
    async def _desk(self, desks: asyncio.Semaphore) -> AsyncIterator[None]:
        """Under load, letters wait here undrawn, and merge. A slow request gives its desk up."""
        await desks.acquire()
        left = False

        def leave() -> None:
            nonlocal left
            if not left:
                left = True
                desks.release()

        alarm = asyncio.get_running_loop().call_later(DESK_TIME, leave)
        try:
            yield
        finally:
            alarm.cancel()
            leave()

    async def _send(self, lane: tuple[int, int]) -> float | None:
        host, (table_id, user_id), now = self._host, lane, self._host.clock()
        letters = await host.store.letters(table_id, user_id)
        if not letters:
            return None
        group = letters[:1] if user_id == TIDYING else letters
        if group[0].due > now:
            return group[0].due
        slow = all(getattr(letter.job, "slow", False) for letter in group)
        if slow and lane not in self._admitted:
            self._slow[lane] = None
            if not self._gate_open:
                self._gate_open = True
                self._gate.wake("gate", now + SLOW_GAP)
            return None
        self._admitted.discard(lane)
        self._slow.pop(lane, None)
        live = not slow and user_id != TIDYING
        self._live += live
        try:
            await self._courier(table_id, user_id, group)
            if len(letters) == 1:
                return None  # a new letter wakes the lane by itself
        except Refused:
            return None  # the table is set aside, and its letters with it
        except Exception as error:
            await self._fail(table_id, group, error)
        finally:
            self._live -= live
        return now

    def _let_go(self, table_id: int, user_id: int) -> None:
        held = self._held.get(table_id, set())
        held.discard(user_id)
        if not held:
            self._held.pop(table_id, None)

    async def _fail(self, table_id: int, group: list[Letter], error: Exception) -> None:
        first = group[0]
        first.failures += 1
        if isinstance(error, Undeliverable) or first.failures >= MOST_FAILURES:
            log.warning("Table %s: giving up on a message: %s", table_id, error)
            await self._host.write(lambda batch: batch.drop_letters(group))
            return
        log.warning("Table %s: a message failed, and will be tried again", table_id, exc_info=error)
        first.due = self._host.clock() + min(LONGEST_RETRY, FIRST_RETRY * 2 ** (first.failures - 1))
        await self._host.write(lambda batch: batch.save_letters([first]))

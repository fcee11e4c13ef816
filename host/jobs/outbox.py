"""Messages owed to Discord. An item is deleted only once it has arrived, or never can."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import cycle, takewhile

from host.jobs.scheduler import Scheduler, TimeSource
from host.records.jobs import (
    AUTOMATIC,
    MAIN,
    TIDYING,
    Job,
    OutboxItem,
    Owner,
    OwnerKind,
    Post,
    Queue,
    SendHand,
    Show,
    ShowHub,
    Shrink,
)
from host.store.batch import Batch
from host.store.store import Store
from rules.facts import Refused

FIRST_RETRY, LONGEST_RETRY, MOST_FAILURES = 10, 3600, 30
SLOW_GAP = 0.2
PINGS_IN_A_ROW = 9  # among slow messages, before one that pings nobody has its turn
SLOTS, SLOT_TIME, DMS = 32, 2, 1
log = logging.getLogger(__name__)


class Undeliverable(Exception):
    """Trying again would fail in the same way."""


def _retry_wait(failures: int) -> float:
    return float(min(LONGEST_RETRY, FIRST_RETRY * 2 ** (failures - 1)))


class Delivery:
    """Items of one queue that one message can answer. What the sender notes here is saved if it returns."""

    def __init__(self, store: Store, queue: Queue, items: list[OutboxItem]) -> None:
        self._store, self.queue, self.items, self.batch = store, queue, items, Batch()

    @property
    def job(self) -> Job:
        return self.items[0].job

    @property
    def wait_if_failed(self) -> float | None:
        """The seconds until the next try, should this one fail. None if it is the last."""
        failures = self.items[0].failures + 1
        return _retry_wait(failures) if failures < MOST_FAILURES else None

    async def mark_tried(self) -> None:
        """Save that the message may arrive. Call it just before sending."""
        for item in self.items:
            item.tried = True
        async with self._store.writing() as batch:
            batch.save_attempts(self.items)

    def keep_untried(self) -> None:
        """Leave in the queue the items that came after an attempt which turns out to have arrived."""
        self.items = [item for item in self.items if item.tried]
        self.batch.queues.add(self.queue)

    def show_again(self) -> None:
        self.batch.enqueue(self.queue.owner, Show())

    async def last_post(self) -> Post | None:
        return await self._store.tables.post(self.queue.owner.id)

    def posted(self, new: Post, old: Post | None) -> None:
        """Note a table's live message, and have the one before it shrunk."""
        self.batch.save_post(self.queue.owner.id, new)
        if old and old.message_id != new.message_id:
            rows = (old.first_row, old.last_row) if new.first_row > old.first_row else None
            self.batch.enqueue(self.queue.owner, Shrink(old.message_id, rows, old.channel_id), TIDYING)


Send = Callable[[Delivery], Awaitable[None]]


class Outbox:
    def __init__(self, store: Store, now: TimeSource) -> None:
        self._store, self._now = store, now
        self._send: Send | None = None
        self._scheduler = Scheduler(self._deliver, now)
        self._held: dict[Owner, set[Queue]] = {}  # until their table's computer players have finished
        self._slots = {kind: asyncio.Semaphore(SLOTS) for kind in (MAIN, TIDYING, DMS)}
        # Items that no move has caused go at a steady rate, however busy we are. Those that ping go first.
        self._slow: dict[bool, dict[Queue, None]] = {True: {}, False: {}}
        self._pings_next = cycle([True] * PINGS_IN_A_ROW + [False])
        self._admitted: set[Queue] = set()
        self._admitting = False
        self._admission: Scheduler[str] = Scheduler(self._admit, now)
        store.after_save.append(self._wake)

    async def start(self, send: Send) -> None:
        """Begin sending. Until now, items have only been stored."""
        self._send = send
        await self.wake_all()

    async def wake_all(self) -> None:
        for queue in await self._store.jobs.queues():
            self._scheduler.wake(queue)

    async def close(self) -> None:
        await self._admission.close()
        await self._scheduler.close()

    async def wait_for(self, queue: Queue, seconds: float) -> None:
        await self._scheduler.wait_for(queue, seconds)

    def release(self, owner: Owner) -> None:
        """Send what was waiting for a table's computer players."""
        for queue in self._held.pop(owner, ()):
            self._scheduler.wake(queue)

    def _wake(self, batch: Batch) -> None:
        for queue in sorted(batch.queues):
            self._scheduler.wake(queue)

    async def _admit(self, _: str) -> float | None:
        pings = next(self._pings_next)
        if line := self._slow[pings] or self._slow[not pings]:
            queue = next(iter(line))
            self._leave_line(queue)
            self._admitted.add(queue)
            self._scheduler.wake(queue)
        self._admitting = any(self._slow.values())
        return self._now() + SLOW_GAP if self._admitting else None

    def _leave_line(self, queue: Queue) -> None:
        for line in self._slow.values():
            line.pop(queue, None)

    async def _deliver(self, queue: Queue) -> float | None:
        owner = queue.owner
        if self._send is None:
            return None
        if owner.kind is OwnerKind.TABLE and await self._store.servers.has_removed_bot(owner.id):
            return None
        # Automatic moves in a row make one message. Noted before looking, or a release could be missed.
        self._held.setdefault(owner, set()).add(queue)
        timers = {} if queue.id == TIDYING else await self._store.jobs.timers(owner)
        if timers.get(AUTOMATIC, math.inf) <= self._now():
            return None
        self._let_go(queue)
        async with _slot(self._slots[min(queue.id, DMS)]):
            return await self._send_next(queue, self._send)

    def _let_go(self, queue: Queue) -> None:
        held = self._held.get(queue.owner, set())
        held.discard(queue)
        if not held:
            self._held.pop(queue.owner, None)

    async def _send_next(self, queue: Queue, send: Send) -> float | None:
        now, items = self._now(), await self._store.jobs.items(queue)
        if not items:
            return None
        kind = type(items[0].job)
        alike = list(takewhile(lambda item: isinstance(item.job, kind), items))
        group = alike if kind in (Show, SendHand, ShowHub) else items[:1]
        if now < group[0].due <= now + LONGEST_RETRY:  # any further off, and the clock has gone back
            return group[0].due
        if all(getattr(item.job, "slow", False) for item in items) and queue not in self._admitted:
            self._slow[any(item.pinged(queue) for item in items)][queue] = None
            if not self._admitting:
                self._admitting = True
                self._admission.wake("Outbox", now + SLOW_GAP)
            return None
        self._admitted.discard(queue)
        self._leave_line(queue)
        try:
            await send(delivery := Delivery(self._store, queue, group))
            delivery.batch.drop_items(delivery.items)
            await self._store.save(delivery.batch)
            if len(items) == 1:
                return None  # a new item wakes the queue by itself
        except Refused:
            return None  # the table is set aside, and its items with it
        except Exception as error:
            await self._fail(queue.owner, group, error)
        return now

    async def _fail(self, owner: Owner, group: list[OutboxItem], error: Exception) -> None:
        first = group[0]
        first.failures += 1
        async with self._store.writing() as batch:
            if isinstance(error, Undeliverable) or first.failures >= MOST_FAILURES:
                log.warning("%s: giving up on a message: %s", owner, error)
                batch.drop_items(group)
            else:
                log.warning("%s: a message failed, and will be tried again", owner, exc_info=error)
                first.due = self._now() + _retry_wait(first.failures)
                batch.save_attempts([first])


@asynccontextmanager
async def _slot(slots: asyncio.Semaphore) -> AsyncIterator[None]:
    """Hold one of a few slots, for a short time at most. Under load, items wait here undrawn, and merge."""
    await slots.acquire()
    released = False

    def release() -> None:
        nonlocal released
        if not released:
            released = True
            slots.release()

    timer = asyncio.get_running_loop().call_later(SLOT_TIME, release)
    try:
        yield
    finally:
        timer.cancel()
        release()

"""When a server's day opens and closes.

A day is stored once someone asks for it, or as the one before it closes if a streak may depend on it. So a
date with no stored day, such as one on which the bot never ran, breaks no streak.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, datetime, time, timedelta
from weakref import WeakValueDictionary

from host import access, refusals
from host.access import Person
from host.hours import DAY, HOUR, MINUTE, time_zone
from host.jobs.heartbeat import Heartbeat
from host.jobs.workers import Worker
from host.records import Server
from host.records.daily import Attempt, Day
from host.records.jobs import DAILY, AnnounceDay, Owner
from host.store import daily as stored
from host.store.batch import Batch
from host.store.store import Store
from players import judge
from rules.chance import SEED_BYTES
from rules.facts import Illegal
from rules.registry import CHALLENGES

SHORTEST = 12 * HOUR  # of a day that follows a change of hour or zone
LONGEST = 2 * DAY  # an end that is further off was set by a wrong clock
EXCUSING = 5 * MINUTE  # of downtime in one day
log = logging.getLogger(__name__)


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def day_at(server: Server, at: float) -> tuple[date, float]:
    """Find the date on which the day that holds a moment began, and when it ends, by the wall clock."""
    zone = time_zone(server.daily_zone)
    day = datetime.fromtimestamp(at, zone).date() - timedelta(1)
    while (end := datetime.combine(day + timedelta(1), time(server.daily_hour), zone).timestamp()) <= at:
        day += timedelta(1)
    return day, end


class Days:
    def __init__(self, store: Store, heartbeat: Heartbeat, worker: Worker) -> None:
        self._store, self._heartbeat, self._worker = store, heartbeat, worker
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def current(self, guild_id: int) -> AsyncIterator[Day | None]:
        """Lock a server's days, close one that is due, and yield the one that is open, if any."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            await self._heartbeat.catch_up()
            day, now = await self._store.daily.latest(guild_id), self._heartbeat.now()
            if day and not day.closed and (day.restored or not now < day.closes < now + LONGEST):
                day = await self._close(day)
            yield day if day and not day.closed else None

    async def today(self, guild_id: int) -> Day:
        """Get the open day, with its set-up drawn and solved. Whoever else asks meanwhile waits for that."""
        async with self.current(guild_id) as day:
            if day and day.setup:
                return day
            if not day:
                server, last = (
                    await self._store.servers.get(guild_id),
                    await self._store.daily.latest(guild_id),
                )
                day = self._after(last, guild_id, server)
            day.setup, solution, day.best = await self._worker.run(judge.prepare, day.game, day.seed)
            async with self._store.writing() as batch:
                _save_open(batch, day)
                stored.save_solution(batch, day, solution)
            return day

    async def mark(self, day: Day, attempts: list[Attempt]) -> None:
        """Give attempts their marks, unless the day has closed and its solution is gone."""
        if attempts and (solution := await self._store.daily.solution(day)):
            played = [attempt.choices for attempt in attempts]
            marked = await self._worker.run(judge.mark, day.game, day.setup, day.seed, solution, played)
            for attempt, marks in zip(attempts, marked, strict=True):
                attempt.marks = marks

    async def close_on_time(self, guild_id: int) -> None:
        async with self.current(guild_id) as day, self._store.writing() as batch:
            batch.set_timer(Owner.server(guild_id), DAILY, day.closes if day else None)

    async def set_turn(self, manager: Person, hour: int | None, zone: str | None) -> tuple[Server, float]:
        """Set when the day turns. Returns when today ends: a day that someone has begun keeps its end."""
        access.check_manages_server(manager)
        guild_id, daily = manager.guild_id, self._store.daily
        async with self.current(guild_id) as day, self._store.writing() as batch:
            server = await self._store.servers.get(guild_id)
            before = server.daily_hour, server.daily_zone
            server.daily_hour = server.daily_hour if hour is None else hour
            server.daily_zone = server.daily_zone if zone is None else zone
            try:
                day_at(server, self._heartbeat.now())
            except (ValueError, OverflowError):
                raise Illegal(refusals.BadSetting()) from None
            changed = before != (server.daily_hour, server.daily_zone)
            if changed:
                batch.update_server(guild_id, daily_hour=server.daily_hour, daily_zone=server.daily_zone)
            if not day:
                return server, self._span(await daily.latest(guild_id), server)[1]
            if changed and not await daily.attempts(guild_id, day.id):
                day.date, closes = self._span(await daily.latest(guild_id, before=day.id), server)
                day.closes, day.excused = closes, day.excused or closes < day.closes
                _save_open(batch, day)
            return server, day.closes

    async def take_up_restore(self) -> None:
        """Have a backup's open days closed before anyone plays: their seeds may have been published since."""
        if not await self._store.jobs.is_restore_pending():
            return
        async with self._store.writing() as batch:
            stored.drop_announcements(batch)  # they were sent long ago
            for day in await self._store.daily.open_days():
                day.restored, day.silent = True, day.closes <= self._heartbeat.now()
                stored.save_day(batch, day)
                batch.set_timer(Owner.server(day.guild_id), DAILY, 0)

    def _span(self, last: Day | None, server: Server) -> tuple[date, float]:
        """Work out the date and the end of the day that follows another."""
        now = self._heartbeat.now()
        follows = last and not last.restored and last.closes <= now
        return day_at(server, max(now, last.closes + SHORTEST) if last and follows else now)

    def _after(self, last: Day | None, guild_id: int, server: Server) -> Day:
        on, closes = self._span(last, server)
        game = list(CHALLENGES)[on.toordinal() % len(CHALLENGES)]
        day_id = max(int(self._heartbeat.now()), last.id + 1 if last else 1)
        return Day(guild_id, day_id, game, on, closes, self._heartbeat.downtime, new_seed())

    async def _close(self, day: Day) -> Day | None:
        """Close a day, owe its results to the hub and open the next, all in one transaction."""
        server, owner = await self._store.servers.get(day.guild_id), Owner.server(day.guild_id)
        attempts = await self._store.daily.attempts(day.guild_id, day.id)
        unmarked = [attempt for attempt in attempts if not attempt.marks]
        try:
            await self.mark(day, unmarked)
        except Exception:  # they are not ranked, so the day closes all the same
            log.exception("%s: the day's unfinished attempts could not be marked", owner)
        late = day.restored or abs(self._heartbeat.now() - day.closes) >= EXCUSING
        was_down = abs(self._heartbeat.downtime - day.downtime) >= EXCUSING
        day.closed, day.excused = True, day.excused or late or was_down or bool(server.removed_at)
        following = self._after(day, day.guild_id, server) if attempts or day.excused else None
        async with self._store.writing() as batch:
            stored.save_day(batch, day)
            for attempt in unmarked:
                stored.update_attempt(batch, day, attempt)
            if attempts and server.hub_id and not day.silent:
                batch.enqueue(owner, AnnounceDay(day.id))
            if following:
                following.excused = late or bool(server.removed_at)
                _save_open(batch, following)
        return following


def _save_open(batch: Batch, day: Day) -> None:
    stored.save_day(batch, day)
    batch.set_timer(Owner.server(day.guild_id), DAILY, day.closes)

"""The host: it puts the parts together, starts them and stops them."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from host.community import results
from host.community.daily.attempts import Attempts
from host.community.daily.days import Days
from host.community.daily.results import Results
from host.community.hub import ARCHIVE, REFRESH, Hub
from host.community.queue.events import REDEAL, QueueEvents
from host.community.queue.matcher import Matcher
from host.community.queue.searches import MATCH, Searches
from host.community.ratings import Ratings
from host.community.seasons import events as season_events
from host.community.seasons.changes import ADVANCE, SeasonManager
from host.community.seasons.members import Seasons
from host.community.seasons.organising import Organising
from host.community.seasons.runner import Runner
from host.community.servers import ERASE, Servers
from host.housekeeping import Housekeeping
from host.jobs.disk_cache import DiskCache
from host.jobs.heartbeat import Heartbeat
from host.jobs.outbox import Outbox, Send
from host.jobs.scheduler import Scheduler, TimeSource
from host.jobs.timers import Timers
from host.jobs.workers import CachingWorker, Worker
from host.people import erasure
from host.people.accounts import Accounts
from host.people.data_export import DataExport, DataSummary, data_export, data_summary
from host.people.following import FOLLOWERS, Following
from host.people.replies import Replies
from host.records.jobs import AUTOMATIC, CLOCK, DAILY, Owner, Queue
from host.rehearsals.for_real import ForReal
from host.rehearsals.rehearsals import Rehearsals
from host.store.store import Store
from host.tables import timers
from host.tables.channels import Channels
from host.tables.hints import Hints
from host.tables.history import History
from host.tables.lobbies import Lobbies
from host.tables.manager import TableManager
from host.tables.moves import Moves
from host.tables.overview import Overview
from host.tables.restores import Restores
from host.tables.seats import Seats
from host.tables.threads import Threads
from host.tables.votes import Votes

COMPUTERS_WAIT, POST_WAIT = 2, 1.5  # seconds


class Host:
    def __init__(self, store: Store, heartbeat: Heartbeat, last_id: int, worker: Worker) -> None:
        self.store, self.heartbeat, self.now = store, heartbeat, heartbeat.now
        self.worker, self.outbox = worker, Outbox(store, self.now)
        self.timers = Timers(store, heartbeat, self.outbox.release)
        self.tables = tables = TableManager(store, heartbeat, last_id)
        self.lobbies, self.moves, self.votes = Lobbies(tables), Moves(tables), Votes(tables)
        self.hints = Hints(self.worker)
        self.seats, self.channels, self.history = Seats(tables), Channels(tables), History(store)
        self.rehearsals = Rehearsals(tables, self.history, self.worker)
        self.for_real = ForReal(tables, self.rehearsals)
        self.accounts, self.servers = Accounts(tables), Servers(tables, self.outbox)
        self.replies = Replies(tables)
        self.ratings, self.restores = Ratings(store), Restores(tables)
        self.overview, self.following = Overview(tables), Following(tables)
        self.days = days = Days(store, heartbeat, self.worker)
        self.attempts, self.daily_results = Attempts(store, days), Results(store, days)
        self.hub = Hub(tables)
        self.threads, self.searches = Threads(tables, self.lobbies), Searches(tables)
        self.matcher = Matcher(tables, self.searches, self.threads, self.ratings)
        queue_events = QueueEvents(tables, self.searches, self.threads)
        tables.on_listing_change.append(queue_events.listing_changed)
        seasons = SeasonManager(store)
        self.seasons, self.organising = Seasons(tables, seasons), Organising(tables, seasons)
        self.season_runner = Runner(tables, seasons, self.threads, self.ratings)
        tables.on_game_end.append(season_events.record_places)
        tables.on_listing_change.append(season_events.listing_changed)
        self._sweeper: Scheduler[str] = Scheduler(lambda _: erasure.sweep(tables), self.now)
        self.housekeeping = Housekeeping(store, self.now)
        tables.on_game_end.append(partial(results.record, store))
        tables.on_listing_change.append(self.hub.note_change)
        self.timers.handlers |= {
            ADVANCE: self.season_runner.run,
            REFRESH: self.hub.refresh_on_time,
            ARCHIVE: self.hub.archive_on_time,
            AUTOMATIC: partial(timers.move_automatically, tables, self.worker),
            CLOCK: partial(timers.keep_time, tables),
            DAILY: days.close_on_time,
            FOLLOWERS: self.following.tell,
            MATCH: self.matcher.run,
            REDEAL: queue_events.redeal,
            ERASE: self.servers.erase,
        }

    @classmethod
    async def over(
        cls, store: Store, now: TimeSource, last_id: int = 0, cache: DiskCache | None = None
    ) -> Self:
        """Make a host for an open store. Nothing runs until `start`."""
        heartbeat = Heartbeat(store, now, *await store.jobs.heartbeat())
        worker = CachingWorker(cache) if cache else Worker()
        return cls(store, heartbeat, max(last_id, await store.tables.last_id()), worker)

    @classmethod
    async def open(cls, path: Path, now: TimeSource) -> Self:
        store = await Store.open(path)
        return await cls.over(store, now, await store.lock_file.last_table_id(), DiskCache.beside(path))

    async def start(self) -> None:
        """Take up whatever the last run left undone, once its deadlines have been shifted."""
        await self.restores.skip_lost_numbers()
        await self.heartbeat.start()
        await self.days.take_up_restore()
        await self.restores.take_up()
        await self.season_runner.take_up()
        await self.timers.start()
        self._sweeper.wake("Sweep")
        self.housekeeping.start()

    async def connected(self, guild_ids: Collection[int], send: Send) -> None:
        """Begin sending, now that the bot's servers are known: with a wrong token, nothing may be tried."""
        await self.servers.take_stock(guild_ids)
        await self.outbox.start(send)

    async def close(self) -> None:
        await self.heartbeat.close()
        await self._sweeper.close()
        await self.housekeeping.close()
        await self.timers.close()
        self.worker.close()
        with suppress(sqlite3.OperationalError):  # a full disk must not keep the bot from stopping
            await self.heartbeat.beat()
        await self.outbox.close()
        await self.store.close()

    async def wait_for_computers(self, table_id: int) -> None:
        """Wait a moment for a table's automatic moves, so that a panel can show them."""
        await self.timers.wait_for(Owner.table(table_id), COMPUTERS_WAIT)

    async def wait_for_post(self, table_id: int) -> int:
        """Wait a moment for a table's message, so that a panel can follow it. Gives its id, or 0."""
        await self.outbox.wait_for(Queue(Owner.table(table_id)), POST_WAIT)
        post = await self.store.tables.post(table_id)
        return post.message_id if post else 0

    async def wait_for_matches(self, guild_id: int) -> None:
        """Wait a moment for a server's round of matching, so that a panel can show its result."""
        await self.timers.wait_for(Owner.server(guild_id), COMPUTERS_WAIT)

    async def summary_of(self, user_id: int) -> DataSummary:
        return await data_summary(self.store, user_id)

    async def data_of(self, user_id: int) -> DataExport:
        return await data_export(self.store, user_id)

    async def erase(self, user_id: int) -> bool:
        """Erase a person. False if a last copy must wait for a sweep."""
        await self.seasons.forget(user_id)
        await self.searches.forget(user_id)
        return await erasure.erase_person(self.tables, user_id)

    async def commands_digest(self) -> str:
        """Read the digest of the slash commands that Discord was last given."""
        return await self.store.jobs.commands_digest()

    async def save_commands_digest(self, digest: str) -> None:
        async with self.store.writing() as batch:
            batch.save_commands_digest(digest)

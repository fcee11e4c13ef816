"""The database with its queries, grouped by subject."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiosqlite

from host import refusals
from host.store.batch import Batch
from host.store.community import ResultQueries, ServerQueries
from host.store.daily import DailyQueries
from host.store.database import Database
from host.store.history.packing import PackingQueries
from host.store.history.ratings import RatingQueries
from host.store.jobs import JobQueries
from host.store.log import LogQueries
from host.store.people import PeopleQueries
from host.store.rehearsals import RehearsalQueries
from host.store.searches import SearchQueries
from host.store.seasons import SeasonQueries
from host.store.tables import TableQueries
from rules.facts import Illegal


class Store(Database):
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        super().__init__(writer, reader)
        self.tables, self.log, self.jobs = TableQueries(self), LogQueries(self), JobQueries(self)
        self.daily = DailyQueries(self)
        self.people, self.servers = PeopleQueries(self), ServerQueries(self)
        self.results, self.searches = ResultQueries(self), SearchQueries(self)
        self.seasons, self.rehearsals = SeasonQueries(self), RehearsalQueries(self)
        self.ratings, self.packing = RatingQueries(self), PackingQueries(self)
        self.after_save: list[Callable[[Batch], None]] = []

    async def save(self, batch: Batch) -> None:
        """Commit a batch, and wake the timers and queues that it touches."""
        try:
            await self.commit(batch.statements)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise Illegal(refusals.ChannelTaken()) from None
            raise
        finally:
            # Also when cancelled: the transaction has run all the same.
            for listener in self.after_save:
                listener(batch)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Batch]:
        """Yield a batch, and save it unless the block raises."""
        yield (batch := Batch())
        await self.save(batch)

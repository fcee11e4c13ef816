"""A change to a season, with the messages and the timer that follow from it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from host import refusals
from host.community.seasons.report import Report
from host.records import Server
from host.records.jobs import SEASONS, Owner, ShowHub, ShowSeason, TellSeason
from host.records.seasons import Member, Season, SeasonNews, Stage
from host.store import seasons as stored
from host.store.batch import Batch
from host.store.store import Store
from rules.facts import Illegal

ADVANCE = "seasons"  # a server's timer


@dataclass
class SeasonChange:
    report: Report
    server: Server
    batch: Batch

    @property
    def season(self) -> Season:
        return self.report.season

    def save_member(self, member: Member) -> None:
        self.report.members[member.number] = member
        stored.save_member(self.batch, self.season.id, member)

    def drop_member(self, member: Member) -> None:
        del self.report.members[member.number]
        stored.drop_member(self.batch, self.season.id, member)

    def announce(self, news: SeasonNews, about: int = 0) -> None:
        job = TellSeason(self.season.id, news, about)
        self.batch.enqueue(Owner.server(self.season.guild_id), job, SEASONS)

    def revise(self) -> None:
        """Have the season's timer and its tables follow this change."""
        self.season.revision += 1
        self.batch.set_timer(Owner.server(self.season.guild_id), ADVANCE, 0)

    def check_stage(self, *stages: Stage) -> None:
        if self.season.stage not in stages:
            raise Illegal(refusals.WrongStage(self.season.stage))

    def finish(self) -> None:
        """Add the season's record to the batch, and bring its card and the hub up to date."""
        owner = Owner.server(self.season.guild_id)
        stored.save_season(self.batch, self.season)
        self.batch.enqueue(owner, ShowSeason(self.season.id), SEASONS)
        if self.server.hub_id:
            self.batch.enqueue(owner, ShowHub())


class SeasonManager:
    """Changes a server's seasons one at a time. A table's lock may be taken under this one, never over it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, guild_id: int) -> asyncio.Lock:
        return self._locks.setdefault(guild_id, asyncio.Lock())

    async def load(self, season_id: int) -> Report:
        if not (season := await self._store.seasons.get(season_id)):
            raise Illegal(refusals.NoSeason())
        return await Report.of(self._store, season)

    @asynccontextmanager
    async def change(self, guild_id: int, season_id: int) -> AsyncIterator[SeasonChange]:
        async with self.lock(guild_id), self._store.writing() as batch:
            report = await self.load(season_id)
            if report.season.guild_id != guild_id:
                raise Illegal(refusals.NoSeason())
            yield (change := SeasonChange(report, await self._store.servers.get(guild_id), batch))
            change.finish()

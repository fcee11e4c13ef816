"""Loads tables for whoever may see them, and changes each under its own lock in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from host import refusals
from host.access import Actor, Person, Right, actor_at
from host.jobs.heartbeat import Heartbeat
from host.records import LIVE, Status, Table
from host.records.jobs import AddToThread
from host.store.batch import Batch
from host.store.store import Store
from host.store.tables import Damaged, Stored, decoding
from host.tables.changes import flow, votes
from host.tables.changes.change import Change, LoadedTable
from host.tables.changes.pings import Pings
from host.tables.listing import Listing
from rules.facts import Illegal, Refused
from rules.registry import GAMES
from rules.saving import codec

MOST_ON_A_SERVER, MOST_FOR_A_PERSON = 1000, 100  # lobbies and running tables
log = logging.getLogger(__name__)


class TableManager:
    def __init__(self, store: Store, heartbeat: Heartbeat, last_id: int) -> None:
        self.store, self.heartbeat, self.last_id = store, heartbeat, last_id
        self.pings = Pings()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Each is called inside the transaction that ends a game, and may add to its batch.
        self.on_game_end: list[Callable[[Change], Awaitable[None]]] = []
        # The same for a change of a table's `Listing`. Each also gets the one before, or None if it is new.
        self.on_listing_change: list[Callable[[Change, Listing | None], Awaitable[None]]] = []

    async def load(self, table_id: int) -> LoadedTable:
        """Load a table for the host itself, or for its public message."""
        if not (found := await self.store.tables.with_snapshots([table_id])):
            raise Illegal(refusals.NoTable())
        return self._decoded(table_id, found[table_id])

    def _decoded(self, table_id: int, stored: Stored) -> LoadedTable:
        try:
            table, saved, chance = stored.decoded()
            if (game := GAMES.get(table.game)) is None:
                raise Damaged
            with decoding():
                state = None if saved is None else codec(game).state.decode(saved)
        except Damaged:
            log.error("Table %s cannot be decoded, and is set aside", table_id)
            raise Illegal(refusals.TableDamaged(str(table_id))) from None
        return LoadedTable(table, game, state, chance, self.heartbeat.downtime)

    async def load_all(self, table_ids: Iterable[int]) -> list[LoadedTable]:
        """Load those that can be loaded."""
        found, stored = [], await self.store.tables.with_snapshots(wanted := list(table_ids))
        for table_id in filter(stored.__contains__, wanted):
            with suppress(Refused):
                found.append(self._decoded(table_id, stored[table_id]))
        return found

    async def load_for_player(self, table_id: int, user_id: int) -> LoadedTable | None:
        """Load a table for a DM to one of its players. None if they no longer have a seat."""
        loaded = await self.load(table_id)
        server = await self.store.servers.get(loaded.table.guild_id)
        loaded.actor = actor_at(loaded.table, server, Person(user_id, "", ""))
        return loaded if loaded.actor.may(Right.OWN_SEAT) else None

    async def authorise(self, table: Table, person: Person, right: Right) -> Actor:
        actor = actor_at(table, await self.store.servers.get(table.guild_id), person)
        actor.require(right)
        return actor

    async def read(self, table_id: int, person: Person, right: Right = Right.SEE) -> LoadedTable:
        """Load a table for someone who has a right there."""
        loaded = await self.load(table_id)
        loaded.actor = await self.authorise(loaded.table, person, right)
        return loaded

    async def read_all(
        self, table_ids: Iterable[int], person: Person, right: Right = Right.SEE
    ) -> list[LoadedTable]:
        """Load those where someone has a right."""
        found = await self.load_all(table_ids)
        servers = {id: await self.store.servers.get(id) for id in {loaded.table.guild_id for loaded in found}}
        for loaded in found:
            loaded.actor = actor_at(loaded.table, servers[loaded.table.guild_id], person)
        return [loaded for loaded in found if loaded.asker.may(right)]

    async def of_person(self, person: Person, *statuses: Status) -> list[LoadedTable]:
        """Load the tables where someone has a seat, newest first."""
        return await self.read_all(await self.store.tables.of_user(person.id, *statuses), person)

    async def live_in(self, channel_id: int) -> int | None:
        return await self.store.tables.live_in(channel_id)

    async def meant_by(self, person: Person, game_id: str | None = None, over: int = 0) -> list[int]:
        """List the tables that a command can mean: in a server the channel's, in a DM the person's.

        With `over`, it means games that are over, and looks through that many.
        """
        statuses = (Status.FINISHED, Status.ENDED) if over else (Status.RUNNING,)
        if person.guild_id:
            found = await self.store.tables.in_channel(person.channel_id, over or 1)
        else:
            found = await self.store.tables.of_user(person.id, *statuses, most=over or -1)
        if not (game_id or over):
            return found
        loaded = await self.load_all(found)
        fitting = [each.table for each in loaded if game_id in (None, each.game.id)]
        if person.guild_id and loaded and not fitting:
            raise Illegal(refusals.OtherGame(loaded[0].game.command))
        ids = [table.id for table in fitting if not over or (table.status in statuses and table.rows)]
        return (ids or found)[:1] if person.guild_id else ids

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Change]:
        """Change a table as the host. It is committed on leaving the block, or dropped if that raises."""
        await self.heartbeat.catch_up()
        async with self.lock(table_id), self._changing(await self.load(table_id), Batch()) as change:
            yield change

    @asynccontextmanager
    async def change_as(self, table_id: int, person: Person, right: Right) -> AsyncIterator[Change]:
        """Change a table for someone who has a right there."""
        async with self.change(table_id) as change:
            change.actor = actor_at(change.table, change.server, person)
            change.actor.require(right)
            yield change

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[Change]:
        """Number a new table and make its first change. It does not exist until that is committed."""
        await self.heartbeat.catch_up()
        await self.check_room(table.guild_id)
        table.id = self.last_id = self.last_id + 1
        batch, loaded = Batch(), LoadedTable(table, GAMES[table.game], downtime=self.heartbeat.downtime)
        batch.save_table(table)
        async with self._changing(loaded, batch, is_new=True) as change:
            yield change
        await self.store.lock_file.note_table_id(table.id)

    def lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def _changing(
        self, loaded: LoadedTable, batch: Batch, is_new: bool = False
    ) -> AsyncIterator[Change]:
        table, store = loaded.table, self.store
        owners, was_live, channel_id = table.owners, table.status in LIVE, table.channel_id
        listing = None if is_new else Listing.of(table)
        change = Change(table, loaded.game, loaded.state, loaded.chance, self.heartbeat.downtime, batch=batch)
        change.now, change.users = self.heartbeat.now(), await store.people.several(owners.values())
        change.pings, change.server = self.pings, await store.servers.get(table.guild_id)
        yield change
        await votes.recount(store, change)
        for user_id in (seated := set(table.owners.values()) - set(() if is_new else owners.values())):
            await self.check_room(user_id=user_id)
            change.users[user_id] = await store.people.get(user_id)
        if was_live and table.rows and table.status not in LIVE:
            for listener in self.on_game_end:
                await listener(change)
        for watcher in self.on_listing_change if listing != Listing.of(table) else ():
            await watcher(change, listing)
        flow.settle(change)
        for user_id in table.owners.values() if table.guild_id and table.channel_id > 0 else ():
            if user_id in seated or table.channel_id != channel_id:
                change.enqueue(AddToThread(), user_id)
        batch.save_table(table)
        if is_new or table.owners != owners:
            batch.save_seats(table)
        await store.save(batch)

    async def check_room(self, guild_id: int = 0, user_id: int = 0) -> None:
        """Refuse one more table on a server, or for a person, that has the most."""
        there, theirs = await self.store.tables.count_live(guild_id or -1, user_id)
        if there >= MOST_ON_A_SERVER:
            raise Illegal(refusals.ServerFull(MOST_ON_A_SERVER))
        if theirs >= MOST_FOR_A_PERSON:
            raise Illegal(refusals.TooManyTables(MOST_FOR_A_PERSON))

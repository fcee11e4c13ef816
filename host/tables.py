"""The host: it loads tables, and changes each under its own lock in one transaction."""

import asyncio
import logging
import secrets
import sqlite3
import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from msgspec import DecodeError, Raw, json

from host import lobby, playing, refusals, timers
from host.lanes import Clock, Lanes
from host.outbox import Courier, Outbox
from host.records import LIVE, Person, Player, Show, Status, Table
from host.sitting import Change, Sitting
from host.store.batch import Batch
from host.store.queries import Store
from rules.facts import Illegal, Refused
from rules.registry import GAMES
from rules.saving import codec

log = logging.getLogger(__name__)


class Host:
    outbox: Outbox

    def __init__(self, store: Store, clock: Clock, last_id: int) -> None:
        self.store, self.clock, self._last_id = store, clock, last_id
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers = Lanes(self._run_timers, clock)

    @classmethod
    async def open(cls, path: Path, clock: Clock) -> "Host":
        store = await Store.open(path)
        return cls(store, clock, await store.last_table_id())

    async def start(self, courier: Courier) -> None:
        """Take up whatever the last run left undone."""
        self.outbox = Outbox(self, courier)
        for table_id, due in await self.store.first_timers():
            self._timers.wake(table_id, due)
        for lane in await self.store.outbox_lanes():
            self.outbox.lanes.wake(lane)

    async def close(self) -> None:
        await self._timers.close()
        await self.outbox.lanes.close()
        await self.store.close()

    async def load(self, table_id: int) -> Sitting:
        try:
            table = await self.store.table(table_id)
            if table is None:
                raise Illegal(refusals.NoTable())
            game = GAMES[table.game]
            if not table.rows:
                return Sitting(table, game)
            state, chance = await self.store.snapshot(table)
            return Sitting(table, game, codec(game).state.decode(state), chance)
        except (DecodeError, zlib.error, KeyError, ValueError, TypeError) as error:
            # The error's own text could quote a secret.
            log.error("Table %s cannot be loaded (%s) and is set aside", table_id, type(error).__name__)
            raise Illegal(refusals.TableDamaged(str(table_id))) from None

    async def load_all(self, table_ids: list[int]) -> list[Sitting]:
        """Those that can be loaded."""
        sittings = []
        for table_id in table_ids:
            try:
                sittings.append(await self.load(table_id))
            except Refused:
                continue
        return sittings

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Change]:
        """Committed on leaving the block; dropped whole if the block raises."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            sitting = await self.load(table_id)
            change = Change(sitting.table, sitting.game, sitting.state, sitting.chance, self.clock())
            people = change.table.people
            yield change
            change.batch.save_table(change.table)
            if change.table.people != people:
                change.batch.save_seats(change.table)
            try:
                await self.commit(change.batch)
            finally:
                self._timers.wake(table_id)

    async def commit(self, batch: Batch) -> None:
        try:
            await self.store.commit(batch.statements)
        finally:
            # Also when cancelled: the transaction has run all the same.
            for lane in sorted(batch.lanes):
                self.outbox.lanes.wake(lane)

    async def write(self, fill: Callable[[Batch], None]) -> None:
        fill(batch := Batch())
        await self.commit(batch)

    async def open_table(
        self, game_id: str, guild_id: int, channel_id: int, language: str, by: Person
    ) -> int:
        self._last_id += 1
        options = Raw(json.encode(GAMES[game_id].options_form.kind()))
        players = [Player(by.id, by.name, by.username)]
        table = Table(
            self._last_id, guild_id, channel_id, game_id, language, by.id, by.name, options, players
        )
        batch = Batch()
        batch.save_table(table)
        batch.save_seats(table)
        batch.mail(table.id, Show(fresh=True))
        try:
            await self.commit(batch)
        except sqlite3.IntegrityError:
            raise Illegal(refusals.ChannelTaken()) from None
        return table.id

    async def end(self, table_id: int, person: Person) -> None:
        """Works even on a table that cannot load, whose data stays as it is."""
        try:
            async with self.change(table_id) as change:
                (lobby.cancel if change.table.status is Status.LOBBY else playing.end)(change, person)
        except Refused as refused:
            if not isinstance(refused.refusal, refusals.TableDamaged):
                raise
            if not person.moderator and table_id not in await self.store.tables_of(person.id, *LIVE):
                raise Illegal(refusals.NotSeated()) from None
            batch = Batch()
            batch.set_status(table_id, Status.ENDED)
            batch.drop_timers(table_id)
            await self.commit(batch)

    async def repost(self, table_id: int) -> None:
        await self.write(lambda batch: batch.mail(table_id, Show(fresh=True)))

    async def keep_text(self, table_id: int, person: Person, text: str) -> int:
        """The id by which a game will know someone's free text. Random, so that it counts nothing."""
        text_id = 1 + secrets.randbelow(10**9 - 1) if text else 0
        if text:
            await self.write(lambda batch: batch.add_text(table_id, text_id, person.id, text))
        return text_id

    async def settled(self, table_id: int) -> None:
        """Wait a moment for the computer players, so that a panel shows their replies."""
        await self._timers.settled(table_id, patience=2)

    async def _run_timers(self, table_id: int) -> float | None:
        first = next(iter(await self.store.timers(table_id)), None)
        if first and first.due <= self.clock():
            await timers.fire(self, table_id, first)
        else:
            self.outbox.release(table_id)
        return first.due if first else None

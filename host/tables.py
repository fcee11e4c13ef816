"""The host: it loads tables, and changes each under its own lock in one transaction."""

import asyncio
import logging
import secrets
import sqlite3
import zlib
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from msgspec import DecodeError, Raw, json

from host import absence, clocks, erasure, flow, heartbeat, lobby, motions, refusals, results, timers
from host.heartbeat import Heartbeat
from host.hours import DAY, MINUTE
from host.lanes import Clock, Lanes
from host.outbox import Courier, Outbox
from host.records import AUTOMATIC, CLOCK, LIVE, Pace, Person, Player, Proposal, Show, Status, Table, Why
from host.sitting import Change, Sitting
from host.store.batch import Batch
from host.store.queries import Store
from host.workers import Workers
from rules.facts import Illegal, Refused
from rules.registry import GAMES
from rules.saving import codec

LOBBY_LIFE, RETRY = 7 * DAY, 10 * MINUTE
MOST_ON_A_SERVER, MOST_FOR_A_PERSON = 1000, 100  # lobbies and running tables
log = logging.getLogger(__name__)


class Host:
    outbox: Outbox

    heartbeat: Heartbeat

    def __init__(self, store: Store, clock: Clock, last_id: int) -> None:
        self.store, self.clock, self._last_id = store, clock, last_id
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers = Lanes(self._run_timers, clock)
        self.thinkers = Workers(2)
        self.sweeper: Lanes[str] = Lanes(lambda _: erasure.sweep(self), clock)

    @classmethod
    async def open(cls, path: Path, clock: Clock) -> "Host":
        store = await Store.open(path)
        return cls(store, clock, await store.last_table_id())

    async def start(self, courier: Courier) -> None:
        """Take up whatever the last run left undone, once its deadlines have been shifted."""
        self.outbox = Outbox(self, courier)
        self.heartbeat = Heartbeat(self, *await self.store.heartbeat())
        await self.heartbeat.beat()
        self.heartbeat.lanes.wake("beat", self.clock() + heartbeat.INTERVAL)
        for table_id, due in await self.store.first_timers():
            self._timers.wake(table_id, due)
        for lane in await self.store.outbox_lanes():
            self.outbox.lanes.wake(lane)

    async def close(self) -> None:
        await self.heartbeat.lanes.close()
        await self.sweeper.close()
        await self._timers.close()
        self.thinkers.close()
        with suppress(sqlite3.OperationalError):  # a full disk must not keep the bot from stopping
            await self.heartbeat.beat()
        await self.outbox.close()
        await self.store.close()

    async def load(self, table_id: int) -> Sitting:
        try:
            found = await self.store.table_and_snapshot(table_id)
            if found is None:
                raise Illegal(refusals.NoTable())
            table, state, chance = found
            game = GAMES[table.game]
            # A paused table's time stands still already.
            table.shift += 0 if table.pause else self.heartbeat.downtime - table.downtime
            table.downtime = self.heartbeat.downtime
            return Sitting(table, game, None if state is None else codec(game).state.decode(state), chance)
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
        await self.heartbeat.catch_up()
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            sitting = await self.load(table_id)
            async with self._changing(sitting, Batch()) as change:
                yield change

    @asynccontextmanager
    async def opening(
        self, game_id: str, guild_id: int, channel_id: int, language: str, by: Person
    ) -> AsyncIterator[Change]:
        """The first change to a new lobby, which does not exist until that is committed."""
        await self.check_room(guild_id, by.id)
        self._last_id += 1
        game, players = GAMES[game_id], [Player(by.id, by.name, by.username)]
        options = Raw(json.encode(game.options_form.kind()))
        table = Table(
            self._last_id, guild_id, channel_id, game_id, language, by.id, by.name, options, players
        )
        table.expires, table.downtime = self.clock() + LOBBY_LIFE, self.heartbeat.downtime
        batch = Batch()
        batch.save_table(table)
        batch.save_seats(table)
        async with self._changing(Sitting(table, game), batch) as change:
            yield change

    @asynccontextmanager
    async def _changing(self, sitting: Sitting, batch: Batch) -> AsyncIterator[Change]:
        table, owners, running = sitting.table, sitting.table.owners, sitting.table.status is Status.RUNNING
        users = await self.store.users(owners.values())
        change = Change(table, sitting.game, sitting.state, sitting.chance, [], self.clock(), users, batch)
        yield change
        for user_id in set(table.owners.values()) - set(owners.values()):
            await self.check_room(0, user_id)
        await motions.recount(self.store, change)
        if running and table.status is not Status.RUNNING:
            await results.record(self.store, change)
        flow.settle(change)
        batch.save_table(table)
        if table.owners != owners:
            batch.save_seats(table)
        try:
            await self.commit(batch)
        finally:
            self._timers.wake(table.id)

    async def check_room(self, guild_id: int, user_id: int) -> None:
        there, theirs = await self.store.count_live(guild_id or -1, user_id)
        if there >= MOST_ON_A_SERVER:
            raise Illegal(refusals.ServerFull(MOST_ON_A_SERVER))
        if theirs >= MOST_FOR_A_PERSON:
            raise Illegal(refusals.TooManyTables(MOST_FOR_A_PERSON))

    async def commit(self, batch: Batch) -> None:
        try:
            await self.store.commit(batch.statements)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise Illegal(refusals.ChannelTaken()) from None
            raise
        finally:
            # Also when cancelled: the transaction has run all the same.
            for lane in sorted(batch.lanes):
                self.outbox.lanes.wake(lane)

    async def write(self, fill: Callable[[Batch], None]) -> None:
        fill(batch := Batch())
        await self.commit(batch)

    async def open_table(
        self, game_id: str, guild_id: int, channel_id: int, language: str, by: Person, pace: Pace = Pace.DAILY
    ) -> int:
        server = await self.store.server(guild_id)
        async with self.opening(game_id, guild_id, channel_id, language, by) as change:
            change.table.pace = pace
            lobby.call_for_players(change, server)
        return change.table.id

    async def propose(self, table_id: int, person: Person, proposal: Proposal, target: int = 0) -> bool:
        """True if it was carried out at once."""
        async with self.change(table_id) as change:
            return await motions.propose(self.store, change, person, proposal, target)

    async def lose(self, table_id: int) -> None:
        """The table's channel is gone, or closed to the bot."""
        async with self.change(table_id) as change:
            table = change.table
            if table.status is Status.LOBBY:
                table.status = Status.ENDED
            elif table.status is Status.RUNNING and not (table.pause and table.pause.why is Why.UNREACHABLE):
                absence.pause(change, Why.UNREACHABLE)

    async def update_user(self, user_id: int, **values: Any) -> None:
        """New quiet hours or a holiday apply to the turns in progress too."""
        await self.write(lambda batch: batch.update_user(user_id, **values))
        for sitting in await self.load_all(await self.store.tables_of(user_id, Status.RUNNING)):
            async with self.change(sitting.table.id) as change:
                if (seat := change.table.seat_of(user_id)) is not None:
                    clocks.revise(change, seat)

    async def end(self, table_id: int, person: Person) -> bool:
        """True if it has ended. Works even on a table that cannot load, whose data stays as it is."""
        try:
            async with self.change(table_id) as change:
                if change.table.status is not Status.LOBBY:
                    return await motions.propose(self.store, change, person, Proposal.END)
                lobby.cancel(change, person)
        except Refused as refused:
            if not isinstance(refused.refusal, refusals.TableDamaged):
                raise
            if not person.moderator and table_id not in await self.store.tables_of(person.id, *LIVE):
                raise Illegal(refusals.NotSeated()) from None
            batch = Batch()
            batch.set_status(table_id, Status.ENDED)
            batch.set_timers(table_id, {})
            await self.commit(batch)
        return True

    async def repost(self, table_id: int) -> None:
        await self.write(lambda batch: batch.mail(table_id, Show(fresh=True)))

    async def keep_text(self, table_id: int, person: Person, text: str) -> int:
        """The id by which a game will know someone's free text. Random, so that it counts nothing."""
        text_id = 1 + secrets.randbelow(10**9 - 1) if text else 0
        if text:
            async with self.change(table_id) as change:
                change.table.has_texts = True
                change.batch.add_text(table_id, text_id, person.id, text)
        return text_id

    async def settled(self, table_id: int) -> None:
        """Wait a moment for the computer players, so that a panel shows their replies."""
        await self._timers.settled(table_id, patience=2)

    async def _run_timers(self, table_id: int) -> float | None:
        await self.heartbeat.catch_up()
        due, now = await self.store.timers(table_id), self.clock()
        automatic = due.get(AUTOMATIC, now + 1) <= now
        if not automatic:
            self.outbox.release(table_id)
            if due.get(CLOCK, now + 1) > now:
                return min(due.values(), default=None)
            if not self.heartbeat.online:
                return now + heartbeat.INTERVAL
        try:
            await (timers.move_automatically if automatic else timers.keep_time)(self, table_id)
        except Exception:
            log.exception("Table %s: a timer failed, and will be tried again", table_id)
            await self.write(lambda batch: batch.set_timers(table_id, dict.fromkeys(due, now + RETRY)))
        return now

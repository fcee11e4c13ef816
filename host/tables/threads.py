"""Tables that the host opens by itself, each in a thread of its own.

Such a table is stored first, as a lobby whose channel is minus its number. Its thread is an item of
its outbox, so a crash can neither lose the table nor double the thread.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from host.hours import HOUR
from host.records import Player, Server, Status, Table
from host.records.jobs import OpenThread, Owner, WarnModerators
from host.records.table import Origin
from host.tables.changes import lobby
from host.tables.changes.change import Change
from host.tables.lobbies import Lobbies, NewTable
from host.tables.manager import TableManager
from rules.forms import values_of
from rules.registry import GAMES
from rules.saving import codec

AFTER_REFUSAL = 6 * HOUR  # before the host tries another thread on that server


class Threads:
    def __init__(self, tables: TableManager, lobbies: Lobbies) -> None:
        self._tables, self._lobbies = tables, lobbies

    def is_refused(self, server: Server) -> bool:
        return abs(self._tables.heartbeat.now() - server.thread_refused_at) < AFTER_REFUSAL

    @asynccontextmanager
    async def opening(self, new: NewTable, players: Sequence[Player]) -> AsyncIterator[Change]:
        """Open a table that starts as soon as it has a thread under `new.channel_id`."""
        options = {**GAMES[new.game].house_options, **new.options}
        async with self._lobbies.opening(
            replace(new, channel_id=0, options=options), players, None
        ) as change:
            table = change.table
            table.channel_id, table.origin = -table.id, Origin(new.channel_id)
            table.lobby.size, table.lobby.starts_itself = len(players), True
            change.enqueue(OpenThread())
            yield change

    @asynccontextmanager
    async def reopening(self, old: Table, players: Sequence[Player], wait: float) -> AsyncIterator[Change]:
        """Open a lobby like an ended table's, in its thread. It starts once as large, or after `wait`."""
        assert old.origin
        options = values_of(codec(GAMES[old.game]).options.decode(old.options))
        taken = await self._tables.live_in(old.channel_id) is not None
        new = NewTable(
            old.game, old.guild_id, 0 if taken else old.channel_id, old.language, old.pace, options
        )
        async with self._lobbies.opening(new, players, None) as change:
            table = change.table
            table.origin, table.lobby.expires = Origin(old.origin.parent_id), change.table_time + wait
            table.lobby.size, table.lobby.starts_itself = len(old.players), True
            if taken:
                table.channel_id = -table.id
                change.enqueue(OpenThread())
            else:
                change.show(fresh=True)
            yield change

    async def made(self, table_id: int, thread_id: int) -> None:
        """Give a table its thread, and start it if its players are all still there."""
        async with self._tables.change(table_id) as change:
            table = change.table
            if table.channel_id > 0:
                return
            table.channel_id = thread_id
            if table.status is Status.LOBBY and len(table.players) >= (table.lobby.size or 0):
                lobby.start(change)
            else:
                change.show(fresh=True)

    async def abandon(self, table_id: int) -> None:
        """Drop the messages of a table that closed before it had a thread."""
        async with self._tables.store.writing() as batch:
            batch.drop_jobs(Owner.table(table_id))

    async def refused(self, table_id: int, code: int) -> None:
        """Close a table that can have no thread, and tell the moderators."""
        async with self._tables.change(table_id) as change:
            table = change.table
            assert table.origin
            table.status = Status.ENDED
            change.batch.drop_jobs(Owner.table(table_id))
            change.batch.update_server(table.guild_id, thread_refused_at=change.now)
            if not self.is_refused(change.server):
                job = WarnModerators(table_id, table.origin.parent_id, code, no_thread=True)
                change.batch.enqueue(Owner.server(table.guild_id), job)

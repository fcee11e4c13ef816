"""A table's place in Discord: losing its channel or its message, and moving to another channel."""

from contextlib import suppress

from host import access, refusals
from host.access import Person, Right
from host.hours import DAY, HOUR
from host.records import PauseReason, Status, notices
from host.records.jobs import Owner, Show, WarnModerators
from host.tables.changes import absence, clocks, votes
from host.tables.changes.change import LoadedTable
from host.tables.manager import TableManager
from rules.facts import Ambiguous, Illegal, Refused

PAUSED_THREAD_LIFE = 30 * DAY


class Channels:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def repost(self, table_id: int) -> None:
        async with self._store.writing() as batch:
            batch.enqueue(Owner.table(table_id), Show(fresh=True))

    async def message_deleted(self, message_id: int) -> None:
        if table_id := await self._store.tables.live_posted_as(message_id):
            await self.repost(table_id)

    async def thread_archived(self, channel_id: int) -> None:
        """Reopen a running table's thread with a new message, unless it has been paused for long."""
        table_id = await self._tables.live_in(channel_id)
        for loaded in await self._tables.load_all([table_id] if table_id else []):
            table, long_ago = loaded.table, self._tables.heartbeat.uptime - PAUSED_THREAD_LIFE
            if table.status is Status.RUNNING and not (table.pause and table.clock.paused_at < long_ago):
                await self.repost(table.id)

    async def channel_lost(self, channel_id: int) -> None:
        """Pause the table of a channel that someone has deleted or locked on purpose."""
        if table_id := await self._tables.live_in(channel_id):
            with suppress(Refused):
                await self.lose(table_id)

    async def thread_opened(self, channel_id: int) -> None:
        """Resume the table of a thread that has been unlocked."""
        if table_id := await self._tables.live_in(channel_id):
            with suppress(Refused):
                async with self._tables.change(table_id) as change:
                    if change.table.pause is PauseReason.UNREACHABLE and change.table.people:
                        absence.resume(change)

    async def lose(self, table_id: int, code: int | None = None) -> None:
        """Pause a table that cannot be shown, or end a lobby, and tell its players by DM.

        With the code of a refusal that can be mended, the server's moderators are told too.
        """
        async with self._tables.change(table_id) as change:
            table = change.table
            if PauseReason.UNREACHABLE in table.clock.pauses:
                return
            if table.status is Status.RUNNING:
                absence.pause(change, PauseReason.UNREACHABLE)
            elif table.status is Status.LOBBY:
                table.status = Status.ENDED
                for user_id in absence.reachable_by_dm(change):
                    change.send_notice(user_id, notices.LobbyRefused(f"<#{table.channel_id}>"))
            elif table.rows and code is not None:  # its result was never shown
                absence.alert_by_dm(change)
            if code is not None and table.guild_id and abs(change.now - change.server.warned_at) >= HOUR:
                change.batch.update_server(table.guild_id, warned_at=change.now)
                change.batch.enqueue(
                    Owner.server(table.guild_id), WarnModerators(table_id, table.channel_id, code)
                )

    async def delayed(self, table_id: int, seconds: float) -> None:
        """Keep a table's clocks from running while its message waits to be tried again."""
        async with self._tables.change(table_id) as change:
            if not change.table.pause:
                clocks.give_back(change, seconds)

    async def lost_tables(self, person: Person) -> list[LoadedTable]:
        """Load the tables that have lost their channel, and that someone could move."""
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        found = await self._store.tables.paused_for(person.guild_id, PauseReason.UNREACHABLE)
        return await self._tables.read_all([table.id for table in found], person, Right.GOVERN)

    async def move_here(self, person: Person, table_id: int | None) -> None:
        """Move a table to the asker's channel: as a player if it has lost its own, or as a moderator."""
        access.check_may_host(await self._store.servers.get(person.guild_id), person)
        if table_id is None:
            if len(found := await self.lost_tables(person)) != 1:
                raise Ambiguous(refusals.WhichTableToMove(len(found)))
            table_id = found[0].table.id
        async with self._tables.change(table_id) as change:
            table, lost = change.table, change.table.pause is PauseReason.UNREACHABLE
            actor = change.actor = access.actor_at(table, change.server, person)
            if person.guild_id != table.guild_id or not actor.may(Right.GOVERN):
                raise Illegal(refusals.NotYoursToMove())
            change.check_running()
            change.check_not_held()
            if not (actor.moderator or lost):
                raise Illegal(refusals.NotYoursToMove())
            if not lost:
                votes.note_moderation(change)  # the others may not see the new channel
            table.channel_id = person.channel_id
            change.announce(notices.Moved())
            change.show(fresh=True)
            if lost and table.people:
                absence.resume(change)
            elif lost:
                absence.pause(change, PauseReason.IDLE)

"""A server's hub: which channel it is, what it may list, and when its message and threads need attention."""

from contextlib import suppress

from host import access
from host.access import Person
from host.community.servers import with_hub
from host.hours import DAY
from host.records import LIVE, PauseReason, Server, Status, Table
from host.records.jobs import AnnounceResult, AnnounceSeat, ArchiveThread, Owner, ShowHub
from host.store.tables import Damaged
from host.tables.changes.change import Change
from host.tables.listing import Listing
from host.tables.manager import TableManager
from rules.facts import Seat
from rules.registry import GAMES

REFRESH = "hub"  # a server's timer
ARCHIVE = "archive"  # a table's
THREAD_LIFE = DAY
MOST_REMATCHES = 50


def is_listed(table: Table) -> bool:
    """Whether a table may be shown to strangers who can see its channel."""
    return bool(table.guild_id) and table.channel_id > 0 and not (table.learning or table.lobby.invited_only)


def open_seats(table: Table) -> list[Seat]:
    if table.status is not Status.RUNNING or _is_out_of_reach(table):
        return []
    return [seat for seat, player in enumerate(table.players) if player.offered]


def is_newcomer(table: Table, user_id: int) -> bool:
    """Whether someone has never had a seat at a table."""
    return user_id not in {*table.history.former, *(player.user_id for player in table.players)}


def _is_out_of_reach(table: Table) -> bool:
    return any(reason.is_hold or reason is PauseReason.UNREACHABLE for reason in table.clock.pauses)


class Hub:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def set_channel(self, manager: Person, channel_id: int | None) -> None:
        """Make a channel the hub, where games may then start. None turns the hub off."""
        access.check_manages_server(manager)
        allowed = with_hub((await self._store.servers.get(manager.guild_id)).channels, channel_id)
        async with self._store.writing() as batch:
            batch.update_server(manager.guild_id, hub_id=channel_id, hub_refused=False, channels=allowed)
            batch.enqueue(Owner.server(manager.guild_id), ShowHub(fresh=True))

    async def refresh(self, guild_id: int, slow: bool = False) -> None:
        """Have a server's hub looked at again, if it has one."""
        if (await self._store.servers.get(guild_id)).hub_id:
            async with self._store.writing() as batch:
                batch.enqueue(Owner.server(guild_id), ShowHub(slow=slow))

    async def refresh_on_time(self, guild_id: int) -> None:
        async with self._store.writing() as batch:
            batch.set_timer(Owner.server(guild_id), REFRESH, None)
            batch.enqueue(Owner.server(guild_id), ShowHub(slow=True))

    async def message_deleted(self, guild_id: int, message_ids: set[int]) -> None:
        post = (await self._store.servers.get(guild_id)).hub_post
        if post and post.message_id in message_ids:
            await self.refresh(guild_id)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        if (await self._store.servers.get(guild_id)).hub_id == channel_id:
            async with self._store.writing() as batch:
                batch.update_server(guild_id, hub_id=None)
                batch.enqueue(Owner.server(guild_id), ShowHub())

    async def recruiting(self, guild_id: int) -> list[Table]:
        """List a server's lobbies and tables with an open seat, oldest first, whoever can see them."""
        return [
            table
            for table in await self._store.tables.recruiting(guild_id)
            if table.game in GAMES
            and is_listed(table)
            and ((table.status is Status.LOBBY and not _is_out_of_reach(table)) or open_seats(table))
        ]

    async def note_change(self, change: Change, before: Listing | None) -> None:
        """Add what the hub owes to the transaction that changes a table's listing."""
        table, owner = change.table, Owner.server(change.table.guild_id)
        ended = table.status not in LIVE and (before is None or before.status in LIVE)
        has_place = ended and table.guild_id and table.channel_id > 0
        if has_place and (change.server.hub_id or await self._was_matched(table)):
            change.batch.set_timer(Owner.table(table.id), ARCHIVE, change.now + THREAD_LIFE)
        if not change.server.hub_id or table.learning:
            return
        if is_listed(table):
            if ended and table.status is Status.FINISHED:
                change.batch.enqueue(owner, AnnounceResult(table.id))
            for seat in open_seats(table):
                if before and seat not in before.offered:
                    change.batch.enqueue(owner, AnnounceSeat(table.id, seat))
        change.batch.enqueue(owner, ShowHub(slow=change.slow))

    async def archive_on_time(self, table_id: int) -> None:
        """Have a table's thread archived, unless a later table there has a day of its own to come."""
        table = await self._store.tables.outline(table_id)
        is_last = await self._store.tables.in_channel(table.channel_id, 1) == [table_id]
        async with self._store.writing() as batch:
            batch.set_timer(Owner.table(table_id), ARCHIVE, None)
            if is_last:
                batch.enqueue(Owner.table(table_id), ArchiveThread())

    async def may_archive(self, table: Table, server: Server, made_under: int | None) -> bool:
        """Whether a table's thread is ours to archive now. `made_under` is its parent, if the bot made it."""
        if await self._tables.live_in(table.channel_id):
            return False
        return (made_under is not None and made_under == server.hub_id) or await self._was_matched(table)

    async def _was_matched(self, table: Table) -> bool:
        """Whether the host made a table's thread by itself: for this table, or for one that it follows."""
        if table.origin:
            return True
        for table_id in await self._store.tables.in_channel(table.channel_id, MOST_REMATCHES):
            with suppress(Damaged):
                if (
                    table_id != table.id
                    and (other := await self._store.tables.get(table_id))
                    and other.origin
                ):
                    return True
        return False

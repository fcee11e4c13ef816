"""What the queue does when a table changes: searches end or return, seats are offered, no-shows replaced."""

from host.community.hub import is_listed, is_newcomer, open_seats
from host.community.queue.searches import MATCH, Searches
from host.community.queue.timing import Standing
from host.hours import DAY
from host.records import Player, Status, Table
from host.records.jobs import AnnounceSeat, Owner, Queue
from host.records.searches import Search
from host.store import searches as stored
from host.tables.changes.change import Change
from host.tables.listing import Listing
from host.tables.manager import TableManager
from host.tables.threads import Threads
from rules.facts import Seat

REDEAL = "redeal"  # a table's timer
REPLACEMENT_WAIT = DAY / 2
ENDING_WAIT = 10  # seconds
MOST_TOLD = 10  # searchers, of one open seat


class QueueEvents:
    def __init__(self, tables: TableManager, searches: Searches, threads: Threads) -> None:
        self._tables, self._store, self._searches, self._threads = tables, tables.store, searches, threads

    async def listing_changed(self, change: Change, before: Listing | None) -> None:
        table, batch = change.table, change.batch
        if not table.guild_id or table.learning:
            return
        if before is None or before.status is Status.LOBBY:
            staying = [] if table.status is Status.ENDED else list(table.owners.values())
            stored.release_searches(batch, table.id, but=staying)
            if table.status is Status.RUNNING:
                stored.finish_searches(batch, table.id)
        if table.status is not Status.RUNNING and await self._store.searches.on_server(table.guild_id):
            batch.set_timer(Owner.server(table.guild_id), MATCH, 0)
        if before and before.status is Status.RUNNING:
            _count_reliability(change, before)
            await self._end_answered_searches(change, before)
            for seat in {*open_seats(table)} - before.offered if is_listed(table) else ():
                await self._offer(change, seat)
            if table.origin and table.origin.no_shows:
                batch.set_timer(Owner.table(table.id), REDEAL, 0)

    async def _end_answered_searches(self, change: Change, before: Listing) -> None:
        """End the search of someone who has just taken over a seat in a game that they were searching for."""
        table = change.table
        for user_id in {*table.owners.values()} - {*before.owners}:
            search = await self._store.searches.get(table.guild_id, user_id)
            if search and not search.table_id and table.game in search.games:
                stored.drop_search(change.batch, table.guild_id, user_id)

    async def _offer(self, change: Change, seat: Seat) -> None:
        table = change.table
        # Someone whose seat a caretaker keeps may come back.
        staying = {kept: user_id for kept, user_id in table.owners.items() if kept != seat}
        avoided = {other for kept in staying for other in change.user(kept).avoid}
        rivals = await self._store.seasons.rivals(table.season)
        keen = [
            search.user_id
            for search, user, state in await self._searches.standings(table.guild_id)
            if state is Standing.WAITING
            and table.game in search.games
            and search.user_id not in {*avoided, *rivals, *change.server.barred}
            and is_newcomer(table, search.user_id)
            and not {*user.avoid} & {*staying.values()}
        ]
        for user_id in keen[:MOST_TOLD]:
            change.batch.enqueue(Owner.person(user_id), AnnounceSeat(table.id, seat))

    async def redeal(self, table_id: int) -> None:
        """Open a lobby in the thread of a table that someone never came to, for the queue to fill."""
        # The old table's last message goes first, or it would bury the new table's.
        owed = await self._store.jobs.items(Queue(Owner.table(table_id)))
        if owed and not owed[0].failures:
            async with self._store.writing() as batch:
                batch.set_timer(Owner.table(table_id), REDEAL, self._tables.heartbeat.now() + ENDING_WAIT)
            return
        old = (await self._tables.load(table_id)).table
        assert old.origin
        staying = [
            Player(player.user_id, player.name, player.username, player.computer)
            for seat, player in enumerate(old.players)
            if seat not in old.origin.no_shows and (player.user_id is None or seat in old.people)
        ]
        if any(player.user_id for player in staying):
            async with (
                self._searches.lock(old.guild_id),
                self._threads.reopening(old, staying, REPLACEMENT_WAIT) as change,
            ):
                change.batch.set_timer(Owner.table(table_id), REDEAL, None)
                if len(staying) == 1:
                    await self._search_again(change)
        else:
            async with self._store.writing() as batch:
                batch.set_timer(Owner.table(table_id), REDEAL, None)

    async def _search_again(self, change: Change) -> None:
        """Give someone who is left alone a search, which goes on if nobody joins them."""
        table, now = change.table, change.uptime
        assert table.origin
        [user_id] = table.people.values()
        if not await self._store.searches.get(table.guild_id, user_id):
            search = Search(
                table.guild_id, user_id, table.origin.parent_id, [table.game], table.pace, now, now
            )
            stored.seat_search(change.batch, search, table.id)


def _count_reliability(change: Change, before: Listing) -> None:
    """Count a game against whoever has just walked out of it, and for those who have just finished it."""
    table = change.table
    if sum(bool(player.user_id) for player in table.players) < 2:
        return  # nobody was let down, or kept company
    for seat, player in enumerate(table.players):
        if player.user_id and player.user_id not in before.leavers and _walked_out(table, seat):
            stored.count_abandoned(change.batch, player.user_id, 1)
    for user_id in table.people.values() if table.status is Status.FINISHED else ():
        stored.count_abandoned(change.batch, user_id, -1)


def _walked_out(table: Table, seat: Seat) -> bool:
    player = table.players[seat]
    no_show = bool(table.origin and seat in table.origin.no_shows)
    return no_show or player.resigned or (player.away and player.clock.misses > 0)

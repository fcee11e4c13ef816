"""Following a table, to be told its result."""

from host import hours, refusals
from host.access import Person
from host.records import LIVE, Pace
from host.records.jobs import AnnounceResult, Owner
from host.tables.changes.change import Change, LoadedTable
from host.tables.listing import Listing
from host.tables.manager import TableManager
from rules.facts import Illegal
from rules.refusals import GameOver

FOLLOWERS = "followers"  # the timer of a table that is over, until all who follow it have been told


class Following:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store
        tables.on_listing_change.append(self._note_end)

    async def follows(self, loaded: LoadedTable) -> bool:
        return loaded.table.id in await self._store.people.followed(loaded.asker.person.id)

    async def follow(self, table_id: int, person: Person) -> bool:
        """Follow a table. False for one of its players, who is told its result anyway."""
        async with self._tables.lock(table_id), self._store.writing() as batch:
            loaded = await self._tables.read(table_id, person)
            if loaded.table.status not in LIVE:
                raise Illegal(GameOver())
            if loaded.asker.seat is not None:
                return False
            if not loaded.asker.in_channel:
                raise Illegal(refusals.HiddenTable())
            batch.add_user(person.id)
            batch.set_following(table_id, person.id, True)
        return True

    async def unfollow(self, table_id: int, person: Person) -> None:
        """Stop following a table. A follower can, even once they no longer see it."""
        async with self._tables.lock(table_id), self._store.writing() as batch:
            if table_id not in await self._store.people.followed(person.id):
                await self._tables.read(table_id, person)
            batch.set_following(table_id, person.id, False)

    async def _note_end(self, change: Change, before: Listing | None) -> None:
        table = change.table
        if table.status in LIVE or not before or before.status not in LIVE:
            return
        for user_id in await self._store.people.followers(table.id):
            if table.rows and table.seat_of(user_id) is None:
                change.batch.set_timer(Owner.table(table.id), FOLLOWERS, change.now)
            else:  # a lobby has no result, and whoever has since sat down is told as a player
                change.batch.set_following(table.id, user_id, False)

    async def tell(self, table_id: int) -> None:
        """Send the result to the followers who are awake, and forget that they followed."""
        async with self._tables.lock(table_id), self._store.writing() as batch:
            people, now, later = self._store.people, self._tables.heartbeat.now(), []
            for user_id, user in (await people.several(await people.followers(table_id))).items():
                if (awake := hours.after(user, Pace.DAILY, now, 0)) > now:
                    later.append(min(awake, now + hours.HOUR))  # they may cut a holiday short
                else:
                    batch.enqueue(Owner.person(user_id), AnnounceResult(table_id))
                    batch.set_following(table_id, user_id, False)
            batch.set_timer(Owner.table(table_id), FOLLOWERS, min(later, default=None))

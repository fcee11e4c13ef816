"""What a person can do with their search, and with the choices that the queue remembers."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

from host import access, refusals
from host.access import ChannelAccess, Person
from host.community.queue import timing
from host.community.queue.timing import Standing
from host.records import Pace, Status, User
from host.records.jobs import Owner
from host.records.searches import Search, Settling
from host.store import searches as stored
from host.tables.changes import lobby
from host.tables.manager import TableManager
from rules.facts import Illegal
from rules.registry import GAMES

MATCH = "match"  # a server's timer
MOST_AVOIDED = 25
CAN_SEE = (ChannelAccess.VISIBLE, ChannelAccess.MANAGED)


@dataclass(frozen=True)
class Overview:
    """One person's view of a server's queue."""

    user: User
    search: Search | None
    standing: Standing | None
    expires: float  # the real time at which the search ends
    others: int  # waiting for one of their games at their pace
    by_game: dict[str, int]  # the others who are waiting at that pace
    channel_id: int | None  # of the table where they have a seat


class Searches:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, guild_id: int) -> asyncio.Lock:
        """Get the lock of a server's searches. It is taken before any table's."""
        return self._locks.setdefault(guild_id, asyncio.Lock())

    async def standings(self, guild_id: int) -> list[tuple[Search, User, Standing]]:
        """List a server's searches, the oldest first, each with its owner and how it stands."""
        found, heartbeat = await self._store.searches.on_server(guild_id), self._tables.heartbeat
        ids = [search.user_id for search in found]
        users, tables = await self._store.people.several(ids), await self._store.searches.live_tables(ids)
        times = heartbeat.now(), heartbeat.uptime
        return [
            (search, user, timing.standing(search, user, tables.get(search.user_id, 0), *times))
            for search, user in zip(found, users.values(), strict=True)
        ]

    async def overview(self, guild_id: int, user_id: int) -> Overview:
        user, found = await self._store.people.get(user_id), await self.standings(guild_id)
        own, standing = next(((s, state) for s, _, state in found if s.user_id == user_id), (None, None))
        games, pace = (own.games, own.pace) if own else (user.find_games, user.find_pace)
        # Avoid lists are left out of the count, or it would show them.
        others = [s for s, _, state in found if state is Standing.WAITING and s is not own and s.pace is pace]
        table = own and own.table_id and await self._store.tables.outline(own.table_id)
        return Overview(
            *(user, own, standing, own.since + timing.LIFE + self._tables.heartbeat.downtime if own else 0),
            sum(bool({*games} & {*other.games}) for other in others),
            {game: sum(game in other.games for other in others) for game in GAMES},
            table.channel_id if table and table.channel_id > 0 else None,
        )

    async def choose(self, user_id: int, games: Sequence[str] | None = None, pace: str | None = None) -> None:
        """Remember the games or the pace for someone's next search."""
        if not {*(games or ())} <= GAMES.keys() or pace not in (None, *Pace):
            raise Illegal(refusals.BadSetting())
        chosen = {"find_games": games and [game for game in GAMES if game in games], "find_pace": pace}
        async with self._store.writing() as batch:
            batch.add_user(user_id)
            batch.update_user(user_id, **{name: value for name, value in chosen.items() if value is not None})

    async def avoid(self, user_id: int, others: Sequence[int]) -> None:
        """Replace someone's avoid list."""
        if len(avoided := sorted({*others} - {user_id})) > MOST_AVOIDED:
            raise Illegal(refusals.TooManyAvoided(MOST_AVOIDED))
        async with self._store.writing() as batch:
            batch.add_user(user_id)
            batch.update_user(user_id, avoid=avoided)

    async def start(self, person: Person) -> None:
        """Search with the remembered choices. A search that is running takes them, and keeps its place."""
        server, user = await self._store.servers.get(person.guild_id), await self._store.people.get(person.id)
        if not person.guild_id or person.id in server.barred or not server.hub_id:
            access.check_may_host(server, person)
        elif person.access_to(server.hub_id) not in CAN_SEE:
            raise Illegal(refusals.NoPlaceForTables())
        if not (games := [game for game in user.find_games if game in GAMES]):
            raise Illegal(refusals.NoGameChosen())
        await self._tables.check_room(user_id=person.id)
        async with self.lock(person.guild_id), self._store.writing() as batch:
            now, place = self._tables.heartbeat.uptime, person.parent_id or person.channel_id
            search = Search(person.guild_id, person.id, place, games, user.find_pace, now, now)
            if old := await self._store.searches.get(person.guild_id, person.id):
                if old.table_id:
                    return  # a second tap, after the first has found a seat
                search.tried, search.since = old.tried, old.since if old.pace is search.pace else now
                search.holiday_counted = old.holiday_counted if old.pace is search.pace else 0
            stored.save_search(batch, search)
            batch.set_timer(Owner.server(person.guild_id), MATCH, 0)

    async def confirm(self, guild_id: int, user_id: int, settling: Settling | None = None) -> None:
        """Note that a search is still wanted, and perhaps what it will settle for."""
        async with self.lock(guild_id), self._store.writing() as batch:
            if not (search := await self._store.searches.get(guild_id, user_id)):
                raise Illegal(refusals.NoSearch())
            search.confirmed, search.asked = self._tables.heartbeat.uptime, False
            search.settling = settling or search.settling
            stored.save_search(batch, search)
            batch.set_timer(Owner.server(guild_id), MATCH, 0)

    async def cancel(self, guild_id: int, user_id: int) -> None:
        """End a search, and give up any seat in a lobby that it has."""
        async with self.lock(guild_id):
            if not (search := await self._store.searches.get(guild_id, user_id)):
                raise Illegal(refusals.NoSearch())
            await self.leave_lobby(search)
            async with self._store.writing() as batch:
                stored.drop_search(batch, guild_id, user_id)

    async def leave_lobby(self, search: Search) -> None:
        if search.table_id:
            async with self._tables.change(search.table_id) as change:
                seat = change.table.seat_of(search.user_id)
                if change.table.status is Status.LOBBY and seat is not None:
                    lobby.unseat(change, seat)

    async def forget(self, user_id: int) -> None:
        """End all of someone's searches before they are erased, so that no match can seat them meanwhile."""
        for search in await self._store.searches.of_user(user_id):
            async with self.lock(search.guild_id), self._store.writing() as batch:
                stored.drop_search(batch, search.guild_id, user_id)

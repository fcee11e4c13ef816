"""A server's round of matching. Each seat is given in one transaction with the search that it answers."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime

from msgspec import structs

from host import hours
from host.access import Person
from host.community.queue import timing
from host.community.queue.matching import Candidate, Match, next_match
from host.community.queue.searches import CAN_SEE, MATCH, Searches
from host.community.queue.timing import Standing
from host.community.ratings import START, Ratings
from host.hours import MINUTE
from host.records import Pace, Player, Server, Status, User
from host.records.jobs import Owner, SearchNews, TellSearcher
from host.records.searches import Search
from host.store import searches as stored
from host.tables.changes import absence, lobby
from host.tables.changes.change import LoadedTable
from host.tables.lobbies import NewTable, player_of
from host.tables.manager import TableManager
from host.tables.threads import Threads
from rules.facts import Refused
from rules.forms import values_of

INTERVAL, AFTER_CRASH = 30 * MINUTE, 3
Waiting = list[tuple[Search, User]]


class Unavailable(Exception):
    """Discord cannot say at the moment who is on a server."""


# Describes a member of a server, or gives None for someone who has left it. It may raise Unavailable.
LookUp = Callable[[int, int], Awaitable[Person | None]]


class Matcher:
    def __init__(self, tables: TableManager, searches: Searches, threads: Threads, ratings: Ratings) -> None:
        self._tables, self._store, self._searches = tables, tables.store, searches
        self._threads, self._ratings = threads, ratings
        self.look_up: LookUp | None = None

    async def run(self, guild_id: int) -> None:
        """Answer a server's timer."""
        owner, now = Owner.server(guild_id), self._tables.heartbeat.now()
        # Put off first, so that a search that comes meanwhile can bring it forward.
        async with self._store.writing() as batch:
            batch.set_timer(owner, MATCH, now + AFTER_CRASH)
        server, members, wait = await self._store.servers.get(guild_id), dict[int, Person | None](), INTERVAL
        try:
            if not server.removed_at:
                await self._keep_up(guild_id, server)
                while await self._seat_someone(guild_id, members):
                    pass
        except Unavailable:
            wait = AFTER_CRASH if self.look_up is None else MINUTE
        async with self._searches.lock(guild_id), self._store.writing() as batch:
            found = await self._store.searches.on_server(guild_id)
            if any(search.pace is Pace.LIVE and not search.asked for search in found):
                wait = min(wait, MINUTE)
            if found:
                batch.move_timer(owner, MATCH, now + AFTER_CRASH, now + wait)
            else:
                batch.set_timer(owner, MATCH, None)

    async def _keep_up(self, guild_id: int, server: Server) -> None:
        """End, put to sleep and ask about the searches that are due."""
        async with self._searches.lock(guild_id):
            now, uptime = self._tables.heartbeat.now(), self._tables.heartbeat.uptime
            for search, user, _ in await self._searches.standings(guild_id):
                absent = timing.is_stale(search, uptime) or timing.is_on_holiday(user, now)
                if absent or search.user_id in server.barred:
                    with suppress(Refused):
                        await self._searches.leave_lobby(search)
            async with self._store.writing() as batch:
                for search, user, state in await self._searches.standings(guild_id):
                    before = structs.replace(search)
                    news = timing.advance(search, user, state, now, uptime)
                    if news is SearchNews.EXPIRED or search.user_id in server.barred:
                        stored.drop_search(batch, guild_id, search.user_id)
                    elif search != before:
                        stored.save_search(batch, search)
                    if news and search.user_id not in server.barred:
                        job = TellSearcher(news, guild_id, server.hub_id or search.channel_id)
                        batch.enqueue(Owner.person(search.user_id), job)

    async def _seat_someone(self, guild_id: int, members: dict[int, Person | None]) -> bool:
        """Fill a seat, make a table, or learn who is a member. False once there is nothing more to do.

        `members` has those who have been looked up in this round, with None for anyone who is left out of it.
        """
        async with self._searches.lock(guild_id):
            waiting = [
                (search, user)
                for search, user, state in await self._searches.standings(guild_id)
                if state is Standing.WAITING and members.get(search.user_id, True)
            ]
            server = await self._store.servers.get(guild_id)  # after the searches, which a refusal frees
            unknown = await self._fill_lobby(guild_id, waiting, members)
            if unknown is None:
                unknown = await self._make_table(guild_id, server, waiting, members)
        # Outside the lock, since it waits for Discord.
        for user_id in unknown or ():
            if not self.look_up:
                raise Unavailable
            members[user_id] = await self.look_up(guild_id, user_id)
            if members[user_id] is None:
                async with self._searches.lock(guild_id), self._store.writing() as batch:
                    stored.drop_search(batch, guild_id, user_id)
        return unknown is not None

    async def _fill_lobby(
        self, guild_id: int, waiting: Waiting, members: dict[int, Person | None]
    ) -> list[int] | None:
        """Seat one searcher in a lobby. Returns whom to look up first, or None if no lobby suits anyone."""
        lobbies = await self._store.searches.lobbies(guild_id) if waiting else []
        # Tables that are being dealt again come first: their players have waited already.
        for loaded in sorted(await self._tables.load_all(lobbies), key=lambda each: not each.table.origin):
            table = loaded.table
            for search, user in waiting:
                if not await self._suits(loaded, search, user):
                    continue
                if not (person := members.get(search.user_id)):
                    return [search.user_id]
                if person.access_to(table.origin.parent_id if table.origin else table.channel_id) in CAN_SEE:
                    async with self._tables.change(table.id) as change:
                        if await self._suits(change, search, user):
                            stored.seat_search(change.batch, search, table.id)
                            lobby.seat(change, player_of(person))
                    return []
        return None

    async def _suits(self, loaded: LoadedTable, search: Search, user: User) -> bool:
        table, game = loaded.table, loaded.game
        if table.status is not Status.LOBBY or table.pause or table.id in search.tried:
            return False
        if table.channel_id < 0:
            return False  # filling it would start a game that has no thread yet
        if table.game not in search.games or table.pace is not search.pace:
            return False
        usual = values_of(game.options_form.kind())
        chosen = {name: value for name, value in values_of(loaded.options).items() if value != usual[name]}
        is_ordinary = table.can_be_rated and all(game.house_options.get(n) == v for n, v in chosen.items())
        there = {*table.owners.values(), *table.lobby.invited, *filter(None, [table.lobby.opener_id])}
        # Seats are kept for those who have been invited.
        taken = len(table.players) + len({*table.lobby.invited} - {*table.owners.values()})
        is_public = not (table.lobby.invited_only or table.lobby.rematch)
        if not (is_ordinary and is_public) or taken >= (table.lobby.size or game.seats[-1]):
            return False
        others = await self._store.people.several(there)
        return not (
            there & {search.user_id, *user.avoid} or any(search.user_id in o.avoid for o in others.values())
        )

    async def _make_table(
        self, guild_id: int, server: Server, waiting: Waiting, members: dict[int, Person | None]
    ) -> list[int] | None:
        """Make one table. Returns whom to look up first, or None if there is no match."""
        if self._threads.is_refused(server) or not (
            match := next_match(await self._candidates(guild_id, waiting))
        ):
            return None
        ids = [candidate.user_id for candidate in match.people]
        if unknown := [user_id for user_id in ids if user_id not in members]:
            return unknown
        people = [person for user_id in ids if (person := members[user_id])]
        searches = [search for search, _ in waiting if search.user_id in ids]
        places = [server.hub_id] if server.hub_id else [search.channel_id for search in searches]
        blind = {place: [p for p in people if p.access_to(place) not in CAN_SEE] for place in places}
        place = min(blind, key=lambda each: len(blind[each]))
        if blind[place]:
            members[blind[place][-1].id] = None
            return []
        try:
            await self._open(
                guild_id, server.language or people[0].server_language, place, match, people, searches
            )
        except Refused:
            return None  # the server has all the tables that it may
        return []

    async def _open(
        self,
        guild_id: int,
        language: str,
        place: int,
        match: Match,
        people: Sequence[Person],
        searches: Sequence[Search],
    ) -> None:
        players = [
            *map(player_of, people),
            *(Player(computer=absence.CARETAKER) for _ in range(match.computers)),
        ]
        new = NewTable(match.game, guild_id, place, language, match.people[0].pace)
        async with self._threads.opening(new, players) as change:
            for search in searches:
                stored.seat_search(change.batch, search, change.table.id)

    async def _candidates(self, guild_id: int, waiting: Waiting) -> list[Candidate]:
        games = [game for search, _ in waiting for game in search.games]
        user_ids = [search.user_id for search, _ in waiting]
        shared = [game for game in {*games} if games.count(game) > 1]
        rated = {game: await self._ratings.on_server(guild_id, game, user_ids) for game in shared}
        now, uptime = self._tables.heartbeat.now(), self._tables.heartbeat.uptime
        return [
            Candidate(
                *(
                    search.user_id,
                    search.games,
                    search.pace,
                    (uptime - search.since) * timing.speed(search.pace),
                ),
                {g: r.rating if (r := rated.get(g, {}).get(search.user_id)) else START for g in search.games},
                *(_waking_hours(user, now), frozenset(user.avoid), search.settling),
            )
            for search, user in waiting
        ]


def _waking_hours(user: User, now: float) -> frozenset[int]:
    """List the hours, in UTC, outside someone's quiet hours. With none set, they suit anyone."""
    if not user.quiet:
        return frozenset(range(24))
    offset = datetime.fromtimestamp(now, hours.time_zone(user.zone)).utcoffset()
    first, last = user.quiet
    ahead = round(offset.total_seconds() / hours.HOUR) if offset else 0
    return frozenset((last - ahead + hour) % 24 for hour in range((first - last) % 24))

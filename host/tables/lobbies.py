"""Opening a table, and all that can be done to it before it starts."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import Raw, json

from host import access, refusals
from host.access import Person, Right
from host.hours import DAY, MINUTE
from host.records import Learning, Lobby, Named, Pace, Player, Server, Status, Table, TableClock
from host.records.jobs import Show
from host.tables.changes import absence, lobby
from host.tables.changes.change import Change
from host.tables.manager import TableManager
from players.registry import LEVELS
from rules.facts import Illegal
from rules.forms import File, Values, values_of
from rules.registry import GAMES

LOBBY_LIFE, ROLE_PING_GAP = 7 * DAY, 10 * MINUTE
MOST_INVITED = 25
MOST_ORGANISED = 25  # lobbies on a server that someone has opened, and where they have no seat


@dataclass(frozen=True)
class NewTable:
    game: str
    guild_id: int
    channel_id: int
    language: str
    pace: Pace = Pace.DAILY
    options: Values = field(default_factory=dict)  # those that differ from the game's defaults
    size: int | None = None  # at which its lobby starts by itself; None for the most that the game takes
    invited_only: bool = False


def player_of(person: Person) -> Player:
    return Player(person.id, person.name, person.username)


def handle(player: Player) -> str:
    """Name a player for `Lobbies.remove`, since seat numbers shift as people leave."""
    return player.computer or str(player.user_id)


class Lobbies:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def check_may_open(self, person: Person) -> Server:
        """Refuse before a thread is made for nothing. Returns the server's settings."""
        server = await self._store.servers.get(person.guild_id)
        access.check_may_host(server, person)
        await self._tables.check_room(person.guild_id, person.id)
        return server

    async def check_may_organise(self, person: Person) -> None:
        """Refuse one lobby too many without a seat, which the limit on a person's tables does not count."""
        opened = [
            t for t in await self._store.tables.lobbies(person.guild_id) if t.lobby.opener_id == person.id
        ]
        if sum(table.seat_of(person.id) is None for table in opened) >= MOST_ORGANISED:
            raise Illegal(refusals.TooManyLobbies(MOST_ORGANISED))

    @asynccontextmanager
    async def opening(
        self, new: NewTable, players: Sequence[Player], opener: Person | None
    ) -> AsyncIterator[Change]:
        """Make a lobby's first change. It is stored on leaving the block, and shown only if that asks."""
        if opener and new.guild_id:
            await self.check_may_open(opener)
        lobby.check_size(GAMES[new.game], new.size)
        form = GAMES[new.game].options_form
        options = Raw(json.encode(form.build(form.filled(new.options)) if new.options else form.kind()))
        table = Table(0, new.guild_id, new.channel_id, new.game, new.language, options, list(players))
        table.clock, named = TableClock(new.pace), Named(opener.id, opener.name) if opener else None
        table.lobby = Lobby(named, starts_itself=True, size=new.size, invited_only=new.invited_only)
        async with self._tables.create(table) as change:
            table.lobby.expires = change.table_time + LOBBY_LIFE
            yield change

    async def open(self, new: NewTable, opener: Person | None = None, playing: bool = True) -> int:
        """Open a lobby. Its opener, if it has one and they are `playing`, takes the first seat."""
        if opener and not playing:
            await self.check_may_organise(opener)
        async with self.opening(new, [player_of(opener)] if opener and playing else [], opener) as change:
            server = change.server
            role = server.lobby_role if abs(change.now - server.lobby_pinged_at) >= ROLE_PING_GAP else None
            role = None if new.invited_only else role
            change.enqueue(Show(fresh=True, role=role))
            if role:
                change.batch.update_server(new.guild_id, lobby_pinged_at=change.now)
        return change.table.id

    async def open_and_start(self, new: NewTable, players: Sequence[Player]) -> int:
        """Start a game at once, with no lobby and no opener."""
        async with self.opening(new, players, None) as change:
            lobby.start(change)
        return change.table.id

    async def open_lesson(self, new: NewTable, learner: Person, rivals: int) -> int:
        """Start a learner's game against the computer, with hints."""
        players = [player_of(learner), *(Player(computer=absence.CARETAKER) for _ in range(rivals))]
        async with self.opening(new, players, learner) as change:
            change.table.hints, change.table.learning = True, Learning()
            lobby.start(change)
        return change.table.id

    async def lesson_here(self, learner: Person) -> int | None:
        """Find the learner's own lesson, if one is running in the channel that they ask from."""
        if table_id := await self._tables.live_in(learner.channel_id):
            table = (await self._tables.load(table_id)).table
            return table_id if table.learning and table.seat_of(learner.id) is not None else None
        return None

    async def end_lesson(self, table_id: int, learner: Person) -> None:
        """End a lesson to make way for another, unless no other may open there."""
        async with self._tables.change_as(table_id, learner, Right.OWN_SEAT) as change:
            change.check_running()
            if not change.table.learning:
                raise Illegal(refusals.Stale())
            if learner.guild_id:
                access.check_may_host(change.server, learner)
            change.close(Status.ENDED)

    async def rematch(self, old_id: int, person: Person, departed: Collection[int] = ()) -> None:
        """Open a lobby like a finished game's, and wait for its people. Whoever asks next takes a seat."""
        loaded = await self._tables.read(old_id, person, Right.OWN_SEAT)
        loaded.check_over()
        old = loaded.table
        if person.guild_id != old.guild_id:
            raise Illegal(refusals.ServersOnly())
        if table_id := await self._tables.live_in(person.channel_id):
            async with self._tables.change_as(table_id, person, Right.JOIN) as change:
                wanted = [*change.table.lobby.invited, change.table.lobby.opener_id]
                if change.table.status is not Status.LOBBY or person.id not in wanted:
                    raise Illegal(refusals.TableInTheWay())
                change.check_not_held()
                lobby.seat(change, player_of(person), departed)
            return
        is_first = await self._store.tables.in_channel(person.channel_id, 1) == [old_id]
        computers = [Player(computer=player.computer) for player in old.players if player.user_id is None]
        new = NewTable(old.game, old.guild_id, person.channel_id, old.language, old.pace)
        async with self.opening(new, [player_of(person), *computers], person) as change:
            table, skipped = change.table, [person.id, *change.server.barred]
            table.options, table.hints, table.lobby.suppliers = old.options, old.hints, old.lobby.suppliers
            table.lobby.invited = [user for user in old.owners.values() if user not in skipped]
            table.lobby.rematch, table.lobby.invited_only = True, old.lobby.invited_only
            if table.expected:
                table.lobby.size = max(change.game.seats[0], len(table.players) + len(table.expected))
            change.show(fresh=True, ping=table.lobby.invited if is_first else ())

    @asynccontextmanager
    async def _change(
        self, table_id: int, person: Person, right: Right = Right.SET_UP
    ) -> AsyncIterator[Change]:
        async with self._tables.change_as(table_id, person, right) as change:
            change.check_lobby()
            change.check_not_held()
            if change.table.season:  # it only waits for its thread
                raise Illegal(refusals.NotStarted())
            yield change

    async def would_start_with(self, table_id: int, person: Person) -> list[int]:
        """List the people with whom a game would start, if someone joined its lobby now."""
        loaded = await self._tables.read(table_id, person, Right.JOIN)
        table = loaded.table
        is_last = table.status is Status.LOBBY and table.lobby.starts_itself and lobby.short_of(loaded) <= 1
        return list(table.people.values()) if is_last and loaded.asker.seat is None else []

    async def join(self, table_id: int, person: Person, departed: Collection[int] = ()) -> None:
        """Take a seat. The `departed` have left the server, and lose theirs before the game can start."""
        async with self._change(table_id, person, Right.JOIN) as change:
            if refusal := lobby.obstacle(change, person.id):
                raise Illegal(refusal)
            lobby.seat(change, player_of(person), departed)

    async def step_aside(self, table_id: int, person: Person) -> None:
        """Give up one's seat, and keep the lobby if it is one's own."""
        async with self._change(table_id, person) as change:
            if (seat := change.asker.seat) is None:
                return
            if change.asker.opened_lobby:
                await self.check_may_organise(person)
                del change.table.players[seat]
                change.show()
            else:
                lobby.unseat(change, seat)

    async def leave(self, table_id: int, person: Person) -> None:
        async with self._change(table_id, person, Right.OWN_SEAT) as change:
            assert change.asker.seat is not None
            lobby.unseat(change, change.asker.seat)

    async def opener_awaited_by(self, table_id: int, person: Person) -> int | None:
        """Find who else has to start a lobby where someone sits, if they ask from its server."""
        table = (await self._tables.load(table_id)).table
        if table.status is not Status.LOBBY or table.guild_id != person.guild_id:
            return None
        seated, opener_id = table.owners.values(), table.lobby.opener_id
        return opener_id if person.id in seated and opener_id != person.id else None

    async def remove_departed(self, table_id: int, user_id: int) -> None:
        """Free the seat in a lobby of someone who has left its server, and pass it on if it was theirs."""
        async with self._tables.change(table_id) as change:
            change.check_not_held()
            if change.table.status is Status.LOBBY:
                lobby.remove_departed(change, user_id)

    async def add_computer(self, table_id: int, person: Person, level: str) -> None:
        async with self._change(table_id, person) as change:
            if level not in LEVELS:
                raise Illegal(refusals.BadSetting())
            lobby.seat(change, Player(computer=level))

    async def remove(self, table_id: int, person: Person, who: str) -> None:
        """Remove the last player whose `handle` is `who`."""
        async with self._change(table_id, person) as change:
            seats = [seat for seat, player in enumerate(change.table.players) if handle(player) == who]
            if not seats:
                raise Illegal(refusals.Stale())
            lobby.uninvite(change, change.table.players[seats[-1]])
            lobby.unseat(change, seats[-1])

    async def invite(self, table_id: int, person: Person, user_ids: Sequence[int]) -> None:
        """Invite people. Each is pinged once for a lobby, however often they are invited."""
        async with self._change(table_id, person) as change:
            table, invited = change.table, change.table.lobby.invited
            skipped = [*invited, *table.owners.values(), *change.server.barred]
            new = [user for user in user_ids if user not in skipped]
            if len(invited) + len(new) > MOST_INVITED:
                raise Illegal(refusals.TooManyInvited(MOST_INVITED))
            invited += new
            change.show(fresh=bool(new), ping=new)

    async def set_option(self, table_id: int, person: Person, name: str, value: Any) -> None:
        async with self._change(table_id, person) as change:
            form, table = change.game.options_form, change.table
            options, suppliers = form.revised(values_of(change.options), name, value), table.lobby.suppliers
            table.options = Raw(json.encode(form.build(options)))
            if isinstance(form.domain(name, options), File):
                suppliers[name] = Named(person.id, person.name)
            table.lobby.suppliers = {option: who for option, who in suppliers.items() if options[option]}
            change.show()

    async def set_pace(self, table_id: int, person: Person, pace: str) -> None:
        async with self._change(table_id, person) as change:
            if pace not in tuple(Pace):
                raise Illegal(refusals.BadSetting())
            change.table.clock.pace = Pace(pace)
            change.show()

    async def set_size(self, table_id: int, person: Person, size: int | None) -> None:
        """Set the size at which a lobby starts by itself. With None, it waits for Start."""
        async with self._change(table_id, person) as change:
            lobby.check_size(change.game, size)
            change.table.lobby.starts_itself, change.table.lobby.size = size is not None, size
            change.show()

    async def set_invited_only(self, table_id: int, person: Person, only: bool) -> None:
        async with self._change(table_id, person) as change:
            change.table.lobby.invited_only = only
            change.show()

    async def allow_hints(self, table_id: int, person: Person, allowed: bool) -> None:
        async with self._change(table_id, person) as change:
            change.table.hints = allowed
            change.show()

    async def cancel(self, table_id: int, person: Person) -> None:
        async with self._change(table_id, person) as change:
            change.close(Status.ENDED)

    async def start(self, table_id: int, person: Person, sure: bool = False) -> bool:
        """Start a game. False if it is a rematch that still expects someone, unless the asker is `sure`."""
        async with self._change(table_id, person, Right.START) as change:
            if change.table.expected and not sure:
                return False
            if not change.table.people:
                raise Illegal(refusals.NobodySeated())
            lobby.start(change)
            return True

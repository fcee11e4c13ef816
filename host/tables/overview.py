"""A server's tables as one reader may see them: whom each waits for, and where the reader could sit."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import inf

from host import refusals
from host.access import Person, Right, actor_at, can_see
from host.records import Server, Status, Table
from host.store.glance import Glance
from host.store.tables import readable
from host.tables.changes import lobby
from host.tables.changes.change import LoadedTable
from host.tables.manager import TableManager
from rules.facts import Illegal, Seat
from rules.registry import GAMES


class Filter(StrEnum):
    ALL = "all"
    OPEN = "open"
    RUNNING = "running"
    PAUSED = "paused"
    MINE = "mine"
    FOLLOWED = "followed"


@dataclass
class Summary:
    """A table in a list. It reads only what the table's own message shows, so no order or secret move.

    A server has up to a thousand, so a record is decoded whole only if a page or a filter needs it.
    """

    glance: Glance
    status: str
    record: bytes
    followed: bool
    reader: Person
    server: Server
    downtime: float

    @cached_property
    def _table(self) -> Table | None:
        return readable(self.status, self.record)

    @property
    def is_readable(self) -> bool:
        return self._table is not None

    @cached_property
    def loaded(self) -> LoadedTable:
        """The table without its state. It must be readable."""
        assert self._table
        actor = actor_at(self._table, self.server, self.reader)
        return LoadedTable(self._table, GAMES[self._table.game], downtime=self.downtime, actor=actor)

    @property
    def waits(self) -> dict[Seat, float]:
        """The seats that hold up the table, and since when. Earlier pauses and downtime do not count."""
        shift, players = self.downtime + self.glance.clock.time_paused, enumerate(self.glance.players)
        return {seat: player.clock.turn.start + shift for seat, player in players if player.clock.turn}

    @property
    def since(self) -> float | None:
        return min(self.waits.values(), default=None)

    @property
    def deadline(self) -> float | None:
        """The first of the deadlines."""
        return min(filter(None, map(self.loaded.deadline, self.loaded.table.people)), default=None)

    @property
    def is_full(self) -> bool:
        return len(self.loaded.table.players) >= self.loaded.game.seats[-1]

    @property
    def offered(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.glance.players) if player.offered]

    @property
    def can_join(self) -> bool:
        """Whether it is a lobby with a seat for the reader."""
        if self.status != Status.LOBBY or not self.is_readable or self.is_full or not self._is_free:
            return False
        return lobby.obstacle(self.loaded, self.loaded.asker.person.id) is None

    @property
    def seat_to_take(self) -> Seat | None:
        """An open seat that the reader could take. Whoever has had a seat can only have that one."""
        if not (self.offered and self.is_readable):
            return None
        table, user_id = self.loaded.table, self.loaded.asker.person.id
        had = table.history.former | {player.user_id: seat for seat, player in enumerate(table.players)}
        return next((seat for seat in self.offered if self._is_free and had.get(user_id, seat) == seat), None)

    @property
    def _is_free(self) -> bool:
        return self.loaded.asker.seat is None and self.loaded.asker.may(Right.JOIN)

    def passes(self, wanted: Filter) -> bool:
        match wanted:
            case Filter.ALL:
                return True
            case Filter.OPEN:
                return self.can_join or self.seat_to_take is not None
            case Filter.RUNNING:
                return self.status == Status.RUNNING and not self.glance.clock.pauses
            case Filter.PAUSED:
                return bool(self.glance.clock.pauses)
            case Filter.MINE:
                has_played = any(player.user_id == self.reader.id for player in self.glance.players)
                return has_played and self.is_readable and self.loaded.asker.seat is not None
            case Filter.FOLLOWED:
                return self.followed


class Overview:
    def __init__(self, tables: TableManager) -> None:
        self._store, self._heartbeat = tables.store, tables.heartbeat

    async def of_server(self, person: Person) -> list[Summary]:
        """List the live tables that someone may see: the longest wait first, then lobbies, oldest first."""
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        store, downtime, found = self._store, self._heartbeat.downtime, []
        followed = set(await store.people.followed(person.id))
        server = await store.servers.get(person.guild_id)
        for glance, status, record in await store.tables.glances(person.guild_id):
            user_ids = [player.user_id for player in glance.players]
            if glance.game in GAMES and can_see(person, glance.channel_id, user_ids):
                found.append(Summary(glance, status, record, glance.id in followed, person, server, downtime))
        return sorted(found, key=lambda summary: (summary.since or inf, summary.glance.id))

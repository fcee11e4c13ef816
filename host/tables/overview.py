"""A server's tables as one reader may see them: whom each waits for, and where the reader could sit."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf

from host import refusals
from host.access import Person, Right, actor_at
from host.records import Status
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


@dataclass(frozen=True)
class Summary:
    """A table in a list. It reads only what the table's own message shows, so no order or secret move."""

    loaded: LoadedTable  # without its state
    followed: bool

    @property
    def waits(self) -> dict[Seat, float]:
        """The seats that hold up the table, and since when. Earlier pauses and downtime do not count."""
        turns = {seat: player.clock.turn for seat, player in enumerate(self.loaded.table.players)}
        return {seat: turn.start + self.loaded.shift for seat, turn in turns.items() if turn}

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
        return [seat for seat, player in enumerate(self.loaded.table.players) if player.offered]

    @property
    def can_join(self) -> bool:
        """Whether it is a lobby with a seat for the reader."""
        if self.loaded.table.status is not Status.LOBBY or self.is_full or not self._is_free:
            return False
        return lobby.obstacle(self.loaded, self.loaded.asker.person.id) is None

    @property
    def seat_to_take(self) -> Seat | None:
        """An open seat that the reader could take. Whoever has had a seat can only have that one."""
        if not self.offered:
            return None
        table, user_id = self.loaded.table, self.loaded.asker.person.id
        had = table.history.former | {player.user_id: seat for seat, player in enumerate(table.players)}
        return next((seat for seat in self.offered if self._is_free and had.get(user_id, seat) == seat), None)

    @property
    def _is_free(self) -> bool:
        return self.loaded.asker.seat is None and self.loaded.asker.may(Right.JOIN)

    def passes(self, wanted: Filter) -> bool:
        table = self.loaded.table
        match wanted:
            case Filter.ALL:
                return True
            case Filter.OPEN:
                return self.can_join or self.seat_to_take is not None
            case Filter.RUNNING:
                return table.status is Status.RUNNING and not table.pause
            case Filter.PAUSED:
                return table.pause is not None
            case Filter.MINE:
                return self.loaded.asker.seat is not None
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
        followed, server = (
            set(await store.people.followed(person.id)),
            await store.servers.get(person.guild_id),
        )
        for table in await store.tables.all_live(person.guild_id):
            if table.game in GAMES and (actor := actor_at(table, server, person)).may(Right.SEE):
                loaded = LoadedTable(table, GAMES[table.game], downtime=downtime, actor=actor)
                found.append(Summary(loaded, table.id in followed))
        return sorted(found, key=lambda summary: (summary.since or inf, summary.loaded.table.id))

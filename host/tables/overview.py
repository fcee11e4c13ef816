"""A server's tables as one reader may see them: whom each waits for, and where the reader could sit."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf

from host.access import Person, Right
from host.records import Status
from host.tables.changes import lobby
from host.tables.changes.change import LoadedTable
from host.tables.manager import TableManager
from rules.facts import Seat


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

    loaded: LoadedTable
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
        table, user_id = self.loaded.table, self.loaded.asker.person.id
        welcome = lobby.obstacle(self.loaded, user_id) is None
        return table.status is Status.LOBBY and not self.is_full and welcome and self._is_free

    @property
    def seat_to_take(self) -> Seat | None:
        """An open seat that the reader could take. Whoever has had a seat can only have that one."""
        table, user_id = self.loaded.table, self.loaded.asker.person.id
        had = table.history.former | {player.user_id: seat for seat, player in enumerate(table.players)}
        return next((seat for seat in self.offered if self._is_free and had.get(user_id, seat) == seat), None)

    @property
    def _is_free(self) -> bool:
        return self.loaded.asker.seat is None and self.loaded.asker.may(Right.JOIN)

    def passes(self, wanted: Filter) -> bool:
        table = self.loaded.table
        return {
            Filter.ALL: True,
            Filter.OPEN: self.can_join or self.seat_to_take is not None,
            Filter.RUNNING: table.status is Status.RUNNING and not table.pause,
            Filter.PAUSED: table.pause is not None,
            Filter.MINE: self.loaded.asker.seat is not None,
            Filter.FOLLOWED: self.followed,
        }[wanted]


class Overview:
    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    async def of_server(self, person: Person) -> list[Summary]:
        """List the live tables that someone may see: the longest wait first, then lobbies, oldest first."""
        followed = set(await self._tables.store.people.followed(person.id))
        found = [Summary(each, each.table.id in followed) for each in await self._tables.on_server(person)]
        return sorted(found, key=lambda summary: (summary.since or inf, summary.loaded.table.id))

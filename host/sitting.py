"""A table loaded from the store, and a change to it that makes one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import json, structs

from host import refusals
from host.notices import Notice
from host.records import LIVE, Agent, Person, Row, Show, Status, Table, User
from host.store.batch import Batch
from rules.contract import AnyGame, Decision
from rules.facts import Event, Illegal, Move, Options, Seat
from rules.refusals import GameOver
from rules.saving import codec


@dataclass
class Sitting:
    table: Table
    game: AnyGame
    state: Any = None  # None until the game starts
    chance: int = 0
    uncommitted: list[Row] = field(default_factory=list)

    @property
    def options(self) -> Options:
        return codec(self.game).options.decode(self.table.options)

    @property
    def awaited(self) -> Sequence[Decision]:
        return self.game.awaited(self.state) if self.table.status is Status.RUNNING else ()

    def view(self, seat: Seat) -> Any:
        return self.game.view(self.state, seat)

    def check_running(self) -> None:
        if self.table.status is not Status.RUNNING:
            raise Illegal(refusals.NotStarted() if self.table.status is Status.LOBBY else GameOver())

    def check_over(self) -> None:
        if self.table.status in LIVE or not self.table.rows:
            raise Illegal(refusals.NotFinished())

    def seat(self, person: Person) -> Seat:
        """The seat that someone owns in a running game: from the stored seats, and nothing else."""
        self.check_running()
        seat = self.table.seat_of(person.id)
        if seat is None:
            raise Illegal(refusals.NotSeated())
        return seat

    def waits_for(self, user_id: int) -> bool:
        people = self.table.people
        return not self.table.pause and any(people.get(decision.seat) == user_id for decision in self.awaited)

    def deadline(self, seat: Seat) -> float | None:
        clock = self.table.players[seat].clock
        return (
            clock.deadline + self.table.shift if clock and clock.deadline and not self.table.pause else None
        )


@dataclass
class Change(Sitting):
    now: float = 0
    users: dict[int, User] = field(default_factory=dict)
    batch: Batch = field(default_factory=Batch)
    called: set[Seat] = field(default_factory=set)  # given a new decision by this change
    slow: bool = False  # nobody is waiting for its messages

    @property
    def table_time(self) -> float:
        return (self.table.pause.at if self.table.pause else self.now) - self.table.shift

    def user(self, seat: Seat) -> User:
        return self.users.get(self.table.players[seat].user_id or 0, User())

    def show(self, fresh: bool = False, ping: Sequence[int] = (), named: Sequence[int] = ()) -> None:
        self.batch.mail(self.table.id, Show(fresh, tuple(ping), tuple(named), slow=self.slow))

    def announce(self, notice: Notice) -> None:
        self.log(None, None, None, [], notice)

    def close(self, status: Status) -> None:
        self.table.status, self.table.motions, self.table.pause = status, [], None
        self.show(fresh=self.state is not None)

    def log(
        self,
        seat: Seat | None,
        move: Move | None,
        agent: Agent | None,
        events: list[Event],
        notice: Notice | None = None,
        noticed: bool = True,
    ) -> None:
        table = self.table
        table.rows += 1
        clock = table.players[seat].clock if seat is not None and agent is Agent.PERSON else None
        clock = clock and structs.replace(clock, stopped=self.table_time)
        saved = [None if part is None else json.encode(part) for part in (move, notice, clock)]
        row = Row(table.rows, seat, saved[0], saved[1], json.encode(events), agent, saved[2], noticed, False)
        self.uncommitted.append(row)
        public = notice is not None or is_public(events)
        self.batch.add_row(table.id, row, self.now, public, self.game.version, self.chance, self.state)


def is_public(events: Sequence[Event]) -> bool:
    return any(event.audience is None for event in events)

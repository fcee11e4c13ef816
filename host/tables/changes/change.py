"""A table loaded from the store, and a change to it that makes one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import json, structs

from host import refusals
from host.access import Actor
from host.records import LIVE, Agent, Row, Server, Status, Table, User
from host.records.jobs import MAIN, Job, Owner, SendNotice, Show
from host.records.notices import Notice
from host.store.batch import Batch
from host.tables.changes.pings import Pings
from rules.contract import AnyGame, Decision
from rules.facts import Event, Illegal, Move, Options, Seat
from rules.refusals import GameOver
from rules.saving import codec


@dataclass
class LoadedTable:
    table: Table
    game: AnyGame
    state: Any = None  # None until the game starts
    chance: int = 0
    downtime: float = 0  # all that the bot has had
    actor: Actor | None = None  # for whom it was loaded; None for the host or the public
    uncommitted: list[Row] = field(default_factory=list)

    @property
    def options(self) -> Options:
        return codec(self.game).options.decode(self.table.options)

    @property
    def awaited(self) -> Sequence[Decision]:
        return self.game.awaited(self.state) if self.table.status is Status.RUNNING else ()

    @property
    def asker(self) -> Actor:
        assert self.actor
        return self.actor

    @property
    def seat(self) -> Seat:
        """The asker's seat in a running game."""
        self.check_running()
        assert self.asker.seat is not None
        return self.asker.seat

    @property
    def shift(self) -> float:
        """The real time less the table's time, while it is not paused."""
        return self.downtime + self.table.clock.time_paused

    def view(self, seat: Seat) -> Any:
        return self.game.view(self.state, seat)

    def check_lobby(self) -> None:
        if self.table.status is not Status.LOBBY:
            raise Illegal(refusals.AlreadyStarted() if self.table.status is Status.RUNNING else GameOver())

    def check_started(self) -> None:
        if not self.table.rows:
            raise Illegal(refusals.NotStarted())

    def check_running(self) -> None:
        if self.table.status is not Status.RUNNING:
            raise Illegal(refusals.NotStarted() if self.table.status is Status.LOBBY else GameOver())

    def check_not_held(self) -> None:
        if self.table.pause and self.table.pause.is_hold:
            raise Illegal(refusals.OnHold(self.table.pause))

    def check_over(self) -> None:
        if self.table.status in LIVE or not self.table.rows:
            raise Illegal(refusals.NotFinished())

    def waits_for(self, user_id: int) -> bool:
        people = self.table.people
        return not self.table.pause and any(people.get(decision.seat) == user_id for decision in self.awaited)

    def deadline(self, seat: Seat) -> float | None:
        turn = self.table.players[seat].clock.turn
        return turn.deadline + self.shift if turn and turn.deadline and not self.table.pause else None


@dataclass
class Change(LoadedTable):
    now: float = 0
    users: dict[int, User] = field(default_factory=dict)
    server: Server = field(default_factory=Server)
    pings: Pings = field(default_factory=Pings)
    batch: Batch = field(default_factory=Batch)
    called: set[Seat] = field(default_factory=set)  # given a new decision by this change
    slow: bool = False  # nobody is waiting for its messages

    @property
    def uptime(self) -> float:
        return self.now - self.downtime

    @property
    def table_time(self) -> float:
        clock = self.table.clock
        return (clock.paused_at if clock.pauses else self.uptime) - clock.time_paused

    def user(self, seat: Seat) -> User:
        return self.users.get(self.table.players[seat].user_id or 0, User())

    def enqueue(self, job: Job, queue: int = MAIN) -> None:
        self.batch.enqueue(Owner.table(self.table.id), job, queue)

    def show(self, fresh: bool = False, ping: Sequence[int] = (), named: Sequence[int] = ()) -> None:
        self.enqueue(Show(fresh, tuple(ping), tuple(named), slow=self.slow))

    def announce(self, notice: Notice) -> None:
        self.log(None, None, None, [], notice)

    def send_notice(self, user_id: int, notice: Notice) -> None:
        """Tell one person by DM."""
        self.batch.enqueue(Owner.person(user_id), SendNotice.of(notice, self.table.language))

    def close(self, status: Status) -> None:
        self.table.status, self.table.votes.open, self.table.clock.pauses = status, [], []
        for player in self.table.players:
            player.clock.interrupted = {}  # they can take half of the record, which is kept for ever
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
        turn = table.players[seat].clock.turn if seat is not None and agent is Agent.PERSON else None
        turn = turn and structs.replace(turn, stopped=self.table_time)
        played, said, clock = (None if part is None else json.encode(part) for part in (move, notice, turn))
        row = Row(table.rows, self.now, seat, played, said, json.encode(events), agent, clock, noticed, False)
        self.uncommitted.append(row)
        public = notice is not None or is_public(events)
        self.batch.add_row(table.id, row, public, self.game.version, self.chance, self.state)


def is_public(events: Sequence[Event]) -> bool:
    return any(event.audience is None for event in events)

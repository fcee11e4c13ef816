"""A table loaded from the store, and the changes to it that make up one transaction."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import json

from host import refusals
from host.records import COMPUTER, NUDGE, Notice, Person, SendHand, Show, Status, Table, Timer
from host.store.batch import Batch
from rules.chance import Chance
from rules.contract import AnyGame, Decision, Step
from rules.facts import Event, Illegal, Move, Options, Seat
from rules.refusals import GameOver
from rules.saving import codec

NUDGE_AFTER = 10 * 60


@dataclass
class Sitting:
    table: Table
    game: AnyGame
    state: Any = None  # None until the game starts
    chance: int = 0

    @property
    def options(self) -> Options:
        return codec(self.game).options.decode(self.table.options)

    @property
    def awaited(self) -> Sequence[Decision]:
        return self.game.awaited(self.state) if self.table.status is Status.RUNNING else ()

    def seat(self, person: Person) -> Seat:
        """The seat that someone plays in a running game: from the stored seats, and nothing else."""
        if self.table.status is not Status.RUNNING:
            raise Illegal(refusals.NotStarted() if self.table.status is Status.LOBBY else GameOver())
        seat = self.table.seat_of(person.id)
        if seat is None:
            raise Illegal(refusals.NotSeated())
        return seat


@dataclass
class Change(Sitting):
    now: float = 0
    batch: Batch = field(default_factory=Batch)

    def show(self, fresh: bool = False, ping: Sequence[int] = ()) -> None:
        self.batch.mail(self.table.id, Show(fresh, tuple(ping)))

    def play(self, seat: Seat, move: Move) -> list[Event]:
        chance = Chance(self.table.seed, self.chance)
        step = self.game.play(self.state, seat, move, chance)
        player = self.table.players[seat]
        player.moves += 1
        if seat in self.table.people:
            player.last_row, player.acted_at, player.wants_end = self.table.rows + 1, self.now, False
            # A secret move must not change who gets pinged.
            if any(event.audience is None for event in step.events):
                self.table.last_person = seat
        self.advance(step, chance, seat, move)
        return step.events

    def advance(
        self, step: Step[Any], chance: Chance, mover: Seat | None = None, move: Move | None = None
    ) -> None:
        """Log a step, and do what follows from it: timers, pings and hands."""
        before = {(d.seat, d.key) for d in self.awaited} if self.state is not None else set()
        self.state, self.chance = step.state, chance.counter
        self._log(mover, move, None, step.events)
        awaited = self.awaited
        if not awaited:
            self.close(Status.FINISHED, ping=[u for seat, u in self.table.people.items() if seat != mover])
            return
        after = {(d.seat, d.key) for d in awaited}
        for seat, key in before - after:
            self.batch.drop_timers(self.table.id, seat, key)
        new = [decision for decision in awaited if (decision.seat, decision.key) not in before]
        ping = [user for decision in new if (user := self._call(decision))]
        called = {decision.seat for decision in new if decision.seat != mover} & self.table.people.keys()
        if before != after or any(event.audience is None for event in step.events):
            self.show(fresh=bool(called or ping) or move is None, ping=ping)
        for seat in self.table.people if move is None else sorted(called):
            self._send_hand(seat)

    def _call(self, decision: Decision) -> int | None:
        """Set a new decision going. Returns the user to ping now."""
        player = self.table.players[decision.seat]
        if player.computer:
            self.set_timer(decision, COMPUTER, self.now)
        elif decision.seat == self.table.last_person and self.now - player.acted_at < NUDGE_AFTER:
            self.set_timer(decision, NUDGE, self.now + NUDGE_AFTER)
        else:
            return player.user_id
        return None

    def _send_hand(self, seat: Seat) -> None:
        hand, player = self.game.hand(self.game.view(self.state, seat)), self.table.players[seat]
        digest = "" if hand is None else hashlib.sha256(json.encode(hand)).hexdigest()[:16]
        if digest != player.hand:
            player.hand = digest
            self.batch.mail(self.table.id, SendHand(), self.table.people[seat])

    def set_timer(self, decision: Decision, kind: str, due: float) -> None:
        self.batch.set_timer(self.table.id, Timer(decision.seat, decision.key, kind, self.table.undos, due))

    def announce(self, notice: Notice) -> None:
        self._log(None, None, notice, [])

    def close(self, status: Status, ping: Sequence[int] = ()) -> None:
        self.table.status = status
        self.batch.drop_timers(self.table.id)
        self.show(fresh=self.state is not None, ping=ping)

    def _log(
        self, seat: Seat | None, move: Move | None, notice: Notice | None, events: Sequence[Event]
    ) -> None:
        self.table.rows += 1
        self.batch.add_row(
            self.table, self.now, seat, move, notice, events, self.game.version, self.chance, self.state
        )

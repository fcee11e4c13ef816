"""The two ways from a rehearsal to the real table: playing its first moves, or leaving them as a plan."""

from collections.abc import Sequence
from dataclasses import dataclass

from host import refusals
from host.access import Person, Right
from host.records import Agent
from host.records.plans import Cause, Obstacle, RehearsedMove
from host.rehearsals.rehearsals import Opened, Rehearsals
from host.rehearsals.script import Script
from host.tables.changes import flow, plans, previews
from host.tables.changes.change import Change, LoadedTable
from host.tables.manager import TableManager
from host.tables.moves import take_seat
from rules.chance import Chance
from rules.facts import Illegal, Seat
from rules.saving import codec


@dataclass(frozen=True)
class Played:
    count: int
    obstacle: Obstacle | None = None  # why none was played


def can_play(opened: Opened) -> bool:
    """Whether to offer a rehearsal's first moves now: on its owner's turn, or for a move that needs none."""
    real, script = opened.real, opened.script
    if not (real.awaited and script.first_own):
        return False
    return _is_awaited(real) or (script.first_own == 1 and not script.first_moves()[0].asks)


def can_plan(opened: Opened) -> bool:
    real = opened.real
    return bool(real.awaited and opened.script.first_own and not (_is_awaited(real) or can_play(opened)))


def _is_awaited(real: LoadedTable) -> bool:
    return any(decision.seat == real.seat for decision in real.awaited)


def first_obstacle(real: LoadedTable, seat: Seat, moves: Sequence[RehearsedMove]) -> Obstacle | None:
    """Try moves out on the seat's view, so that no refusal can rest on a secret or on a real roll."""
    game, state, revealed = real.game, previews.as_seen(real, seat), False
    for wanted in moves:
        if revealed:
            return Obstacle(wanted.move, Cause.REVEAL)
        if found := previews.obstacle(game, state, seat, wanted):
            return found
        step = game.play(state, seat, codec(game).move.decode(wanted.move), Chance.named("trial"))
        state, revealed = step.state, previews.reveals(step.events, seat)
    return None


class ForReal:
    def __init__(self, tables: TableManager, rehearsals: Rehearsals) -> None:
        self._tables, self._rehearsals = tables, rehearsals

    async def play(self, table_id: int, person: Person, revision: int) -> Played:
        """Play a rehearsal's first moves in one transaction, or none if any would have another effect."""
        async with (
            self._rehearsals.changing(table_id, person, revision) as opened,
            self._tables.change_as(table_id, person, Right.PLAY) as change,
        ):
            seat, script, count = change.seat, opened.script, 0
            if not (moves := script.first_moves()):
                raise Illegal(refusals.NothingRehearsed())
            if found := first_obstacle(change, seat, moves):
                return Played(0, found)
            take_seat(change, person)
            if change.table.pause:
                raise Illegal(refusals.Paused())
            _hand_over_texts(change, script, moves)
            for wanted in moves:
                events = flow.play(change, seat, codec(change.game).move.decode(wanted.move), Agent.PERSON)
                count += 1
                # What follows a reveal was not tried out, and refusing it now would take back a real roll.
                if previews.reveals(events, seat):
                    break
            script.go_on_after(count)
            self._rehearsals.save(change.batch, script)
        return Played(count)

    async def leave_plan(self, table_id: int, person: Person, revision: int, strict: bool) -> None:
        """Keep a rehearsal's moves for its owner's turn, in place of any other plan."""
        async with (
            self._rehearsals.changing(table_id, person, revision) as opened,
            self._tables.change_as(table_id, person, Right.PLAY) as change,
        ):
            seat, script = change.seat, opened.script
            if not (plan := script.plan(strict)):
                raise Illegal(refusals.NothingRehearsed())
            if _is_awaited(change):
                raise Illegal(refusals.YourTurnNow())
            take_seat(change, person)
            _hand_over_texts(change, script, plan.moves)
            plans.lodge(change, seat, plan)
            script.go_on_after(0)
            self._rehearsals.save(change.batch, script)

    async def cancel_plan(self, table_id: int, person: Person) -> None:
        async with self._tables.change_as(table_id, person, Right.OWN_SEAT) as change:
            change.table.players[change.seat].orders.plan = None


def _hand_over_texts(change: Change, script: Script, moves: Sequence[RehearsedMove]) -> None:
    played = b"".join(bytes(wanted.move) for wanted in moves)
    for text_id, text in script.record.texts.items():
        if b"%d" % text_id in played:
            change.table.has_texts = True
            change.batch.add_text(change.table.id, text_id, script.record.user_id, text)

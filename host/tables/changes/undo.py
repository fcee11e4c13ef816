"""Taking moves back. The rows stay in the log, marked, and the dice go back with the state."""

from contextlib import suppress
from dataclasses import dataclass

from msgspec import json

from host import hours
from host.records import Agent, Row, TurnClock, notices
from host.records.plans import Cause
from host.store.store import Store
from host.tables.changes import clocks, flow, orders, plans
from host.tables.changes.change import Change, LoadedTable, is_public
from host.tables.changes.clocks import GRACE
from rules.chance import Chance
from rules.facts import Refused, Seat
from rules.saving import codec


@dataclass(frozen=True)
class Span:
    """The moves that going back to before one of them would undo."""

    rows: list[Row]
    kept: list[Row]  # other people's secret choices, which are made again
    movers: set[Seat]
    reveals: bool


async def span(store: Store, loaded: LoadedTable, first: int) -> Span:
    logged = await store.log.rows(loaded.table.id, first, loaded.table.rows)
    rows = [row for row in logged + loaded.uncommitted if row.move and not row.undone]
    events = {row.number: codec(loaded.game).events.decode(row.events) for row in rows}
    public = [row for row in rows if is_public(events[row.number])]
    reveals = any(event.reveals for row in public for event in events[row.number])
    movers = {row.seat for row in [rows[0], *public] if row.agent is Agent.PERSON and row.seat is not None}
    # Asking a secret choice's author would give it away, and dropping it would lose it.
    kept = [row for row in rows if row.agent is Agent.PERSON and row.seat not in movers and not reveals]
    # One that others saw being made, and that cannot be made again, is a move like any other.
    if kept:
        saved, counter = await store.log.snapshot(loaded.table.id, rows[0].number - 1)
        state, chance = codec(loaded.game).state.decode(saved), Chance(loaded.table.seed, counter)
        for row in kept:
            assert row.move and row.seat is not None
            try:
                state = loaded.game.play(
                    state, row.seat, codec(loaded.game).move.decode(row.move), chance
                ).state
            except Refused:
                movers |= {row.seat} if row.noticed else set()
    return Span(rows, [row for row in kept if row.seat not in movers], movers, reveals)


def consenters(loaded: LoadedTable, undone: Span) -> list[Seat]:
    """List who must agree to an undo. Computers and caretakers always do."""
    return [seat for seat in loaded.table.people if undone.reveals or seat in undone.movers]


async def take_back(store: Store, change: Change, undone: Span, asker_is_here: bool) -> None:
    table, first, game = change.table, undone.rows[0], change.game
    assert first.seat is not None
    before, holding = flow.asked(change), [decision for decision in change.awaited if decision.blocking]
    state, change.chance = await store.log.snapshot(table.id, first.number - 1)
    change.state = codec(game).state.decode(state)
    change.batch.undo_rows(table.id, first.number)
    table.undos += 1
    for row in undone.rows:
        assert row.seat is not None
        table.players[row.seat].moves -= 1
    orders.stop_those_crossed(change, first.number)
    plans.stop_all(change, Cause.UNDO)
    change.announce(
        notices.TookBack(first.seat, sum(row.noticed and row not in undone.kept for row in undone.rows))
    )
    # Whoever is interrupted keeps their clock, for when the same decision comes back.
    for decision in holding:
        if decision.seat != first.seat and (decision.seat, decision.key) not in flow.asked(change):
            clocks.interrupt(change, decision.seat, decision.stint or decision.key)
    if first.clock:
        _restore_clock(change, first.seat, json.decode(first.clock, type=TurnClock), asker_is_here)
    table.players[first.seat].last_row = table.rows
    if asker_is_here:
        table.players[first.seat].notifications.acted_at, table.last_person = change.uptime, first.seat
    change.show(fresh=True)
    flow.follow(change, before, first.seat if asker_is_here else None, Agent.PERSON)
    for row in undone.kept:
        assert row.move and row.seat is not None
        with suppress(Refused):
            flow.play(change, row.seat, codec(game).move.decode(row.move), Agent.PERSON, again=True)


def _restore_clock(change: Change, seat: Seat, turn: TurnClock, asker_is_here: bool) -> None:
    """Give a turn back its deadline and its reminder. Time spent waiting for consent does not count."""
    clock, pace = change.table.players[seat].clock, change.table.pace
    if clock.turn and clock.turn.start == turn.start:
        return
    clock.turn = turn
    if not turn.deadline:
        return

    def as_far_ahead(at: float) -> float:
        left = min(at - turn.stopped, hours.ALLOWANCE[pace])
        return at if asker_is_here else hours.after(change.user(seat), pace, change.now, left) - change.shift

    turn.deadline = max(turn.deadline, as_far_ahead(turn.deadline), change.table_time + GRACE)
    if turn.remind:
        remind = max(turn.remind, as_far_ahead(turn.remind))
        turn.remind = remind if remind > change.table_time else None
    clocks.extend(change, seat)

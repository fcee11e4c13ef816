"""Taking moves back. The rows stay in the log, marked, and the dice go back with the state."""

from contextlib import suppress
from dataclasses import dataclass

from msgspec import json

from host import clocks, flow, hours, notices, orders
from host.clocks import GRACE
from host.records import Agent, Clock, Row
from host.sitting import Change, Sitting, is_public
from host.store.queries import Store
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


async def span(store: Store, sitting: Sitting, first: int) -> Span:
    logged = await store.rows(sitting.table.id, first, sitting.table.rows)
    rows = [row for row in logged + sitting.uncommitted if row.move and not row.undone]
    events = {row.number: codec(sitting.game).events.decode(row.events) for row in rows}
    public = [row for row in rows if is_public(events[row.number])]
    reveals = any(event.reveals for row in public for event in events[row.number])
    movers = {row.seat for row in [rows[0], *public] if row.agent is Agent.PERSON and row.seat is not None}
    # Asking a secret choice's author would give it away, and dropping it would lose it.
    kept = [row for row in rows if row.agent is Agent.PERSON and row.seat not in movers and not reveals]
    # One that others saw being made, and that cannot be made again, is a move like any other.
    if kept:
        saved, counter = await store.snapshot(sitting.table.id, rows[0].number - 1)
        state, chance = codec(sitting.game).state.decode(saved), Chance(sitting.table.seed, counter)
        for row in kept:
            assert row.move and row.seat is not None
            try:
                state = sitting.game.play(
                    state, row.seat, codec(sitting.game).move.decode(row.move), chance
                ).state
            except Refused:
                movers |= {row.seat} if row.noticed else set()
    return Span(rows, [row for row in kept if row.seat not in movers], movers, reveals)


def consenters(sitting: Sitting, undone: Span) -> list[Seat]:
    """Computers and caretakers always consent."""
    return [seat for seat in sitting.table.people if undone.reveals or seat in undone.movers]


async def take_back(store: Store, change: Change, undone: Span, asker_is_here: bool) -> None:
    table, first, game = change.table, undone.rows[0], change.game
    assert first.seat is not None
    before, holding = flow.asked(change), [decision for decision in change.awaited if decision.blocking]
    state, change.chance = await store.snapshot(table.id, first.number - 1)
    change.state = codec(game).state.decode(state)
    change.batch.undo_rows(table.id, first.number)
    table.undos += 1
    for row in undone.rows:
        assert row.seat is not None
        table.players[row.seat].moves -= 1
    orders.stop_those_crossed(change, first.number)
    change.announce(
        notices.TookBack(first.seat, sum(row.noticed and row not in undone.kept for row in undone.rows))
    )
    # Whoever is interrupted keeps their clock, for when the same decision comes back.
    for decision in holding:
        if decision.seat != first.seat and (decision.seat, decision.key) not in flow.asked(change):
            clocks.rest(change, decision.seat, decision.stint or decision.key)
    if first.clock:
        _restore_clock(change, first.seat, json.decode(first.clock, type=Clock), asker_is_here)
    table.players[first.seat].last_row = table.rows
    if asker_is_here:
        table.players[first.seat].acted_at, table.last_person = change.now, first.seat
    change.show(fresh=True)
    flow.follow(change, before, first.seat if asker_is_here else None, Agent.PERSON)
    for row in undone.kept:
        assert row.move and row.seat is not None
        with suppress(Refused):
            flow.play(change, row.seat, codec(game).move.decode(row.move), Agent.PERSON, again=True)


def _restore_clock(change: Change, seat: Seat, clock: Clock, asker_is_here: bool) -> None:
    """The turn keeps its deadline. Time spent waiting for the others' consent does not count."""
    table, player = change.table, change.table.players[seat]
    if player.clock and player.clock.start == clock.start:
        return
    player.clock = clock
    if clock.deadline:
        left = (
            GRACE
            if asker_is_here
            else max(GRACE, min(clock.deadline - clock.stopped, hours.ALLOWANCE[table.pace]))
        )
        soonest = (
            change.now + left
            if asker_is_here
            else hours.after(change.user(seat), table.pace, change.now, left)
        )
        clock.deadline, clock.remind = max(clock.deadline, soonest - table.shift), None

"""Taking moves back. The rows stay in the log, marked, and the dice go back with the state."""

from contextlib import suppress
from dataclasses import dataclass

from msgspec import json

from host import flow, notices, orders
from host.clocks import GRACE
from host.records import Agent, Clock, Row
from host.sitting import Change, Sitting, is_public
from host.store.queries import Store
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
    return Span(rows, kept, movers, reveals)


def consenters(sitting: Sitting, undone: Span) -> list[Seat]:
    """Computers and caretakers always consent."""
    return [seat for seat in sitting.table.people if undone.reveals or seat in undone.movers]


async def take_back(store: Store, change: Change, undone: Span) -> None:
    table, first, game = change.table, undone.rows[0], change.game
    assert first.seat is not None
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
    player = table.players[first.seat]
    if first.clock:
        # The turn goes on with the time that it had. If that has since run out, it gets a moment.
        clock, running = json.decode(first.clock, type=Clock), player.clock
        same_turn = running is not None and running.start == clock.start
        player.clock = running if same_turn else clock
        if clock.deadline and not same_turn:
            clock.deadline, clock.remind = max(clock.deadline, change.table_time + GRACE), None
    player.last_row, player.acted_at, table.last_person = table.rows, change.now, first.seat
    change.show(fresh=True)
    flow.follow(change, set(), first.seat, Agent.PERSON)
    for row in undone.kept:
        assert row.move and row.seat is not None
        with suppress(Refused):
            flow.play(change, row.seat, codec(game).move.decode(row.move), Agent.PERSON)

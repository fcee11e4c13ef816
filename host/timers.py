"""What happens when a table's timer falls due. The transaction that acts on it also sets the next."""

from typing import TYPE_CHECKING

from host import absence, clocks, flow, orders
from host.records import Agent, Pace, Status
from host.sitting import Change
from host.thinking import think

if TYPE_CHECKING:
    from host.tables import Host


async def move_automatically(host: "Host", table_id: int) -> None:
    seen = await host.load(table_id)
    # Worked out before taking the lock, so that thinking never holds up a person's move.
    asked = [decision for decision in seen.awaited if decision.seat not in seen.table.people]
    if asked:
        seat = min(asked, key=lambda decision: decision.blocking).seat  # offers first
        level = seen.table.players[seat].computer
        assert level
        move = await think(host.thinkers, seen, seat, level)
    async with host.change(table_id) as change:
        if change.table.pause or change.table.rows != seen.table.rows:
            return
        if asked:
            flow.play(change, seat, move, Agent.COMPUTER)
        else:
            follow_an_order(change)


def follow_an_order(change: Change) -> bool:
    if found := orders.ready(change, orders.plans(change)):
        seat, plan = found
        plan.lodged.row = change.table.rows + 1
        flow.play(change, seat, plan.move, Agent.ORDER)
    return found is not None


async def keep_time(host: "Host", table_id: int) -> None:
    """Deadlines are met here. Pings and reminders follow at the end of any change."""
    async with host.change(table_id) as change:
        table = change.table
        change.slow = table.pace is not Pace.LIVE
        if table.status is Status.LOBBY and table.expires <= change.table_time:
            change.close(Status.ENDED)
        for seat in table.people if table.status is Status.RUNNING else ():
            clocks.revise(change, seat)  # downtime may have moved the turn into their night
            deadline = change.deadline(seat)
            if table.status is Status.RUNNING and deadline and deadline <= change.now:
                absence.miss(change, seat)

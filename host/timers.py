"""What happens when a table's timer falls due. The transaction that acts on it also sets the next."""

import logging
from typing import TYPE_CHECKING

from host import absence, flow, orders
from host.records import Agent, Pace, Status
from host.sitting import Change, Sitting
from players.registry import player
from rules.chance import Chance
from rules.facts import Move, Seat

if TYPE_CHECKING:
    from host.tables import Host

log = logging.getLogger(__name__)


async def move_automatically(host: "Host", table_id: int) -> None:
    seen = await host.load(table_id)
    # Worked out before taking the lock, so that thinking never holds up a person's move.
    thought = think(seen)
    async with host.change(table_id) as change:
        if change.table.pause or change.table.rows != seen.table.rows:
            return
        if thought:
            flow.play(change, *thought, Agent.COMPUTER)
        else:
            follow_an_order(change)


def follow_an_order(change: Change) -> bool:
    if found := orders.ready(change, orders.plans(change)):
        seat, plan = found
        plan.lodged.row = change.table.rows + 1
        flow.play(change, seat, plan.move, Agent.ORDER)
    return found is not None


def think(sitting: Sitting) -> tuple[Seat, Move] | None:
    """The next computer's move, offers first."""
    table, game = sitting.table, sitting.game
    asked = [decision for decision in sitting.awaited if decision.seat not in table.people]
    if not asked:
        return None
    decision = min(asked, key=lambda decision: decision.blocking)
    seat, view, level = decision.seat, sitting.view(decision.seat), table.players[decision.seat].computer
    assert level
    # Named by public facts, so that neither a secret move nor an undo changes what the computer does.
    whim = Chance(table.seed).fork("player", seat, decision.key, table.players[seat].moves)
    try:
        move = player(game.id, level)(game, view, whim)
        game.play(sitting.state, seat, move, Chance.named("trial"))
    except Exception:
        log.exception("Table %s: the %s player failed, and plays the fallback", table.id, level)
        return seat, game.fallback(view)
    return seat, move


async def keep_time(host: "Host", table_id: int) -> None:
    """Deadlines are met here. Pings and reminders follow at the end of any change."""
    async with host.change(table_id) as change:
        table = change.table
        change.slow = table.pace is not Pace.LIVE
        if table.status is Status.LOBBY and table.expires <= change.table_time:
            change.close(Status.ENDED)
        for seat in table.people:
            deadline = change.deadline(seat)
            if table.status is Status.RUNNING and deadline and deadline <= change.now:
                absence.miss(change, seat)

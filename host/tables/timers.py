"""What happens when a table's timer falls due. The transaction that acts on it also sets the next."""

from host.jobs.workers import Worker
from host.records import Agent, Pace, PauseReason, Status, notices
from host.records.jobs import MAIN, FindEnding, Owner, Queue
from host.tables.changes import absence, clocks, flow, idling, last_day, lobby, notifications
from host.tables.changes.change import Change
from host.tables.computers import think
from host.tables.manager import TableManager
from rules.facts import Seat


async def move_automatically(tables: TableManager, worker: Worker, table_id: int) -> None:
    """Play a computer's move, or else a standing order."""
    seen = await tables.load(table_id)
    # Worked out before taking the lock, so that thinking never holds up a person's move.
    asked = [decision for decision in seen.awaited if decision.seat not in seen.table.people]
    if asked:
        seat = min(asked, key=lambda decision: decision.blocking).seat  # offers first
        level = seen.table.players[seat].computer
        assert level
        move = await think(worker, seen, seat, level)
    async with tables.change(table_id) as change:
        if change.table.pause or change.table.rows != seen.table.rows:
            return
        if asked:
            flow.play(change, seat, move, Agent.COMPUTER)
        else:
            flow.follow_an_order(change)


async def keep_time(tables: TableManager, table_id: int) -> None:
    """Deal with a lobby's expiry, an idle table or the deadlines. Pings follow at the end of any change."""
    async with tables.change(table_id) as change:
        table = change.table
        change.slow = table.pace is not Pace.LIVE
        if table.status is Status.LOBBY and not table.pause:
            lobby.keep_time(change)
        last_day.keep_time(change)
        if (due := idling.next_step(change)) and due <= change.now:
            _step_in(change)
        if table.pause is PauseReason.RESTORED and not await tables.store.jobs.items(
            Queue(Owner.table(table_id))
        ):
            change.enqueue(FindEnding())
        for seat in table.people if table.status is Status.RUNNING and not table.pause else ():
            clocks.revise(change, seat)  # downtime may have moved the turn into their night
            deadline = change.deadline(seat)
            if table.status is Status.RUNNING and deadline and deadline <= change.now:
                if await _is_yet_to_be_reminded(tables, change, seat):
                    clocks.put_off(change, seat)
                else:
                    absence.miss(change, seat)


async def _is_yet_to_be_reminded(tables: TableManager, change: Change, seat: Seat) -> bool:
    """Whether a seat's reminder is still to be made, or is in the outbox."""
    turn, user_id = change.table.players[seat].clock.turn, change.table.players[seat].user_id
    assert turn and user_id
    queues = (Queue(Owner.table(change.table.id), id) for id in (MAIN, user_id))
    waiting = [item.pinged(queue) for queue in queues for item in await tables.store.jobs.items(queue)]
    return not turn.is_urgent or any(user_id in users for users in waiting)


def _step_in(change: Change) -> None:
    """Nudge an idle table. After the last nudge pause it, and end it if it is a lesson or already paused."""
    table = change.table
    if not table.pause and len(idling.waits_left(table)) > 1:
        idling.nudge(change)
    elif not (table.pause or table.learning):
        absence.pause(change, PauseReason.IDLE)
    else:
        change.announce(notices.Abandoned())
        change.close(Status.ENDED)
        notifications.owe_news(change, () if table.learning else table.people)

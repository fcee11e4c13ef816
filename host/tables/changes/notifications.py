"""Who is owed a notification, and when they may have it."""

from collections.abc import Collection, Iterable

from host import hours
from host.records import Dm, Status
from host.records.jobs import SendHand, Show
from host.tables.changes.change import Change
from rules.facts import Seat

NUDGE_AFTER = 10 * hours.MINUTE
NEWS_GAP = hours.HOUR


def owe_turn(change: Change, seat: Seat, again: bool = False) -> None:
    """Owe a seat a ping for a decision. It waits if they have only just acted, or have had it before."""
    told = change.table.players[seat].notifications
    present = seat == change.table.last_person and change.uptime - told.acted_at < NUDGE_AFTER
    told.turn_due = change.table_time + (NUDGE_AFTER if present or again else 0)


def owe_news(change: Change, seats: Iterable[Seat], sparingly: bool = False) -> None:
    """Owe these seats a ping about the table itself. Those that anyone can cause come `sparingly`."""
    for told in (change.table.players[seat].notifications for seat in seats):
        if told.news_due is None:
            told.news_due = max(change.uptime, told.news_sent_at + NEWS_GAP) if sparingly else change.uptime


def _notify(change: Change, seat: Seat, wait: float, mentions: list[int], later: list[float]) -> bool:
    """Notify a seat by DM or add it to `mentions`. If it is too early, add the time to `later` instead."""
    table, user = change.table, change.user(seat)
    if (at := hours.after(user, table.pace, change.now + max(0, wait), 0)) > change.now:
        later.append(at)
        return False
    if user.alert_by_dm and user.dm in (Dm.ON, Dm.OFF):
        change.enqueue(SendHand(alert=True, slow=change.slow), table.owners[seat])
    else:
        mentions.append(table.owners[seat])
    return True


def send_turns(change: Change, seats: Collection[Seat], held: Collection[Seat]) -> list[float]:
    """Send the pings and reminders that are due for these awaited seats. Returns when the next are."""
    table, later, mentions, reminded = change.table, list[float](), list[int](), False
    for seat in sorted(table.people.keys() & seats):
        told, turn = table.players[seat].notifications, table.players[seat].clock.turn
        if turn and turn.remind and turn.remind <= change.table_time:
            turn.remind, told.turn_due, reminded = None, change.table_time, reminded or seat in held
        if told.turn_due is not None and seat not in held:
            notified = _notify(change, seat, told.turn_due - change.table_time, mentions, later)
            told.turn_due = None if notified else told.turn_due
        later += [at + change.shift for at in (turn.deadline, turn.remind) if at] if turn else []
    if mentions or reminded:
        # Someone whose order will answer is spared the ping, but must look like the others.
        change.show(fresh=True, ping=mentions, named=[table.people[seat] for seat in held])
    return later


def send_news(change: Change) -> list[float]:
    """Send the pings that are due about the table itself. Returns when the next are."""
    table, later, mentions = change.table, list[float](), list[int]()
    for seat in table.owners if table.status is not Status.LOBBY else ():
        told = table.players[seat].notifications
        if told.news_due is not None and _notify(
            change, seat, told.news_due - change.uptime, mentions, later
        ):
            told.news_due, told.news_sent_at = None, change.uptime
    if mentions:
        change.enqueue(Show(fresh=True, news=tuple(mentions), slow=change.slow))
    return later

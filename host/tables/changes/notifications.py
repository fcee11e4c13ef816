"""Who is owed a notification, and when they may have it."""

from collections.abc import Collection, Iterable

from host import hours
from host.records import Dm, Pace, Status, User
from host.records.jobs import SendHand, Show
from host.tables.changes import idling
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


def _is_time(change: Change, seat: Seat, wait: float, later: list[float]) -> bool:
    """Whether a seat may be notified now. If it is too early, add the time to `later`."""
    pace = (
        Pace.NONE if change.table.status is Status.LOBBY else change.table.pace
    )  # nobody is playing live yet
    if (at := hours.after(change.user(seat), pace, change.now + max(0, wait), 0)) > change.now:
        later.append(at)
    return at <= change.now


def _notify(change: Change, seat: Seat, mentions: list[int]) -> None:
    """Notify a seat by DM, or add it to `mentions`."""
    if _wants_dm_alerts(change.user(seat)) and change.table.rows:
        change.enqueue(SendHand(alert=True, slow=change.slow), change.table.owners[seat])
    else:
        mentions.append(change.table.owners[seat])


def _wants_dm_alerts(user: User) -> bool:
    return user.alert_by_dm and user.dm in (Dm.ON, Dm.OFF)


def send_turns(change: Change, seats: Collection[Seat], held: Collection[Seat]) -> list[float]:
    """Send the pings and reminders that are due for these awaited seats. Returns when the next are."""
    table, later, reminded = change.table, list[float](), False
    mentions, spared, nudged = list[int](), list[int](), bool(idling.nudges(table))
    for seat in sorted(table.people.keys() & seats):
        told, turn = table.players[seat].notifications, table.players[seat].clock.turn
        user_id, user = table.people[seat], change.user(seat)
        if turn and turn.remind and turn.remind <= change.table_time:
            turn.remind, told.turn_due, reminded = None, change.table_time, reminded or seat in held
        due = told.turn_due
        if nudged and seat in held and due is not None and _is_time(change, seat, 0, later):
            told.turn_due, reminded = None, True
        if due is not None and seat not in held and _is_time(change, seat, due - change.table_time, later):
            told.turn_due, sounds = None, nudged or table.pace is Pace.LIVE or bool(turn and turn.is_urgent)
            if sounds or not change.pings.is_too_soon(user_id, user, change.uptime):
                change.pings.note(change.batch, user_id, change.uptime)
                _notify(change, seat, mentions)
            elif not _wants_dm_alerts(user):
                spared.append(user_id)
        later += [at + change.shift for at in (turn.deadline, turn.remind) if at] if turn else []
    if mentions or spared or reminded:
        # Someone whose order will answer is spared the ping too, and must look like the others.
        change.show(fresh=True, ping=mentions, named=[*spared, *(table.people[seat] for seat in held)])
    return later


def send_news(change: Change) -> list[float]:
    """Send the pings that are due about the table itself. Returns when the next are."""
    table, later, mentions = change.table, list[float](), list[int]()
    for seat in table.owners if table.rows or table.status is Status.LOBBY else ():
        told = table.players[seat].notifications
        if told.news_due is not None and _is_time(change, seat, told.news_due - change.uptime, later):
            _notify(change, seat, mentions)
            told.news_due, told.news_sent_at = None, change.uptime
    if mentions:
        change.enqueue(Show(fresh=True, news=tuple(mentions), slow=change.slow))
    return later

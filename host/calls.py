"""Who is owed a notification, and when they may have it."""

from collections.abc import Collection, Iterable

from host import hours
from host.records import Dm, SendHand, Show, Status
from host.sitting import Change
from rules.facts import Seat

NUDGE_AFTER = 10 * hours.MINUTE
NEWS_GAP = hours.HOUR


def call(change: Change, seat: Seat, again: bool = False) -> None:
    """Owe a seat a ping for a decision. It waits if they have only just acted, or have had it before."""
    table, player = change.table, change.table.players[seat]
    present = seat == table.last_person and change.now - player.acted_at < NUDGE_AFTER
    player.call_at = change.table_time + (NUDGE_AFTER if present or again else 0)


def tell(change: Change, seats: Iterable[Seat], sparingly: bool = False) -> None:
    """Owe these seats a ping about the table itself. Those that anyone can cause come `sparingly`."""
    for player in (change.table.players[seat] for seat in seats):
        if player.tell_at is None:
            player.tell_at = max(change.now, player.told_at + NEWS_GAP if sparingly else 0)


def _notify(change: Change, seat: Seat, due: float, mentions: list[int], later: list[float]) -> bool:
    """False if it is too early, or they are asleep or away."""
    table, user = change.table, change.user(seat)
    if (at := hours.after(user, table.pace, max(change.now, due), 0)) > change.now:
        later.append(at)
        return False
    if user.alert_by_dm and user.dm in (Dm.ON, Dm.OFF):
        change.batch.mail(table.id, SendHand(alert=True, slow=change.slow), table.owners[seat])
    else:
        mentions.append(table.owners[seat])
    return True


def ring(change: Change, seats: Collection[Seat], held: Collection[Seat]) -> list[float]:
    """Make the pings and reminders that are due for these awaited seats. Returns when the next are."""
    table, later, mentions, reminded = change.table, list[float](), list[int](), False
    for seat in sorted(table.people.keys() & seats):
        player, clock = table.players[seat], table.players[seat].clock
        if clock and clock.remind and clock.remind <= change.table_time:
            clock.remind, player.call_at, reminded = None, change.table_time, reminded or seat in held
        if player.call_at is not None and seat not in held:
            notified = _notify(change, seat, player.call_at + table.shift, mentions, later)
            player.call_at = None if notified else player.call_at
        later += [at + table.shift for at in (clock.deadline, clock.remind) if at] if clock else []
    if mentions or reminded:
        # Someone whose order will answer is spared the ping, but must look like the others.
        change.show(fresh=True, ping=mentions, named=[table.people[seat] for seat in held])
    return later


def break_news(change: Change) -> list[float]:
    table, later, mentions = change.table, list[float](), list[int]()
    for seat in table.owners if table.status is not Status.LOBBY else ():
        player = table.players[seat]
        if player.tell_at is not None and _notify(change, seat, player.tell_at, mentions, later):
            player.tell_at, player.told_at = None, change.now
    if mentions:
        change.batch.mail(table.id, Show(fresh=True, news=tuple(mentions), slow=change.slow))
    return later

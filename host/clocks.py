"""Whose clock runs, when it ends, and when they are told."""

from collections.abc import Collection

from host import hours
from host.records import Clock, Dm, Pace, SendHand
from host.sitting import Change
from rules.facts import Seat

NUDGE_AFTER = 10 * 60
REMIND_AT = 0.8  # of a turn's time
GRACE = 5 * hours.MINUTE
MOST_RESTED = 4


def run(change: Change) -> None:
    """A clock runs for as long as its seat holds up the table, however many decisions that takes."""
    awaited = change.awaited
    holding = {d.seat: d for d in [d for d in awaited if d.blocking] or awaited}
    for seat, player in enumerate(change.table.players):
        if all(decision.seat != seat for decision in awaited):
            player.call_at = None
        held = holding.get(seat)
        step = held and (held.stint or (held.key if held.ask.together else ""))
        if player.clock and player.clock.step != step:
            if player.clock.step:
                player.rested.pop(player.clock.step, None)
                kept = [*player.rested.items(), (player.clock.step, (player.clock, change.table_time))]
                player.rested = dict(kept[-MOST_RESTED:])
            player.clock = None
        if held and player.clock is None:
            if held.stint in player.rested:
                player.clock = _resumed(*player.rested.pop(held.stint), change.table_time)
            else:
                player.clock, player.offered_to = Clock(change.table_time, step or ""), []
                extend(change, seat)


def _resumed(clock: Clock, stopped: float, now: float) -> Clock:
    """With the time that it had left. One that had run out gets a moment."""
    rest = now - stopped
    resumed = Clock(clock.start + rest, clock.step)
    resumed.remind = clock.remind and clock.remind + rest
    if clock.deadline:
        resumed.deadline = clock.deadline + rest if clock.deadline > stopped else now + GRACE
    return resumed


def extend(change: Change, seat: Seat) -> None:
    """Work out a deadline, or put it off after a change of settings. It never comes closer."""
    table, clock = change.table, change.table.players[seat].clock
    if clock is None or seat not in table.people or table.pace is Pace.NONE:
        return
    start, allowance = clock.start + table.shift, hours.ALLOWANCE[table.pace]
    remind, deadline = (
        hours.after(change.user(seat), table.pace, start, allowance * share) - table.shift
        for share in (REMIND_AT, 1)
    )
    if clock.deadline is None or deadline > clock.deadline:
        clock.remind = remind if remind > change.table_time else None
        clock.deadline = deadline


def call(change: Change, seat: Seat) -> None:
    """Owe a seat a ping. Someone who has only just acted is probably still there."""
    table, player = change.table, change.table.players[seat]
    present = seat == table.last_person and change.now - player.acted_at < NUDGE_AFTER
    player.call_at = change.table_time + (NUDGE_AFTER if present else 0)


def ring(change: Change, seats: Collection[Seat]) -> float | None:
    """Ping those of these seats that are owed it and awake. Returns when the clock next needs the table."""
    table, times, mentions = change.table, list[float](), []
    for seat, user_id in table.people.items():
        player, user, clock = table.players[seat], change.user(seat), table.players[seat].clock
        if clock and clock.remind and clock.remind <= change.table_time and seat in seats:
            clock.remind, player.call_at = None, change.table_time
        if player.call_at is not None and seat in seats:
            at = hours.after(user, table.pace, max(change.now, player.call_at + table.shift), 0)
            if at > change.now:
                times.append(at)
            elif user.alert_by_dm and user.dm in (Dm.ON, Dm.OFF):
                player.call_at = None
                change.batch.mail(table.id, SendHand(alert=True, slow=change.slow), user_id)
            else:
                player.call_at = None
                mentions.append(user_id)
        if clock:
            times += [
                at + table.shift for at in (clock.deadline, clock.remind if seat in seats else None) if at
            ]
    if mentions:
        change.show(fresh=True, ping=mentions)
    return min(times, default=None)

"""Whose clock runs, and when it ends."""

from host import hours
from host.records import Pace, PauseReason, TurnClock
from host.tables.changes.change import Change
from rules.facts import Seat

REMIND_AT = 0.8  # of a turn's time
GRACE = 5 * hours.MINUTE
MOST_INTERRUPTED = 4
ROUNDING = 0.001  # seconds by which a deadline can differ when it is worked out again


def run(change: Change) -> set[Seat]:
    """Run a clock for each seat that holds up the table. Returns the seats that took up an old one."""
    resumed = set()
    awaited = change.awaited
    holding = {d.seat: d for d in [d for d in awaited if d.blocking] or awaited}
    for seat, player in enumerate(change.table.players):
        if all(decision.seat != seat for decision in awaited):
            player.notifications.turn_due = None
        held, clock = holding.get(seat), player.clock
        step = held and (held.stint or (held.key if held.ask.together else ""))
        if clock.turn and clock.turn.step != step:
            if clock.turn.step:
                interrupt(change, seat, clock.turn.step)
            clock.turn = None
        if held and clock.turn is None:
            if old := clock.interrupted.pop(held.stint or held.key, None):
                clock.turn = _resumed(*old, change.table_time)
                resumed.add(seat)
            else:
                clock.turn = TurnClock(change.table_time, step or "")
                for sender in change.table.players:
                    sender.notifications.offered_to = []  # it is a new turn
            extend(change, seat)
    return resumed


def interrupt(change: Change, seat: Seat, name: str) -> None:
    """Keep a seat's clock, in case the decision with this stint or key comes back."""
    clock = change.table.players[seat].clock
    if clock.turn:
        clock.interrupted.pop(name, None)
        kept = [*clock.interrupted.items(), (name, (clock.turn, change.table_time))]
        clock.interrupted = dict(kept[-MOST_INTERRUPTED:])


def _resumed(turn: TurnClock, stopped: float, now: float) -> TurnClock:
    """Give an interrupted clock the time that it had left, or a moment if it had run out."""
    gap = now - stopped
    resumed = TurnClock(turn.start + gap, turn.step)
    resumed.remind = turn.remind and turn.remind + gap
    if turn.deadline:
        resumed.deadline = turn.deadline + gap if turn.deadline > stopped else now + GRACE
    return resumed


def revise(change: Change, seat: Seat) -> None:
    """Put off a deadline that the table already shows, and show the new one."""
    before = change.deadline(seat)
    extend(change, seat)
    if change.deadline(seat) != before:
        change.show()


def extend(change: Change, seat: Seat) -> None:
    """Work out a deadline, or put it off once its hours or the settings change. It never comes closer."""
    table, turn, user = change.table, change.table.players[seat].clock.turn, change.user(seat)
    if turn is None or seat not in table.people or table.pace is Pace.NONE:
        return
    start, allowance = turn.start + change.shift, hours.ALLOWANCE[table.pace]
    remind, deadline = (
        hours.after(user, table.pace, start, allowance * share) - change.shift for share in (REMIND_AT, 1)
    )
    if turn.deadline is None or deadline > turn.deadline + ROUNDING:
        if turn.remind or remind > change.table_time:  # one that is due stays owed
            turn.remind = remind
        turn.deadline = deadline
    else:
        real = turn.deadline + change.shift
        turn.deadline += max(0, hours.past_rest(user, table.pace, start, real) - real)


def put_off(change: Change, seat: Seat) -> None:
    """Give a seat whose reminder has not gone out the time that a reminder leaves, from now."""
    turn, pace = change.table.players[seat].clock.turn, change.table.pace
    assert turn
    notice = hours.ALLOWANCE[pace] * (1 - REMIND_AT)
    turn.deadline = hours.after(change.user(seat), pace, change.now, notice) - change.shift
    change.show()


def give_back(change: Change, seconds: float) -> None:
    """Move every running turn later, for time in which its player could not be shown it."""
    for player in change.table.players:
        if turn := player.clock.turn:
            turn.start += seconds
            turn.deadline, turn.remind = (at and at + seconds for at in (turn.deadline, turn.remind))


def stop(change: Change, reason: PauseReason) -> None:
    """Stop the table's time. A hold adds to any pause; any other reason replaces the one before."""
    clock = change.table.clock
    clock.pauses_changed_at = change.uptime
    if not clock.pauses:
        clock.paused_at = change.uptime
    kept = [other for other in clock.pauses if other is not reason and (other.is_hold or reason.is_hold)]
    clock.pauses = sorted([*kept, reason], key=lambda other: not other.is_hold)


def restart(change: Change, reason: PauseReason) -> None:
    """End one pause. If it was the last, the table's time runs on from where it stopped."""
    clock = change.table.clock
    clock.pauses.remove(reason)
    clock.pauses_changed_at = change.uptime
    if not clock.pauses:
        clock.time_paused += change.uptime - clock.paused_at
        for seat in change.table.people:
            extend(change, seat)

"""Whose clock runs, and when it ends."""

from host import hours
from host.records import Clock, Pace
from host.sitting import Change
from rules.facts import Seat

REMIND_AT = 0.8  # of a turn's time
GRACE = 5 * hours.MINUTE
MOST_RESTED = 4


def run(change: Change) -> set[Seat]:
    """A clock runs for as long as its seat holds up the table. Returns the seats that took up an old one."""
    resumed = set()
    awaited = change.awaited
    holding = {d.seat: d for d in [d for d in awaited if d.blocking] or awaited}
    for seat, player in enumerate(change.table.players):
        if all(decision.seat != seat for decision in awaited):
            player.call_at = None
        held = holding.get(seat)
        step = held and (held.stint or (held.key if held.ask.together else ""))
        if player.clock and player.clock.step != step:
            if player.clock.step:
                rest(change, seat, player.clock.step)
            player.clock = None
        if held and player.clock is None:
            if old := player.rested.pop(held.stint or held.key, None):
                player.clock = _resumed(*old, change.table_time)
                extend(change, seat)
                resumed.add(seat)
            else:
                player.clock = Clock(change.table_time, step or "")
                extend(change, seat)
                for sender in change.table.players:
                    sender.offered_to = []  # it is a new turn
    return resumed


def rest(change: Change, seat: Seat, name: str) -> None:
    """Put a seat's clock by, in case the decision with this stint or key comes back."""
    player = change.table.players[seat]
    if player.clock:
        player.rested.pop(name, None)
        player.rested = dict(
            [*player.rested.items(), (name, (player.clock, change.table_time))][-MOST_RESTED:]
        )


def _resumed(clock: Clock, stopped: float, now: float) -> Clock:
    """With the time that it had left. One that had run out gets a moment."""
    gap = now - stopped
    resumed = Clock(clock.start + gap, clock.step)
    resumed.remind = clock.remind and clock.remind + gap
    if clock.deadline:
        resumed.deadline = clock.deadline + gap if clock.deadline > stopped else now + GRACE
    return resumed


def revise(change: Change, seat: Seat) -> None:
    """For a deadline that the table already shows."""
    before = change.deadline(seat)
    extend(change, seat)
    if change.deadline(seat) != before:
        change.show()


def extend(change: Change, seat: Seat) -> None:
    """Work out a deadline, or put it off once its hours or the settings change. It never comes closer."""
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
    else:
        shifted = clock.deadline + table.shift
        clock.deadline += max(0, hours.past_rest(change.user(seat), table.pace, start, shifted) - shifted)

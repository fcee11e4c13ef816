"""When the host steps in at a table where nothing happens and no deadline runs."""

from host import hours
from host.hours import DAY
from host.records import Pace, PauseReason, Status, Table
from host.tables.changes.change import Change, LoadedTable

LOBBY_WARNING = DAY  # before it expires
# With no clock: the wait before each nudge, and last the wait before a game pauses or a lesson ends.
GAME_WAITS, LESSON_WAITS = (3 * DAY, 7 * DAY, 7 * DAY, 7 * DAY, 6 * DAY), (3 * DAY, 11 * DAY)
# How long a pause lasts before the table ends: a lesson's, and an idle one among strangers.
LESSON_PAUSE, STRANGERS_PAUSE, CARETAKERS_PAUSE = 30 * DAY, 14 * DAY, 3 * DAY


def lobby_due(table: Table) -> float:
    """Find the table time at which a lobby's players are warned, or else at which it expires."""
    return table.lobby.expires - (0 if table.origin or table.lobby.warned else LOBBY_WARNING)


def waited_for(table: Table) -> list[int]:
    """List the seats of the people who hold up a running table with no clock."""
    if table.status is not Status.RUNNING or table.pace is not Pace.NONE or table.pause:
        return []
    return [seat for seat in table.people if table.players[seat].clock.turn]


def _still_since(table: Table) -> float:
    """Find the table time of the last move, or of the newest turn's start."""
    return max([table.clock.moved_at, *(p.clock.turn.start for p in table.players if p.clock.turn)])


def nudges(table: Table) -> int:
    """Count the nudges since anything last happened."""
    return table.clock.nudges if table.clock.nudged_at > _still_since(table) else 0


def waits_left(table: Table) -> tuple[float, ...]:
    return (LESSON_WAITS if table.learning else GAME_WAITS)[nudges(table) :]


def _wait_began(table: Table) -> float:
    return max(table.clock.nudged_at, _still_since(table))


def stops_at(loaded: LoadedTable) -> float | None:
    """Find the soonest that a table which has been nudged will pause, or a lesson end."""
    table = loaded.table
    if not (waited_for(table) and nudges(table)):
        return None
    return _wait_began(table) + sum(waits_left(table)) + loaded.shift


def ends_at(loaded: LoadedTable) -> float | None:
    """Find when a paused table ends by itself, if it does."""
    table = loaded.table
    if table.learning and table.pause and not table.pause.is_hold:
        life = LESSON_PAUSE
    elif table.is_matched and table.pause is PauseReason.IDLE:
        life = STRANGERS_PAUSE if table.people else CARETAKERS_PAUSE
    else:
        return None
    return max(table.clock.paused_at, table.clock.pauses_changed_at) + life + loaded.downtime


def next_step(change: Change) -> float | None:
    """Find when a table is next nudged, paused or ended. It waits until someone awaited may be pinged."""
    table = change.table
    if not (seats := waited_for(table)):
        return ends_at(change)
    due = max(change.now, _wait_began(table) + waits_left(table)[0] + change.shift)
    return min(hours.after(change.user(seat), table.pace, due, 0) for seat in seats)


def nudge(change: Change) -> None:
    table = change.table
    table.clock.nudges, table.clock.nudged_at = nudges(table) + 1, change.table_time
    for seat in waited_for(table):
        table.players[seat].notifications.turn_due = change.table_time

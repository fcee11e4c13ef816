"""The last day of a season's table, which moves on by the table's pauses and its players' holidays."""

from host.hours import DAY, WEEK
from host.records import Pace, Status, notices
from host.tables.changes import notifications
from host.tables.changes.change import Change, LoadedTable

WARNING = WEEK
# So that a season ends by itself: how long it waits for a paused table, and for one that everyone has left.
LONGEST_PAUSE, DESERTED = 30 * DAY, 14 * DAY


def of(loaded: LoadedTable) -> float | None:
    """Find when a table is ranked as it stands. None outside a season, and while the host holds it."""
    table, game = loaded.table, loaded.table.season
    if not game or table.status is not Status.RUNNING or (table.pause and table.pause.is_hold):
        return None
    at = game.last_day + game.delay + game.holiday[1] - game.holiday[0] + loaded.shift - game.shift_at_deal
    if not table.pause:
        return at
    paused_at = table.clock.pauses_changed_at + loaded.downtime
    return max(at, paused_at + LONGEST_PAUSE) if table.people else paused_at + DESERTED


def begin(change: Change, state: object) -> None:
    """Give the players of a table that has just been dealt the seats that fall in their places."""
    table, game = change.table, change.table.season
    assert game
    order = list(change.game.opening_order(state))
    places = [order.index(seat) for seat in range(len(order))]
    table.players, game.members = [table.players[n] for n in places], [game.members[n] for n in places]
    game.shift_at_deal = change.shift
    game.warned = game.last_day + game.delay - change.now <= WARNING  # its first message says so


def count_holidays(change: Change) -> None:
    """Add up the holiday that a table has waited out, and note the one that it is waiting for now."""
    table, game, now = change.table, change.table.season, change.table_time
    if not game or table.status is not Status.RUNNING:
        return
    game.delay += max(0, min(now, game.holiday[1]) - game.holiday[0])
    holidays = [change.user(seat).holiday for seat in table.people if table.players[seat].clock.turn]
    left = max((end - change.now for _, end in filter(None, holidays)), default=0)
    game.holiday = (now, now + left) if left > 0 and table.pace is not Pace.LIVE else (0, 0)
    if (at := of(change)) and at - change.now > WARNING + DAY:
        game.warned = False


def next_step(change: Change) -> float | None:
    """Find when a table's players are warned, or else when it is ranked."""
    if not (at := of(change)):
        return None
    assert change.table.season
    return at if change.table.season.warned else at - WARNING


def keep_time(change: Change) -> None:
    table, game, due = change.table, change.table.season, next_step(change)
    if not (game and due and due <= change.now):
        return
    if game.warned:
        game.ranked = True
        change.announce(notices.RankedAsItStands())
        change.close(Status.ENDED)
    else:
        game.warned = True
        change.announce(notices.LastDayNear())
        change.show(fresh=True)
    notifications.owe_news(change, table.owners)

"""What a game counts for. The transaction that ends it writes its results and ratings, so exactly once."""

from collections import defaultdict
from statistics import median

from msgspec import json

from host.records import Result, Row, Status, Table, TurnClock
from host.store.history.ratings import rate_next
from host.store.store import Store
from host.tables.changes.change import Change
from rules.contract import ranked
from rules.facts import Seat

TURNS_TO_COUNT = 2  # someone who leaves before playing in this many moves no rating


async def record(store: Store, change: Change) -> None:
    """Add a game's results to its last change. One stopped early counts only against those who had left."""
    table, history = change.table, change.table.history
    outcome = change.game.outcome(change.state) if table.status is Status.FINISHED else None
    if not (outcome or history.leavers):
        return
    turns = _turns(table, await store.log.rows(table.id, 1, table.rows) + change.uncommitted)
    # A moderator took their seat, or a bar kept them from coming back to it.
    excused = {*history.unseated} | ({*change.server.barred} - _resigned(table))
    leavers = [user for user in history.leavers if user not in excused and len(turns[user]) >= TURNS_TO_COUNT]
    # Leavers come last, the first to leave behind the others. A substitute's seat was not of their making.
    merits = {user: (0, order) for order, user in enumerate(leavers)} | {
        user: (1, -outcome.ranks[seat] if outcome else 0)
        for seat, user in table.people.items()
        if user == _first_holder(table, seat)
    }
    rated = len(merits) > 1 and table.can_be_rated and bool(outcome or leavers)
    places = dict(zip(merits, ranked(list(merits.values())), strict=True)) if rated else {}

    def add(user: int, name: str, won: bool = False, seconds: float | None = None) -> None:
        if outcome or user in places:
            where, moderated = (table.id, user, table.guild_id, table.game), user in history.moderators
            change.batch.add_result(Result(*where, name, won, places.get(user), seconds, moderated))

    for seat, user in table.people.items():
        won = outcome is not None and seat in outcome.winners
        add(user, table.players[seat].name, won, median(turns[user].values()) if turns[user] else None)
    for user, name in history.leavers.items():
        add(user, name)
    if places:
        rate_next(change.batch, table.guild_id, table.game, len(places))


def _resigned(table: Table) -> set[int | None]:
    replaced = {table.history.cited[t.who].user_id for t in table.history.tenures if t.resigned}
    return {*replaced, *(player.user_id for player in table.players if player.resigned)}


def _first_holder(table: Table, seat: Seat) -> int | None:
    holders = (user for user, held in table.history.former.items() if held == seat)
    return next(holders, table.players[seat].user_id)


def _holder(table: Table, seat: Seat, row: int) -> int | None:
    history = table.history
    ended = (history.cited[t.who].user_id for t in history.tenures if t.seat == seat and row <= t.last_row)
    return next(ended, table.players[seat].user_id)


def _turns(table: Table, rows: list[Row]) -> defaultdict[int | None, dict[tuple[float, str], float]]:
    """Give each person's turns in which they moved, each with the time from its start to its last move."""
    turns = defaultdict[int | None, dict[tuple[float, str], float]](dict)
    for row in rows:
        if row.clock and row.seat is not None and not row.undone:
            clock = json.decode(row.clock, type=TurnClock)
            turns[_holder(table, row.seat, row.number)][clock.start, clock.step] = clock.stopped - clock.start
    return turns

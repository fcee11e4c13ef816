"""What a game counts for. Results are written by the transaction that ends it, so exactly once."""

from statistics import median

from msgspec import json

from host.records import Clock, Result, Row, Status, Table
from host.sitting import Change
from host.store.queries import Store
from rules.contract import ranked
from rules.facts import Seat


async def record(store: Store, change: Change) -> None:
    """A game that was stopped early counts only if someone had left it, and only against them."""
    table = change.table
    outcome = change.game.outcome(change.state) if table.status is Status.FINISHED else None
    if table.learning or not (outcome or table.leavers):
        return
    # Leavers come last, the first to leave behind the others. A substitute's seat was not of their making.
    merits = {user: (0, order) for order, user in enumerate(table.leavers)} | {
        user: (1, -outcome.ranks[seat] if outcome else 0)
        for seat, user in table.people.items()
        if user == _first_holder(table, seat)
    }
    rated = len(merits) > 1 and not table.hints
    places = dict(zip(merits, ranked(list(merits.values())), strict=True)) if rated else {}
    rows = await store.rows(table.id, 1, table.rows) + change.uncommitted

    def add(user: int, name: str, won: bool = False, seconds: float | None = None) -> None:
        if outcome or user in places:
            result = Result(table.id, user, table.guild_id, table.game, name, won, places.get(user), seconds)
            change.batch.add_result(result)

    for seat, user in table.people.items():
        player = table.players[seat]
        own = [row for row in rows if row.seat == seat and row.number > player.first_row]
        add(user, player.name, outcome is not None and seat in outcome.winners, _usual_time(own))
    for user, name in table.leavers.items():
        add(user, name)


def _first_holder(table: Table, seat: Seat) -> int | None:
    return next((user for user, held in table.former.items() if held == seat), table.players[seat].user_id)


def _usual_time(rows: list[Row]) -> float | None:
    clocks = [json.decode(row.clock, type=Clock) for row in rows if row.clock and not row.undone]
    turns = {clock.start: clock.stopped - clock.start for clock in clocks}  # to each turn's last move
    return median(turns.values()) if turns else None

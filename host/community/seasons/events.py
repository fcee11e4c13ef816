"""What a season does inside the transactions that start and end its tables."""

from host.community.seasons.changes import ADVANCE
from host.records import LIVE, Status, Table
from host.records.jobs import SEASONS, Owner, ShowSeason
from host.records.seasons import Finish
from host.store import seasons as stored
from host.tables.changes.change import Change
from host.tables.listing import Listing
from rules.contract import ranked
from rules.facts import Seat


async def record_places(change: Change) -> None:
    """Place the members who saw a game through. A computer or a substitute takes no place from them."""
    table, game = change.table, change.table.season
    if not (game and (table.status is Status.FINISHED or game.ranked or not table.owners)):
        return
    outcome = change.game.standing(change.state)
    stayed = [seat for seat in table.owners if _has_stayed(table, seat)]
    game.places = dict(zip(stayed, ranked([-outcome.ranks[seat] for seat in stayed]), strict=True))
    by_member = {
        game.members[seat]: Finish(place, outcome.shares[seat]) for seat, place in game.places.items()
    }
    stored.save_places(change.batch, table.id, by_member)


def _has_stayed(table: Table, seat: Seat) -> bool:
    """Whether a seat is still its first player's. A moderator who plays there cannot cost them its points."""
    if any(tenure.seat == seat for tenure in table.history.tenures):
        return False
    return seat in table.people or table.owners[seat] in table.history.unseated


async def listing_changed(change: Change, before: Listing | None) -> None:
    table, owner = change.table, Owner.server(change.table.guild_id)
    if not (table.season and before and before.status is not table.status):
        return
    change.batch.set_timer(owner, ADVANCE, 0)
    if table.status not in LIVE and table.rows:
        change.batch.enqueue(owner, ShowSeason(table.season.season_id), SEASONS)
    elif table.status not in LIVE:
        stored.drop_fixture(change.batch, table.id)  # it was never dealt, so another table is opened

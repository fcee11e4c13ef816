"""Forgetting a person, and whatever has outlived its time."""

import logging
import secrets

from msgspec import structs

from host.hours import DAY, HOUR
from host.records import LIVE, Named, Player, Status, Table
from host.records.jobs import Owner, Queue, Show
from host.store import rehearsals
from host.store.batch import Batch
from host.store.store import Store
from host.store.tables import Damaged
from host.tables.changes import absence, lobby
from host.tables.manager import TableManager
from rules.facts import Refused

PRIVATE_REPLY_LIFE, REHEARSAL_LIFE = 7 * DAY, 30 * DAY
log = logging.getLogger(__name__)


async def erase_person(tables: TableManager, user_id: int) -> bool:
    """Erase someone. Their games go on without them. False if old copies must wait for a sweep."""
    store, alias = tables.store, -1 - secrets.randbelow(2**62)
    for table_id in await store.tables.naming(user_id):
        try:
            table: Table | None = await _leave(tables, table_id, user_id, alias)
        except Refused:
            table = await _forget_at_damaged_table(tables, table_id, user_id, alias)
        async with tables.lock(table_id), store.writing() as batch:
            await _forget_in_outbox(store, batch, table_id, user_id)
            batch.drop_refusals_at(table_id)  # they may quote a name
            if table and not table.guild_id and table.lobby.opener_id == alias:
                batch.drop_table(table_id)  # it was in their DMs, so it is theirs alone
    async with store.writing() as batch:
        batch.erase_user(user_id, alias)
    return await store.scrub()


async def _leave(tables: TableManager, table_id: int, user_id: int, alias: int) -> Table:
    async with tables.change(table_id) as change:
        table, seat = change.table, change.table.seat_of(user_id)
        if seat is not None and table.status is Status.LOBBY:
            lobby.unseat(change, seat)
        elif seat is not None and table.status is Status.RUNNING:
            absence.resign(change, seat)
        elif table.status in LIVE and user_id in table.named_users:
            change.show()  # its message may name them, or ask for consent to them
        _forget(table, user_id, alias)
    return table


async def _forget_at_damaged_table(
    tables: TableManager, table_id: int, user_id: int, alias: int
) -> Table | None:
    """Edit the record of a table that is set aside. One that cannot be read cannot be edited, so it goes."""
    async with tables.lock(table_id), tables.store.writing() as batch:
        try:
            if table := await tables.store.tables.get(table_id):
                _forget(table, user_id, alias)
                batch.save_table(table)
        except Damaged:
            log.warning(
                "Table %s: its unreadable record named someone who is erased, and is blanked", table_id
            )
            batch.blank_record(table_id)
            return None
    return table


def _forget(table: Table, user_id: int, alias: int) -> None:
    def user(id: int) -> int:
        return alias if id == user_id else id

    def named(who: Named) -> Named:
        return Named(alias, "") if who.user_id == user_id else who

    for seat, player in enumerate(table.players):
        if player.user_id == user_id:
            table.players[seat] = Player(
                alias, computer=absence.CARETAKER, offered=player.offered, moves=player.moves
            )
    setting, history, votes = table.lobby, table.history, table.votes
    setting.opener = setting.opener and named(setting.opener)
    setting.invited = [id for id in setting.invited if id != user_id]
    setting.suppliers = {option: named(who) for option, who in setting.suppliers.items()}
    history.cited = list(map(named, history.cited))
    history.former = {user(id): seat for id, seat in history.former.items()}
    history.leavers = {user(id): "" if id == user_id else name for id, name in history.leavers.items()}
    history.moderators, history.unseated = (
        [*map(user, ids)] for ids in (history.moderators, history.unseated)
    )
    votes.open = [vote for vote in votes.open if not (vote.newcomer and vote.newcomer.user_id == user_id)]


async def _forget_in_outbox(store: Store, batch: Batch, table_id: int, user_id: int) -> None:
    for item in await store.jobs.items(Queue(Owner.table(table_id))):
        if isinstance(job := item.job, Show):
            kept = {
                name: tuple(id for id in getattr(job, name) if id != user_id)
                for name in ("ping", "named", "news")
            }
            item.job = structs.replace(job, **kept)
            batch.save_job(item)


async def sweep(tables: TableManager) -> float:
    """Erase the private replies and rehearsals that have outlived their time. Returns when to look again."""
    await tables.heartbeat.catch_up()
    tables.pings.forget()
    async with tables.store.writing() as batch:
        batch.drop_private_replies(tables.heartbeat.uptime - PRIVATE_REPLY_LIFE)
        rehearsals.drop_older(batch, tables.heartbeat.uptime - REHEARSAL_LIFE)
    is_clean = await tables.store.scrub(tables.heartbeat.now())
    return tables.heartbeat.now() + (DAY if is_clean else HOUR)

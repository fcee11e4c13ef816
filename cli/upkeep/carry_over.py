"""Bringing to a backup the erasures and endings that a later state of its database holds."""

from contextlib import suppress
from dataclasses import dataclass

from host.host import Host
from host.records import LIVE, Table
from host.store import transfer
from host.store.tables import Damaged
from rules.facts import Refused


@dataclass
class Carried:
    endings: int = 0
    people: int = 0  # erased again
    servers: int = 0
    why_not: str = ""  # if nothing could be carried over


async def carry_over(host: Host, later: Host, has_tokens: bool) -> Carried:
    """Change `host`'s database. `has_tokens` is false for a backup of version 1, whose users had none."""
    report = Carried()
    store, guilds = host.store, await transfer.table_guilds(host.store)
    later_guilds = await transfer.table_guilds(later.store)
    pairs = [(await _record(host, id), await _record(later, id)) for id in guilds if id in later_guilds]
    readable = [(old, new) for old, new in pairs if old and new]
    related = all(_is_same_table(old, new) for old, new in readable)
    follows = await _follows(host, later)
    async with store.writing() as batch:
        await transfer.copy_erasures(later.store, batch)
    people, servers = await transfer.erased_users(store), set[int]()
    if not related or (guilds and not pairs):
        report.why_not = "The database that it replaces holds other games."
        later_guilds = {}
    else:
        # Nothing but erasure takes a player out of a game that has started.
        for old, new in readable:
            if old.rows and new.rows:
                people |= {player.user_id or 0 for player in old.players} & (
                    old.named_users - new.named_users
                )
        if follows:
            servers = {*await store.servers.removal_times()} - {*await later.store.servers.removal_times()}
            if not has_tokens:
                people |= await transfer.user_ids(store) - await transfer.user_ids(later.store)
    # Erasures come first: someone who came back afterwards keeps the games that they then played.
    for user_id in people:
        await host.erase(user_id)
    async with store.writing() as batch:
        if follows and not report.why_not:
            await transfer.copy_seasons(later.store, batch)
        for table_id in (id for id, guild_id in guilds.items() if guild_id in servers):
            batch.drop_table(table_id)
        for guild_id in servers:
            batch.drop_server(guild_id)
        if not report.why_not and await _follows(host, later):
            await transfer.copy_daily(later.store, batch)
    report.people, report.servers = len(people), len(servers)
    was_over = {old.id for old, _ in readable if old.status not in LIVE}
    for table_id in later_guilds:
        with suppress(Refused):
            if (
                table_id not in was_over
                and (table := (await later.tables.load(table_id)).table).status not in LIVE
            ):
                async with store.writing() as batch:
                    await transfer.copy_table(later.store, batch, table_id)
                report.endings += bool(table.rows)
    return report


async def _record(host: Host, table_id: int) -> Table | None:
    try:
        return await host.store.tables.get(table_id)
    except Damaged:
        return None


def _is_same_table(old: Table, new: Table) -> bool:
    same_seed = not (old.seed and new.seed) or old.seeds[0] == new.seeds[0]
    return (old.guild_id, old.game) == (new.guild_id, new.game) and same_seed


async def _follows(host: Host, later: Host) -> bool:
    """Whether the second database has run on from the first, so that what it lacks has been erased."""
    same_line = await host.store.jobs.restore_count() == await later.store.jobs.restore_count()
    beats = [(await each.store.jobs.heartbeat())[0] or 0 for each in (host, later)]
    return same_line and beats[0] < beats[1]

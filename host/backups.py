"""Restoring a backup: it takes the database's place, with the erasures and endings that came after it."""

import sqlite3
import tempfile
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from time import time as now

from host.host import Host
from host.records import LIVE, Status, Table
from host.store import transfer, upkeep
from host.store.database import LockFile, created
from host.store.store import Store
from host.store.tables import Damaged
from host.store.upkeep import Unusable
from rules.facts import Refused


@dataclass
class Restored:
    running: int = 0
    endings: int = 0
    people: int = 0  # erased again
    servers: int = 0
    not_carried: str = ""  # why nothing could be carried over
    aside: Path | None = None  # the folder of the database that was replaced


async def restore(backup: Path, database: Path) -> Restored:
    """Put a backup in a database's place. Until the last step, nothing but a copy is changed."""
    report, database = Restored(), database.resolve()  # noqa: ASYNC240
    async with upkeep.reading(backup) as store:
        has_tokens = await upkeep.version(store) > 1
    database.parent.mkdir(parents=True, exist_ok=True)
    async with AsyncExitStack() as opened:
        lock_file = await LockFile.claim(database, opened)
        folder = opened.enter_context(
            tempfile.TemporaryDirectory(".partial", f"{database.name}.", database.parent)
        )
        draft, newer = Path(folder, "backup"), Path(folder, "newer")
        async with AsyncExitStack() as hosts:
            host = await _host_on_copy(backup, draft, hosts)
            try:
                later = await _host_on_copy(database, newer, hosts)
            except Unusable as error:
                later, report.not_carried = None, str(error)
            known = (await lock_file.last_table_id(), later.tables.last_id if later else 0)
            host.tables.last_id = max(host.tables.last_id, *known)
            await host.restores.skip_lost_numbers()
            if later:
                await _carry_over(host, later, has_tokens, report)
            report.running = len(await host.store.tables.with_status(Status.RUNNING))
            await host.store.scrub()
        report.aside = _swap(draft, database)
    return report


async def _host_on_copy(source: Path, copy: Path, hosts: AsyncExitStack) -> Host:
    """Open an up-to-date copy of a database, with a host that is never started."""
    await upkeep.copy(source, created(copy))
    try:
        store = await Store.open(copy)
    except sqlite3.Error as error:
        raise Unusable(f"{source} cannot be upgraded: {error}.") from None
    hosts.push_async_callback(store.close)
    return await Host.over(store, now)


async def _carry_over(host: Host, later: Host, has_tokens: bool, report: Restored) -> None:
    store, guilds = host.store, await transfer.table_guilds(host.store)
    later_guilds = await transfer.table_guilds(later.store)
    pairs = [(await _record(host, id), await _record(later, id)) for id in guilds if id in later_guilds]
    readable = [(old, new) for old, new in pairs if old and new]
    related = all(_is_same_table(old, new) for old, new in readable)
    async with store.writing() as batch:
        await transfer.copy_erasures(later.store, batch)
    people, servers = await transfer.erased_users(store), set[int]()
    if not related or (guilds and not pairs):
        report.not_carried = "The database that it replaces holds other games."
        later_guilds = {}
    else:
        # Nothing but erasure takes a player out of a game that has started.
        for old, new in readable:
            if old.rows and new.rows:
                people |= {player.user_id or 0 for player in old.players} & (
                    old.named_users - new.named_users
                )
        if await _follows(host, later):
            servers = {*await store.servers.removal_times()} - {*await later.store.servers.removal_times()}
            if not has_tokens:
                people |= await transfer.user_ids(store) - await transfer.user_ids(later.store)
    # Erasures come first: someone who came back afterwards keeps the games that they then played.
    for user_id in people:
        await host.erase(user_id)
    async with store.writing() as batch:
        for table_id in (id for id, guild_id in guilds.items() if guild_id in servers):
            batch.drop_table(table_id)
        for guild_id in servers:
            batch.drop_server(guild_id)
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


def _swap(draft: Path, database: Path) -> Path | None:
    """Move the database aside with its write-ahead log, which would corrupt the draft, then move that in."""
    files = [database.with_name(database.name + end) for end in ("", "-wal", "-shm")]
    aside = None
    if present := [file for file in files if file.exists()]:
        aside = Path(tempfile.mkdtemp(prefix=f"{database.name}.replaced-", dir=database.parent))
        for file in present:
            file.rename(aside / file.name)
    draft.rename(database)
    return aside

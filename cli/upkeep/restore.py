"""`tablee restore`: a backup takes the database's place."""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from time import time as now

from cli.upkeep import stored
from cli.upkeep.carry_over import Carried, carry_over
from host.host import Host
from host.records import Status
from host.store import upkeep
from host.store.database import DatabaseInUse, LockFile, created
from host.store.store import Store
from host.store.upkeep import Unusable


def restore_from(file: Path) -> None:
    with stored.database() as path:
        try:
            done, running, aside = asyncio.run(_restore(file, path))
        except (DatabaseInUse, sqlite3.Error) as error:
            sys.exit(f"{path} was not replaced: {error}")
    print(f"Restored {file} to {path}.")
    if done.why_not:
        print(f"Endings and erasures since the backup could not be carried over. {done.why_not}")
        print("People who have erased their data since then must be asked to do it again.")
    else:
        print(
            f"Carried over from the database that it replaces: games ended: {done.endings};"
            f" people erased: {done.people}; servers erased: {done.servers}."
        )
    print(
        f"Running games: {running}. At its next start the bot looks in each one's channel for an ending."
        " Those that go on get a new seed, and their players are told."
    )
    if aside:
        print(f"The database that it replaces is in {aside}. Delete that within 30 days.")


async def _restore(backup: Path, database: Path) -> tuple[Carried, int, Path | None]:
    """Put a backup in a database's place. Until the last step, nothing but a copy is changed.

    Returns what was carried over, the number of running games, and the folder of the database replaced.
    """
    database = database.resolve()  # noqa: ASYNC240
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
                later, carried = None, Carried(why_not=str(error))
            known = (await lock_file.last_table_id(), later.tables.last_id if later else 0)
            host.tables.last_id = max(host.tables.last_id, *known)
            await host.restores.skip_lost_numbers()
            if later:
                carried = await carry_over(host, later, has_tokens)
            running = len(await host.store.tables.with_status(Status.RUNNING))
            await host.store.scrub()
        return carried, running, _swap(draft, database)


async def _host_on_copy(source: Path, copy: Path, hosts: AsyncExitStack) -> Host:
    """Open an up-to-date copy of a database, with a host that is never started."""
    await upkeep.copy(source, created(copy))
    try:
        store = await Store.open(copy)
    except sqlite3.Error as error:
        raise Unusable(f"{source} cannot be upgraded: {error}.") from None
    hosts.push_async_callback(store.close)
    return await Host.over(store, now)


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

"""Inspecting and copying a database that a running bot may own. Nothing here can write to it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from host.records.jobs import AUTOMATIC, Owner, OwnerKind
from host.store.database import migrations
from host.store.store import Store


class Unusable(Exception):
    """Its text is for the operator."""


def _read_only(path: Path) -> str:
    if not path.is_file():
        raise Unusable(f"There is no database at {path}. The bot makes it at its first start.")
    return f"{path.absolute().as_uri()}?mode=ro"


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Store]:
    """Open a database of this release or an older one, read-only."""
    try:
        async with aiosqlite.connect(_read_only(path), uri=True, isolation_level=None) as connection:
            store = Store(connection, connection)
            found, known = await version(store), len(migrations())
            if found < 1 or not await store.read("SELECT 1 FROM sqlite_master WHERE name = 'tables'"):
                raise Unusable(f"{path} is not a Tablée database.")
            if found > known:
                raise Unusable(f"{path} has version {found}, from a newer release; this one reads {known}.")
            yield store
    except sqlite3.Error as error:
        # Python's own errors have no code, and quote the text that they could not decode.
        cause = error if hasattr(error, "sqlite_errorcode") else "it holds damaged text"
        raise Unusable(f"{path} cannot be read: {cause}.") from None


async def version(store: Store) -> int:
    [(found,)] = await store.read("PRAGMA user_version")
    return int(found)


async def is_behind(store: Store) -> bool:
    return await version(store) < len(migrations())


async def freeze(store: Store) -> None:
    """Make all later reads see one moment, whatever the bot commits meanwhile."""
    await store.read("BEGIN")


async def damage(store: Store) -> list[str]:
    return [line for (line,) in await store.read("PRAGMA integrity_check(5)") if line != "ok"]


async def orphans(store: Store) -> dict[str, int]:
    """Count the rows of each SQL table that refer to a row that is gone."""
    return dict(await store.read('SELECT "table", count(*) FROM pragma_foreign_key_check GROUP BY 1'))


class Backlog(NamedTuple):
    """An owner's items in the outbox."""

    owner: Owner
    items: int
    failures: int  # the most of any one
    age: int  # of the oldest, in seconds


async def backlog(store: Store) -> list[Backlog]:
    found = await store.read(
        "SELECT owner, owner_id, count(*), max(failures),"
        " max(0, coalesce(strftime('%s') - min(queued_at), 0)) FROM outbox GROUP BY 1, 2"
    )
    return [Backlog(Owner(OwnerKind(kind), id), *rest) for kind, id, *rest in found]


async def overdue(store: Store) -> list[tuple[Owner, float]]:
    """List the owners with an overdue timer and by how long, the worst first.

    It counts up to the last heartbeat, since downtime moves timers. An automatic move is due at once.
    """
    found = await store.read(
        "SELECT owner, owner_id, max((SELECT at FROM heartbeat) - CASE WHEN due THEN due WHEN kind = ? THEN"
        " (SELECT at FROM log WHERE table_id = owner_id ORDER BY number DESC LIMIT 1) END) AS late"
        " FROM timers GROUP BY 1, 2 HAVING late > 0 ORDER BY late DESC",
        AUTOMATIC,
    )
    return [(Owner(OwnerKind(kind), id), late) for kind, id, late in found]


async def copy(source: Path, target: Path) -> None:
    """Copy one moment of a database into an empty file, without the pages where deleted rows linger."""
    async with reading(source) as store:
        try:
            await store.read("VACUUM INTO ?", str(target))
        except sqlite3.Error as error:
            raise Unusable(f"{source} cannot be copied: {error}.") from None
    async with reading(target) as store:
        if found := await damage(store):
            raise Unusable(f"The copy of {source} is damaged, and was not kept: {found[0]}")

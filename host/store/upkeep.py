"""Inspecting and copying a database that a running bot may own. Nothing here can write to it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from host.records.jobs import Owner, OwnerKind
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


async def backlog(store: Store) -> list[tuple[Owner, int, int]]:
    """List each owner with items in the outbox, how many, and the most failures of any one."""
    found = await store.read("SELECT owner, owner_id, count(*), max(failures) FROM outbox GROUP BY 1, 2")
    return [(Owner(OwnerKind(kind), id), count, failures) for kind, id, count, failures in found]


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

"""Connections, migrations and transactions."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import aiosqlite

from host.store import scrubbing
from host.store.functions import named_users, rate_results
from host.store.migrations.copy import PRIVATE, OldCopy, draft_of
from host.store.migrations.functions import group_table_record

Statement = tuple[str, Sequence[Any]]
BUSY_TIMEOUT = 2  # seconds to wait for another program's lock
COPIED_FIRST = 100 * 10**6  # bytes: an upgrade does not wait for the copy of a larger database


class NewerDatabase(Exception):
    pass


class DatabaseInUse(Exception):
    pass


def migrations() -> list[str]:
    paths = sorted((files(__package__) / "migrations").iterdir(), key=lambda path: path.name)
    return [path.read_text("utf-8") for path in paths if path.name.endswith(".sql")]


class LockFile:
    """A second database beside the first, held exclusively: a lock that dies with its process on any system.

    It also keeps the highest table number, which shows when the first has been swapped for an older copy.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    @classmethod
    async def claim(cls, database: Path, opened: AsyncExitStack) -> Self:
        path = database.with_name(f"{database.name}.lock")
        connection = await opened.enter_async_context(_connect(path, "rwc", wait=0))
        try:
            await connection.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;"
                " BEGIN EXCLUSIVE; CREATE TABLE IF NOT EXISTS last_table (id INTEGER NOT NULL);"
                " INSERT INTO last_table SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM last_table); COMMIT"
            )
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DatabaseInUse("another Tablée process is using it. Stop that one first.") from None
        return cls(connection)

    async def last_table_id(self) -> int:
        [(found,)] = await self._connection.execute_fetchall("SELECT id FROM last_table")
        return int(found)

    async def note_table_id(self, table_id: int) -> None:
        await self._connection.execute_fetchall("UPDATE last_table SET id = max(id, ?)", [table_id])


class Database:
    """One writer, and a reader on its own connection, which never sees what may yet roll back."""

    lock_file: LockFile

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._opened = AsyncExitStack()
        self._old_copy: OldCopy | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        path = await asyncio.to_thread(created, path)
        async with AsyncExitStack() as opened:
            lock_file = await LockFile.claim(path, opened)
            version = await _version(path)
            writer = await opened.enter_async_context(_connect(path, "rw"))
            old_copy = await _copy_before_upgrade(writer, path, version, opened)
            await _migrate(writer, version)
            await _notice_restore(writer, lock_file, is_new=not version)
            await writer.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")
            await writer.create_function("named_users", 1, named_users)
            await writer.create_function("rate_results", 1, rate_results)
            database = cls(writer, await opened.enter_async_context(_connect(path, "ro")))
            database._old_copy = old_copy
            database.lock_file, database._opened = lock_file, opened.pop_all()
        return database

    @property
    def is_being_copied(self) -> bool:
        """Whether the copy from before an upgrade is still being made."""
        return bool(self._old_copy and not self._old_copy.task.done())

    async def close(self) -> None:
        await self._opened.aclose()

    async def read(self, sql: str, *values: Any) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def commit(self, statements: Sequence[Statement]) -> None:
        transaction = asyncio.create_task(self._transact(statements))
        try:
            await asyncio.shield(transaction)
        except asyncio.CancelledError:
            # The caller holds a table's lock, and must keep it until the outcome is known.
            await asyncio.wait([transaction])
            raise

    async def _transact(self, statements: Sequence[Statement]) -> None:
        # One trip to the writer's thread. With one for each statement, a busy event loop starves the writer.
        await call_on_thread(self._writer, _run, statements)

    async def scrub(self, now: float | None = None) -> bool:
        """Remove old copies of rows from the files. False if some must wait: see `scrubbing`."""
        return not self.is_being_copied and await scrubbing.scrub(self._writer, now)


async def call_on_thread(connection: aiosqlite.Connection, work: Callable[..., Any], *args: Any) -> Any:
    """Call `work` with the underlying sqlite3 connection, on its thread. aiosqlite has no public way."""
    private: Any = connection
    return await private._execute(work, private._conn, *args)


def _run(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            connection.execute(sql, values)


def _connect(path: Path, mode: str, wait: float = BUSY_TIMEOUT) -> aiosqlite.Connection:
    return aiosqlite.connect(f"{path.as_uri()}?mode={mode}", uri=True, isolation_level=None, timeout=wait)


def created(path: Path) -> Path:
    """Make a private, empty file if there is none, and return its real path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)
    return path.resolve()


async def _version(path: Path) -> int:
    """Read the schema's version, read-only: even closing a writer would change a newer release's file."""
    async with _connect(path, "ro") as reader:
        [(version,)] = await reader.execute_fetchall("PRAGMA user_version")
    if version > (known := len(migrations())):
        raise NewerDatabase(f"it has version {version}, from a newer release; this one reads {known}.")
    return int(version)


async def _copy_before_upgrade(
    writer: aiosqlite.Connection, path: Path, version: int, opened: AsyncExitStack
) -> OldCopy | None:
    target = path.with_name(f"{path.name}.before-v{len(migrations())}")
    draft_of(target).unlink(missing_ok=True)  # a kill may have left one
    if not 0 < version < len(migrations()):
        return None
    [(mode, size)] = await writer.execute_fetchall(
        "SELECT journal_mode, page_count * page_size"
        " FROM pragma_journal_mode, pragma_page_count, pragma_page_size"
    )
    copy = OldCopy(path, target)
    opened.push_async_callback(copy.close)
    if mode == "wal" and size > COPIED_FIRST:  # in any other mode, it would keep the writer out
        copy.leave_running()
    else:
        await copy.task
    return copy


async def _migrate(writer: aiosqlite.Connection, version: int) -> None:
    """Run the missing migrations in one transaction, so that a failed upgrade changes nothing."""
    scripts = migrations()
    if not version:
        await writer.executescript("PRAGMA journal_mode = WAL")
    await writer.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
    await writer.create_function("group_table_record", 1, group_table_record)
    if missing := ";\n".join(scripts[version:]):
        await writer.executescript(f"BEGIN; {missing}; PRAGMA user_version = {len(scripts)}; COMMIT")


async def _notice_restore(writer: aiosqlite.Connection, lock_file: LockFile, is_new: bool) -> None:
    """Mark a database that has been put in the place of a later one. A backup is never in WAL mode."""
    [(mode,)] = await writer.execute_fetchall("PRAGMA journal_mode")
    [(last,)] = await writer.execute_fetchall("SELECT max(seq) FROM sqlite_sequence WHERE name = 'tables'")
    if not is_new and (mode != "wal" or (last or 0) < await lock_file.last_table_id()):
        await writer.execute("UPDATE restores SET pending = 1")

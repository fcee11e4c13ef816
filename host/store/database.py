"""Connections, migrations and transactions."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import aiosqlite

Statement = tuple[str, Sequence[Any]]
PATIENCE = 2  # seconds, with another program's lock
PRIVATE = 0o600


class NewerDatabase(Exception):
    pass


class DatabaseInUse(Exception):
    pass


def migrations() -> list[str]:
    folder = files(__package__) / "migrations"
    return [path.read_text("utf-8") for path in sorted(folder.iterdir(), key=lambda path: path.name)]


class Database:
    """Readers have their own connection, so they never see a transaction that may yet roll back."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._opened = AsyncExitStack()

    @classmethod
    async def open(cls, path: Path) -> Self:
        path = await asyncio.to_thread(_made, path)
        async with AsyncExitStack() as opened:

            async def connect(target: Path, mode: str, wait: float = PATIENCE) -> aiosqlite.Connection:
                uri = f"{target.as_uri()}?mode={mode}"
                return await opened.enter_async_context(
                    aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=wait)
                )

            await _claim(await connect(path.with_name(f"{path.name}.lock"), "rwc", wait=0))
            version = await _version(path)
            writer = await connect(path, "rw")
            await _migrate(writer, path, version)
            database = cls(writer, await connect(path, "ro"))
            database._opened = opened.pop_all()
        return database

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
        writer: Any = self._writer
        await writer._execute(_run, writer._conn, statements)

    async def scrub(self) -> bool:
        """Empty the write-ahead log, which holds old copies of rows. False if a reader is in the way."""
        [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy


def _run(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            connection.execute(sql, values)


def _made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)
    return path.resolve()


async def _claim(lock: aiosqlite.Connection) -> None:
    """An open transaction on a second file is a lock that works on any system, and dies with its process."""
    try:
        await lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise DatabaseInUse("another Tablée process is using it. Stop that one first.") from None


async def _version(path: Path) -> int:
    """Read-only, since even closing a writer would move a newer release's log into its file."""
    async with aiosqlite.connect(f"{path.as_uri()}?mode=ro", uri=True) as reader:
        [(version,)] = await reader.execute_fetchall("PRAGMA user_version")
    if version > (known := len(migrations())):
        raise NewerDatabase(f"it has version {version}, from a newer release; this one reads {known}.")
    return int(version)


async def _migrate(writer: aiosqlite.Connection, path: Path, version: int) -> None:
    scripts = migrations()
    if 0 < version < len(scripts):
        copy = _made(path.with_name(f"{path.name}.before-v{len(scripts)}"))
        copy.write_bytes(b"")  # an earlier attempt may have left one
        await writer.execute("VACUUM INTO ?", [str(copy)])
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        " PRAGMA secure_delete = ON"
    )
    for number, script in enumerate(scripts[version:], version + 1):
        await writer.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")

"""Connections, migrations and transactions."""

import asyncio
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import aiosqlite

Statement = tuple[str, Sequence[Any]]


class NewerDatabase(Exception):
    pass


def migrations() -> list[str]:
    folder = files(__package__) / "migrations"
    return [path.read_text("utf-8") for path in sorted(folder.iterdir(), key=lambda path: path.name)]


class Database:
    """Readers have their own connection, so they never see a transaction that may yet roll back."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = await aiosqlite.connect(path, isolation_level=None)
        try:
            await _migrate(writer, path)
            reader = await aiosqlite.connect(path, isolation_level=None)
        except BaseException:
            await writer.close()
            raise
        await reader.execute("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()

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
        async with self._turn:
            await self._writer.execute("BEGIN IMMEDIATE")
            try:
                for sql, values in statements:
                    await self._writer.execute(sql, values)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise


async def _migrate(writer: aiosqlite.Connection, path: Path) -> None:
    scripts = migrations()
    [(version,)] = await writer.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise NewerDatabase(
            f"{path} has version {version}, from a newer release; this one reads {len(scripts)}."
        )
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(scripts[version:], version + 1):
        await writer.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")

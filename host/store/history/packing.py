"""The log of a game that is over, compressed as one piece. Its newest row stays in `log`, as the snapshot."""

import lzma
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import msgpack

from host.store.batch import Batch
from host.store.queries import Queries
from host.store.tables import Damaged, decoding

LEVEL = 2  # the default takes several times as long, and 90 MB, to save little
KEPT_UNPACKED = 8  # games, of about 1 MB each


class StoredRow(NamedTuple):
    """The columns of `log`. It begins as a `Row` does, and the order is part of the packed format."""

    number: int
    at: float
    seat: int | None
    move: bytes | None
    notice: bytes | None
    events: bytes
    agent: str | None
    clock: bytes | None
    noticed: int
    undone: int
    public: int
    rules_version: int
    chance: int
    state: bytes  # compressed in `log`, and plain JSON in a pack


_AGENT = StoredRow._fields.index("agent")


def pack(rows: Sequence[StoredRow]) -> bytes:
    """Compress rows of `log` column by column, so that each state lies next to one much like it."""
    plain = [row._replace(state=_expanded(row.state)) for row in rows]
    return lzma.compress(msgpack.encode(list(zip(*plain, strict=True))), preset=LEVEL)


def _expanded(state: bytes) -> bytes:
    with suppress(zlib.error):
        return zlib.decompress(state)
    return state  # it is damaged, and stays so


@lru_cache(KEPT_UNPACKED)
def unpack(packed: bytes) -> Sequence[StoredRow]:
    """Read packed rows. Raises Damaged."""
    try:
        with decoding():
            columns: list[list[Any]] = msgpack.decode(lzma.decompress(packed))
    except lzma.LZMAError:
        raise Damaged from None
    return tuple(map(StoredRow._make, zip(*columns, strict=True)))


class PackingQueries(Queries):
    async def next(self, ended_before: float) -> int | None:
        """Find a table that is waiting to be packed."""
        sql = "SELECT table_id FROM endings WHERE NOT packed AND at < ? ORDER BY at LIMIT 1"
        found: int | None = await self._one(sql, ended_before)
        return found

    async def loose_rows(self, table_id: int) -> list[StoredRow]:
        """Read all of a table's rows in `log` but the newest. Raises Damaged."""
        # Damage can leave text that is not UTF-8, which can only be read as bytes.
        blobs = ("move", "notice", "events", "agent", "clock", "state")
        columns = ", ".join(f"CAST({name} AS BLOB)" if name in blobs else name for name in StoredRow._fields)
        found = await self._read(f"SELECT {columns} FROM log WHERE table_id = ? ORDER BY number", table_id)
        with decoding():
            return [
                StoredRow._make(row)._replace(agent=row[_AGENT] and row[_AGENT].decode())
                for row in found[:-1]
            ]

    async def rows(self, table_id: int) -> Sequence[StoredRow]:
        """Read a table's packed rows, if it has any. Raises Damaged."""
        packed = await self._one("SELECT CAST(rows AS BLOB) FROM packed_logs WHERE table_id = ?", table_id)
        return () if packed is None else unpack(packed)


def save_pack(batch: Batch, table_id: int, packed: bytes, last: int) -> None:
    """Put a pack in the place of the rows up to `last`. It never brings back a table that is erased."""
    batch.add("INSERT INTO packed_logs SELECT id, ? FROM tables WHERE id = ?", packed, table_id)
    batch.add("DELETE FROM log WHERE table_id = ? AND number <= ?", table_id, last)


def mark_packed(batch: Batch, table_id: int) -> None:
    batch.add("UPDATE endings SET packed = 1 WHERE table_id = ?", table_id)

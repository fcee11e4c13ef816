"""Reading a table's log, whether or not it is packed.

Each query reads `log` before the pack. If the game is packed between the two, no row is missed.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import convert

from host.records import Row
from host.store.database import Database
from host.store.history.packing import PackingQueries, StoredRow
from host.store.queries import Queries, json_list
from host.store.tables import Damaged, decoding

_ROWS = (
    "SELECT number, at, seat, move, notice, events, agent, clock, noticed, undone FROM log WHERE table_id = ?"
)


def _rows(*parts: Sequence[tuple[object, ...]]) -> list[Row]:
    found = {row.number: row for part in parts for row in convert(part, list[Row], strict=False)}
    return [found[number] for number in sorted(found)]


class LogQueries(Queries):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._packed = PackingQueries(database).rows

    async def _readable(self, table_id: int) -> Sequence[StoredRow]:
        """Read the packed rows, or none if they are damaged: the last position can be shown without them."""
        with suppress(Damaged):
            return await self._packed(table_id)
        return ()

    async def rows(self, table_id: int, first: int, last: int) -> list[Row]:
        """Read a range of rows. Raises Damaged if their pack is."""
        found = await self._read(_ROWS + " AND number BETWEEN ? AND ?", table_id, first, last)
        packed = await self._packed(table_id) if len(found) <= last - max(first, 1) else ()
        return _rows([row for row in packed if first <= row.number <= last], found)

    async def last_public_rows(self, table_id: int, last: int, most: int) -> list[Row]:
        """Read the latest public rows. Secret moves are not counted, so they cannot push any out."""
        found = await self._read(
            _ROWS + " AND number <= ? AND public AND NOT undone ORDER BY number DESC LIMIT ?",
            *(table_id, last, most),
        )
        if len(found) == most:
            return _rows(found)
        packed = [r for r in await self._readable(table_id) if r.number <= last and r.public and not r.undone]
        return _rows(packed[-most:], found)[-most:]

    async def positions(self, table_id: int) -> list[int]:
        """List the rows of the set-up and of each move that stands and was seen. Raises Damaged."""
        found = await self._all(
            "SELECT number FROM log WHERE table_id = ?"
            " AND (number = 1 OR move NOT NULL AND public AND NOT undone)",
            table_id,
        )
        packed = await self._packed(table_id)
        found += [r.number for r in packed if r.number == 1 or (r.move and r.public and not r.undone)]
        return sorted({*found})

    async def snapshot(self, table_id: int, row: int) -> tuple[bytes, int]:
        """Read the state after a row as JSON, and the counter of its chance."""
        for state, chance in await self._read(
            "SELECT state, chance FROM log WHERE table_id = ? AND number = ?", table_id, row
        ):
            with decoding():
                return zlib.decompress(state), chance
        for packed in await self._packed(table_id):
            if packed.number == row:
                return packed.state, packed.chance
        raise Damaged

    async def snapshots(self, table_id: int, rows: list[int]) -> Iterator[bytes]:
        found = dict(
            await self._read(
                "SELECT number, state FROM log WHERE table_id = ?"
                " AND number IN (SELECT value FROM json_each(?))",
                *(table_id, json_list(rows)),
            )
        )
        packed = {row.number: row.state for row in await self._packed(table_id)}
        wanted = sorted({*rows} & (found.keys() | packed.keys()))
        return (packed[number] if number in packed else zlib.decompress(found[number]) for number in wanted)

    async def last_move_by(self, table_id: int, seat: int) -> int | None:
        """In a running game, find the last move that a seat's person was seen to make, and that stands."""
        found: int | None = await self._one(
            "SELECT number FROM log WHERE table_id = ? AND seat = ? AND agent = 'person'"
            " AND noticed AND NOT undone ORDER BY number DESC LIMIT 1",
            *(table_id, seat),
        )
        return found

    async def rules_versions(self, table_id: int) -> list[int]:
        found = await self._all("SELECT DISTINCT rules_version FROM log WHERE table_id = ?", table_id)
        return sorted({*found, *(row.rules_version for row in await self._packed(table_id))})

    async def texts(self, table_id: int) -> dict[int, str]:
        return dict(await self._read("SELECT id, text FROM texts WHERE table_id = ?", table_id))

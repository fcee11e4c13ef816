"""Reading a table's log."""

import zlib
from collections.abc import Iterator

from msgspec import convert

from host.records import Row
from host.store.queries import Queries, json_list
from host.store.tables import decoding

_ROWS = (
    "SELECT number, at, seat, move, notice, events, agent, clock, noticed, undone FROM log WHERE table_id = ?"
)


class LogQueries(Queries):
    async def rows(self, table_id: int, first: int, last: int) -> list[Row]:
        found = await self._read(_ROWS + " AND number BETWEEN ? AND ? ORDER BY number", table_id, first, last)
        return convert(found, list[Row], strict=False)

    async def last_public_rows(self, table_id: int, last: int, most: int) -> list[Row]:
        """Read the latest public rows. Secret moves are not counted, so they cannot push any out."""
        found = await self._read(
            _ROWS + " AND number <= ? AND public AND NOT undone ORDER BY number DESC LIMIT ?",
            *(table_id, last, most),
        )
        return convert(found[::-1], list[Row], strict=False)

    async def positions(self, table_id: int) -> list[int]:
        """List the rows of the set-up and of each move that stands and was seen."""
        return await self._all(
            "SELECT number FROM log WHERE table_id = ?"
            " AND (number = 1 OR move NOT NULL AND public AND NOT undone) ORDER BY number",
            table_id,
        )

    async def snapshot(self, table_id: int, row: int) -> tuple[bytes, int]:
        """Read the state after a row as JSON, and the counter of its chance."""
        [(state, chance)] = await self._read(
            "SELECT state, chance FROM log WHERE table_id = ? AND number = ?", table_id, row
        )
        with decoding():
            return zlib.decompress(state), chance

    async def snapshots(self, table_id: int, rows: list[int]) -> Iterator[bytes]:
        found = await self._all(
            "SELECT state FROM log WHERE table_id = ? AND number IN (SELECT value FROM json_each(?))"
            " ORDER BY number",
            *(table_id, json_list(rows)),
        )
        return map(zlib.decompress, found)

    async def last_move_by(self, table_id: int, seat: int) -> int | None:
        """Find the row of the last move that a seat's person was seen to make, and that stands."""
        found: int | None = await self._one(
            "SELECT number FROM log WHERE table_id = ? AND seat = ? AND agent = 'person'"
            " AND noticed AND NOT undone ORDER BY number DESC LIMIT 1",
            *(table_id, seat),
        )
        return found

    async def rules_versions(self, table_id: int) -> list[int]:
        return await self._all("SELECT DISTINCT rules_version FROM log WHERE table_id = ?", table_id)

    async def texts(self, table_id: int) -> dict[int, str]:
        return dict(await self._read("SELECT id, text FROM texts WHERE table_id = ?", table_id))

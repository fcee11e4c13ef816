"""Reading tables and their messages."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import DecodeError, Raw, json

from host.records import LIVE, PauseReason, Player, Status, Table
from host.records.jobs import Post
from host.store.glance import GLANCE, Glance
from host.store.queries import Queries, json_list

_TABLE = json.Decoder(Table)
_LIVE = "status IN ('lobby', 'running')"
_DAMAGE = (DecodeError, UnicodeDecodeError, zlib.error)
SCAN = 1000  # rows, so that a long search holds up no move


class Damaged(Exception):
    """Stored bytes cannot be decoded. It has no text, which could quote a secret."""


@contextmanager
def decoding() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Damaged from None


def readable(status: str, record: bytes) -> Table | None:
    try:
        table = _TABLE.decode(record)
    except _DAMAGE:
        return None
    table.status = Status(status)
    return table


def _all_readable(rows: Iterable[tuple[str, bytes]]) -> list[Table]:
    return [table for row in rows if (table := readable(*row))]


def _table(status: str, record: bytes) -> Table:
    if not (table := readable(status, record)):
        raise Damaged
    return table


class Stored(NamedTuple):
    status: str
    record: bytes
    state: bytes | None
    chance: int | None

    def decoded(self) -> tuple[Table, bytes | None, int]:
        """Give the table, its state as JSON, and the counter of its chance. Raises Damaged."""
        table = _table(self.status, self.record)
        with decoding():
            return table, zlib.decompress(self.state or b"") if table.rows else None, self.chance or 0


class TableQueries(Queries):
    async def last_id(self) -> int:
        return await self._one("SELECT seq FROM sqlite_sequence WHERE name = 'tables'") or 0

    async def get(self, table_id: int) -> Table | None:
        found = await self._read("SELECT status, record FROM tables WHERE id = ?", table_id)
        return _table(*found[0]) if found else None

    async def with_snapshots(self, table_ids: Iterable[int]) -> dict[int, Stored]:
        """Read those of these tables that exist, each with its newest state."""
        found = await self._read(
            "SELECT id, status, CAST(record AS BLOB), CAST(state AS BLOB), chance FROM tables LEFT JOIN log"
            " ON table_id = id AND number = (SELECT max(number) FROM log WHERE table_id = id)"
            " WHERE id IN (SELECT value FROM json_each(?))",
            json_list(table_ids),
        )
        return {id: Stored(*rest) for id, *rest in found}

    async def _records(self, guild_id: int, which: str, *values: object) -> list[tuple[str, bytes]]:
        """Read some of a server's tables in one go, lobbies first."""
        sql = f"SELECT status, CAST(record AS BLOB) FROM tables WHERE guild_id = ? AND {which}"
        return await self._read(f"{sql} ORDER BY status, id", guild_id, *values)

    async def glances(self, guild_id: int) -> list[tuple[Glance, str, bytes]]:
        """Read a little of each live table on a server, with the status and record for `readable`."""
        found = []
        for status, record in await self._records(guild_id, _LIVE):
            try:
                found.append((GLANCE.decode(record), status, record))
            except _DAMAGE:
                continue
        return found

    async def lobbies(self, guild_id: int) -> list[Table]:
        return _all_readable(await self._records(guild_id, "status = 'lobby'"))

    async def recruiting(self, guild_id: int) -> list[Table]:
        """Read a server's lobbies, and its tables that offer a seat."""
        found = await self._read(
            "SELECT status, CAST(record AS BLOB) FROM tables INDEXED BY tables_with_open_seats"
            """ WHERE guild_id = ? AND status = 'running' AND instr(record, '"offered":true') ORDER BY id""",
            guild_id,
        )
        return await self.lobbies(guild_id) + _all_readable(found)

    async def paused_for(self, guild_id: int, reason: PauseReason) -> list[Table]:
        found = await self._records(guild_id, f"{_LIVE} AND instr(record, ?)", json.encode(reason))
        return [table for table in _all_readable(found) if table.pause is reason]

    async def outline(self, table_id: int) -> Table:
        """Read a table's place and people without its record, which may be damaged."""
        [(guild_id, channel_id, status)] = await self._read(
            "SELECT guild_id, channel_id, status FROM tables WHERE id = ?", table_id
        )
        players = map(Player, await self._all("SELECT user_id FROM seats WHERE table_id = ?", table_id))
        return Table(table_id, guild_id, channel_id, "", "", Raw(), list(players), Status(status))

    async def live_in(self, channel_id: int) -> int | None:
        found: int | None = await self._one(
            f"SELECT id FROM tables WHERE channel_id = ? AND {_LIVE}", channel_id
        )
        return found

    async def in_channel(self, channel_id: int, most: int) -> list[int]:
        """List the live one, then the last to be over. One that moved here may be older than the rest."""
        found = await self._all(
            f"SELECT id FROM tables WHERE channel_id = ?1 AND {_LIVE} UNION ALL SELECT * FROM"
            " (SELECT table_id FROM endings WHERE channel_id = ?1 ORDER BY at DESC, table_id DESC LIMIT ?2)",
            *(channel_id, most),
        )
        return found[:most]

    async def live_on(self, guild_id: int) -> list[int]:
        return await self._all(
            f"SELECT id FROM tables WHERE guild_id = ? AND {_LIVE} ORDER BY status, id", guild_id
        )

    async def on_server(self, guild_id: int) -> list[int]:
        return await self._all("SELECT id FROM tables WHERE guild_id = ?", guild_id)

    async def with_status(self, *statuses: Status) -> list[int]:
        return await self._all(
            "SELECT id FROM tables WHERE status IN (SELECT value FROM json_each(?)) ORDER BY id",
            json_list(statuses),
        )

    async def of_user(self, user_id: int, *statuses: Status, most: int = -1) -> list[int]:
        """List the tables where someone has a seat, newest first."""
        seats = "live_seats" if {*statuses} <= {*LIVE} else "seats"
        return await self._all(
            f"SELECT id FROM {seats} JOIN tables ON id = table_id WHERE user_id = ?"
            " AND status IN (SELECT value FROM json_each(?)) ORDER BY table_id DESC LIMIT ?",
            *(user_id, json_list(statuses), most),
        )

    async def named_backlog(self) -> int:
        """Give the highest number of a table whose people an upgrade has yet to note, or 0."""
        return int(await self._one("SELECT last_id FROM named_backlog"))

    async def naming(self, user_id: int) -> list[int]:
        """List the tables where someone has a seat, or whose record holds their id."""
        last, after = await self.named_backlog(), 0  # read first, since it falls as `named` is filled in
        found = await self._all(
            "SELECT table_id FROM seats WHERE user_id = ?1"
            " UNION SELECT table_id FROM named WHERE user_id = ?1",
            user_id,
        )
        while part := await self._read(
            "SELECT id, instr(record, ?) FROM tables WHERE id > ? AND id <= ? ORDER BY id LIMIT ?",
            *(b"%d" % user_id, after, last, SCAN),
        ):
            found, after = found + [table_id for table_id, named in part if named], part[-1][0]
        return sorted(set(found))

    async def count_live(self, guild_id: int, user_id: int) -> tuple[int, int]:
        """Count the lobbies and running tables on a server, and those where someone sits."""
        [(there, theirs)] = await self._read(
            f"SELECT (SELECT count(*) FROM tables WHERE guild_id = ? AND {_LIVE}),"
            " (SELECT count(*) FROM live_seats WHERE user_id = ?)",
            *(guild_id, user_id),
        )
        return there, theirs

    async def post(self, table_id: int) -> Post | None:
        found = await self._read(
            "SELECT message_id, at, first_row, last_row, channel_id, picture, mentioned, pinged"
            " FROM posts WHERE table_id = ?",
            table_id,
        )
        return Post(*found[0]) if found else None

    async def live_posted_as(self, message_id: int) -> int | None:
        found: int | None = await self._one(
            f"SELECT id FROM posts JOIN tables ON id = table_id WHERE message_id = ? AND {_LIVE}", message_id
        )
        return found

"""Reading tables and their messages."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError, Raw, json

from host.records import Player, Status, Table
from host.records.jobs import Post
from host.store.queries import Queries, json_list

_TABLE = json.Decoder(Table)
_LIVE = "status IN ('lobby', 'running')"
SCAN = 1000  # rows, so that a long search holds up no move


class Damaged(Exception):
    """Stored bytes cannot be decoded. It has no text, which could quote a secret."""


@contextmanager
def decoding() -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeDecodeError, zlib.error):
        raise Damaged from None


def _table(status: str, record: bytes) -> Table:
    with decoding():
        table = _TABLE.decode(record)
    table.status = Status(status)
    return table


class TableQueries(Queries):
    async def last_id(self) -> int:
        return await self._one("SELECT seq FROM sqlite_sequence WHERE name = 'tables'") or 0

    async def get(self, table_id: int) -> Table | None:
        found = await self._read("SELECT status, record FROM tables WHERE id = ?", table_id)
        return _table(*found[0]) if found else None

    async def with_snapshot(self, table_id: int) -> tuple[Table, bytes | None, int] | None:
        """Read a table with its newest state as JSON, and the counter of its chance."""
        for status, record, state, chance in await self._read(
            "SELECT status, record, CAST(state AS BLOB), chance FROM tables LEFT JOIN log ON table_id = id"
            " AND number = (SELECT max(number) FROM log WHERE table_id = ?1) WHERE id = ?1",
            table_id,
        ):
            table = _table(status, record)
            with decoding():
                return table, zlib.decompress(state or b"") if table.rows else None, chance or 0
        return None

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
        return await self._all(
            f"SELECT id FROM tables WHERE channel_id = ? ORDER BY {_LIVE} DESC, coalesce("
            "(SELECT at FROM log WHERE table_id = id ORDER BY number DESC LIMIT 1),"
            " (SELECT at FROM posts WHERE table_id = id)) DESC, id DESC LIMIT ?",
            *(channel_id, most),
        )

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

    async def of_user(self, user_id: int, *statuses: Status) -> list[int]:
        """List the tables where someone has a seat, newest first."""
        return await self._all(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE user_id = ?"
            " AND status IN (SELECT value FROM json_each(?)) ORDER BY id DESC",
            *(user_id, json_list(statuses)),
        )

    async def naming(self, user_id: int) -> list[int]:
        """List the tables where someone has a seat, or whose record holds the digits of their id."""
        found, after = await self.of_user(user_id, *Status), 0
        while part := await self._read(
            "SELECT id, instr(record, ?) FROM tables WHERE id > ? ORDER BY id LIMIT ?",
            *(b"%d" % user_id, after, SCAN),
        ):
            found, after = found + [table_id for table_id, named in part if named], part[-1][0]
        return sorted(set(found))

    async def count_live(self, guild_id: int, user_id: int) -> tuple[int, int]:
        """Count the lobbies and running tables on a server, and those where someone sits."""
        [(there, theirs)] = await self._read(
            f"SELECT (SELECT count(*) FROM tables WHERE guild_id = ? AND {_LIVE}),"
            f" (SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND {_LIVE})",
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

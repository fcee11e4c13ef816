"""Every read."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import convert, json

from host.records import Job, Letter, Post, Result, Row, Server, Status, Table, User
from host.store.database import Database

_TABLE = json.Decoder(Table)
_JOB: json.Decoder[Job] = json.Decoder(Job)
_ROW = "SELECT number, seat, move, notice, events, agent, clock, noticed, undone FROM log WHERE table_id = ?"
_RESULT = "SELECT table_id, user_id, guild_id, game, name, won, place, seconds FROM results"


class Store(Database):
    async def _one(self, sql: str, *values: Any) -> Any:
        found = await self.read(sql, *values)
        return found[0][0] if found else None

    async def _all(self, sql: str, *values: Any) -> list[Any]:
        return [value for (value,) in await self.read(sql, *values)]

    async def last_table_id(self) -> int:
        return await self._one("SELECT seq FROM sqlite_sequence WHERE name = 'tables'") or 0

    async def table(self, table_id: int) -> Table | None:
        for status, record in await self.read("SELECT status, record FROM tables WHERE id = ?", table_id):
            table = _TABLE.decode(record)
            table.status = Status(status)
            return table
        return None

    async def table_and_snapshot(self, table_id: int) -> tuple[Table, bytes | None, int] | None:
        """With its newest state as JSON, and the counter of its chance."""
        for status, record, state, chance in await self.read(
            "SELECT status, record, state, chance FROM tables LEFT JOIN log ON table_id = id"
            " AND number = (SELECT max(number) FROM log WHERE table_id = ?1) WHERE id = ?1",
            table_id,
        ):
            table = _TABLE.decode(record)
            table.status = Status(status)
            return table, zlib.decompress(state) if table.rows else None, chance or 0
        return None

    async def live_table_in(self, channel_id: int) -> int | None:
        found: int | None = await self._one(
            "SELECT id FROM tables WHERE channel_id = ? AND status IN ('lobby', 'running')", channel_id
        )
        return found

    async def tables_in(self, channel_id: int, most: int) -> list[int]:
        """The live one, then the last to be over. One that has moved here may be older than the rest."""
        return await self._all(
            "SELECT id FROM tables WHERE channel_id = ?"
            " ORDER BY status IN ('lobby', 'running') DESC, coalesce("
            "(SELECT at FROM log WHERE table_id = id ORDER BY number DESC LIMIT 1),"
            " (SELECT at FROM posts WHERE table_id = id)) DESC, id DESC LIMIT ?",
            channel_id,
            most,
        )

    async def live_tables_on(self, guild_id: int) -> list[int]:
        return await self._all(
            "SELECT id FROM tables WHERE guild_id = ? AND status IN ('lobby', 'running') ORDER BY status, id",
            guild_id,
        )

    async def tables_of(self, user_id: int, *statuses: Status) -> list[int]:
        """Newest first."""
        return await self._all(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE user_id = ?"
            " AND status IN (SELECT value FROM json_each(?)) ORDER BY id DESC",
            *(user_id, json.encode(statuses).decode()),
        )

    async def snapshot(self, table_id: int, row: int) -> tuple[bytes, int]:
        """The state as JSON, and the counter of its chance."""
        [(state, chance)] = await self.read(
            "SELECT state, chance FROM log WHERE table_id = ? AND number = ?", table_id, row
        )
        return zlib.decompress(state), chance

    async def rows(self, table_id: int, first: int, last: int) -> list[Row]:
        found = await self.read(_ROW + " AND number BETWEEN ? AND ? ORDER BY number", table_id, first, last)
        return convert(found, list[Row], strict=False)

    async def last_public_rows(self, table_id: int, last: int, most: int) -> list[Row]:
        """Secret moves are not counted, so that they cannot push anything out of a public window."""
        found = await self.read(
            _ROW + " AND number <= ? AND public AND NOT undone ORDER BY number DESC LIMIT ?",
            *(table_id, last, most),
        )
        return convert(found[::-1], list[Row], strict=False)

    async def positions(self, table_id: int) -> list[int]:
        """The rows of the set-up and of each move that stands and was seen."""
        return await self._all(
            "SELECT number FROM log WHERE table_id = ?"
            " AND (number = 1 OR move NOT NULL AND public AND NOT undone) ORDER BY number",
            table_id,
        )

    async def snapshots(self, table_id: int, rows: list[int]) -> Iterator[bytes]:
        found = await self._all(
            "SELECT state FROM log WHERE table_id = ? AND number IN (SELECT value FROM json_each(?))"
            " ORDER BY number",
            *(table_id, json.encode(rows).decode()),
        )
        return map(zlib.decompress, found)

    async def results_on(self, guild_id: int, game_id: str) -> list[Result]:
        """In the order in which the games ended."""
        found = await self.read(
            _RESULT + " WHERE guild_id = ? AND game = ? ORDER BY number", guild_id, game_id
        )
        return convert(found, list[Result], strict=False)

    async def results_of(self, user_id: int) -> list[Result]:
        found = await self.read(_RESULT + " WHERE user_id = ? ORDER BY number", user_id)
        return convert(found, list[Result], strict=False)

    async def rules_versions(self, table_id: int) -> list[int]:
        return await self._all("SELECT DISTINCT rules_version FROM log WHERE table_id = ?", table_id)

    async def texts(self, table_id: int) -> dict[int, str]:
        return dict(await self.read("SELECT id, text FROM texts WHERE table_id = ?", table_id))

    async def timers(self, table_id: int) -> dict[str, float]:
        return dict(await self.read("SELECT kind, due FROM timers WHERE table_id = ?", table_id))

    async def heartbeat(self) -> tuple[float | None, float]:
        [(at, downtime)] = await self.read("SELECT at, downtime FROM heartbeat")
        return at, downtime

    async def tables_on_the_clock(self) -> list[int]:
        return await self._all(
            "SELECT table_id FROM timers JOIN tables ON id = table_id WHERE status = 'running'"
        )

    async def last_move_by(self, table_id: int, seat: int) -> int | None:
        """The row of the last move that a seat's person was seen to make, and that stands."""
        found: int | None = await self._one(
            "SELECT number FROM log WHERE table_id = ? AND seat = ? AND agent = 'person'"
            " AND noticed AND NOT undone ORDER BY number DESC LIMIT 1",
            *(table_id, seat),
        )
        return found

    async def first_timers(self) -> list[tuple[int, float]]:
        return await self.read("SELECT table_id, min(due) FROM timers GROUP BY table_id")

    async def letters(self, table_id: int, user_id: int) -> list[Letter]:
        found = await self.read(
            "SELECT id, job, nonce, tried, failures, due FROM outbox"
            " WHERE table_id = ? AND user_id = ? ORDER BY id",
            *(table_id, user_id),
        )
        return [Letter(id, _JOB.decode(job), *rest) for id, job, *rest in found]

    async def outbox_lanes(self) -> list[tuple[int, int]]:
        return await self.read("SELECT DISTINCT table_id, user_id FROM outbox")

    async def post(self, table_id: int) -> Post | None:
        found = await self.read(
            "SELECT message_id, at, first_row, last_row, channel_id, picture FROM posts WHERE table_id = ?",
            table_id,
        )
        return Post(*found[0]) if found else None

    async def live_table_posted_as(self, message_id: int) -> int | None:
        found: int | None = await self._one(
            "SELECT id FROM posts JOIN tables ON id = table_id"
            " WHERE message_id = ? AND status IN ('lobby', 'running')",
            message_id,
        )
        return found

    async def user(self, user_id: int) -> User:
        return json.decode(
            await self._one("SELECT record FROM users WHERE id = ?", user_id) or "{}", type=User
        )

    async def users(self, user_ids: Iterable[int]) -> dict[int, User]:
        found = dict(
            await self.read(
                "SELECT id, record FROM users WHERE id IN (SELECT value FROM json_each(?))",
                json.encode(wanted := list(user_ids)).decode(),
            )
        )
        return {user_id: json.decode(found.get(user_id, "{}"), type=User) for user_id in wanted}

    async def server(self, guild_id: int) -> Server:
        return json.decode(
            await self._one("SELECT record FROM servers WHERE id = ?", guild_id) or "{}", type=Server
        )

    async def note(self, table_id: int, user_id: int) -> str:
        return (
            await self._one("SELECT text FROM notes WHERE table_id = ? AND user_id = ?", table_id, user_id)
            or ""
        )

    async def reason(self, message_id: int, user_id: int) -> str | None:
        found: str | None = await self._one(
            "SELECT text FROM reasons WHERE message_id = ? AND user_id = ?", message_id, user_id
        )
        return found

    async def commands(self) -> str:
        return str(await self._one("SELECT digest FROM commands"))

    async def count_live(self, guild_id: int, user_id: int) -> tuple[int, int]:
        """The lobbies and running tables on a server, and those where someone sits."""
        [(there, theirs)] = await self.read(
            "SELECT (SELECT count(*) FROM tables WHERE guild_id = ? AND status IN ('lobby', 'running')),"
            " (SELECT count(*) FROM seats JOIN tables ON id = table_id"
            " WHERE user_id = ? AND status IN ('lobby', 'running'))",
            *(guild_id, user_id),
        )
        return there, theirs

    async def tables_on(self, guild_id: int) -> list[int]:
        return await self._all("SELECT id FROM tables WHERE guild_id = ?", guild_id)

    async def guilds(self) -> dict[int, float | None]:
        """Every server of which something is stored, and when the bot was removed from it."""
        return dict(
            await self.read(
                "SELECT id, json_extract(record, '$.removed_at') FROM servers"
                " UNION SELECT guild_id, NULL FROM tables"
                " WHERE guild_id AND guild_id NOT IN (SELECT id FROM servers)"
            )
        )

    async def tables_naming(self, user_id: int) -> list[int]:
        """Read a part at a time, so that a long search holds up no move."""
        found = []
        for start in range(0, await self.last_table_id() + 1, 1000):
            found += await self._all(
                "SELECT id FROM tables WHERE id BETWEEN ?1 AND ?1 + 999 AND instr(record, ?2)",
                *(start, b"%d" % user_id),
            )
        return found

    async def writings(self, user_id: int) -> dict[str, list[tuple[int, str]]]:
        """Someone's own words and the refusals kept for them, each with its table."""
        return {
            table: await self.read(f"SELECT table_id, text FROM {table} WHERE user_id = ?", user_id)
            for table in ("notes", "texts", "reasons")
        }

    async def servers_barring(self, user_id: int) -> list[int]:
        return await self._all(
            "SELECT servers.id FROM servers, json_each(record, '$.barred') WHERE value = ?", user_id
        )

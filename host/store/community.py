"""Reading servers and results."""

from msgspec import convert, json

from host.records import Result, Server
from host.store.queries import Queries

_RESULTS = "SELECT table_id, user_id, guild_id, game, name, won, place, seconds, moderated FROM results"


class ServerQueries(Queries):
    async def get(self, guild_id: int) -> Server:
        record = await self._one("SELECT record FROM servers WHERE id = ?", guild_id)
        return json.decode(record or "{}", type=Server)

    async def removal_times(self) -> dict[int, float | None]:
        """List every server of which something is stored, with when it removed the bot, if it has."""
        return dict(
            await self._read(
                # It steps from one server to the next in the index, and so passes over their tables.
                "WITH RECURSIVE hosts (id) AS (VALUES (0) UNION ALL"
                " SELECT (SELECT min(guild_id) FROM tables WHERE guild_id > hosts.id)"
                " FROM hosts WHERE id NOT NULL)"
                " SELECT id, json_extract(record, '$.removed_at') FROM servers"
                " UNION SELECT id, NULL FROM hosts WHERE id AND id NOT IN (SELECT id FROM servers)"
            )
        )

    async def has_removed_bot(self, table_id: int) -> bool:
        """Whether a table's server has."""
        return bool(
            await self._one(
                "SELECT json_extract(servers.record, '$.removed_at') FROM tables"
                " JOIN servers ON servers.id = guild_id WHERE tables.id = ?",
                table_id,
            )
        )

    async def barring(self, user_id: int) -> list[int]:
        return await self._all(
            "SELECT servers.id FROM servers, json_each(record, '$.barred') WHERE value = ?", user_id
        )


class ResultQueries(Queries):
    """Results come in the order in which their games ended."""

    async def on_server(self, guild_id: int, game_id: str) -> list[Result]:
        sql = _RESULTS + " WHERE guild_id = ? AND game = ? ORDER BY number"
        return convert(await self._read(sql, guild_id, game_id), list[Result], strict=False)

    async def of_user(self, user_id: int) -> list[Result]:
        sql = _RESULTS + " WHERE user_id = ? ORDER BY number"
        return convert(await self._read(sql, user_id), list[Result], strict=False)

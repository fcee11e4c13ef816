"""Reading and writing searches for a game."""

from contextlib import suppress

from msgspec import json, structs

from host.records.searches import Search
from host.store.batch import Batch
from host.store.queries import Queries, json_list
from host.store.tables import Damaged, decoding


class SearchQueries(Queries):
    async def _where(self, condition: str, *values: int) -> list[Search]:
        found = await self._read(f"SELECT record, table_id FROM searches WHERE {condition}", *values)
        searches = []
        for record, table_id in found:
            with suppress(Damaged), decoding():  # one that cannot be read must not stop the others
                searches.append(structs.replace(json.decode(record, type=Search), table_id=table_id))
        return searches

    async def on_server(self, guild_id: int) -> list[Search]:
        """List a server's searches, the oldest first."""
        return sorted(await self._where("guild_id = ?", guild_id), key=lambda search: search.since)

    async def of_user(self, user_id: int) -> list[Search]:
        return await self._where("user_id = ?", user_id)

    async def get(self, guild_id: int, user_id: int) -> Search | None:
        return next(iter(await self._where("guild_id = ? AND user_id = ?", guild_id, user_id)), None)

    async def live_tables(self, user_ids: list[int]) -> dict[int, int]:
        """Count the lobbies and running games of each of these people, on any server."""
        return dict(
            await self._read(
                "SELECT user_id, count(*) FROM live_seats WHERE user_id IN (SELECT value FROM json_each(?))"
                " GROUP BY user_id",
                json_list(user_ids),
            )
        )

    async def lobbies(self, guild_id: int) -> list[int]:
        return await self._all(
            "SELECT id FROM tables WHERE guild_id = ? AND status = 'lobby' ORDER BY id", guild_id
        )


def save_search(batch: Batch, search: Search) -> None:
    """Save all but its table. It never brings back someone who has been erased."""
    batch.add(
        "INSERT INTO searches SELECT ?1, id, NULL, ?3 FROM users WHERE id = ?2"
        " ON CONFLICT DO UPDATE SET record = ?3",
        *(search.guild_id, search.user_id, json.encode(structs.replace(search, table_id=None))),
    )


def seat_search(batch: Batch, search: Search, table_id: int) -> None:
    save_search(batch, structs.replace(search, tried=[*search.tried, table_id]))
    sql = "UPDATE searches SET table_id = ? WHERE guild_id = ? AND user_id = ?"
    batch.add(sql, table_id, search.guild_id, search.user_id)


def drop_search(batch: Batch, guild_id: int, user_id: int) -> None:
    batch.add("DELETE FROM searches WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


def release_searches(batch: Batch, table_id: int, but: list[int]) -> None:
    """Put the searches that had a seat at a table back in the queue, but for these people's."""
    batch.add(
        "UPDATE searches SET table_id = NULL"
        " WHERE table_id = ? AND user_id NOT IN (SELECT value FROM json_each(?))",
        *(table_id, json_list(but)),
    )


def finish_searches(batch: Batch, table_id: int) -> None:
    batch.add("DELETE FROM searches WHERE table_id = ?", table_id)


def count_abandoned(batch: Batch, user_id: int, more: int) -> None:
    batch.add(
        "UPDATE users SET record = json_set(record, '$.abandoned',"
        " max(0, coalesce(json_extract(record, '$.abandoned'), 0) + ?)) WHERE id = ?",
        *(more, user_id),
    )

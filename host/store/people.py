"""Reading what belongs to people."""

from collections.abc import Iterable

from msgspec import json

from host.records import User
from host.store.queries import Queries, json_list

REPLY = "SELECT refusal, control_id, offers, rest, decisions FROM private_replies"
ReplyRow = tuple[str | None, str | None, str, str, str]


class PeopleQueries(Queries):
    async def get(self, user_id: int) -> User:
        record = await self._one("SELECT record FROM users WHERE id = ?", user_id)
        return json.decode(record or "{}", type=User)

    async def several(self, user_ids: Iterable[int]) -> dict[int, User]:
        sql = "SELECT id, record FROM users WHERE id IN (SELECT value FROM json_each(?))"
        found = dict(await self._read(sql, json_list(wanted := list(user_ids))))
        return {user_id: json.decode(found.get(user_id, "{}"), type=User) for user_id in wanted}

    async def note(self, table_id: int, user_id: int) -> str:
        sql = "SELECT text FROM notes WHERE table_id = ? AND user_id = ?"
        return await self._one(sql, table_id, user_id) or ""

    async def followed(self, user_id: int) -> list[int]:
        return await self._all("SELECT table_id FROM followers WHERE user_id = ? ORDER BY table_id", user_id)

    async def followers(self, table_id: int) -> list[int]:
        return await self._all("SELECT user_id FROM followers WHERE table_id = ?", table_id)

    async def searches(self, user_id: int) -> list[tuple[int, int | None, bytes]]:
        """Read someone's searches as they are stored: the server, the table found, and the record."""
        sql = "SELECT guild_id, table_id, CAST(record AS BLOB) FROM searches WHERE user_id = ? ORDER BY 1"
        return await self._read(sql, user_id)

    async def private_reply(self, message_id: int, user_id: int) -> ReplyRow | None:
        sql = f"{REPLY} WHERE message_id = ? AND user_id = ?"
        return next(iter(await self._read(sql, message_id, user_id)), None)

    async def last_private_reply(self, table_id: int, user_id: int) -> ReplyRow | None:
        sql = f"{REPLY} WHERE user_id = ? AND table_id = ? ORDER BY at DESC, message_id DESC LIMIT 1"
        return next(iter(await self._read(sql, user_id, table_id)), None)

    async def counts(self, user_id: int) -> dict[str, int]:
        """Count someone's rows of each kind."""
        sources = {name: name for name in ("results", "notes", "texts", "searches", "rehearsals")}
        sources |= {"followed": "followers", "seasons": "season_members", "daily": "daily_attempts"}
        counts = ", ".join(
            f"(SELECT count(*) FROM {source} WHERE user_id = ?1)" for source in sources.values()
        )
        [found] = await self._read(f"SELECT {counts}", user_id)
        return dict(zip(sources, found, strict=True))

    async def writings(self, user_id: int) -> dict[str, list[tuple[int, str]]]:
        """Read someone's own words and the replies kept for them, each with its table."""
        sources = {
            "notes": "text FROM notes",
            "texts": "text FROM texts",
            "reasons": "trim(coalesce(refusal, control_id) || ' ' || rest) FROM private_replies",
        }
        return {
            name: await self._read(f"SELECT table_id, {source} WHERE user_id = ?", user_id)
            for name, source in sources.items()
        }

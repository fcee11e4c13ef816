"""Reading and writing daily challenges. Their rows go with their server's, or their user's."""

from msgspec import json

from host.records.daily import Attempt, Day
from host.store.batch import Batch
from host.store.queries import Queries

LAST_ID = 2**63 - 1
_SHOWN = (
    "EXISTS (SELECT 1 FROM daily_attempts WHERE guild_id = daily_days.guild_id AND day_id = id"
    " AND user_id NOT IN (SELECT value FROM servers, json_each(servers.record, '$.barred')"
    " WHERE servers.id = daily_days.guild_id))"
)
# The streak that someone's last attempt left, unless they have missed a day since.
_STREAK = (
    "SELECT iif(EXISTS (SELECT 1 FROM daily_days WHERE guild_id = ?1 AND id > day_id AND id < ?2"
    " AND closed AND NOT excused), 0, streak + finished)"
    " FROM daily_attempts WHERE user_id = ?3 AND guild_id = ?1 AND day_id < ?2 ORDER BY day_id DESC LIMIT 1"
)


class DailyQueries(Queries):
    async def _days(self, which: str, *values: object) -> list[Day]:
        records = await self._all(f"SELECT record FROM daily_days WHERE {which}", *values)
        return [json.decode(record, type=Day) for record in records]

    async def latest(self, guild_id: int, before: int = LAST_ID) -> Day | None:
        found = await self._days("guild_id = ? AND id < ? ORDER BY id DESC LIMIT 1", guild_id, before)
        return next(iter(found), None)

    async def closed(self, guild_id: int, day_id: int) -> Day | None:
        return next(iter(await self._days("guild_id = ? AND id = ? AND closed", guild_id, day_id)), None)

    async def open_days(self) -> list[Day]:
        return await self._days("NOT closed")

    async def last_played(self, guild_id: int, before: int = LAST_ID) -> int | None:
        """Find the id of the last closed day that has an attempt by someone who is not barred."""
        sql = f"SELECT id FROM daily_days WHERE guild_id = ? AND id < ? AND closed AND {_SHOWN}"
        found: int | None = await self._one(sql + " ORDER BY id DESC LIMIT 1", guild_id, before)
        return found

    async def month_before(self, guild_id: int, date: str) -> str | None:
        """Find the last month, as `2027-01`, that has a closed day with such an attempt before a date."""
        return await self._month(guild_id, "date < ? ORDER BY date DESC", date)

    async def month_after(self, guild_id: int, date: str) -> str | None:
        return await self._month(guild_id, "date > ? ORDER BY date", date)

    async def _month(self, guild_id: int, which: str, date: str) -> str | None:
        sql = f"SELECT substr(date, 1, 7) FROM daily_days WHERE guild_id = ? AND closed AND {_SHOWN}"
        found: str | None = await self._one(f"{sql} AND {which} LIMIT 1", guild_id, date)
        return found

    async def in_month(self, guild_id: int, month: str) -> list[int]:
        sql = "SELECT id FROM daily_days WHERE guild_id = ? AND closed AND date BETWEEN ? AND ?"
        return sorted(await self._all(sql, guild_id, f"{month}-01", f"{month}-31"))

    async def solution(self, day: Day) -> bytes | None:
        sql = "SELECT solution FROM daily_days WHERE guild_id = ? AND id = ?"
        found: bytes | None = await self._one(sql, day.guild_id, day.id)
        return found

    async def attempts(self, guild_id: int, day_id: int) -> list[Attempt]:
        """List a day's attempts in the order in which they began."""
        sql = "SELECT record FROM daily_attempts WHERE guild_id = ? AND day_id = ? ORDER BY rowid"
        return [json.decode(record, type=Attempt) for record in await self._all(sql, guild_id, day_id)]

    async def attempt(self, day: Day, user_id: int) -> Attempt | None:
        sql = "SELECT record FROM daily_attempts WHERE guild_id = ? AND day_id = ? AND user_id = ?"
        record = await self._one(sql, day.guild_id, day.id, user_id)
        return json.decode(record, type=Attempt) if record else None

    async def of_user(self, user_id: int) -> list[tuple[Day, Attempt]]:
        found = await self._read(
            "SELECT d.record, a.record FROM daily_attempts a JOIN daily_days d"
            " ON d.guild_id = a.guild_id AND id = day_id WHERE user_id = ? ORDER BY id",
            user_id,
        )
        return [(json.decode(day, type=Day), json.decode(attempt, type=Attempt)) for day, attempt in found]

    async def has_entry(self, guild_id: int, digest: bytes) -> bool:
        sql = "SELECT 1 FROM daily_entries WHERE guild_id = ? AND digest = ?"
        return bool(await self._one(sql, guild_id, digest))

    async def streak(self, day: Day, user_id: int) -> int:
        """Count the days that someone has finished, up to this one, since the last that they missed."""
        return int(await self._one(_STREAK, day.guild_id, day.id + 1, user_id) or 0)

    async def streaks(self, day: Day) -> dict[int, int]:
        """Give the streak of each who tried a day."""
        sql = "SELECT user_id, streak + finished FROM daily_attempts WHERE guild_id = ? AND day_id = ?"
        return dict(await self._read(sql, day.guild_id, day.id))


def save_day(batch: Batch, day: Day) -> None:
    batch.update_server(day.guild_id)
    batch.add(
        "INSERT INTO daily_days VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL) ON CONFLICT (guild_id, id) DO UPDATE"
        " SET date = ?3, closed = ?4, excused = ?5, record = ?6, solution = iif(?4, NULL, solution)",
        *(day.guild_id, day.id, day.date.isoformat(), day.closed, day.excused, json.encode(day)),
    )
    if day.closed:
        batch.add("DELETE FROM daily_entries WHERE guild_id = ?", day.guild_id)


def save_solution(batch: Batch, day: Day, solution: bytes) -> None:
    sql = "UPDATE daily_days SET solution = ? WHERE guild_id = ? AND id = ?"
    batch.add(sql, solution, day.guild_id, day.id)


def add_attempt(batch: Batch, day: Day, attempt: Attempt, digest: bytes) -> None:
    batch.add_user(attempt.user_id)
    batch.add("INSERT INTO daily_entries VALUES (?, ?)", day.guild_id, digest)
    batch.add(
        f"INSERT INTO daily_attempts VALUES (?1, ?2, ?3, ?4, ?5, coalesce(({_STREAK}), 0))",
        *(day.guild_id, day.id, attempt.user_id, attempt.finished, json.encode(attempt)),
    )


def update_attempt(batch: Batch, day: Day, attempt: Attempt) -> None:
    """Save an attempt that has begun. It never brings back one that has been erased."""
    batch.add(
        "UPDATE daily_attempts SET finished = ?, record = ?"
        " WHERE guild_id = ? AND day_id = ? AND user_id = ?",
        *(attempt.finished, json.encode(attempt), day.guild_id, day.id, attempt.user_id),
    )


def drop_announcements(batch: Batch) -> None:
    batch.add("DELETE FROM outbox WHERE json_extract(CAST(job AS TEXT), '$.type') = 'announce-day'")

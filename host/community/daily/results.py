"""The results of closed days, and the month's table. Barred members are left out of both."""

from dataclasses import dataclass
from typing import Any

from host import refusals
from host.community.daily.days import Days
from host.records.daily import Attempt, Day
from host.store.store import Store
from rules.contract import ranked
from rules.facts import Illegal
from rules.registry import CHALLENGES

POINTS = (10, 7, 5, 3, 2, 1)  # by place; the last is for everyone else who finishes


@dataclass(frozen=True)
class Placed:
    attempt: Attempt
    place: int | None  # None if it is not finished


@dataclass(frozen=True)
class DayResults:
    day: Day
    placed: list[Placed]  # the best first
    streaks: dict[int, int]
    earlier: int | None  # the id of the results before these

    def position(self, choices: list[str]) -> Any:
        return CHALLENGES[self.day.game].replay(self.day.setup, self.day.seed, choices)

    def of(self, user_id: int) -> Placed | None:
        return next((each for each in self.placed if each.attempt.user_id == user_id), None)


@dataclass
class MonthLine:
    user_id: int
    name: str = ""
    place: int = 0
    points: int = 0
    days: int = 0
    wins: int = 0
    error: int = 0  # in all

    @property
    def mean_error(self) -> int:
        return round(self.error / self.days)


@dataclass(frozen=True)
class Month:
    month: str  # as `2027-01`; empty if no day has results yet
    lines: list[MonthLine]
    earlier: str | None
    later: str | None


def placings(attempts: list[Attempt]) -> list[Placed]:
    """Rank by least error, then fewest choices. Equals share a place."""
    finished = sorted((each for each in attempts if each.finished), key=_merit, reverse=True)
    placed = map(Placed, finished, ranked([_merit(each) for each in finished]))
    return [*placed, *(Placed(each, None) for each in attempts if not each.finished)]


def _merit(attempt: Attempt) -> tuple[int, int]:
    return -attempt.error, -len(attempt.choices)


class Results:
    def __init__(self, store: Store, days: Days) -> None:
        self._store, self._days = store, days

    async def of_day(self, guild_id: int, day_id: int) -> DayResults | None:
        """Read a day's results. None unless it has closed, with an attempt to show."""
        await self._bring_up_to_date(guild_id)
        daily = self._store.daily
        if not (day := await daily.closed(guild_id, day_id)) or not (
            placed := await self._placed(guild_id, day_id)
        ):
            return None
        lengths = await daily.streaks(day)
        streaks = {each.attempt.user_id: lengths.get(each.attempt.user_id, 0) for each in placed}
        return DayResults(day, placed, streaks, await daily.last_played(guild_id, before=day_id))

    async def of_month(self, guild_id: int, wanted: str = "") -> Month:
        """Rank a month by points, then least mean error. By default it is the last that has results."""
        await self._bring_up_to_date(guild_id)
        daily, found = self._store.daily, dict[int, MonthLine]()
        has_results = await daily.month_after(guild_id, wanted) == wanted
        if not (month := wanted if has_results else await daily.month_before(guild_id, "9999-99")):
            return Month("", [], None, None)
        for day_id in await self._store.daily.in_month(guild_id, month):
            for each in await self._placed(guild_id, day_id):
                if each.place:
                    line = found.setdefault(each.attempt.user_id, MonthLine(each.attempt.user_id))
                    line.name, line.days, line.wins = (
                        each.attempt.name,
                        line.days + 1,
                        line.wins + (each.place == 1),
                    )
                    line.points += POINTS[min(each.place, len(POINTS)) - 1]
                    line.error += each.attempt.error
        lines = list(found.values())
        for line, place in zip(
            lines, ranked([(each.points, -each.mean_error) for each in lines]), strict=True
        ):
            line.place = place
        earlier, later = (
            await daily.month_before(guild_id, month),
            await daily.month_after(guild_id, f"{month}-31"),
        )
        return Month(month, sorted(lines, key=lambda line: line.place), earlier, later)

    async def _bring_up_to_date(self, guild_id: int) -> None:
        if not guild_id:
            raise Illegal(refusals.ServersOnly())
        async with self._days.current(guild_id):
            pass

    async def _placed(self, guild_id: int, day_id: int) -> list[Placed]:
        barred = (await self._store.servers.get(guild_id)).barred
        attempts = await self._store.daily.attempts(guild_id, day_id)
        return placings([attempt for attempt in attempts if attempt.user_id not in barred])

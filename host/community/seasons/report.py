"""A season with its members and tables, as it stands."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from host.community.seasons import schedule, scoring
from host.records.seasons import Fixture, Member, Season
from host.store.store import Store


@dataclass(frozen=True)
class Pairing:
    """One game of the schedule."""

    division: int
    number: int
    lineup: list[int]  # members, in opening order
    fixture: Fixture | None  # None until its table is opened


@dataclass
class Report:
    season: Season
    members: dict[int, Member]
    fixtures: list[Fixture]

    @classmethod
    async def of(cls, store: Store, season: Season) -> Self:
        return cls(season, await store.seasons.members(season.id), await store.seasons.fixtures(season))

    @property
    def entrants(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_out]

    @cached_property
    def pairings(self) -> list[Pairing]:
        opened = scoring.current(self.season, self.fixtures)
        return [
            Pairing(division, number, lineup, opened.get((division, number)))
            for division, numbers in enumerate(self.season.divisions)
            for number, lineup in enumerate(schedule.lineups(numbers, self.season.size))
        ]

    @property
    def unopened(self) -> list[Pairing]:
        """The games that have yet to get a table, and that somebody is left to play."""
        return [
            pairing
            for pairing in self.pairings
            if not pairing.fixture and not all(self.members[number].is_out for number in pairing.lineup)
        ]

    def standings(self, division: int) -> list[scoring.Placing]:
        tables = [(each.lineup, each.fixture) for each in self.pairings if each.division == division]
        return scoring.standings(self.season, division, self.members, tables)

    def member(self, user_id: int) -> Member | None:
        return next((member for member in self.members.values() if member.user_id == user_id), None)

    def division_of(self, user_id: int) -> int | None:
        member = self.member(user_id)
        found = (n for n, numbers in enumerate(self.season.divisions) if member and member.number in numbers)
        return next(found, None)

"""Ratings on one server for one game. They are worked out from its results, and never stored."""

import asyncio
from dataclasses import dataclass
from itertools import groupby
from statistics import median

from openskill.models import PlackettLuce, PlackettLuceRating

from host import refusals
from host.access import Person
from host.records import Result, Table
from host.store.store import Store
from rules.facts import Illegal
from rules.registry import GAMES

MODEL = PlackettLuce()
START, POINTS = 1000, 40  # shown for the model's first estimate, and for each unit above it
SETTLED = 3  # games, before which a rating is provisional


@dataclass
class Rated:
    skill: PlackettLuceRating
    name: str = ""
    games: int = 0
    wins: int = 0
    change: int = 0  # made by their last game

    @property
    def rating(self) -> int:
        return round(START + POINTS * (self.skill.mu - MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED


@dataclass(frozen=True)
class Stats:
    """One person's record in one game."""

    games: int
    wins: int
    rated: Rated | None
    seconds: float | None  # their usual time over a turn


class Ratings:
    def __init__(self, store: Store) -> None:
        self._results = store.results

    async def _rate(self, guild_id: int, game_id: str, until: int | None = None) -> dict[int, Rated]:
        return await asyncio.to_thread(_rate, await self._results.on_server(guild_id, game_id), until)

    async def leaderboard(self, person: Person, game_id: str) -> dict[int, Rated]:
        """Rank the people of the asker's server, best first."""
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        return await self._rate(person.guild_id, game_id)

    async def on_server(self, guild_id: int, game_id: str) -> dict[int, Rated]:
        return await self._rate(guild_id, game_id)

    async def after(self, table: Table) -> dict[int, Rated]:
        """Give the ratings of a table's people as its game left them. Empty if it was not rated."""
        return await self._rate(table.guild_id, table.game, until=table.id)

    async def stats(self, asker: Person, user_id: int) -> dict[str, Stats]:
        """Sum up someone's games on the asker's server, by game.

        One's own include those played by DM. In a DM they cover all servers, and have no ratings.
        """
        guild_id, own = asker.guild_id, user_id == asker.id
        if not guild_id and not own:
            raise Illegal(refusals.ServersOnly())
        results = [
            result
            for result in await self._results.of_user(user_id)
            if not guild_id or result.guild_id == guild_id or (own and not result.guild_id)
        ]
        found = {}
        for game_id in GAMES:
            if played := [result for result in results if result.game == game_id]:
                rated = (await self._rate(guild_id, game_id)).get(user_id) if guild_id else None
                times = [result.seconds for result in played if result.seconds is not None]
                wins = sum(result.won for result in played)
                found[game_id] = Stats(len(played), wins, rated, median(times) if times else None)
        return found


def _rate(results: list[Result], until: int | None) -> dict[int, Rated]:
    people: dict[int, Rated] = {}
    for table_id, group in groupby((r for r in results if r.place), lambda result: result.table_id):
        game = list(group)
        seated = {r.user_id: people.setdefault(r.user_id, Rated(MODEL.rating())) for r in game}
        teams = [[MODEL.rating(rated.skill.mu, rated.skill.sigma)] for rated in seated.values()]
        skills = MODEL.rate(teams, [result.place or 0 for result in game])
        for rated, result, [skill] in zip(seated.values(), game, skills, strict=True):
            before, rated.name = rated.rating, result.name
            if not (result.moderated and skill.mu > rated.skill.mu):
                rated.skill = skill
            rated.games, rated.wins = rated.games + 1, rated.wins + result.won
            rated.change = rated.rating - before
        if table_id == until:
            return seated
    present = [(user_id, rated) for user_id, rated in people.items() if user_id > 0]
    best = sorted(present, key=lambda pair: (pair[1].provisional, -pair[1].rating))
    return {} if until else dict(best)

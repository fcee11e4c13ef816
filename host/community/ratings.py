"""Ratings on one server for one game. The transaction that ends a game brings them up to date."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median

from host import refusals
from host.access import Person
from host.records import Table
from host.skill import SETTLED as SETTLED
from host.skill import START as START
from host.store.history.ratings import Rated as Rated
from host.store.history.ratings import RatingChange, rate_next
from host.store.store import Store
from rules.facts import Illegal
from rules.registry import GAMES

RESULTS_AT_ONCE = 100  # in one transaction, when they are behind


@dataclass(frozen=True)
class Leaderboard:
    rated: dict[int, Rated]  # the best, then the asker if they are not among them
    places: dict[int, int]


@dataclass(frozen=True)
class Stats:
    """One person's record in one game."""

    games: int
    wins: int
    rated: Rated | None
    seconds: float | None  # their usual time over a turn


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store, self._results, self._ratings = store, store.results, store.ratings

    async def _catch_up(self, guild_id: int, game_id: str) -> None:
        """Rate the results that an upgrade or a restore has left, if housekeeping has yet to reach them."""
        while await self._ratings.is_behind(guild_id, game_id):
            async with self._store.writing() as batch:
                rate_next(batch, guild_id, game_id, RESULTS_AT_ONCE)

    async def leaderboard(self, person: Person, game_id: str, most: int = 100) -> Leaderboard:
        """Rank the best people of the asker's server, and the asker."""
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        await self._catch_up(person.guild_id, game_id)
        rated = await self._ratings.best(person.guild_id, game_id, most)
        places = {user_id: place for place, user_id in enumerate(rated, 1)}
        if person.id not in rated and (own := await self._ratings.of(person.guild_id, game_id, [person.id])):
            rated |= own
            places[person.id] = await self._ratings.place(person.guild_id, game_id, person.id)
        return Leaderboard(rated, places)

    async def on_server(self, guild_id: int, game_id: str, user_ids: Iterable[int]) -> dict[int, Rated]:
        """Give the ratings of those of these people who have one."""
        await self._catch_up(guild_id, game_id)
        return await self._ratings.of(guild_id, game_id, user_ids)

    async def after(self, table: Table) -> dict[int, RatingChange]:
        """Give the ratings of a table's people as its game left them. Empty if it was not rated."""
        await self._catch_up(table.guild_id, table.game)
        return await self._ratings.changes(table.id)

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
                rated = await self.on_server(guild_id, game_id, [user_id]) if guild_id else {}
                times = [result.seconds for result in played if result.seconds is not None]
                wins = sum(result.won for result in played)
                found[game_id] = Stats(
                    len(played), wins, rated.get(user_id), median(times) if times else None
                )
        return found

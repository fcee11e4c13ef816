"""Reading and writing ratings. Each result is rated once, in the order in which games ended."""

from collections.abc import Iterable
from dataclasses import dataclass

from host.skill import SETTLED
from host.store.batch import Batch
from host.store.queries import Queries, json_list

_UNRATED = "place NOT NULL AND rating IS NULL"
_RATED = "SELECT r.user_id, name, r.rating, games, wins FROM ratings r JOIN results ON number = last"
_PROVISIONAL = f"games < {SETTLED}"


@dataclass(frozen=True)
class Rated:
    name: str  # in their last game
    rating: int
    games: int
    wins: int

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED


@dataclass(frozen=True)
class RatingChange:
    name: str
    rating: int
    change: int


class RatingQueries(Queries):
    async def _rated(self, which: str, *values: object) -> dict[int, Rated]:
        found = await self._read(f"{_RATED} WHERE r.guild_id = ? AND r.game = ? AND {which}", *values)
        return {user_id: Rated(*rest) for user_id, *rest in found}

    async def best(self, guild_id: int, game_id: str, most: int) -> dict[int, Rated]:
        """List the best, with provisional ratings last. Among equals, whoever began first leads."""
        order = f"ORDER BY {_PROVISIONAL}, r.rating DESC, first LIMIT ?"
        return await self._rated(f"r.user_id > 0 {order}", guild_id, game_id, most)

    async def of(self, guild_id: int, game_id: str, user_ids: Iterable[int]) -> dict[int, Rated]:
        which = "r.user_id IN (SELECT value FROM json_each(?))"
        return await self._rated(which, guild_id, game_id, json_list(user_ids))

    async def place(self, guild_id: int, game_id: str, user_id: int) -> int:
        """Find someone's place in the order of `best`. It counts the index entries above theirs."""
        ahead = "SELECT count(*) FROM ratings WHERE guild_id = ?1 AND game = ?2 AND user_id > 0"
        ahead += f" AND ({_PROVISIONAL})"
        found = await self._one(
            f"SELECT 1 + iif(doubt, ({ahead} = 0), 0) + ({ahead} = doubt AND rating > own)"
            f" + ({ahead} = doubt AND rating = own AND first < began)"
            f" FROM (SELECT {_PROVISIONAL} AS doubt, rating AS own, first AS began FROM ratings"
            " WHERE guild_id = ?1 AND game = ?2 AND user_id = ?3)",
            *(guild_id, game_id, user_id),
        )
        return int(found or 0)

    async def changes(self, table_id: int) -> dict[int, RatingChange]:
        found = await self._read(
            "SELECT user_id, name, rating, change FROM results WHERE table_id = ? AND rating NOT NULL"
            " ORDER BY number",
            table_id,
        )
        return {user_id: RatingChange(*rest) for user_id, *rest in found}

    async def after_each_game(self, user_id: int) -> dict[int, int | None]:
        """Give the rating that each table left someone with, if it was rated."""
        return dict(await self._read("SELECT table_id, rating FROM results WHERE user_id = ?", user_id))

    async def is_behind(self, guild_id: int, game_id: str) -> bool:
        sql = f"SELECT 1 FROM results WHERE guild_id = ? AND game = ? AND {_UNRATED} LIMIT 1"
        return bool(await self._one(sql, guild_id, game_id))

    async def any_behind(self) -> tuple[int, str] | None:
        """Find a server and a game with results that are yet to be rated."""
        found = await self._read(f"SELECT guild_id, game FROM results WHERE {_UNRATED} LIMIT 1")
        return next(iter(found), None)


def rate_next(batch: Batch, guild_id: int, game_id: str, most: int) -> None:
    """Rate the games of the oldest `most` results that are waiting.

    It reads inside the transaction, so games that end at the same moment count one after the other.
    """
    batch.add(
        "UPDATE results SET skill = json_extract(value, '$[1]'), rating = json_extract(value, '$[2]'),"
        " change = json_extract(value, '$[3]') FROM json_each(rate_results(("
        "SELECT json_group_array(json_array(number, table_id, user_id, place, moderated,"
        " (SELECT skill FROM ratings r JOIN results ON number = last"
        " WHERE (r.user_id, r.guild_id, r.game) = (waiting.user_id, ?1, ?2))))"
        f" FROM results waiting WHERE {_UNRATED} AND table_id IN"
        f" (SELECT table_id FROM results WHERE guild_id = ?1 AND game = ?2 AND {_UNRATED}"
        " ORDER BY number LIMIT ?3)))) WHERE number = json_extract(value, '$[0]')",
        *(guild_id, game_id, most),
    )

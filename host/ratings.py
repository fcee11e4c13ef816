"""Ratings on one server for one game. They are worked out from its results, and never stored."""

import asyncio
from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from host.records import Result
from host.store.queries import Store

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


async def ratings(store: Store, guild_id: int, game_id: str, until: int | None = None) -> dict[int, Rated]:
    """By user, best first. With `until`, only that table's people, as it left them."""
    return await asyncio.to_thread(_rate, await store.results_on(guild_id, game_id), until)


def _rate(results: list[Result], until: int | None) -> dict[int, Rated]:
    people: dict[int, Rated] = {}
    for table_id, group in groupby((r for r in results if r.place), lambda result: result.table_id):
        game = list(group)
        seated = {r.user_id: people.setdefault(r.user_id, Rated(MODEL.rating())) for r in game}
        skills = MODEL.rate([[rated.skill] for rated in seated.values()], [r.place or 0 for r in game])
        for rated, result, [skill] in zip(seated.values(), game, skills, strict=True):
            before, rated.skill, rated.name = rated.rating, skill, result.name
            rated.games, rated.wins, rated.change = (
                rated.games + 1,
                rated.wins + result.won,
                rated.rating - before,
            )
        if table_id == until:
            return seated
    present = [(user_id, rated) for user_id, rated in people.items() if user_id > 0]
    best = sorted(present, key=lambda pair: (pair[1].provisional, -pair[1].rating))
    return {} if until else dict(best)

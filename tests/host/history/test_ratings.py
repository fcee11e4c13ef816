"""Stored ratings equal those worked out afresh from the results, whatever has happened."""

import asyncio
import random
from itertools import groupby

import pytest
from openskill.models import PlackettLuce

from host.access import Person
from host.records import Result
from host.store import transfer
from host.store.history.ratings import rate_next
from tests.host.history.conftest import tidy
from tests.host.history.test_upgrade import opened

GUILD, GAME, MODEL = 1, "energy", PlackettLuce()


def afresh(results):
    """The leaderboard as (user, rating, games, wins), and each game's (rating, change) for its people."""
    skills, counts, changes = {}, {}, {}

    def shown(user):
        return round(1000 + 40 * (skills[user].mu - MODEL.mu))

    for table_id, group in groupby((r for r in results if r.place), lambda r: r.table_id):
        game = list(group)
        old = [skills.setdefault(r.user_id, MODEL.rating()) for r in game]
        new = MODEL.rate([[MODEL.rating(each.mu, each.sigma)] for each in old], [r.place for r in game])
        for result, [skill] in zip(game, new, strict=True):
            before = shown(user := result.user_id)
            if not (result.moderated and skill.mu > skills[user].mu):
                skills[user] = skill
            games, wins = counts.get(user, (0, 0))
            counts[user] = (games + 1, wins + result.won)
            changes.setdefault(table_id, {})[user] = (shown(user), shown(user) - before)
    board = [(user, shown(user), *counts[user]) for user in skills if user > 0]
    return sorted(board, key=lambda line: (line[2] < 3, -line[1])), changes


async def check(host, guild_id=GUILD, game_id=GAME):
    """Returns the leaderboard."""
    board, changes = afresh(await host.store.results.on_server(guild_id, game_id))
    found = await host.ratings.leaderboard(Person(0, "", "", guild_id), game_id)
    assert [(user, each.rating, each.games, each.wins) for user, each in found.rated.items()] == board
    for place, (user, *_) in enumerate(board, 1):
        short = await host.ratings.leaderboard(Person(user, "", "", guild_id), game_id, most=1)
        assert short.places[user] == place
    for table_id, expected in changes.items():
        stored = await host.store.ratings.changes(table_id)
        assert {user: (each.rating, each.change) for user, each in stored.items()} == expected
    return board


async def end_game(host, table_id, rated_now=True, guild_id=GUILD):
    """With ties, moderators and people who have no place."""
    luck = random.Random(table_id)
    users = luck.sample(range(1, 16), luck.randint(2, 5))
    async with host.store.writing() as batch:
        batch.add("INSERT INTO tables VALUES (?, ?, 0, 'finished', x'')", table_id, guild_id)
        for n, user in enumerate(users):
            place, moderated = luck.randint(1, 3) if n < 4 else None, luck.random() < 0.1
            batch.add_result(Result(table_id, user, guild_id, GAME, "", place == 1, place, None, moderated))
        if rated_now:
            rate_next(batch, guild_id, GAME, min(len(users), 4))


@pytest.fixture
async def host(tmp_path):
    async with opened(tmp_path / "db") as host:
        yield host


async def test_games_that_end_at_once_are_each_rated_once_and_on_their_own_server(host):
    await asyncio.gather(*(end_game(host, id, guild_id=GUILD + id % 2) for id in range(1, 31)))
    assert not await host.store.ratings.any_behind()
    board = await check(host)
    assert {games < 3 for _, _, games, _ in board} == {True, False} and board != await check(host, GUILD + 1)


@pytest.mark.parametrize("in_background", [True, False])
async def test_new_games_wait_for_the_results_that_an_upgrade_has_left(host, monkeypatch, in_background):
    for module in ("housekeeping", "community.ratings"):
        monkeypatch.setattr(f"host.{module}.RESULTS_AT_ONCE", 7)  # which cuts through a game
    for table_id in range(1, 21):
        await end_game(host, table_id, rated_now=table_id > 15)
    if in_background:
        assert await tidy(host) > 3 and not await host.store.ratings.any_behind()
    assert await check(host)


async def test_an_erasure_changes_nobody_elses_rating(host):
    for table_id in range(1, 16):
        await end_game(host, table_id)
    gone, *others = await check(host)
    await host.erase(gone[0])
    assert not await host.store.ratings.any_behind() and await check(host) == others
    for table_id in range(16, 26):  # they come back as a newcomer
        await end_game(host, table_id)
    assert gone[0] in [user for user, *_ in await check(host)]


async def test_results_that_a_restore_adds_or_replaces_are_rated_again(host, tmp_path):
    async with opened(tmp_path / "later") as later:
        for table_id in range(1, 13):
            for each in (later, host) if table_id < 8 else (later,):
                await end_game(each, table_id)
        for table_ids in (range(8, 13), [3]):
            async with host.store.writing() as batch:
                for table_id in table_ids:
                    await transfer.copy_table(later.store, batch, table_id)
            # A table that is replaced now counts last.
            assert (await check(host) == await check(later)) == (3 not in table_ids)

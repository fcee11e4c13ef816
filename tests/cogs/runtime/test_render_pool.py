import asyncio
import pickle
from dataclasses import replace
from itertools import starmap

import pytest

from cogs.runtime.limits.request_limiter import RequestLimiter
from cogs.runtime.render_pool import RenderPool
from host.jobs.worker import call
from tests.cogs.messages.test_ending import resign
from tests.cogs.ways import by_controls, play


@pytest.fixture
def jobs(monkeypatch):
    """The name of each job that the pool has run."""
    names = []

    def noting(job):
        names.append(pickle.loads(job)[0].__name__)
        return call(job)

    monkeypatch.setattr("cogs.runtime.render_pool.call", noting)
    return names


async def test_a_picture_is_cached_by_what_it_shows(club, jobs):
    async def board(view):
        await view.board(message := view.message())
        return message.pictures[0].content

    await club.start()
    first = await club.loaded()
    await play(club, by_controls, moves=2)
    async with club.as_bot():
        view = await club.view(first.table.id)
        own = await board(view)
        # The same table, row and reader, with a position that is not the table's.
        other = await board(replace(view, loaded=replace(view.loaded, state=first.state)))
        jobs.clear()
        assert other != own and await board(await club.view(first.table.id)) == own and not jobs


async def test_a_replay_is_made_once_and_again_without_someone_who_is_erased(club, jobs):
    async def film(person):
        return (await (await club.click(person, club.table(), "Replay")).files())["replay.gif"]

    ann, bob, cleo = club.people[:3]
    await club.start()
    await resign(club, ann)
    await resign(club, bob)
    first, pool = await film(cleo), club.env.bot.services.render_pool
    assert await film(bob) == first and jobs.count("animate") == 1
    await club.click(ann, await club.click(ann, await club.slash(ann, "privacy"), "Erase"), "Erase")
    assert pool._long_jobs.bytes == 0
    assert await film(bob) != first and jobs.count("animate") == 2


async def test_one_persons_three_long_jobs_make_nobody_wait_for_all_three(monkeypatch):
    monkeypatch.setattr("cogs.runtime.render_pool.LONG_JOBS_AT_ONCE", 1)
    pool, made = RenderPool(), []

    async def ask(user_id, name):
        async def make():
            await asyncio.sleep(0.001)
            made.append(name)
            return name.encode()

        RequestLimiter().admit(user_id)
        return await pool.long_job("film", name, make)

    asked = [(1, "a"), (1, "b"), (1, "c"), (2, "d"), (3, "a")]
    assert b"".join(await asyncio.gather(*starmap(ask, asked))) == b"abcda"
    assert made == ["a", "d", "b", "c"]

"""The community benchmark counts each fault that is planted in the bot."""

import pytest

from benchmarks.community import ZEROS, Tally, measure
from benchmarks.members import Habits, open_server
from benchmarks.season import season
from host.hours import DAY, HOUR
from host.records.jobs import CLOCK, Owner
from host.store import searches as stored


async def test_each_count_that_must_be_zero_can_fail(tmp_path, monkeypatch):
    # Each of the four avoids at least one of the others.
    async with open_server(tmp_path, "test", Habits(members=4, avoiding=1, vanishing=0)) as server:
        club, tally, finish = server.club, Tally(server), stored.finish_searches

        async def counts():
            await tally.look()
            figures = await tally.figures()
            return [figures[key] for key in ("tables_started", *ZEROS)]

        def keep_searching_once(batch, table_id):
            stored.release_searches(batch, table_id, but=[])
            monkeypatch.setattr(stored, "finish_searches", finish)

        async def stop_the_clock(table_id):
            async with club.host.store.writing() as batch:
                batch.set_timer(Owner.table(table_id), CLOCK, None)

        for member in server.members.values():
            await server.search(member, ["energy"])
        assert await counts() == [0, 0, 0, 0, 0] and (await tally.figures())["median_wait_h"] == 168

        monkeypatch.setattr("host.community.queue.matching.may_meet", lambda *_: True)
        monkeypatch.setattr(stored, "finish_searches", keep_searching_once)
        club.host.timers.handlers[CLOCK] = stop_the_clock
        club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=400, code=160006)
        await club.wait(DAY)
        tables, doubled, avoided, stalled, calls = await counts()
        assert (tables, doubled, stalled, calls) == (2, 4, 0, 1) and avoided >= 4
        assert (await tally.figures())["median_wait_h"] == DAY / HOUR

        await club.wait(5 * DAY)
        assert (await tally.figures())["stalled_tables"] == 2


@pytest.mark.exhaustive
async def test_members_find_games_and_play_them(tmp_path):
    async with open_server(tmp_path, "test", Habits()) as server:
        figures = await measure(server, 4)
    assert figures["tables_started"] >= 3 and figures["moves"] > 20 and not any(map(figures.get, ZEROS))


@pytest.mark.exhaustive
async def test_a_season_reaches_its_champion_on_one_command(tmp_path):
    figures = await season(5, 3, "test", tmp_path)
    [tables] = figures["divisions"]
    assert [sorted(place) for place in zip(*tables, strict=True)] == [list(range(5))] * 3
    assert figures["finished"] and figures["organiser_actions"] == 1

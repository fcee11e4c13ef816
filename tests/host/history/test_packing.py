"""Packing below the Discord layer. tests/cogs/tables/test_packed.py has what players see."""

import asyncio

import pytest

from benchmarks.old_data import add_unpacked
from host.host import Host
from host.hours import HOUR
from host.store.history import packing
from host.store.store import Store
from tests.host.history.conftest import tidy
from tests.host.history.test_upgrade import FINISHED, opened
from tests.loopback.process import until


async def answers(log, rows):
    numbers = range(1, rows + 1)
    return (
        [
            await log.rows(FINISHED, first, last)
            for first in (0, 1, 7, rows)
            for last in (0, 7, rows, rows + 1)
        ],
        [await log.last_public_rows(FINISHED, last, most) for last in (1, 9, rows) for most in (1, 3, 999)],
        [await log.snapshot(FINISHED, row) for row in numbers],
        list(await log.snapshots(FINISHED, [1, 5, rows, rows])),
        await log.positions(FINISHED),
        await log.rules_versions(FINISHED),
    )


async def test_every_query_of_a_log_answers_as_before_and_running_games_are_left(released):
    async with opened(released) as host:
        store, rows = host.store, (await host.tables.load(FINISHED)).table.rows
        await store.commit([("UPDATE log SET undone = 1, rules_version = 0 WHERE number = 8", ())])
        counts = "SELECT table_id, count(*) FROM log GROUP BY 1"
        before, loose = await answers(store.log, rows), dict(await store.read(counts))
        await tidy(host)
        assert dict(await store.read(counts)) == loose | {FINISHED: 1} != loose
        assert await answers(store.log, rows) == before


async def test_a_game_is_packed_in_the_background_once_it_has_been_over_for_an_hour(released, monkeypatch):
    monkeypatch.setattr("host.housekeeping.PAUSE", 0)
    monkeypatch.setattr("host.housekeeping.INTERVAL", 0.001)
    saved, store = [], await Store.open(released)
    [(now,)] = await store.read("SELECT at + ? - 1 FROM endings", HOUR)
    host = await Host.over(store, lambda: now)
    store.after_save.append(saved.append)
    try:
        host.housekeeping.start()
        await until(lambda: len(saved) == 2)  # its ratings, and its people
        assert not await host.housekeeping.step(now - HOUR) and not await store.packing.rows(FINISHED)
        now += 2
        await until(lambda: len(saved) == 3)
        assert await store.packing.rows(FINISHED)
    finally:
        await host.housekeeping.close()
        await store.close()


async def test_a_table_that_is_erased_while_it_is_packed_stays_erased(released, monkeypatch):
    async with opened(released) as host:
        loop, pack = asyncio.get_running_loop(), packing.pack

        def slowly(rows):
            erase = host.store.commit([("DELETE FROM tables WHERE id = ?", [FINISHED])])
            asyncio.run_coroutine_threadsafe(erase, loop).result()
            return pack(rows)

        monkeypatch.setattr(packing, "pack", slowly)
        await tidy(host)
        assert not await host.store.read(
            "SELECT table_id FROM packed_logs UNION SELECT table_id FROM endings"
        )


async def test_a_damaged_row_is_packed_as_it_is_and_spoils_no_other(released):
    async with opened(released) as host:
        spoil = "UPDATE log SET events = CAST(x'ff00' AS TEXT), state = x'00' WHERE number = 3"
        loaded = await host.tables.load(FINISHED)
        before = await host.history.entries(loaded)
        await host.store.commit([(spoil, ())])
        await tidy(host)
        after = await host.history.entries(loaded)
        assert await host.store.packing.rows(FINISHED)
        assert [new.number for old, new in zip(before, after, strict=True) if old != new] == [3]


@pytest.mark.exhaustive
async def test_the_space_of_packed_games_is_used_by_the_next(tmp_path, games):
    path, sizes = tmp_path / "db", []
    async with opened(path):
        empty = path.stat().st_size
    for _ in range(3):
        add_unpacked(path, games, "energy", 5)
        async with opened(path) as host:
            await tidy(host)
        sizes.append(path.stat().st_size)
    assert sizes[2] - sizes[1] <= 5 * 30_000 < (sizes[0] - empty) / 2

import asyncio
import random
import re
from types import SimpleNamespace

import pytest

from host.hours import DAY, HOUR
from host.people import erasure
from host.store import scrubbing
from host.store.store import Store
from tests.host.history.test_upgrade import opened

SAVE = "INSERT INTO scraps VALUES (?1, ?2) ON CONFLICT DO UPDATE SET record = ?2"
MARKS = [b"<mark %d>" % number for number in range(2000)]
KEPT, NOW = set(MARKS[1::2]), 10**9


@pytest.fixture
async def store(tmp_path):
    """A database in which half the marks are overwritten, by what counts as an erasure."""
    chance, store = random.Random(0), await Store.open(tmp_path / "Zoé's" / "db")
    written = [*range(len(MARKS)), *chance.choices(range(len(MARKS)), k=10_000)]
    await store.commit([("CREATE TABLE scraps (id INTEGER PRIMARY KEY, record BLOB)", ())])
    await store.commit([(SAVE, (id, MARKS[id].ljust(chance.randint(300, 1500)))) for id in written])
    async with store.writing() as batch:
        for id in range(0, len(MARKS), 2):
            batch.add(SAVE, id, b" " * 1000)
        batch.erase_user(1, -1)
    yield store
    await store.close()


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(scrubbing, "SMALL", 0)


def marks_in(folder):
    content = b"".join(path.read_bytes() for path in folder.rglob("db*"))
    return set(re.findall(rb"<mark \d+>", content))


async def test_a_scrub_leaves_no_copy_of_a_row_that_was_overwritten(store, tmp_path):
    assert await store.scrub()
    assert marks_in(tmp_path) == KEPT


async def test_a_large_database_is_rewritten_by_the_clean_up_and_loses_no_write(store, large, tmp_path):
    assert not await store.scrub()
    assert marks_in(tmp_path) > KEPT

    async def write():
        for id in range(5000, 5020):
            await store.commit([(SAVE, (id, b""))])

    assert await asyncio.gather(store.scrub(NOW), write()) == [True, None]
    assert marks_in(tmp_path) == KEPT
    assert await store.read("SELECT count(*) FROM scraps") == [(len(MARKS) + 20,)]


async def test_it_is_rewritten_once_a_week_at_most_and_only_after_an_erasure(store, large):
    await store.scrub(NOW)
    async with store.writing() as batch:
        batch.drop_server(1)
    assert [await store.scrub(NOW + days * DAY) for days in (6.9, 7, 20)] == [False, True, True]
    assert await store.read("SELECT owed, at FROM rewrites") == [(0, NOW + 7 * DAY)]


async def test_a_rewrite_waits_for_room_on_the_disk(store, large, tmp_path, monkeypatch, caplog):
    with monkeypatch.context() as full:
        full.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3 * 10**6))
        assert not await store.scrub(NOW)
    assert "MB free beside it" in caplog.text and marks_in(tmp_path) > KEPT
    assert await store.scrub(NOW + HOUR) and marks_in(tmp_path) == KEPT


async def test_a_rewrite_that_is_owed_outlives_a_restart(large, tmp_path):
    async with opened(tmp_path / "db") as host:
        assert not await host.erase(1)
    async with opened(tmp_path / "db") as host:
        assert await host.store.read("SELECT owed FROM rewrites") == [(1,)]
        await erasure.sweep(host.tables)
        assert await host.store.read("SELECT owed FROM rewrites") == [(0,)]

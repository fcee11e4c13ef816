"""An upgrade starts at once, packs old games afterwards, and can be killed at any point."""

import asyncio
import random
import re
import shutil
import sqlite3
import threading
import time
import zlib
from contextlib import asynccontextmanager, closing
from datetime import date

import pytest

from host.host import Host
from host.records.daily import Attempt, Day
from host.store import daily, database
from host.store.history.packing import StoredRow
from host.store.migrations.copy import OldCopy
from host.store.store import Store
from tests.host.history.conftest import tidy

FINISHED = 1  # the released database's only table that is over
LOG = f"SELECT {', '.join(StoredRow._fields)} FROM log WHERE table_id = ? ORDER BY number"


@asynccontextmanager
async def opened(path):
    store = await Store.open(path)
    try:
        yield await Host.over(store, time.time)
    finally:
        await store.close()


def read(path, sql, *values):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql, values).fetchall()


def calling_mid_statement(step):
    """Make a `sqlite3.connect` whose writer calls `step` at every hundredth of SQLite's steps."""
    connect = sqlite3.connect

    def watched(target, *args, **more):
        connection = connect(target, *args, **more)
        if str(target).endswith("db?mode=rw"):
            connection.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the disk
            connection.set_progress_handler(step, 100)
        return connection

    return watched


def plain(rows):
    return [(*row[:-1], zlib.decompress(row[-1])) for row in rows]


async def whole_log(store, table_id):
    return [*await store.packing.rows(table_id), *plain(await store.read(LOG, table_id))]


@pytest.mark.parametrize("points", [5, pytest.param(60, marks=pytest.mark.exhaustive)])
async def test_a_kill_at_any_point_loses_nothing(released, tmp_path, monkeypatch, points):
    logs = {id: plain(read(released, LOG, id)) for (id,) in read(released, "SELECT id FROM tables")}
    left = {}

    def note_files():
        """What a kill would leave at this moment, in the middle of a statement."""
        wal = tmp_path / "db-wal"
        left[released.read_bytes(), wal.read_bytes() if wal.exists() else b""] = None

    with monkeypatch.context() as patches:
        patches.setattr(sqlite3, "connect", calling_mid_statement(note_files))
        async with opened(released) as host:
            await tidy(host)
            note_files()
            derived = [await host.store.read(f"SELECT * FROM {name}") for name in ("ratings", "named")]
    assert all(derived) and len(left) > 10
    moments, stages = list(left), set()
    for n in {round(n * (len(moments) - 1) / (points - 1)) for n in range(points)}:
        path = tmp_path / f"killed-{n}"
        for end, content in zip(("", "-wal"), moments[n], strict=True):
            path.with_name(path.name + end).write_bytes(content)
        stages |= {*read(path, "PRAGMA user_version")}
        async with opened(path) as host:
            await tidy(host)
            store = host.store
            assert {id: await whole_log(store, id) for id in logs} == logs
            assert len(await store.read(LOG, FINISHED)) == 1
            assert [await store.read(f"SELECT * FROM {name}") for name in ("ratings", "named")] == derived
            assert await store.read("PRAGMA integrity_check") == [("ok",)]
    assert stages == {(1,), (len(database.migrations()),)}


async def test_the_start_reads_no_log_and_a_person_is_found_before_the_rest_is_done(released, monkeypatch):
    touched, connect = set(), sqlite3.connect
    [(record,)] = read(released, "SELECT record FROM tables WHERE id = ?", FINISHED)
    invited = 123456789012345678  # in the record, with no seat
    with closing(connect(released)) as db, db:
        changed = record.replace(b'"invited":[]', b'"invited":[%d]' % invited)
        db.execute("UPDATE tables SET record = ? WHERE id = ?", (changed, FINISHED))

    def watched(*args, **more):
        connection = connect(*args, **more)
        connection.set_authorizer(lambda action, name, *_: touched.add(name) or sqlite3.SQLITE_OK)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    async with opened(released) as host:
        assert "tables" in touched and "log" not in touched
        assert await host.store.tables.naming(invited) == [FINISHED]
        await tidy(host)
        assert not await host.store.tables.named_backlog()
        assert await host.store.tables.naming(invited) == [FINISHED]


@pytest.fixture
def slow_copy(monkeypatch):
    """The database counts as large, and its copy stalls until the event is set."""
    go, check = threading.Event(), OldCopy._check
    monkeypatch.setattr(database, "COPIED_FIRST", 0)
    monkeypatch.setattr("host.store.migrations.copy.PAGES", 5)
    monkeypatch.setattr(OldCopy, "_check", lambda *args: go.wait(20) and check(*args))
    yield go
    go.set()


async def test_the_start_does_not_wait_for_the_copy_of_a_large_database(released, tmp_path, slow_copy):
    shutil.copy(released, tmp_path / "old")
    copy = tmp_path / f"db.before-v{len(database.migrations())}"
    async with opened(released) as host:
        await tidy(host)
        assert host.store.is_being_copied and not copy.exists()
        slow_copy.set()
        await asyncio.wait([host.store._old_copy.task])
    with closing(sqlite3.connect(copy)) as made, closing(sqlite3.connect(tmp_path / "old")) as old:
        assert list(made.iterdump()) == list(old.iterdump())
    assert read(copy, "PRAGMA journal_mode") == [("delete",)] and copy.stat().st_mode & 0o077 == 0


async def test_a_stop_leaves_no_half_made_copy(released, tmp_path, slow_copy, caplog):
    async with opened(released) as host:
        host.store._old_copy._stop.set()
        slow_copy.set()
    assert not list(tmp_path.glob("*before*")) and "was not made" in caplog.text


async def test_streaks_are_filled_in_as_they_are_kept(tmp_path):
    luck, expected, running = random.Random("streaks"), {}, dict.fromkeys((1, 2, 3), 0)
    [fill_in] = re.findall(r"(?s)WITH days AS.*?;", database.migrations()[7])
    stored = "SELECT day_id, user_id, streak + finished FROM daily_attempts ORDER BY 1, 2"
    async with opened(tmp_path / "db") as host:
        async with host.store.writing() as batch:
            for n in range(1, 41):
                day = Day(1, n, "", date(2027, 1, 1), 0, 0, b"", closed=True, excused=luck.random() < 0.2)
                daily.save_day(batch, day)
                for user in running:
                    if luck.random() < 0.75:
                        attempt = Attempt(user, "", "", [], luck.random() < 0.8, [])
                        daily.add_attempt(batch, day, attempt, b"%d %d" % (n, user))
                        expected[n, user] = running[user] = running[user] + attempt.finished
                    elif not day.excused:
                        running[user] = 0
        kept = await host.store.read(stored)
        await host.store.commit([("UPDATE daily_attempts SET streak = 0", ()), (fill_in, ())])
        assert await host.store.read(stored) == kept == [(*key, length) for key, length in expected.items()]
    assert max(expected.values()) > 4

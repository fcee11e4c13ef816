import sqlite3
import threading
from contextlib import closing

import aiosqlite
import pytest

from host.store import database
from host.store.database import Database, DatabaseInUse, NewerDatabase, migrations


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


async def test_a_database_is_private_and_has_one_user_under_any_name(tmp_path):
    first = await Database.open(tmp_path / "my #1 ?.db")
    (tmp_path / "link").symlink_to(tmp_path / "my #1 ?.db")
    with pytest.raises(DatabaseInUse):
        await Database.open(tmp_path / "link")
    await first.close()
    await (await Database.open(tmp_path / "link")).close()
    assert (tmp_path / "link").stat().st_mode & 0o077 == 0


async def test_a_newer_release_that_was_killed_keeps_its_file_and_its_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live", isolation_level=None)) as newer:
        newer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE later (x); PRAGMA user_version = 999")
        before = {f"db{end}": (tmp_path / f"live{end}").read_bytes() for end in ("", "-wal")}
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(NewerDatabase):
        await Database.open(tmp_path / "db")
    assert {name: (tmp_path / name).read_bytes() for name in before} == before


async def test_a_migration_backs_up_first_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    path, known = tmp_path / "db", migrations()
    copy = tmp_path / f"db.before-v{len(known) + 1}"
    await (await Database.open(path)).close()
    assert not list(tmp_path.glob("*.before-*"))
    monkeypatch.setattr(database, "migrations", lambda: [*known, "CREATE TABLE later (x); nonsense"])
    with pytest.raises(sqlite3.OperationalError):
        await Database.open(path)
    assert version(path) == version(copy) == len(known)
    monkeypatch.setattr(database, "migrations", lambda: [*known, "CREATE TABLE later (x)"])
    await (await Database.open(path)).close()
    assert (version(path), version(copy)) == (len(known) + 1, len(known)) and copy.stat().st_mode & 0o077 == 0


async def test_a_function_runs_on_the_connections_own_thread():
    async with aiosqlite.connect(":memory:") as connection:

        def work(plain, number):
            return plain.execute("SELECT ?", [number]).fetchone(), threading.current_thread()

        row, thread = await database.call_on_thread(connection, work, 7)
    assert row == (7,) and thread is not threading.current_thread()

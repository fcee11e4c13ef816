"""No query scans history.

Every query of the store, and every write of a game's life, is run on a short history and on a long one.
SQLite counts its own steps, which also shows what a plan hides: triggers, cascades and long index ranges.
"""

import inspect
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from benchmarks.old_data import add_calendar, add_history
from benchmarks.population import GUILDS, advance, quiet_host, seat
from host.access import ChannelAccess, Person
from host.community.hub import MOST_REMATCHES
from host.people import erasure
from host.records import PauseReason, Status
from host.records.jobs import Owner, Queue
from host.store.database import Database
from host.store.functions import rate_results
from host.store.queries import Queries
from tests.host.history.conftest import tidy
from tests.host.history.test_upgrade import opened

CHANNEL, TABLE = 5, 10_000
HISTORY = {"tables", "seats", "named", "log", "packed_logs", "endings", "posts", "texts", "notes", "users"}
HISTORY |= {
    "results",
    "ratings",
    "daily_days",
    "daily_attempts",
    "seasons",
    "season_members",
    "season_tables",
}
MAY_GROW = {
    "tables.on_server": "a server's erasure",
    "tables.with_status": "doctor, and a restore",
    "results.on_server": "tests",
    "seasons.on_server": "the list of a server's seasons",
    "ratings.place": "it counts the people ahead, whatever their games",
}
PARTIAL = ("endings_to_pack", "results_to_rate", "one_open_day")  # indexes that hold no history


async def make_history(path, games, length):
    async with opened(path):
        pass
    add_history(path, games, MOST_REMATCHES + length, 10**6, GUILDS, CHANNEL)
    add_calendar(path, GUILDS, CHANNEL, length, sailors=2)
    return path


async def ask_everything(store, user_id):
    """Call each query, with a value for each parameter's name."""
    day, [season, *_] = await store.daily.latest(GUILDS), await store.seasons.on_server(GUILDS)
    values = {
        **dict.fromkeys(("first", "last", "row", "seat", "message_id", "day_id", "season_id", "before"), 2),
        **{"guild_id": GUILDS, "channel_id": CHANNEL, "table_id": TABLE, "table_ids": [TABLE], "most": 3},
        **{"user_id": user_id, "user_ids": [user_id], "game_id": "energy", "rows": [1], "digest": b""},
        **{"day": day, "date": "2025-12-30", "month": "2026-01", "season": season, "game": None},
        **{"owner": Owner.table(TABLE), "queue": Queue(Owner.table(TABLE)), "kind": "clock"},
        **{"reason": PauseReason.VOTED, "statuses": Status.FINISHED, "ended_before": 1e12},
    }
    for group, queries in vars(store).items():
        for name, query in (
            inspect.getmembers(queries, inspect.ismethod) if isinstance(queries, Queries) else ()
        ):
            if not name.startswith("_") and f"{group}.{name}" not in MAY_GROW:
                yield query, [values[parameter] for parameter in inspect.signature(query).parameters]


async def statements_of_a_game(path, monkeypatch):
    noted, read, commit = [], Database.read, Database.commit
    monkeypatch.setattr(Database, "read", lambda db, sql, *v: noted.append((sql, v)) or read(db, sql, *v))
    monkeypatch.setattr(Database, "commit", lambda db, batch: noted.extend(batch) or commit(db, batch))
    async with quiet_host(path) as host:
        host.tables.last_id = TABLE - 1
        await seat(host, "energy", CHANNEL, 2)
        user_id = (await host.tables.load(TABLE)).table.people[0]
        person = Person(user_id, "", "", GUILDS, access_to=lambda _: ChannelAccess.VISIBLE)
        await host.overview.of_server(person)
        while await advance(host, TABLE):
            pass
        await tidy(host)
        await host.rehearsals.start(TABLE, replace(person, channel_id=CHANNEL), 3)
        start = len(noted)
        queries = [each async for each in ask_everything(host.store, user_id)]
        del noted[start : start + 2]  # what it looked up for its values
        for query, values in queries:
            await query(*values)
        await host.servers.take_stock([*await host.store.servers.removal_times()])
        await erasure.sweep(host.tables)
        await host.erase(user_id)
    assert len(queries) > 70
    return noted


def steps(path, statements):
    """Give the most steps that each statement took, and the SQL tables that its plan scans."""
    most, scans, taken = {}, {}, []
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.create_function("rate_results", 1, rate_results)
        db.set_progress_handler(lambda: taken.append(1), 1)
        for sql, values in statements:
            if sql not in scans:
                plan = [line for *_, line in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)]
                found = (re.match(r"SCAN (\w+)", line) for line in plan if not line.endswith(PARTIAL))
                scans[sql] = {match[1] for match in found if match} & HISTORY
            taken.clear()
            db.execute(sql, values).fetchall()
            most[sql] = max(most.get(sql, 0), len(taken))
    return most, scans


@pytest.fixture
async def growing(tmp_path, games):
    """Give the function that lists the statements that cost more with a long history, or that scan it."""
    paths = [await make_history(tmp_path / f"{length}", games, length) for length in (14, 98)]

    def find(statements):
        (short, _), (long, scans) = (steps(path, statements) for path in paths)
        return [sql for sql in short if long[sql] > short[sql] + 50 or scans[sql]]

    shutil.copy(paths[0], tmp_path / "played")
    return find


async def test_no_query_or_write_costs_more_as_other_peoples_history_grows(growing, tmp_path, monkeypatch):
    faults = [
        ("SELECT count(*) FROM results", ()),
        ("SELECT max(seconds) FROM results WHERE guild_id = ?", [GUILDS]),
    ]
    statements = await statements_of_a_game(tmp_path / "played", monkeypatch)
    found = growing([*faults, *statements])
    assert found == [sql for sql, _ in faults], "\n".join(found)

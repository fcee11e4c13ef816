"""Races and faults, below the Discord layer."""

import asyncio
import sqlite3

import pytest

from host.access import ChannelAccess, Person
from host.host import Host
from host.records import Agent
from host.records.jobs import Owner
from host.refusals import ChannelTaken, Stale
from host.store.batch import Batch
from host.store.database import NewerDatabase, migrations
from host.tables.changes import flow
from host.tables.lobbies import NewTable
from rules.energy.facts import Roll
from rules.facts import Illegal


def member(user_id, name, access=ChannelAccess.VISIBLE):
    return Person(user_id, name, name.lower(), guild_id=1, access_to=lambda _: access)


ANN, BOB = member(1, "Ann"), member(2, "Bob")


async def drop(delivery):
    pass


async def open_host(path, now=lambda: 1e9, send=drop):
    host = await Host.open(path, now)
    await host.start()
    await host.connected({1}, send)
    return host


async def lobby_of(host, opener, game="energy", channel=10):
    return await host.lobbies.open(NewTable(game, 1, channel, "en"), opener)


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


async def started(host, channel=10, game="energy"):
    table_id = await lobby_of(host, ANN, game, channel)
    await host.lobbies.join(table_id, BOB)
    await host.lobbies.start(table_id, ANN)
    return table_id, (ANN, BOB)[(await host.tables.load(table_id)).awaited[0].seat]


async def roll(host, table_id, person):
    await host.moves.play(table_id, person, Roll(), "0", 0)


async def test_of_fifty_clicks_at_once_one_is_played(host):
    table_id, person = await started(host)
    results = await asyncio.gather(*(roll(host, table_id, person) for _ in range(50)), return_exceptions=True)
    assert [result and result.refusal for result in results] == [None] + [Stale()] * 49
    assert (await host.tables.load(table_id)).table.rows == 2


async def test_of_two_lobbies_opened_at_once_in_a_channel_one_stands(host):
    opened = (lobby_of(host, person) for person in (ANN, BOB))
    first, second = await asyncio.gather(*opened, return_exceptions=True)
    assert (first, second.refusal) == (1, ChannelTaken())


async def test_a_failed_transaction_leaves_no_trace_and_spares_other_tables(host):
    (broken, person), (sound, other) = await started(host), await started(host, 11)

    before = await host.store.jobs.timers(Owner.table(broken))

    async def fails_at_its_end():
        async with host.tables.change(broken) as change:
            flow.play(change, change.table.seat_of(person.id), Roll(), Agent.PERSON)
            change.batch.statements.append(("INSERT INTO nowhere VALUES (1)", ()))

    error, _ = await asyncio.gather(fails_at_its_end(), roll(host, sound, other), return_exceptions=True)
    assert isinstance(error, sqlite3.OperationalError)
    assert await host.store.read("SELECT table_id, max(number) FROM log GROUP BY 1") == [
        (broken, 1),
        (sound, 2),
    ]
    assert await host.store.jobs.timers(Owner.table(broken)) == before


async def test_a_cancelled_caller_does_not_tear_its_transaction(host):
    batch = Batch()
    for user_id in range(200):
        batch.add_user(user_id)
    task = asyncio.create_task(host.store.save(batch))
    await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await host.store.read("SELECT count(*) FROM users") == [(200,)]


async def test_a_computers_turn_is_not_stranded_by_a_stop(tmp_path):
    host = await open_host(tmp_path / "db")
    table_id, person = await started(host)
    await host.seats.resign(table_id, person)
    await host.close()
    assert sqlite3.connect(tmp_path / "db").execute("SELECT kind FROM timers").fetchall() == [("automatic",)]
    host = await open_host(tmp_path / "db")
    await host.wait_for_computers(table_id)
    loaded = await host.tables.load(table_id)
    await host.close()
    assert loaded.awaited[0].seat in loaded.table.people


async def test_a_computer_that_fails_plays_the_fallback(host, errors, monkeypatch):
    monkeypatch.setattr("players.energy.casual.casual", lambda *_: 1 / 0)
    table_id, person = await started(host)
    await host.seats.resign(table_id, person)
    await host.wait_for_computers(table_id)
    loaded = await host.tables.load(table_id)
    assert loaded.awaited[0].seat in loaded.table.people and errors()


async def test_commits_are_durable(host):
    writer = host.store._writer
    assert await writer.execute_fetchall("PRAGMA journal_mode") == [("wal",)]
    assert await writer.execute_fetchall("PRAGMA synchronous") == [(2,)]
    assert await host.store.read("PRAGMA user_version") == [(len(migrations()),)]


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "db"
    sqlite3.connect(path).execute("PRAGMA user_version = 999").connection.close()
    before = path.read_bytes()
    with pytest.raises(NewerDatabase):
        await open_host(path)
    assert path.read_bytes() == before


async def test_a_lobby_of_one_cannot_start(host):
    table_id = await lobby_of(host, ANN)
    with pytest.raises(Illegal):
        await host.lobbies.start(table_id, ANN)
    assert (await host.tables.load(table_id)).table.seed == b""

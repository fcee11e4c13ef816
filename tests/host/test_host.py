"""Races and faults, below the Discord layer."""

import asyncio
import sqlite3
import time

import pytest

from host import lobby, playing
from host.records import Person, Show
from host.refusals import ChannelTaken, Stale
from host.store.batch import Batch
from host.store.database import NewerDatabase, migrations
from host.tables import Host
from rules.energy.facts import Roll
from rules.facts import Illegal

ANN, BOB = Person(1, "Ann", "ann"), Person(2, "Bob", "bob")


async def open_host(path):
    host = await Host.open(path, lambda: 1e9)

    async def courier(table_id, user_id, letters):
        await host.write(lambda batch: batch.drop_letters(letters))

    await host.start(courier)
    return host


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


async def started(host, channel=10):
    table_id = await host.open_table("energy", 1, channel, "en", ANN)
    async with host.change(table_id) as change:
        lobby.join(change, BOB)
        lobby.start(change, ANN)
    return table_id, (ANN, BOB)[change.awaited[0].seat]


async def roll(host, table_id, person):
    async with host.change(table_id) as change:
        playing.play(change, person, Roll(), "0", 0)


async def test_of_fifty_clicks_at_once_one_is_played(host):
    table_id, person = await started(host)
    results = await asyncio.gather(*(roll(host, table_id, person) for _ in range(50)), return_exceptions=True)
    assert [result and result.refusal for result in results] == [None] + [Stale()] * 49
    assert (await host.load(table_id)).table.rows == 2


async def test_of_two_lobbies_opened_at_once_in_a_channel_one_stands(host):
    opened = (host.open_table("energy", 1, 10, "en", person) for person in (ANN, BOB))
    first, second = await asyncio.gather(*opened, return_exceptions=True)
    assert (first, second.refusal) == (1, ChannelTaken())


async def test_a_failed_transaction_leaves_no_trace_and_spares_other_tables(host):
    (broken, person), (sound, other) = await started(host), await started(host, 11)

    before = await host.store.timers(broken)

    async def fails_at_its_end():
        async with host.change(broken) as change:
            playing.play(change, person, Roll(), "0", 0)
            change.batch.statements.append(("INSERT INTO nowhere VALUES (1)", ()))

    error, _ = await asyncio.gather(fails_at_its_end(), roll(host, sound, other), return_exceptions=True)
    assert isinstance(error, sqlite3.OperationalError)
    assert await host.store.read("SELECT table_id, max(number) FROM log GROUP BY 1") == [
        (broken, 1),
        (sound, 2),
    ]
    assert await host.store.timers(broken) == before


async def test_a_cancelled_caller_does_not_tear_its_transaction(host):
    batch = Batch()
    for user_id in range(200):
        batch.update_user(user_id)
    task = asyncio.create_task(host.commit(batch))
    await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await host.store.read("SELECT count(*) FROM users") == [(200,)]


async def test_a_computers_turn_is_not_stranded_by_a_stop(tmp_path):
    host = await open_host(tmp_path / "db")
    table_id, person = await started(host)
    async with host.change(table_id) as change:
        playing.resign(change, person)
    await host.close()
    assert sqlite3.connect(tmp_path / "db").execute("SELECT kind FROM timers").fetchall() == [("automatic",)]
    host = await open_host(tmp_path / "db")
    await host.settled(table_id)
    sitting = await host.load(table_id)
    await host.close()
    assert sitting.awaited[0].seat in sitting.table.people


async def test_a_computer_that_fails_plays_the_fallback(host, errors, monkeypatch):
    monkeypatch.setattr("players.energy.casual.casual", lambda *_: 1 / 0)
    table_id, person = await started(host)
    async with host.change(table_id) as change:
        playing.resign(change, person)
    await host.settled(table_id)
    sitting = await host.load(table_id)
    assert sitting.awaited[0].seat in sitting.table.people and errors()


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
    table_id = await host.open_table("energy", 1, 10, "en", ANN)
    with pytest.raises(Illegal):
        async with host.change(table_id) as change:
            lobby.start(change, ANN)
    assert (await host.load(table_id)).table.seed == b""


async def test_letters_that_nobody_waits_for_go_behind_live_ones(tmp_path):
    host, order, gate = await Host.open(tmp_path / "db", time.time), [], asyncio.Event()

    async def courier(table_id, user_id, letters):
        await gate.wait()
        order.append(table_id)
        await host.write(lambda batch: batch.drop_letters(letters))

    async def delivered(count):
        while len(order) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    await host.start(courier)
    gate.set()
    for channel in range(4):
        await host.open_table("energy", 1, channel, "en", ANN)
    await delivered(4)
    gate.clear()
    await host.repost(4)
    await asyncio.sleep(0.05)
    await host.write(lambda batch: [batch.mail(table_id, Show(slow=True)) for table_id in (1, 2, 3)])
    await asyncio.sleep(0.05)
    assert len(host.outbox._slow) == 3
    await host.repost(3)
    await asyncio.sleep(0.05)
    gate.set()
    await delivered(8)
    await host.close()
    assert (order[4:6], sorted(order[6:])) == ([4, 3], [1, 2])

"""Messages that no move has caused get their share, and no deadline passes before its reminder has gone."""

import asyncio
import time

import pytest

from host.hours import MINUTE
from host.records import Dm, Pace, Player
from host.records.jobs import Owner, Show
from host.tables.lobbies import NewTable
from host.tables.timers import keep_time
from tests.host.test_host import open_host
from tests.loopback.process import until


async def test_slow_messages_go_while_a_live_one_is_on_its_way_and_pings_go_first(tmp_path, monkeypatch):
    monkeypatch.setattr("host.jobs.outbox.SLOW_GAP", 0.02)
    monkeypatch.setattr("host.jobs.outbox.PINGS_IN_A_ROW", 2)
    order, gate = [], asyncio.Event()

    async def send(delivery):
        if not delivery.job.slow:
            await gate.wait()
        order.append(delivery.job)

    host = await open_host(tmp_path / "db", time.time, send)
    quiet, ping = Show(slow=True), Show(ping=(7,), slow=True)
    async with host.store.writing() as batch:
        for number, job in enumerate([Show(), *[quiet] * 5, *[ping] * 6]):
            batch.enqueue(Owner.server(number), job)
    try:
        await until(lambda: len(order) == 11, 5)
    finally:
        gate.set()
        await host.close()
    assert quiet in order[:6] and order[9:] == [quiet, quiet, Show()]


@pytest.mark.parametrize("by_dm", [False, True])
@pytest.mark.parametrize("timer_is_late", [False, True])
async def test_nobody_misses_a_deadline_whose_reminder_is_still_waiting(tmp_path, by_dm, timer_is_late):
    now, gate = [1e9], asyncio.Event()

    async def wait(minutes):
        now[0] += minutes * MINUTE
        await keep_time(host.tables, table_id)
        loaded = await host.tables.load(table_id)
        return loaded.table.players[seat].clock.misses, loaded.deadline(seat)

    async def deliver():
        gate.set()
        for queue in await host.store.jobs.queues():
            while await host.store.jobs.items(queue):
                await host.outbox._admit("")
                await host.outbox.wait_for(queue, 1)
        gate.clear()

    host = await open_host(tmp_path / "db", lambda: now[0], lambda _: gate.wait())
    try:
        async with host.store.writing() as batch:
            for user_id in (1, 2):
                batch.add_user(user_id)
                batch.update_user(user_id, alert_by_dm=by_dm, dm=Dm.ON)
        players = [Player(1, "Ann", "ann"), Player(2, "Bob", "bob")]
        table_id = await host.lobbies.open_and_start(NewTable("energy", 1, 10, "en", Pace.LIVE), players)
        seat = (await host.tables.load(table_id)).awaited[0].seat
        await deliver()
        await wait(0 if timer_is_late else 8)
        assert await wait(10 if timer_is_late else 2) == (0, pytest.approx(now[0] + 2 * MINUTE, abs=1))
        assert await wait(3) == (0, pytest.approx(now[0] + 2 * MINUTE, abs=1))
        await deliver()
        assert (await wait(1))[0] == 0 and (await wait(2))[0] == 1
    finally:
        gate.set()
        await host.close()

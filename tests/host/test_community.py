"""What features can do with no click behind them."""

import asyncio
import time

import pytest

from host.records import Player, Status, notices
from host.records.jobs import Owner, SendNotice
from host.refusals import NoOpener
from host.tables.lobbies import NewTable, player_of
from rules.facts import Illegal
from tests.host.test_host import ANN, BOB, host, open_host  # noqa: F401
from tests.loopback.process import until

NEW = NewTable("energy", 1, 10, "fr")


async def test_the_host_starts_a_game_with_no_opener(host):  # noqa: F811
    table_id = await host.lobbies.open_and_start(
        NEW, [player_of(ANN), player_of(BOB), Player(computer="casual")]
    )
    loaded = await host.tables.load(table_id)
    assert loaded.table.status is Status.RUNNING and loaded.table.lobby.opener is None
    assert await host.store.tables.of_user(BOB.id, Status.RUNNING) == [table_id]


async def test_a_lobby_with_no_opener_takes_players_and_is_not_theirs_to_change(host):  # noqa: F811
    table_id = await host.lobbies.open(NEW)
    await host.lobbies.join(table_id, ANN)
    with pytest.raises(Illegal) as refused:
        await host.lobbies.set_pace(table_id, ANN, "live")
    assert refused.value.refusal == NoOpener()


async def test_a_games_end_is_told_once_inside_its_transaction(host):  # noqa: F811
    table_id, told = await host.lobbies.open_and_start(NEW, [player_of(ANN), player_of(BOB)]), []

    async def listen(change):
        told.append(change.table.status)
        change.batch.update_server(1, language="fr")
        if len(told) == 1:
            raise OSError

    async def end():
        async with host.tables.change(table_id) as change:
            change.close(Status.ENDED)

    host.tables.on_game_end.append(listen)
    with pytest.raises(OSError):
        await end()
    assert (await host.tables.load(table_id)).table.status is Status.RUNNING
    assert (await host.servers.get(1)).language is None
    await end()
    await end()
    assert told == [Status.ENDED] * 2 and (await host.servers.get(1)).language == "fr"


@pytest.mark.parametrize("owner", [Owner.server(1), Owner.person(1)])
async def test_a_server_or_a_person_has_timers_and_messages_that_outlive_a_restart(tmp_path, owner):
    sent, job = [], SendNotice.of(notices.Resumed(), "en", 10)

    async def send(delivery):
        sent.append((delivery.queue.owner, delivery.job))

    async def ring(owner_id):
        async with second.store.writing() as batch:
            batch.set_timer(owner, "bell", None)
            batch.enqueue(Owner(owner.kind, owner_id), job)

    first = await open_host(tmp_path / "db", time.time)
    async with first.store.writing() as batch:
        batch.set_timer(owner, "bell", time.time() + 0.3)
    await first.close()
    second = await open_host(tmp_path / "db", time.time, send)
    second.timers.handlers["bell"] = ring
    await until(lambda: sent)
    await asyncio.sleep(0.05)
    await second.close()
    assert sent == [(owner, job)]

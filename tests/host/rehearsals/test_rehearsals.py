"""Keeping rehearsals, and playing them for real, below the Discord layer."""

import asyncio

import pytest
from msgspec import json

from host import refusals
from host.hours import DAY
from host.people import erasure
from host.records.plans import Cause
from host.rehearsals import rehearsals as keeping
from host.rehearsals import script as scripts
from rules.energy.facts import Roll
from rules.facts import Illegal
from rules.industrial_waste.moves import Borrow, Take
from rules.rolling_stock_stars.components import face
from rules.rolling_stock_stars.moves import Auction, Pass
from tests.host.test_host import ANN, BOB, member, open_host, started

TABLES = ("tables", "seats", "log", "texts", "posts", "timers")


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


def other(person):
    return BOB if person is ANN else ANN


async def rehearse(host, table_id, person, *moves):
    """None lets the others pass. Returns the arguments of the next call."""
    opened = await host.rehearsals.start(table_id, person)
    for move in moves:
        at = table_id, person, opened.script.record.revision
        opened = await (host.rehearsals.play(*at, move) if move else host.rehearsals.pass_for_others(*at))
    return table_id, person, opened.script.record.revision


async def really(host, table_id, person, move):
    loaded = await host.tables.read(table_id, person)
    form = loaded.game.form_for(loaded.state, loaded.seat, type(move), {})
    await host.moves.play(table_id, person, move, form.key, loaded.table.undos)


async def refusal_of(call):
    with pytest.raises(Illegal) as refused:
        await call
    return type(refused.value.refusal)


async def test_it_outlives_a_restart_writes_nothing_to_the_table_and_steps_back_to_the_same_dice(tmp_path):
    host = await open_host(tmp_path / "db")
    table_id, person = await started(host)
    before = [await host.store.read(f"SELECT * FROM {name}") for name in TABLES]
    at = await rehearse(host, table_id, person, Roll())
    rolled = (await host.rehearsals.read(*at)).script.record.stages
    assert [await host.store.read(f"SELECT * FROM {name}") for name in TABLES] == before
    await host.close()
    host = await open_host(tmp_path / "db")
    opened = await host.rehearsals.resume(table_id, person)
    assert opened.script.record.stages == rolled and not opened.has_moved_on
    back = await host.rehearsals.step_back(*at)
    assert await refusal_of(host.rehearsals.step_back(*at)) is refusals.RehearsalChanged
    again = await host.rehearsals.play(table_id, person, back.script.record.revision, Roll())
    assert again.script.record.stages == rolled
    await really(host, table_id, person, Roll())
    assert (await host.rehearsals.resume(table_id, person)).has_moved_on
    assert await refusal_of(host.rehearsals.start(table_id, member(3, "Cléo"))) is refusals.NotSeated
    assert await refusal_of(host.rehearsals.start(table_id, person, 0)) is refusals.NotFinished
    await host.close()


async def test_they_are_bounded_in_length_number_and_age(host, monkeypatch):
    monkeypatch.setattr(scripts, "MOST_MOVES", 1)
    monkeypatch.setattr(keeping, "MOST_FOR_A_PERSON", 2)
    tables = [await started(host, channel) for channel in (10, 11, 12)]
    assert await refusal_of(rehearse(host, *tables[0], Roll(), Roll())) is refusals.RehearsalFull
    for table_id, _ in tables:
        await host.rehearsals.start(table_id, ANN)
    assert [each.table for each in (await host.data_of(ANN.id)).rehearsals] == [2, 3]
    async with host.store.writing() as batch:
        batch.add("UPDATE rehearsals SET at = at - ? WHERE table_id = 2", 31 * DAY)
    await erasure.sweep(host.tables)
    assert [each.table for each in (await host.data_of(ANN.id)).rehearsals] == [3]


async def test_several_moves_are_played_in_one_transaction_and_only_once(host):
    table_id, person = await started(host, game="industrial-waste")
    at = await rehearse(host, table_id, person, Borrow(), Take(1), None)
    saves = []
    host.store.after_save.append(lambda batch: saves.append(str(batch.statements).count("INTO log")))
    first, second = await asyncio.gather(*(host.for_real.play(*at) for _ in range(2)), return_exceptions=True)
    assert first.count == 2 and second.refusal == refusals.RehearsalChanged()
    assert [count for count in saves if count] == [2]
    rest = await host.rehearsals.resume(table_id, person)
    assert rest.script.record.length and not rest.has_moved_on


async def test_nothing_is_played_if_a_later_move_cannot_be(host):
    table_id, person = await started(host, game="industrial-waste")
    at = await rehearse(host, table_id, person, Borrow(), Take(1))
    await really(host, table_id, person, Take(2))
    before = await host.tables.load(table_id)
    played = await host.for_real.play(*at)
    assert (played.count, played.obstacle.cause) == (0, Cause.ILLEGAL)
    assert json.decode(played.obstacle.move)["verb"] == "take"
    assert (await host.tables.load(table_id)).state == before.state


async def test_a_plan_is_stopped_by_an_undo_is_in_the_download_and_is_erased(host):
    table_id, first = await started(host, game="rolling-stock-stars")
    company = (await host.tables.load(table_id)).state.board.offer[0]
    at = await rehearse(host, table_id, first, Pass())
    assert await refusal_of(host.for_real.leave_plan(*at, False)) is refusals.YourTurnNow
    await really(host, table_id, first, Auction(company, face(company)))
    at = await rehearse(host, table_id, first, None, None, Pass())
    await host.for_real.leave_plan(*at, False)
    await rehearse(host, table_id, first, None)
    mine, theirs = [json.decode((await host.data_of(who.id)).write()) for who in (first, other(first))]
    assert mine["tables"][0]["seat"]["orders"]["plan"] and mine["rehearsals"][0]["moves"]
    assert not theirs["tables"][0]["seat"]["orders"]["plan"] and not theirs["rehearsals"]

    seat = (await host.tables.read(table_id, first)).seat
    await host.votes.undo(table_id, first)
    orders = (await host.tables.load(table_id)).table.players[seat].orders
    assert not orders.plan and orders.plan_stopped.cause is Cause.UNDO

    await host.erase(first.id)
    assert not (await host.tables.load(table_id)).table.players[seat].orders.plan_stopped
    assert not await host.store.read("SELECT 1 FROM rehearsals")


async def test_computers_answer_only_with_hints_and_hold_one_worker_at_most(host, monkeypatch):
    tables, running, most = [await started(host, channel) for channel in (10, 11)], 0, 0

    async def run(work, game_id, level, *rest):
        nonlocal running, most
        running += 1
        most = max(most, running)
        await asyncio.sleep(0.01)
        running -= 1
        return work(game_id, "casual", *rest)

    monkeypatch.setattr(host.worker, "run", run)
    asked = []
    for (table_id, _), person in zip(tables, (ANN, BOB), strict=True):
        at = await rehearse(host, table_id, person)
        while (opened := await host.rehearsals.read(*at)).script.other_awaited() is None:
            move = opened.script.game.fallback(
                opened.script.game.view(opened.script.state(), opened.real.seat)
            )
            at = table_id, person, (await host.rehearsals.play(*at, move)).script.record.revision
        for hints in (False, True):
            async with host.tables.change(table_id) as change:
                change.table.hints = hints
            assert hints or await refusal_of(host.rehearsals.let_others_answer(*at)) is refusals.NoHints
        asked.append(at)
    answered = await asyncio.gather(*(host.rehearsals.let_others_answer(*at) for at in asked))
    assert most == 1
    for opened in answered:
        moves = opened.script.record.stages[-1].moves
        assert moves and all(tried.seat != opened.real.seat for tried in moves)

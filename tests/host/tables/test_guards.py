"""Who may set a lobby up, and what an export or a download must leave out."""

import pytest
from msgspec import json

from host.access import ChannelAccess
from host.records import Agent, Pace
from host.refusals import NotOpener
from host.tables.lobbies import Lobbies
from rules.energy.facts import Roll
from rules.facts import Illegal
from rules.forms import values_of
from rules.ssii.moves import Deal, Offer
from tests.host.test_host import ANN, BOB, lobby_of, member, open_host, roll, started

MODERATOR = member(9, "Mod", ChannelAccess.MANAGED)
SET_UP = {
    Lobbies.add_computer: ["casual"],
    Lobbies.allow_hints: [True],
    Lobbies.cancel: [],
    Lobbies.invite: [[3]],
    Lobbies.remove: [str(ANN.id)],
    Lobbies.set_option: ["round_limit", 20],
    Lobbies.set_pace: [Pace.LIVE],
    Lobbies.start: [],
}


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


@pytest.mark.parametrize("act", SET_UP, ids=lambda act: act.__name__)
async def test_whoever_hands_a_lobby_on_can_no_longer_set_it_up(host, act):
    """They may still have its private controls open."""
    table_id = await lobby_of(host, BOB)
    await host.lobbies.join(table_id, ANN)
    await host.lobbies.leave(table_id, BOB)
    await host.lobbies.join(table_id, BOB)
    with pytest.raises(Illegal) as refused:
        await act(host.lobbies, table_id, BOB, *SET_UP[act])
    assert refused.value.refusal == NotOpener("Ann")
    before = (await host.tables.load(table_id)).table
    await act(host.lobbies, table_id, ANN, *SET_UP[act])
    assert (await host.tables.load(table_id)).table != before


async def test_an_export_holds_a_promise_that_was_made_but_not_its_draft(host):
    table_id, author = await started(host, game="ssii")
    await host.moves.keep_text(table_id, author, "second thoughts")
    made = await host.moves.keep_text(table_id, author, "no golf")
    loaded = await host.tables.read(table_id, author)
    given = values_of(Offer(Deal.PROMISE, 1 - loaded.seat, text=made))
    form = loaded.game.form_for(loaded.state, loaded.seat, Offer, given)
    await host.moves.play(table_id, author, form.make(given), form.key, 0)
    assert await host.votes.end(table_id, MODERATOR)
    export = await host.history.export(await host.tables.load(table_id), lambda *_: ["Ann", "Bob"])
    assert export.texts == {made: "no golf"}


async def test_a_download_holds_no_move_made_for_the_seat_after_its_person_resigned(host):
    table_id, person = await started(host)
    await roll(host, table_id, person)
    seat = (await host.tables.read(table_id, person)).seat
    await host.seats.resign(table_id, person)
    await host.wait_for_computers(table_id)
    rows = await host.store.log.rows(table_id, 1, (await host.tables.load(table_id)).table.rows)
    assert any(row.seat == seat and row.agent is Agent.COMPUTER for row in rows)
    [part] = (await host.data_of(person.id)).tables
    assert [bytes(own.move) for own in part.moves] == [json.encode(Roll())]

"""Who may set a lobby up, and what an export or a dossier must leave out."""

import pytest
from msgspec import json

from host import lobby, playing, story
from host.dossier import dossier
from host.records import Agent, Pace, Person
from host.refusals import NotOpener
from rules.energy.facts import Roll
from rules.facts import Illegal
from rules.forms import values_of
from rules.ssii.moves import Deal, Offer
from tests.host.test_host import ANN, BOB, open_host, roll, started

MODERATOR = Person(9, "Mod", "mod", moderator=True)
SET_UP = {
    lobby.add_computer: ["casual"],
    lobby.allow_hints: [True],
    lobby.cancel: [],
    lobby.invite: [[3]],
    lobby.remove: [str(ANN.id)],
    lobby.set_option: ["round_limit", 20],
    lobby.set_pace: [Pace.LIVE],
    lobby.start: [],
}


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


@pytest.mark.parametrize("act", SET_UP, ids=lambda act: act.__name__)
async def test_whoever_hands_a_lobby_on_can_no_longer_set_it_up(host, act):
    """They may still have its private controls open."""
    table_id = await host.open_table("energy", 1, 10, "en", BOB)
    async with host.change(table_id) as change:
        lobby.join(change, ANN)
        lobby.leave(change, BOB)
        lobby.join(change, BOB)
    with pytest.raises(Illegal) as refused:
        async with host.change(table_id) as change:
            act(change, BOB, *SET_UP[act])
    assert refused.value.refusal == NotOpener("Ann")
    before = (await host.load(table_id)).table
    async with host.change(table_id) as change:
        act(change, ANN, *SET_UP[act])
    assert (await host.load(table_id)).table != before


async def test_an_export_holds_a_promise_that_was_made_but_not_its_draft(host):
    table_id = await host.open_table("ssii", 1, 10, "en", ANN)
    async with host.change(table_id) as change:
        lobby.join(change, BOB)
        lobby.start(change, ANN)
    seat = change.awaited[0].seat
    author = (ANN, BOB)[seat]
    await host.keep_text(table_id, author, "second thoughts")
    made = await host.keep_text(table_id, author, "no golf")
    async with host.change(table_id) as change:
        given = values_of(Offer(Deal.PROMISE, 1 - seat, text=made))
        form = change.game.form_for(change.state, seat, Offer, given)
        playing.play(change, author, form.make(given), form.key, 0)
    assert await host.end(table_id, MODERATOR)
    export = await story.export(host.store, await host.load(table_id), ["Ann", "Bob"])
    assert export.texts == {made: "no golf"}


async def test_a_dossier_holds_no_move_made_for_the_seat_after_its_person_resigned(host):
    table_id, person = await started(host)
    await roll(host, table_id, person)
    async with host.change(table_id) as change:
        seat = change.seat(person)
        playing.resign(change, person)
    await host.settled(table_id)
    rows = await host.store.rows(table_id, 1, (await host.load(table_id)).table.rows)
    assert any(row.seat == seat and row.agent is Agent.COMPUTER for row in rows)
    [part] = (await dossier(host.store, person.id)).tables
    assert list(map(bytes, part.moves)) == [json.encode(Roll())]

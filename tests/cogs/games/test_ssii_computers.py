"""A computer's offers to people who never answer them."""

import pytest

from host.access import Person
from host.hours import HOUR
from host.records import Status
from rules.contract import Step
from rules.ssii.moves import Accept, End
from tests.cogs.actions import Action
from tests.cogs.tables.test_clocks import pings, setting
from tests.cogs.ways import by_slash
from tests.players.ssii.test_offers import overstaffed_later, unbound
from tests.rules.ssii.table import GAME, A, B, C


async def board(club):
    return (await club.loaded()).state.board


async def test_an_offer_pings_once_while_the_table_waits_for_someone_else(club, monkeypatch):
    club.skip_pictures()
    ann, bob = club.people[:2]
    table = overstaffed_later(buyer=B)
    monkeypatch.setattr(GAME, "deal", lambda *_: Step(table.state, []))
    await setting(club, bob, "pings", "every")
    await club.start("ssii", people=2, computers=1)
    while (now := await board(club)).round == 3:
        before = pings(club).count(bob.id)
        await by_slash(club, club.people[now.active], End())
    [offer] = now.offers
    assert (now.active, offer.author, offer.reader) == (A, C, B)
    reminded = pings(club).count(ann.id)
    await club.wait(22 * HOUR)  # past Ann's reminder, and short of her deadline
    assert pings(club).count(ann.id) > reminded and pings(club).count(bob.id) == before + 1
    await by_slash(club, bob, Accept())
    assert (await board(club)).firms[B].signed == 1


@pytest.mark.exhaustive
async def test_strongs_offers_add_no_ping_to_a_game_of_two(club):
    club.skip_pictures()
    ann = club.people[0]
    await setting(club, ann, "pings", "every")
    await club.lobby("ssii", people=1)
    table_id, opener = (await club.loaded()).table.id, Person(ann.id, "", "")
    async with club.as_bot():
        await club.host.lobbies.add_computer(table_id, opener, "strong")
    await club.click(ann, club.table(), Action.START)
    offers, turn = set(), None
    while (loaded := await club.loaded()).table.status is Status.RUNNING:
        now = loaded.state.board
        assert now.active == A and len(now.offers) <= 1
        offers |= {offer.number for offer in now.offers}
        if turn != (turn := now.turn):
            await club.wait(HOUR)
        await by_slash(club, ann, unbound(loaded.state))
    assert loaded.table.status is Status.FINISHED and offers
    assert pings(club).count(ann.id) <= now.last_round + 1  # each turn, and the end

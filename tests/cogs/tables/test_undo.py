"""Taking moves back."""

import pytest

from host.hours import HOUR
from rules.energy.facts import Buy, Pass, Play, Roll
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.games.test_industrial_waste import Negotiate, Rule, Side, Vote, sit_down, variant
from tests.cogs.tables.test_clocks import deadline
from tests.cogs.tables.test_table_info import arrange
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


async def until_trade(club):
    while (await club.loaded()).state.board.phase != "trade":
        await play(club, by_controls, moves=1)
    return await club.awaited()


async def test_your_own_move_comes_back_at_once_with_its_clock_but_not_its_buttons(club):
    await club.start()
    person = await until_trade(club)
    before, due, old = (await club.loaded()).state, await deadline(club), club.table().find("Buy 2")
    await club.wait(HOUR / 2)
    await by_controls(club, person, Buy(1))
    await club.wait(HOUR)
    panel = await club.slash(person, "hand")
    undo = panel.find(Action.UNDO)
    await club.click(person, panel, undo)
    assert (await club.loaded()).state == before and await deadline(club) == due
    assert "takes back 1 move" in club.table().text
    for again in (old, undo):
        assert "out of date" in (await club.click_gone(person, panel, again)).text
    assert (await club.loaded()).state == before
    assert "~~**" in (await club.slash(club.people[5], "log")).text


async def test_going_past_a_reveal_needs_the_whole_table_and_never_rerolls(club):
    await club.start(people=3, computers=1)
    person = await club.awaited()
    first, second = [other for other in club.people[:3] if other != person]
    assert "no move to take back" in (await club.slash(person, "game undo")).text
    await by_controls(club, person, Roll())
    rolled = (await club.loaded()).state
    await club.slash(person, "game undo")
    await club.click(first, club.table(), "Say no")
    assert "says no" in club.table().text and "Agree to undo" not in club.table().labels
    await club.slash(person, "game undo")
    for _ in range(2):
        await club.click(first, club.table(), "Agree to undo")
    assert (await club.loaded()).state == rolled and "Votes still needed: 1" in club.table().text
    await club.click(second, club.table(), "Agree to undo")
    assert (await club.loaded()).state.board.phase == "roll"
    await by_controls(club, person, Roll())
    assert (await club.loaded()).state == rolled


async def test_undoing_another_persons_move_takes_their_consent_and_nobody_elses(club):
    await club.start(people=3)
    asker = await until_trade(club)
    await arrange(club, lambda state: setattr(state, "hands", [["tax"] for _ in state.hands]))
    before = (await club.loaded()).state
    await by_controls(club, asker, Pass())
    follower = await club.awaited()
    await by_controls(club, follower, Play("tax"))
    await club.slash(asker, "game undo")
    [third] = [person for person in club.people[:3] if person not in (asker, follower)]
    assert "does not need your agreement" in (await club.click(third, club.table(), "Agree to undo")).text
    assert (await club.loaded()).state != before
    await club.click(follower, club.table(), "Agree to undo")
    assert (await club.loaded()).state == before


async def test_a_ballot_that_an_undo_would_lose_takes_its_authors_consent(club):
    ann, bob, *_ = await sit_down(club, variant("negotiation bribery advisor", "materials staff"))
    await by_controls(club, ann, Negotiate(Rule.TAX))
    await by_controls(club, bob, Vote(Side.AGAINST))
    before = (await club.loaded()).state
    await club.slash(ann, "game undo")
    assert (await club.loaded()).state == before
    await club.click(bob, club.table(), "Agree to undo")
    assert "takes back a move and all since, 2 in all" in club.table().text


async def test_automatic_moves_go_back_too_and_the_export_keeps_the_record(club):
    await club.start(people=1, computers=2)
    person = await until_trade(club)
    before = (await club.loaded()).state
    await by_controls(club, person, Pass())
    after = (await club.loaded()).state
    await club.slash(person, "game undo")
    assert (await club.loaded()).state == before
    await by_controls(club, person, Pass())
    assert (await club.loaded()).state == after
    await club.click(person, await club.slash(person, "game end"), Action.END)
    [content] = (await (await club.slash(person, "game export")).files()).values()
    export = Export.read(content)
    assert len(export.undone) >= 4 and list(export.replay())[-1].state == after


async def test_a_request_never_stops_play_and_takes_in_whoever_moves_meanwhile(club):
    await club.start(people=3)
    asker = await until_trade(club)
    before = (await club.loaded()).state
    await by_controls(club, asker, Pass())
    follower = await club.awaited()
    await by_controls(club, follower, Roll())
    await club.slash(asker, "game undo")
    await club.click(follower, club.table(), "Agree to undo")
    await play(club, by_controls, moves=1)
    [third] = [person for person in club.people[:3] if person not in (asker, follower)]
    await club.click(third, club.table(), "Agree to undo")
    assert (await club.loaded()).state != before, "the follower's consent lapsed with their move"
    await club.click(follower, club.table(), "Agree to undo")
    assert (await club.loaded()).state == before

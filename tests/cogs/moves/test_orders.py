"""Standing orders through Discord, with Sail Race's kept heading as the example."""

import pytest

from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from rules.sail_race.orders import UNTIL_THE_WIND_TURNS, KeepHeading
from tests.cogs.actions import Action
from tests.cogs.tables.test_clocks import pings, story
from tests.cogs.ways import by_controls, order_by_controls

E, NE, NW, W, SW, SE = HEADINGS


@pytest.fixture(autouse=True)
async def race(club):
    club.skip_pictures()
    await club.start("sail-race", people=3, opening_wind=260)


async def state(club):
    return (await club.loaded()).state


async def others_steer(club):
    for person in club.people[1:3]:
        await by_controls(club, person, Steer(W))


async def test_a_kept_heading_is_secret_is_ready_last_and_says_why_it_stopped(club):
    ann, bob, cleo = club.people[:3]
    since = len(club.env.http_requests)
    listed = await order_by_controls(club, ann, KeepHeading(E, 2))
    assert "Keep heading E from turn 1 to turn 2." in listed.text and club.public_requests(since) == []
    await by_controls(club, bob, Steer(W))
    assert "Ready: **Bob**\n" in club.table().text + "\n"
    await club.restart()
    await by_controls(club, cleo, Steer(W))
    assert (await state(club)).race.boats[0].heading is E and (await state(club)).secrets == [None] * 3
    assert club.table().pinged == [bob.id] and f"<@{ann.id}>" in club.table().text
    await others_steer(club)
    assert (await state(club)).race.turn == 2 and ann.id in club.table().pinged
    assert "Keep heading E from turn 1 to turn 2. Order completed." in (await club.slash(ann, "hand")).text


async def test_a_heading_is_kept_until_the_wind_changes_sector(club):
    await order_by_controls(club, club.people[0], KeepHeading(NE, UNTIL_THE_WIND_TURNS))
    while (await state(club)).race.wind.sector is SW:
        assert (await club.loaded()).table.players[0].orders.standing
        await others_steer(club)
    assert "The wind has gone round" in (await club.slash(club.people[0], "hand")).text


async def test_a_kept_heading_stops_at_the_shore(club):
    await order_by_controls(club, club.people[0], KeepHeading(SE, 6))
    while (await club.loaded()).table.players[0].orders.standing:
        await others_steer(club)
    assert "the shore lies just ahead" in (await club.slash(club.people[0], "hand")).text


async def test_an_order_is_cancelled_from_its_list_or_by_steering_away(club):
    ann = club.people[0]
    listed = await order_by_controls(club, ann, KeepHeading(E, 3))
    await club.choose(ann, listed, Action.CANCEL_ORDER, "1")
    assert "None at the moment" in listed.text
    await order_by_controls(club, ann, KeepHeading(E, 3))
    await by_controls(club, ann, Steer(W))
    assert "steered another way" in (await club.slash(ann, "hand")).text


async def test_a_kept_heading_is_no_miss_and_simultaneous_misses_are_one_deadline(club):
    await order_by_controls(club, club.people[0], KeepHeading(E, 3))
    await club.wait_for_deadline()
    table = (await club.loaded()).table
    assert [player.clock.misses for player in table.players] == [0, 1, 1] and not table.pause
    assert "Time ran out for **Ann**" not in story(club) and (await state(club)).race.boats[0].heading is E


async def test_a_reminder_does_not_give_a_kept_heading_away(club):
    ann, bob, cleo = club.people[:3]
    await order_by_controls(club, ann, KeepHeading(E, 3))
    await club.wait(20 * 3600)
    assert club.table().pinged == [bob.id, cleo.id] and f"<@{ann.id}>" in club.table().text


async def test_an_undo_pings_nobody_who_was_awaited_already(club):
    await by_controls(club, club.people[0], Steer(W))
    before = pings(club)
    await club.slash(club.people[0], "game undo")
    assert pings(club) == before and (await state(club)).secrets == [None] * 3


async def test_an_undo_stops_the_orders_that_it_crosses(club):
    ann, bob, cleo = club.people[:3]
    await order_by_controls(club, ann, KeepHeading(E, 4))
    await others_steer(club)
    await club.slash(cleo, "game undo")
    for person in (ann, bob):
        await club.click(person, club.table(), "Agree to undo")
    assert (await state(club)).secrets == [None, W, None]
    assert "An undo went back past it" in (await club.slash(ann, "hand")).text


async def test_an_undo_keeps_other_peoples_secret_choices_without_asking_them(club):
    ann, bob, _ = club.people[:3]
    for person, heading in ((bob, W), (ann, E), (bob, NW)):
        await by_controls(club, person, Steer(heading))
    await club.slash(ann, "game undo")
    assert (await state(club)).secrets == [None, NW, None] and "takes back 1 move" in club.table().text

"""`/game list` and `/games`."""

import re

from host.hours import HOUR
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from rules.sail_race.orders import KeepHeading
from tests.cogs.ways import by_slash, order_by_controls, play


def places(shown):
    return [int(found) for found in re.findall(r"<#(\d+)>", shown.text)]


async def test_the_longest_wait_is_first_and_pages_and_filters_lead_to_a_seat(club, monkeypatch):
    club.skip_pictures()
    monkeypatch.setattr(club.env.bot.extensions["cogs.tables.table_list"], "PAGE", 2)
    monkeypatch.setattr(club.env.bot.extensions["cogs.people.account"], "PAGE", 2)
    ann, eve, flo = club.people[0], club.people[4], club.people[5]
    lobby, stale = (club.guild.create_text_channel(name) for name in ("lobby", "stale"))
    await club.lobby("sail-race", people=1, where=lobby)
    await club.start()
    await club.start(where=stale)
    began, late = club.now, await club.awaited(stale)
    await club.wait(HOUR)
    mover = await club.awaited()
    while await club.awaited() == mover:
        await play(club, by_slash, moves=1)
    shown = await club.slash(eve, "game list")
    assert places(shown) == [stale.id, club.channel.id] and "3** · page 1 of 2" in shown.text
    line = shown.text.splitlines()[1]
    since, deadline = map(int, re.findall(r"<t:(\d+):R>", line))
    assert abs(since - began) < 5 and deadline - since == 24 * HOUR
    assert f"waiting for **{'Ann' if late == ann else 'Bob'}**" in line
    assert places(await club.click(eve, shown, "Later")) == [lobby.id]
    assert places(await club.slash(eve, "game list", game="sail-race")) == [lobby.id]
    by_filter = next(control.id for control, _ in shown.controls if control.arg == "show")
    assert "No table fits" in (await club.choose(eve, shown, by_filter, "mine")).text
    await club.click(eve, shown, "Open to join (1)")
    assert "You have a seat" in (await club.click(eve, shown, "1. Join")).text
    assert (await club.loaded(lobby)).table.seat_of(eve.id) == 1

    await club.click(ann, await club.slash(ann, "game substitute", stale), "Ann")
    shown = await club.slash(flo, "game list", show="open")
    assert places(shown) == [stale.id, lobby.id] and "a seat is open" in shown.text
    assert not places(await club.slash(club.people[1], "game list", show="open", game="energy"))
    await club.click(flo, shown, "1. Take the seat")
    assert (await club.loaded(stale)).table.seat_of(flo.id) == 0

    mine = (await club.slash(club.people[1], "games")).text
    assert f"<#{stale.id}> · with **Flo**" in mine and f"<#{club.channel.id}> · with **Ann**" in mine
    await club.lobby(people=1, where=club.guild.create_text_channel("third"))
    assert len(places(await club.click(ann, await club.slash(ann, "games"), "Later"))) == 1


async def test_a_full_lobby_and_a_table_with_no_thread_say_so(club):
    ann, eve = club.people[0], club.people[4]
    await club.lobby(people=1)
    for _ in range((await club.loaded()).game.seats[-1] - 1):
        await club.click(ann, club.table(), "robot")
    shown = await club.slash(eve, "game list")
    assert "· full," in shown.text and not shown.labels
    async with club.as_bot(), club.host.store.writing() as batch:
        table = (await club.loaded()).table
        table.channel_id = -1
        batch.save_table(table)
    for command in ("game list", "games"):
        text = (await club.slash(ann, command)).text
        assert "waiting for its thread" in text and "<#" not in text and "https" not in text


async def test_a_standing_order_or_a_change_of_mind_does_not_show(club):
    club.skip_pictures()
    ann, bob, _, dan = club.people[:4]
    await club.start("sail-race", people=3)
    await by_slash(club, ann, Steer(HEADINGS[0]))
    before = (await club.slash(dan, "game list")).text
    await club.wait(HOUR)
    await by_slash(club, ann, Steer(HEADINGS[1]))
    await order_by_controls(club, bob, KeepHeading(HEADINGS[0], 2))
    assert (await club.loaded()).table.players[1].orders.standing
    assert "**Bob** and **Cléo**" in before and (await club.slash(dan, "game list")).text == before


async def test_a_record_that_is_damaged_in_any_field_is_left_out(club):
    club.skip_pictures()
    for name in "abc":
        await club.lobby(where=club.guild.create_text_channel(name))
    spoil = "UPDATE tables SET record = CAST(replace(record, ?, ?) AS BLOB) WHERE id = ?"
    await club.host.store.commit([(spoil, ('"players"', "", 1)), (spoil, ('"rows":0', '"rows":"x"', 2))])
    for show in ("all", "open", "mine"):
        shown = await club.slash(club.people[0 if show == "mine" else 5], "game list", show=show)
        assert shown.text.count("Énergie") == 1

"""Votes, caretakers and substitutes."""

from itertools import groupby

import pytest

from host.hours import DAY, HOUR
from host.records import PauseReason
from rules.energy.facts import Pass, Roll
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import NAMES
from tests.cogs.tables.test_clocks import about, deadline, pings, setting, start_at, story
from tests.cogs.tables.test_undo import until_trade
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


async def test_a_pause_takes_a_majority_and_stops_the_clock(club):
    await club.start(people=3)
    ann, bob, cleo = club.people[:3]
    due = await deadline(club)
    await club.slash(ann, "game pause")
    assert not (await club.loaded()).table.pause
    assert "no seat" in (await club.click(club.people[5], club.table(), "Agree to pause")).text
    await club.click(bob, club.table(), "Agree to pause")
    assert "is paused" in (await club.slash(await club.awaited(), "energy roll")).text
    await club.stop_for(2 * DAY)
    await club.wait(3 * DAY - 1)
    await club.slash(cleo, "game resume")
    assert (await club.loaded()).table.pause
    await club.click(ann, club.table(), "Agree to resume")
    assert await deadline(club) == about(due + 5 * DAY)


async def test_one_of_two_cannot_hold_a_table_for_more_than_a_day(club):
    await start_at(club, "none")
    staller = await club.awaited()
    [other] = [person for person in club.people[:2] if person != staller]
    await club.slash(club.member("Mod", manage_threads=True), "game pause")
    await club.slash(other, "game resume")
    assert club.table().pinged == [staller.id] and "stops counting <t:" in club.table().text
    await club.wait(DAY - 60)
    assert (await club.loaded()).table.pause
    await club.wait(120)
    assert not (await club.loaded()).table.pause
    await club.click(other, await club.slash(other, "game caretaker"), NAMES[club.people.index(staller)])
    assert await club.awaited() == staller
    await club.wait(DAY + 1)
    assert await club.awaited() == other


async def test_a_vote_for_a_caretaker_ripens_after_a_pause_that_ends_by_itself(club):
    await start_at(club, "none")
    staller = await club.awaited()
    [other] = [person for person in club.people[:2] if person != staller]
    await club.slash(club.member("Mod", manage_threads=True), "game pause")
    await club.click(other, await club.slash(other, "game caretaker"), NAMES[club.people.index(staller)])
    await club.wait(2 * HOUR)
    await club.slash(other, "game resume")
    await club.wait(3 * DAY)
    assert await club.awaited() == other


async def test_a_vote_for_a_caretaker_ripens_after_a_lost_table_has_moved(club):
    await start_at(club, "none")
    staller, elsewhere = await club.awaited(), club.guild.create_text_channel("elsewhere")
    [other] = [person for person in club.people[:2] if person != staller]
    await club.click(other, await club.slash(other, "game caretaker"), NAMES[club.people.index(staller)])
    await club.env.bot.get_channel(club.channel.id).delete()
    await club.wait(1)
    await club.slash(other, "game move", elsewhere)
    await club.wait(DAY + 5)
    assert await club.awaited(elsewhere) == other


async def test_one_of_two_cannot_take_the_seat_of_someone_on_holiday_or_end_their_game(club):
    await club.start()
    traveller = await club.awaited()
    [other] = [person for person in club.people[:2] if person != traveller]
    name = NAMES[club.people.index(traveller)]
    await setting(club, traveller, "holiday", 10)
    await club.click(other, await club.slash(other, "game caretaker"), name)
    await club.wait(5 * DAY)
    assert await club.awaited() == traveller
    await club.click(traveller, club.table(), f"Agree to a robot for {name}")
    assert "goes on" in (await club.click(other, await club.slash(other, "game end"), Action.END)).text


async def test_an_undo_agreed_hours_later_pings_its_asker_and_leaves_the_time_that_they_had(club):
    await club.start()
    asker = await until_trade(club)
    await club.wait(20 * HOUR)
    await by_controls(club, asker, Pass())
    follower = await club.awaited()
    await by_controls(club, follower, Roll())
    await club.slash(asker, "game undo")
    assert club.table().pinged == [follower.id]
    await club.wait(8 * HOUR)
    await club.click(follower, club.table(), "Agree to undo")
    assert club.table().pinged == [asker.id] and await deadline(club) == about(club.now + 4 * HOUR)


async def test_undoing_and_playing_again_neither_resets_the_next_clock_nor_repeats_its_ping(club):
    await club.start()
    person = await until_trade(club)
    await by_controls(club, person, Pass())
    await club.wait(5 * HOUR)
    due, before = await deadline(club), pings(club)
    for _ in range(3):
        await club.slash(person, "game undo")
        await by_controls(club, person, Pass())
    assert await deadline(club) == about(due) and pings(club) == before


async def test_a_vote_outlives_its_proposers_move_and_can_be_withdrawn(club):
    await club.start("sail-race", people=5)
    ann, bob = club.people[:2]
    await club.slash(ann, "game pause")
    await club.click(bob, club.table(), "Agree to pause")
    await play(club, by_controls, moves=1, person=ann)
    assert "Votes still needed: 2" in club.table().text
    await club.click(bob, await club.slash(bob, "hand"), "Withdraw my vote")
    assert (await club.loaded()).table.votes.open == []


async def test_a_vote_outlives_an_undo_that_keeps_its_voters_secret_choice(club):
    await club.start("sail-race", people=3)
    ann, bob = club.people[:2]
    for person in (ann, bob):
        await play(club, by_controls, moves=1, person=person)
    await club.slash(bob, "game pause")
    await club.slash(ann, "game undo")
    loaded = await club.loaded()
    assert loaded.waits_for(ann.id) and not loaded.waits_for(bob.id)
    assert "Agree to pause" in club.table().labels


async def test_a_substitution_drops_only_the_votes_by_and_about_whoever_left(club):
    await club.start(people=4)
    ann, bob, cleo, _, eve = club.people[:5]
    for person in (bob, ann):
        await club.slash(person, "game pause")
    await club.click(cleo, await club.slash(cleo, "game caretaker"), "Ann")
    await club.click(ann, await club.slash(ann, "game substitute"), "Ann")
    await club.click(eve, club.table(), "Take over from Ann")
    assert [label for label in club.table().labels if "Agree" in label] == ["Agree to pause"]
    assert "Votes still needed: 2" in club.table().text


async def test_a_request_to_end_is_not_carried_by_everyone_going_away(club):
    await club.start()
    ann, bob = club.people[:2]
    await club.click(ann, await club.slash(ann, "game end"), Action.END)
    moderator = club.member("Mod", manage_threads=True)
    for name in ("Ann", "Bob"):
        await club.click(moderator, await club.slash(moderator, "game caretaker"), name)
    assert (await club.loaded()).table.pause is PauseReason.IDLE
    assert "has ended" in (await club.click(bob, await club.slash(bob, "game end"), Action.END)).text


async def test_a_substitute_takes_the_seat_and_its_secrets_from_the_owner(club):
    await club.start(people=3)
    ann, bob, cleo, dan = club.people[:4]
    assert (await club.slash(bob, "game substitute")).labels == ["Bob"]
    old_panel = await club.slash(ann, "hand")
    await club.click(ann, await club.slash(ann, "game substitute"), "Ann")
    take = club.table().find("Take over from Ann")
    assert "cannot take another" in (await club.click(bob, club.table(), take)).text
    assert "How to win" in (await club.click(dan, club.table(), take)).text + club.dms(dan)[0].text
    assert "no longer on offer" in (await club.click_gone(club.people[4], club.table(), take)).text
    assert "no seat" in (await club.click(ann, old_panel, "Refresh")).text
    assert (
        "dealt" not in (await club.slash(ann, "log")).text and "dealt" in (await club.slash(dan, "log")).text
    )
    await club.click(cleo, await club.slash(cleo, "game caretaker"), "Cléo")
    await club.click(bob, await club.slash(bob, "game substitute"), "Cléo")
    assert "cannot take another" in (await club.click(ann, club.table(), "Take over from Cléo")).text


async def test_the_story_keeps_the_name_of_whoever_had_the_seat(club):
    await club.start()
    first = await until_trade(club)
    other, volunteer = next(p for p in club.people[:2] if p != first), club.people[3]
    name = NAMES[club.people.index(first)]
    await club.click(first, await club.slash(first, "game resign"), "Resign")
    await club.click(other, await club.slash(other, "game substitute"), f"{name} (robot)")
    await club.click(volunteer, club.table(), "Take over")
    while await club.awaited() != volunteer:
        await play(club, by_controls, moves=1)
    await until_trade(club)
    lines = (await club.slash(other, "log")).text.splitlines()
    marks = [
        next(number for number, line in enumerate(lines) if said in line)
        for said in ("resigns", "takes over")
    ]
    eras = ["\n".join(lines[a:b]) for a, b in zip([0, *marks], [*marks, None], strict=True)]
    callings = [f"**{name}** rolls", f"**{name} (robot)** ", "**Dan** rolls"]
    assert [[calling in era for era in eras] for calling in callings] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]


async def test_a_caretakers_moves_are_not_told_or_exported_as_the_absent_persons(club):
    await club.start()
    absent = await until_trade(club)
    other, volunteer = next(p for p in club.people[:2] if p != absent), club.people[3]
    name, seat = NAMES[club.people.index(absent)], club.people.index(absent)
    await club.click(absent, await club.slash(absent, "game caretaker"), name)
    assert f"**{name} (robot)** " in story(club)
    await club.click(absent, club.table(), Action.COME_BACK)
    for mover in (absent, volunteer):
        while await club.awaited() != mover:
            await play(club, by_controls, moves=1)
        await play(club, by_controls, moves=1)
        if mover == absent:
            await club.click(absent, await club.slash(absent, "game substitute"), name)
            await club.click(volunteer, club.table(), Action.TAKE_SEAT)
    log = (await club.slash(other, "log")).text
    kept = log[log.index("A computer keeps") : log.index("is back")]
    assert f"**{name} (robot)** " in kept and log.count("(robot)") == kept.count("(robot)")
    for person in (other, volunteer):
        await club.click(person, await club.slash(person, "game end"), Action.END)
    [content] = (await (await club.slash(other, "game export")).files()).values()
    movers = [played.by for played in Export.read(content).moves if played.seat == seat]
    assert [by for by, _ in groupby(movers)] == [name, f"{name} (robot)", name, None]


async def test_the_question_before_an_end_says_what_will_happen(club):
    ann, moderator = club.people[0], club.member("Mod", manage_threads=True)
    await club.lobby()
    assert "at once" in (await club.slash(ann, "game end")).text
    await club.click(ann, club.table(), Action.START)
    assert "once every person" in (await club.slash(ann, "game end")).text
    asked = await club.slash(moderator, "game end")
    assert "at once" in asked.text
    await club.click(moderator, asked, Action.END)
    assert not (await club.slash(ann, "game end")).controls

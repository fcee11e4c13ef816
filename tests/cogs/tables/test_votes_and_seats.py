"""Undo, votes, substitutes and lost channels."""

from itertools import groupby

import discord
import pytest

from host.hours import DAY, HOUR
from host.records import PauseReason
from rules.energy.facts import Buy, Pass, Play, Roll
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import NAMES
from tests.cogs.games.test_industrial_waste import Negotiate, Rule, Side, Vote, sit_down, variant
from tests.cogs.tables.test_clocks import about, deadline, pings, setting, start_at, story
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


@pytest.mark.parametrize("loss", ["deleted", "forbidden"])
async def test_a_table_that_loses_its_channel_pauses_whole_and_moves_on(club, loss):
    await club.start()
    person, elsewhere = await club.awaited(), club.guild.create_text_channel("elsewhere")
    await club.lobby(people=1, where=elsewhere)
    await club.click(club.people[0], club.table(elsewhere), Action.LEAVE)
    assert "has lost its channel" in (await club.slash(person, "game move", elsewhere)).text
    assert "otherwise by a moderator" in (await club.slash(person, "game move", elsewhere, table="1")).text
    if loss == "deleted":
        await club.env.bot.get_channel(club.channel.id).delete()
    else:
        for method, path in (("POST", "messages"), ("PATCH", "messages/*")):
            club.env.inject_error(
                method, f"/channels/{club.channel.id}/{path}", status=403, code=50013, times=None
            )
        await club.say(person, "roll", "dm")
    await club.wait(10 * DAY)
    before = await club.loaded()
    assert before.table.pause is PauseReason.UNREACHABLE and "`/game move`" in club.dms(person)[-1].text
    assert (
        "otherwise by a moderator"
        in (await club.slash(club.people[5], "game move", elsewhere, table="1")).text
    )
    await club.slash(person, "game move", elsewhere)
    club.channel = elsewhere
    assert (await club.loaded()).state == before.state and club.table().pinged == [person.id]
    assert (await club.slash(person, "hand")).controls
    assert (await play(club, by_controls, moves=3)).state != before.state and "Time ran out" not in story(
        club
    )


async def test_a_table_that_moves_while_everyone_is_away_is_not_played_out_by_caretakers(club):
    await club.start()
    ann, elsewhere = club.people[0], club.guild.create_text_channel("elsewhere")
    for person, name in zip(club.people, NAMES[:2], strict=False):
        await club.click(person, await club.slash(person, "game caretaker"), name)
    before = (await club.loaded()).state
    await club.env.bot.get_channel(club.channel.id).delete()
    await club.wait(1)
    await club.slash(ann, "game move", elsewhere)
    club.channel = elsewhere
    assert (await club.loaded()).state == before
    await club.click(ann, club.table(), "Resume")
    assert await club.awaited() == ann


async def test_a_table_that_has_moved_is_its_new_channels_last_game(club):
    ann, bob = club.people[:2]
    elsewhere, moderator = (
        club.guild.create_text_channel("elsewhere"),
        club.member("Mod", manage_threads=True),
    )
    await club.start(where=elsewhere)
    await club.start("sail-race")
    await club.click(moderator, await club.slash(moderator, "game end"), Action.END)
    await club.wait(HOUR)
    await club.slash(moderator, "game move", table="1")
    await club.click(moderator, await club.slash(moderator, "game end"), Action.END)
    [content] = (await (await club.slash(ann, "game export")).files()).values()
    assert Export.read(content).game == "energy"
    await club.click(ann, club.table(), Action.REMATCH)
    assert club.table().pinged == [bob.id]


async def test_a_running_tables_thread_is_reopened_when_it_is_archived(club):
    await club.slash(club.people[0], "game new", game="energy", thread="slow")
    [thread] = club.channel.threads
    await club.click(club.people[1], club.table(thread), Action.JOIN)
    await club.click(club.people[0], club.table(thread), Action.START)
    before = club.table(thread)
    await club.env.bot.get_channel(thread.id).edit(archived=True)
    await club.wait(1)
    assert club.table(thread) != before and not club.table(thread).pinged


async def test_a_server_sets_where_and_by_whom_games_are_played(club):
    boss, (ann, bob, cleo) = club.member("Boss", manage_guild=True), club.people[:3]
    lounge, gamers, referees = (
        club.guild.create_text_channel("lounge"),
        club.guild.create_role("gamers", mentionable=True),
        club.guild.create_role("referees", permissions=discord.Permissions.none()),
    )
    card = await club.slash(boss, "server settings")
    ids = {control.arg: control.id for control, _ in card.controls}
    assert "Manage Server" in (await club.click_gone(ann, await club.slash(ann, "help"), ids["threads"])).text
    choices = {"language": "fr", "threads": "always", "channels": club.channel, "barred": cleo}
    for name, value in (choices | {"lobby_role": gamers, "moderator_role": referees}).items():
        await club.choose(boss, card, ids[name], value)
    assert (
        f"played in <#{club.channel.id}>" in (await club.slash(ann, "game new", lounge, game="energy")).text
    )
    assert "barred" in (await club.slash(cleo, "game new", game="energy")).text
    for person in (ann, bob):
        await club.slash(person, "game new", game="energy")
    first, second = map(club.table, club.channel.threads)
    assert (first.raw.ping_role_ids, second.raw.ping_role_ids) == ([gamers.id], [])
    assert "barred" in (await club.click(cleo, first, "Rejoindre")).text
    referee = club.guild.add_member(club.env.create_user("referee"), roles=[referees])
    assert await club.click(referee, first, Action.COMPUTER) is None and "Robot B" in first.text
    await club.choose(boss, card, ids["barred"], cleo)
    assert await club.click(cleo, first, "Rejoindre") is None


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

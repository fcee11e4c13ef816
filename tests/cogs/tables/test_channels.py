"""Where a table is: lost channels, moves and a server's rules."""

import discord
import pytest

from host.hours import DAY, HOUR
from host.records import PauseReason
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import NAMES
from tests.cogs.tables.test_clocks import story
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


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

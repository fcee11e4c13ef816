"""Following a table."""

from datetime import UTC, datetime

import discord

from host.hours import DAY, HOUR
from host.records import Status
from tests.cogs.actions import Action
from tests.cogs.messages.test_ending import finish, resign
from tests.cogs.people.test_privacy import download, erase


async def test_the_result_comes_once_outside_quiet_hours_to_those_who_still_follow_and_see(club):
    club.skip_pictures()
    ann, _, cleo, dan, eve, flo, gus, _ = club.people
    outsiders = club.guild.create_role("outsiders", permissions=discord.Permissions.none())
    hidden = {outsiders: discord.PermissionOverwrite(view_channel=False)}
    club.channel = club.guild.create_text_channel("inside", overwrites=hidden)
    await club.start()
    assert "You play at this table" in (await club.slash(ann, "game follow")).text
    await club.click(cleo, await club.click(cleo, club.table(), "Play"), "Follow")
    await club.click(dan, await club.click(dan, club.table(), Action.LOG), "Follow")
    for person in (eve, flo, gus):
        assert "by DM" in (await club.slash(person, "game follow")).text
    await club.click(eve, await club.slash(eve, "game status"), "Stop following")
    async with club.as_bot():
        await club.host.accounts.change_setting(
            dan.id, "from", str(datetime.fromtimestamp(club.now, UTC).hour)
        )
        await club.host.accounts.note_dm_refused(gus.id)
    assert "DMs were closed" in (await club.slash(gus, "game follow")).text
    club.env.backend.get_member(club.guild.id, flo.id).role_ids.append(outsiders.id)
    await finish(club)
    await club.wait(1)

    def told():
        return [len(club.dms(person)) for person in (cleo, dan, eve, flo)]

    assert told() == [1, 0, 0, 0]
    assert f"/{club.channel.id})" in club.dms(cleo)[0].raw.content and "Ann" in club.dms(cleo)[0].text
    await club.restart()
    await club.wait(10 * HOUR)
    assert told() == [1, 1, 0, 0]
    await club.wait(DAY)
    assert told() == [1, 1, 0, 0] and not await club.host.store.people.followers(1)
    assert "over" in (await club.slash(eve, "game follow")).text


async def test_a_follower_of_a_thread_is_told_and_a_cancelled_lobby_is_forgotten(club):
    club.skip_pictures()
    ann, bob, cleo = club.people[:3]
    await club.lobby(people=1)
    await club.slash(cleo, "game follow")
    await club.click(ann, await club.click(ann, club.table(), Action.SET_UP), "cancel")
    assert not await club.host.store.people.followed(cleo.id)
    await club.slash(ann, "game new", game="energy", thread="ours")
    [club.channel] = club.channel.threads
    await club.click(bob, club.table(), Action.JOIN)
    await club.slash(cleo, "game follow")
    await club.click(ann, club.table(), Action.START)
    await resign(club, ann)
    await resign(club, bob)
    await club.wait(1)
    assert ["You followed this table" in message.text for message in club.dms(cleo)] == [True]


async def test_only_the_members_of_a_private_thread_are_told(club):
    club.skip_pictures()
    cleo, dan = club.people[2:4]
    await club.start()
    for person in (cleo, dan):
        await club.slash(person, "game follow")
    async with club.as_bot() as bot:
        kind = discord.ChannelType.private_thread
        thread = await bot.get_channel(club.channel.id).create_thread(name="ours", type=kind)
        await thread.add_user(discord.Object(cleo.id))
    async with club.as_bot(), club.host.tables.change(1) as change:
        change.table.channel_id = thread.id
        change.close(Status.ENDED)
    await club.wait(1)
    assert [len(club.dms(person)) for person in (cleo, dan)] == [1, 0]


async def test_privacy_shows_gives_and_erases_follows_and_searches(club):
    cleo, dan = club.people[2:4]
    await club.lobby(people=1)
    for person in (cleo, dan):
        await club.slash(person, "game follow")
        row = (club.guild.id, person.id, b'{"name": "%d"}' % person.id)
        await club.host.store.commit([("INSERT INTO searches VALUES (?, ?, NULL, ?)", row)])
    shown, given = (await club.slash(cleo, "privacy")).text, await download(club, cleo)
    assert "you follow: **1**" in shown and "for a week: **1**" in shown
    assert given["followed_tables"] == [1]
    assert given["searches"] == [{"server": club.guild.id, "table": None, "search": {"name": str(cleo.id)}}]
    await erase(club, cleo)
    given = await download(club, cleo)
    assert given["followed_tables"] == given["searches"] == []
    assert await club.host.store.people.followers(1) == [dan.id]

import discord
import pytest

from cogs.runtime.guilds.channels import LEAST_PERMISSIONS
from host.records import Status
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play


async def test_people_join_and_leave_and_the_opener_is_pinged_when_a_lobby_that_waits_for_start_fills(club):
    ann, bob, cleo, dan, eve = club.people[:5]
    await club.lobby(people=3)
    await club.choose(ann, await club.click(ann, club.table(), Action.SET_UP), Action.SIZE, "manual")
    lobby = club.table()
    assert "already have a seat" in (await club.click(bob, lobby, Action.JOIN)).text
    await club.click(cleo, lobby, Action.LEAVE)
    assert "Cléo" not in lobby.text and club.messages() == [lobby]
    join = lobby.find(Action.JOIN)
    for person in (dan, eve):
        await club.click(person, lobby, Action.JOIN)
    [full] = club.messages()
    assert full.pinged == [ann.id]
    assert "The table is full" in (await club.click_gone(cleo, full, join + "x")).text


@pytest.mark.parametrize("action", [Action.START, Action.COMPUTER, Action.SET_UP])
async def test_only_the_opener_or_a_moderator_runs_the_lobby(club, action):
    await club.lobby()
    before = (await club.loaded()).table
    assert "Only **Ann**" in (await club.click(club.people[1], club.table(), action)).text
    assert (await club.loaded()).table == before
    answer = await club.click(club.member("Mod", manage_threads=True), club.table(), action)
    assert answer is None or "Only" not in answer.text


async def test_the_opener_sets_options_invites_removes_and_cancels(club):
    ann, bob, cleo = club.people[:3]
    await club.lobby(programme="free", round_limit=20)
    assert "Programmes: free" in club.table().text and "Round limit: 20" in club.table().text
    set_up = await club.click(ann, club.table(), Action.SET_UP)
    await club.choose(ann, set_up, Action.INVITE, cleo)
    invitation = club.table()
    await club.choose(ann, set_up, Action.INVITE, cleo)
    assert club.table() == invitation and invitation.pinged == [cleo.id]
    await club.click(ann, set_up, "Add a random")
    await club.choose(ann, set_up, Action.REMOVE, str(bob.id))
    assert "Random B" in invitation.text and "Bob" not in invitation.text
    await club.click(ann, set_up, Action.CANCEL)
    assert "cancelled" in invitation.text and not invitation.controls
    assert "is open in" in (await club.slash(bob, "game new", game="energy")).text


async def test_a_lobby_passes_to_the_next_person_and_closes_with_the_last(club):
    ann, bob = club.people[:2]
    await club.lobby(computers=1)
    await club.click(ann, club.table(), Action.LEAVE)
    assert (await club.loaded()).table.lobby.opener_id == bob.id
    await club.click(bob, club.table(), Action.LEAVE)
    assert (await club.loaded()).table.status is Status.ENDED


async def test_a_second_table_or_a_named_one_opens_in_a_thread(club):
    await club.slash(club.people[0], "game new", game="energy", thread="Friday  **night**")
    await club.lobby()
    assert "has a table already" in (await club.slash(club.people[2], "game new", game="energy")).text
    named, second = club.channel.threads
    assert (named.name, second.name) == ("Friday **night**", "Le Jeu de l’Énergie · Cléo")
    await club.click(club.people[1], club.table(named), Action.JOIN)
    await club.click(club.people[0], club.table(named), Action.START)
    listed = (await club.slash(club.people[4], "game list")).text
    assert listed.count("open to join") == 2 and f"<#{named.id}> Le Jeu de l’Énergie · waiting for" in listed


async def test_a_forum_post_hosts_a_table_and_a_second_gets_a_new_post(club):
    forum = club.guild.create_forum_channel("boards")
    await club.env.settle()
    await club.env.bot.get_channel(forum.id).create_thread(name="Who plays?", content="Anyone?")
    await club.env.settle()
    [post] = forum.threads
    await club.start(where=post)
    await club.slash(club.people[2], "game new", post, game="energy")
    assert [(await club.loaded(each)).table.status for each in forum.threads] == [
        Status.RUNNING,
        Status.LOBBY,
    ]


async def test_the_list_hides_tables_in_channels_that_you_cannot_see(club):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= {who: discord.PermissionOverwrite(view_channel=True) for who in (club.people[0], club.guild.me)}
    await club.lobby(people=1, where=club.guild.create_text_channel("secret", overwrites=hidden))
    assert "open to join" in (await club.slash(club.people[0], "game list")).text
    assert "No table is open" in (await club.slash(club.people[1], "game list")).text


async def test_missing_permissions_are_named_and_nothing_opens(club):
    denied = {club.guild.me: discord.PermissionOverwrite(attach_files=False, read_message_history=False)}
    channel = club.guild.create_text_channel("strict", overwrites=denied)
    answer = await club.slash(club.people[0], "game new", channel, game="energy")
    assert "**Attach Files** and **Read Message History**" in answer.text
    assert await club.host.store.tables.live_in(channel.id) is None


async def test_the_invite_link_is_logged_with_the_least_permissions(club, caplog):
    caplog.set_level("INFO", "tablee")
    await club.restart()
    assert f"permissions={LEAST_PERMISSIONS.value}" in caplog.text
    assert sum(granted for _, granted in LEAST_PERMISSIONS) == 8 and LEAST_PERMISSIONS.add_reactions
    assert not club.env.bot.intents.message_content and not club.env.bot.intents.members


async def test_a_computer_takes_a_resigned_seat_and_a_table_with_no_person_ends(club):
    await club.start()
    leaver = await club.awaited()
    panel = await club.slash(leaver, "hand")
    await club.click(leaver, await club.slash(leaver, "game resign"), "Resign")
    stayer = await club.awaited()
    assert stayer != leaver and club.table().pinged == [stayer.id] and "(robot)" in club.table().text
    assert "no seat" in (await club.click(leaver, panel, "Refresh")).text
    await club.click(stayer, await club.slash(stayer, "game resign"), "Resign")
    assert (await club.loaded()).table.status is Status.ENDED and "No person is left" in club.table().text


async def test_a_game_ends_when_all_its_people_ask_and_a_move_takes_a_request_back(club):
    async def ask(person):
        return (await club.click(person, await club.slash(person, "game end"), Action.END)).text

    await club.start(computers=1)
    first = await club.awaited()
    [second] = [person for person in club.people[:2] if person != first]
    assert "no seat" in (await club.slash(club.people[4], "game end")).text
    assert "goes on" in await ask(first) and "asks to end" in club.table().text
    await play(club, by_controls, moves=1)
    assert "goes on" in await ask(second)
    assert "holds its secrets" in (await club.slash(first, "game export")).text
    assert "has ended" in await ask(first)
    assert "ended early" in (await club.slash(first, "game status")).text
    assert list(await (await club.slash(first, "game export")).files()) == ["energy-1.json"]


async def test_a_moderator_ends_a_game_alone(club):
    await club.start()
    moderator = club.member("Mod", manage_threads=True)
    await club.click(moderator, await club.slash(moderator, "game end"), Action.END)
    assert "**Mod**, a moderator, ends the game" in club.table().text
    assert "over" in (await club.slash(club.people[0], "energy roll")).text


async def test_the_set_up_card_explains_its_switches_and_closes_when_it_starts_the_game(club):
    await club.lobby("sail-race")
    set_up = await club.click(club.people[0], club.table(), Action.SET_UP)
    assert "-# Photo finish: " in set_up.text
    closed = await club.click(club.people[0], set_up, Action.START)
    assert "has started" in closed.text and not closed.controls and "Play" in club.table().labels

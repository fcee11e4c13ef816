"""The hub's message, its buttons, its announcements and its threads."""

import discord
import pytest
from simcord.backend.models import Overwrite

from cogs.messages.community.hub import seat_message
from cogs.runtime.control_ids import Control
from cogs.sending.hub import BURIED_BY, REPOST_GAP
from host.access import Person
from host.hours import DAY, HOUR
from host.records import Player, Status
from host.records.jobs import AnnounceSeat, Owner
from host.records.table import Origin
from host.store.batch import Batch
from host.tables.lobbies import NewTable
from players.match import play_out
from render.registry import PRESENTERS
from rules.facts import Refused
from tests.cogs.actions import Action

SILENT = 1 << 12
HIDE, SHOW = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))


@pytest.fixture
async def boss(club):
    """A manager, who has made the club's channel its hub."""
    club.skip_pictures()
    boss = club.member("Boss", manage_guild=True)
    assert "is now the hub" in (await club.slash(boss, "server hub")).text
    return boss


def hubs(club, channel=None):
    return [message for message in club.messages(channel) if "Find a game" in message.labels]


def hub(club, channel=None):
    [message] = hubs(club, channel)
    return message


def said(club, words):
    return [message for message in club.messages() if words in message.text]


def is_archived(club, thread):
    return club.env.backend.get_channel(thread.id).thread_metadata.archived


async def new_table(club, person, game="Le Jeu"):
    await club.slash(person, "game new", game="energy", thread=game)
    return club.channel.threads[-1]


async def running(club, game="energy", where=None):
    """A game of Ann and Bob, by default in a channel of its own."""
    where = where or club.guild.create_text_channel("table")
    players = [
        Player(person.id, name, name) for person, name in zip(club.people, ("Ann", "Bob"), strict=False)
    ]
    async with club.as_bot():
        return await club.host.lobbies.open_and_start(NewTable(game, club.guild.id, where.id, "en"), players)


async def offer(club, table_id, seat=1):
    async with club.as_bot():
        await club.host.seats.offer(table_id, Person(club.people[seat].id, "", ""), seat)


async def finish(club, table_id):
    """Put the last position of a whole game on a table."""
    async with club.as_bot(), club.host.tables.change(table_id) as change:
        *_, last = play_out(change.game, ["casual"] * 2, change.options, bytes(16))
        change.state = last.step.state
        change.log(None, None, None, last.step.events)
        change.close(Status.FINISHED)


async def test_the_hub_is_set_moved_and_turned_off_by_a_manager(club, boss):
    assert hub(club).labels == ["Find a game", "New table", "My games", "Learn", "Daily challenge"]
    assert hub(club).raw.flags & SILENT
    other = club.guild.create_text_channel("other")
    mute = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    closed = club.guild.create_text_channel("closed", overwrites=mute)
    with pytest.raises(Refused):  # Discord hides the command, unless the server says otherwise
        await club.host.hub.set_channel(Person(club.people[0].id, "", "", club.guild.id), other.id)
    assert "**Create Public Threads**" in (await club.slash(boss, "server hub", channel=closed)).text
    assert "text channel" in (await club.slash(boss, "server hub", await new_table(club, boss))).text
    settings = await club.slash(boss, "server settings")
    await club.press(boss, settings, Control(0, "server", arg="channels").id, [str(closed.id)])
    await club.slash(boss, "server hub", channel=other)
    assert (len(hubs(club)), len(hubs(club, other))) == (0, 1)
    assert (await club.host.servers.get(club.guild.id)).channels == [closed.id, club.channel.id, other.id]
    await club.press(boss, settings, Control(0, "server", arg="language").id, ["fr"])
    assert "Trouver une partie" in club.messages(other)[0].labels
    await club.slash(boss, "server hub", off=True)
    assert not club.messages(other)


async def test_a_table_is_opened_joined_and_learnt_from_the_hub(club, boss):
    ann, bob, cleo = club.people[:3]
    first = hub(club).id
    await club.click(ann, await club.click(ann, hub(club), "New table"), "Le Jeu")
    assert "1 of 4 players" in hub(club).text
    answer = await club.click(bob, hub(club), "1. Join")
    assert answer.private and str((await club.host.tables.load(1)).table.channel_id) in answer.text
    assert "2 of 4 players" in hub(club).text and hub(club).id == first
    assert "Énergie" in (await club.click(bob, hub(club), "My games")).text
    await club.click(cleo, await club.click(cleo, hub(club), "Learn"), "Sail Race")
    assert (await club.host.tables.load(2)).table.learning and "Sail Race" not in hub(club).text
    async with club.as_bot():
        await club.host.lobbies.start(1, Person(ann.id, "", ""))
    assert "No lobby is open" in hub(club).text


async def test_the_message_comes_back_when_buried_deleted_or_frozen_but_floods_nothing(club, boss):
    first = hub(club).id
    for _ in range(2 * BURIED_BY + 1):
        await club.people[0].send(club.channel, "chat")
    assert hub(club).id == first
    await club.wait(REPOST_GAP + 1)
    second = hub(club).id
    assert second == club.channel.last_message.id
    await club.wait(2 * REPOST_GAP)
    await club.restart()
    await club.wait(1)
    assert hub(club).id == second
    async with club.as_bot() as bot:
        await bot.get_partial_messageable(club.channel.id).get_partial_message(second).delete()
    third = hub(club).id
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=400, code=30046)
    await new_table(club, club.people[0])
    assert hub(club).id > third > second and "1 of 4" in hub(club).text


async def test_a_message_that_was_sent_but_not_saved_is_not_sent_again(club, boss, monkeypatch):
    first, real = hub(club).id, Batch.drop_items

    def crash(*_):
        monkeypatch.setattr(Batch, "drop_items", real)
        raise OSError

    monkeypatch.setattr(Batch, "drop_items", crash)
    await club.slash(boss, "server hub")
    second = hub(club).id
    await club.stop_for(HOUR)
    await club.wait(60)
    assert first < second == hub(club).id == (await club.host.servers.get(club.guild.id)).hub_post.message_id


async def test_a_refusal_is_told_once_and_a_deleted_channel_is_no_hub(club, boss):
    path = f"/channels/{club.channel.id}/messages"
    for method, end in (("POST", ""), ("PATCH", "/*")):
        club.env.inject_error(method, path + end, status=403, code=50013, times=None)
    for person in club.people[:2]:
        await new_table(club, person)
    told = [r for r in club.env.http_requests if "cannot show the hub" in str(r.json)]
    assert len(told) == 1
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(1)
    server = await club.host.servers.get(club.guild.id)
    assert (server.hub_id, server.hub_post) == (None, None)


async def test_only_what_every_reader_can_see_is_listed(club, boss):
    everyone, ann = club.guild.default_role, club.people[0]
    members, staff = club.guild.create_role("members"), club.guild.create_role("staff")
    usual = {everyone: HIDE, members: SHOW, boss: SHOW}
    kinds = {
        "hub": (usual, True),
        "open": ({}, True),
        "same": (usual, True),
        "wider": (usual | {staff: SHOW}, True),
        "staff": ({everyone: HIDE, staff: SHOW}, False),
        "not ann": (usual | {ann: HIDE}, False),
        "not staff": ({staff: HIDE}, False),
    }
    places = {name: club.guild.create_text_channel(name, overwrites=kind[0]) for name, kind in kinds.items()}
    wanted = {places[name].id: kind[1] for name, kind in kinds.items()}
    with_bot = {"view_channel": True}
    async with club.as_bot() as bot:
        for place in places.values():
            club.env.backend.set_overwrite(place.id, _overwrite(bot.user.id, with_bot))
    await club.slash(boss, "server hub", places["hub"])
    async with club.as_bot() as bot:
        for kind in (discord.ChannelType.public_thread, discord.ChannelType.private_thread):
            thread = await bot.get_channel(places["hub"].id).create_thread(name="ours", type=kind)
            wanted[thread.id] = kind is discord.ChannelType.public_thread
    async with club.as_bot():
        for place in wanted:
            await club.host.lobbies.open(NewTable("energy", club.guild.id, place, "en"))
    assert {place: f"/{place})" in hub(club, places["hub"]).text for place in wanted} == wanted
    async with club.as_bot(), club.host.tables.change(2) as change:
        change.table.lobby.invited_only = True
    club.env.backend.set_overwrite(places["same"].id, _overwrite(ann.id, {"view_channel": False}))
    await club.wait(1)
    assert [name for name in places if f"/{places[name].id})" in hub(club, places["hub"]).text] == [
        "hub",
        "wider",
    ]


def _overwrite(user_id, permissions):
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    return Overwrite(user_id, 1, allow.value, deny.value)


async def test_an_open_seat_is_announced_and_taken_with_one_tap(club, boss):
    hidden = club.guild.create_text_channel("hidden", overwrites={club.people[5]: HIDE})
    await offer(club, await running(club, where=hidden))
    await offer(club, table_id := await running(club, "sail-race"))
    [news] = said(club, "A seat is open")
    assert "Turn 1 · tied for place 1 of 2" in news.text and "**Bob** at" in news.text and not news.pinged
    assert hub(club).labels[5:] == ["1. Take over in Sail Race"]
    assert "Go to the table" in (await club.click(club.people[2], hub(club), "1. Take")).labels
    assert (await club.host.tables.load(table_id)).table.seat_of(club.people[2].id) == 1
    assert hub(club).labels[5:] == []


async def test_every_game_tells_a_seats_round_and_standing_but_no_concealed_cash(club):
    club.skip_pictures()
    for game in PRESENTERS:
        table_id = await running(club, game)
        for language in ("en", "fr"):
            [text] = seat_message(await club.view(table_id, language), 1).texts
            assert " 1 · " in text and "\n-# **Bob**" in text
        if game == "industrial-waste":
            richer = await club.view(table_id, "fr")
            richer.loaded.state.board.factories[1].cash += 100
            assert seat_message(richer, 1).texts == [text]


async def test_a_seat_is_offered_by_dm_to_those_who_could_take_it_and_taken_there(club):
    club.skip_pictures()
    ann, _, cleo, dan, eve, flo = club.people[:6]
    place = club.guild.create_text_channel("table", overwrites={dan: HIDE})
    await offer(club, table_id := await running(club, "sail-race", place))
    for person in (cleo, dan, eve, flo):
        await club.slash(person, "settings")

    async def announce(*people):
        async with club.as_bot(), club.host.store.writing() as batch:
            for person in people:
                batch.enqueue(Owner.person(person.id), AnnounceSeat(table_id, 1))

    async with club.as_bot():
        await club.host.accounts.change_setting(eve.id, "dm", "off")
    club.guild.remove_member(flo)
    await announce(ann, cleo, dan, eve, flo)
    assert [len(club.dms(person)) for person in (ann, cleo, dan, eve, flo)] == [0, 1, 0, 0, 0]
    [dm] = club.dms(cleo)
    assert dm.raw.content.startswith("🪑 A seat is open in **Sail Race**")
    refused = await club.press(dan, await club.slash(dan, "help", "dm"), dm.find("Take the seat"))
    assert "cannot see its channel" in refused.text
    assert "Go to the table" in (await club.click(cleo, dm, "Take the seat")).labels
    assert (await club.host.tables.load(table_id)).table.players[1].name == "Cléo"
    await announce(club.people[6])
    assert not club.dms(club.people[6])


async def test_a_result_is_announced_and_its_thread_archived_a_day_after_its_last_table(club, boss):
    ann, bob = club.people[:2]
    async with club.as_bot() as bot:
        await bot.get_channel(club.channel.id).create_thread(
            name="ours", type=discord.ChannelType.public_thread
        )
    [thread] = club.channel.threads
    await finish(club, await running(club, "sail-race", thread))
    hidden = club.guild.create_text_channel("hidden", overwrites={club.people[5]: HIDE})
    await finish(club, await running(club, "sail-race", hidden))
    [news] = said(club, "Sail Race")
    assert "win" in news.text and "\n" not in news.text and news.raw.flags & SILENT and not news.pinged
    ending = club.table(thread)
    await club.wait(DAY - HOUR)
    await club.click(ann, ending, Action.REMATCH)
    await club.wait(2 * HOUR)
    assert not is_archived(club, thread)
    async with club.as_bot():
        await club.host.lobbies.cancel(3, Person(ann.id, "", ""))
    await club.wait(DAY - HOUR)
    assert not is_archived(club, thread)
    await club.wait(2 * HOUR)
    assert is_archived(club, thread) and len(said(club, "Sail Race")) == 1
    await club.click(bob, ending, Action.REMATCH)
    assert (await club.loaded(thread)).table.status is Status.LOBBY


async def test_without_a_hub_only_the_thread_of_a_matched_table_is_archived(club):
    club.skip_pictures()
    threads = [await new_table(club, person) for person in club.people[:2]]
    for table_id in (1, 2):
        async with club.as_bot(), club.host.tables.change(table_id) as change:
            change.table.origin = Origin(club.channel.id) if table_id == 1 else None
            change.close(Status.ENDED)
    await club.wait(DAY + 1)
    assert [is_archived(club, thread) for thread in threads] == [True, False]


async def test_the_hub_shows_its_first_lobbies_and_counts_the_rest(club, boss, monkeypatch):
    for module in ("cogs.messages.community.hub", "cogs.sending.hub"):
        monkeypatch.setattr(f"{module}.MOST_ENTRIES", 2)
    for place in map(club.guild.create_text_channel, "abcd"):
        await club.lobby(people=1, where=place)
    assert [control.table for control, _ in hub(club).controls if control.action == "sit"] == [1, 2]
    assert "and 2 more" in hub(club).text

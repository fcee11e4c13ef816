"""What starts a lobby, who may join it, and how its wait ends."""

from host.hours import DAY, HOUR
from host.records import Status
from host.records.table import Origin
from rules.facts import Illegal
from rules.refusals import GameOver
from rules.registry import GAMES
from tests.cogs.access.cast import change_server
from tests.cogs.actions import Action


async def status(club, where=None):
    return (await club.loaded(where)).table.status


async def join(club, *people, where=None):
    for person in people:
        answer = await club.click(person, club.table(where), Action.JOIN)
    return answer


async def test_a_person_starts_a_lobby_by_joining_and_a_computer_never_does(club):
    club.skip_pictures()
    ann, bob, cleo, dan, eve = club.people[:5]
    await club.lobby(people=3)
    assert "**starts by itself** as soon as one more person joins" in club.table().text
    club.guild.remove_member(cleo)
    await join(club, dan)
    assert await status(club) is Status.LOBBY and "Cléo" not in club.table().text
    await join(club, eve)
    assert await status(club) is Status.RUNNING

    room = club.guild.create_text_channel("room")
    assert "takes 2 to 4" in (await club.slash(ann, "game new", room, game="energy", size=5)).text
    await club.slash(ann, "game new", room, game="energy", size=3)
    assert "as soon as 2 more people join" in club.table(room).text
    for _ in range(2):
        await club.click(ann, club.table(room), Action.COMPUTER)
    assert await status(club, room) is Status.LOBBY
    await join(club, bob, where=room)
    assert await status(club, room) is Status.RUNNING


async def test_a_game_that_refuses_to_start_still_seats_the_last_person(club):
    def refuse(*_):
        raise Illegal(GameOver())

    await club.lobby(people=3)
    club.monkeypatch.setattr(GAMES["energy"], "setup", refuse)
    await join(club, club.people[3])
    assert len((await club.loaded()).table.players) == 4 and club.table().pinged == [club.people[0].id]


async def test_an_organiser_runs_a_table_for_invited_people_without_playing(club):
    club.skip_pictures()
    ann, bob, cleo, dan = club.people[:4]
    opened = await club.slash(ann, "game new", game="energy", size=2, invited_only=True, playing=False)
    set_up = await club.choose(ann, opened, Action.INVITE, bob, cleo)
    assert "invited people only" in (await join(club, dan)).text
    await join(club, bob)
    await club.click(bob, club.table(), Action.LEAVE)
    await club.click(ann, set_up, "I play: no")
    await club.click(ann, set_up, "I play: yes")
    table = (await club.loaded()).table
    assert (table.status, table.players, table.lobby.opener_id) == (Status.LOBBY, [], ann.id)
    await club.click(ann, set_up, "Who can join: invited")
    await join(club, cleo, dan)
    table = (await club.loaded()).table
    assert (table.status, list(table.people.values())) == (Status.RUNNING, [cleo.id, dan.id])

    room = club.guild.create_text_channel("room")
    await club.slash(ann, "game new", room, game="energy", playing=False)
    start = club.table(room).find(Action.LEAVE).replace("leave", "start")
    for _ in range(2):
        await club.click(ann, club.table(room), Action.COMPUTER)
    assert "At least one person" in (await club.press(ann, club.table(room), start)).text
    await club.click(ann, await club.slash(ann, "game end", room), Action.END)
    assert await status(club, room) is Status.ENDED

    await club.slash(ann, "game new", room, game="energy", playing=False)
    club.monkeypatch.setattr("host.tables.lobbies.MOST_ORGANISED", 1)
    assert "organising 1" in (await club.slash(ann, "game new", room, game="energy", playing=False)).text
    club.guild.remove_member(ann)
    await join(club, bob, where=room)
    assert (await club.loaded(room)).table.lobby.opener_id == bob.id


async def test_every_games_set_up_fits_in_a_message(club):
    for game in GAMES:
        room = club.guild.create_text_channel(game)
        await club.lobby(game, people=1, where=room)
        assert (await club.click(club.people[0], club.table(room), Action.SET_UP)).find(Action.SIZE)


async def test_players_are_warned_when_awake_and_any_of_them_can_then_start(club):
    club.skip_pictures()
    ann, bob, cleo = club.people[:3]
    await club.lobby()
    async with club.as_bot():
        await club.host.accounts.change_setting(ann.id, "from", str(int(club.now % DAY // HOUR - 1) % 24))
    await club.wait(6 * DAY - 60)
    assert "Only **Ann**" in (await club.click(bob, club.table(), Action.START)).text
    await club.wait(120)
    assert club.table().pinged == [bob.id] and club.table().text.startswith(f"<@{bob.id}>, your lobby")
    await club.wait(12 * HOUR)
    assert club.table().pinged == [ann.id]
    assert "Only **Ann**" in (await club.click(cleo, club.table(), Action.START)).text
    await club.click(bob, club.table(), Action.START)
    assert await status(club) is Status.RUNNING


async def test_a_lobby_that_the_host_made_starts_or_closes_when_its_wait_is_over(club):
    club.skip_pictures()
    rooms = [club.guild.create_text_channel(name) for name in ("one", "two")]
    for count, room in enumerate(rooms, 1):
        await club.lobby(people=count, where=room)
        async with club.as_bot(), club.host.tables.change(count) as change:
            change.table.origin, change.table.lobby.opener = Origin(club.channel.id), None
            change.table.lobby.expires = change.table_time + HOUR
            change.show()
        text = club.table(room).text
        assert f"<t:{int(club.now + HOUR)}:R>" in text and "moderator" not in text
    await club.wait(HOUR - 60)
    assert not any(message.pinged for room in rooms for message in club.messages(room))
    await club.wait(120)
    assert [await status(club, room) for room in rooms] == [Status.ENDED, Status.RUNNING]
    assert "Too few players" in club.messages(rooms[0])[-1].text


async def test_a_rematch_keeps_seats_waits_for_its_people_and_asks_before_starting_without_them(club):
    club.skip_pictures()
    ann, bob, cleo, dan, eve = club.people[:5]
    moderator = club.member("Mod", manage_threads=True)

    async def rematch():
        await club.click(moderator, await club.slash(moderator, "game end"), Action.END)
        await club.click(ann, club.table(), Action.REMATCH)

    await club.start(people=3)
    await rematch()
    await join(club, dan)
    assert "seats are kept" in (await join(club, eve)).text
    await join(club, bob)
    assert await status(club) is Status.LOBBY and "once they have all joined." in club.table().text
    await join(club, cleo)
    assert await status(club) is Status.RUNNING
    await rematch()
    await join(club, bob, dan)
    asked = await club.click(ann, club.table(), Action.START)
    assert f"<@{cleo.id}> has not joined" in asked.text and await status(club) is Status.LOBBY
    await club.click(ann, asked, "Start without")
    assert await status(club) is Status.RUNNING
    await rematch()
    [*_, ending] = [message for message in club.messages() if "Rematch" in message.labels]
    await club.click(bob, ending, Action.REMATCH)
    club.guild.remove_member(ann)
    await club.click(dan, ending, Action.REMATCH)
    table = (await club.loaded()).table
    assert (table.status, list(table.people.values())) == (Status.LOBBY, [bob.id, dan.id])


async def test_the_hub_is_always_allowed_and_its_tables_open_in_threads(club):
    club.skip_pictures()
    await change_server(club, "channels", club.guild.create_text_channel("elsewhere"))
    async with club.as_bot(), club.host.store.writing() as batch:
        batch.update_server(club.guild.id, hub_id=club.channel.id)
    for command in ("game new", "learn"):
        await club.slash(club.people[0], command, game="energy")
    assert [await status(club, each) for each in club.channel.threads] == [Status.LOBBY, Status.RUNNING]

from host.records import Status
from tests.cogs.actions import Action


async def seated(club):
    table = (await club.loaded()).table
    return table.lobby.opener.name, [player.name for player in table.players]


async def test_a_lobby_passes_to_the_first_person_who_is_still_on_the_server(club):
    club.skip_pictures()
    ann, bob, cleo, dan = club.people[:4]
    await club.lobby(people=4)
    assert "Only **Ann**" in (await club.click(cleo, club.table(), Action.START)).text
    club.guild.remove_member(ann)
    club.guild.remove_member(bob)
    club.env.inject_error("GET", "/guilds/*/members/*", status=503)  # which proves nothing
    assert "Only **Ann**" in (await club.click(dan, club.table(), Action.SET_UP)).text
    assert "Only **Cléo**" in (await club.click(dan, club.table(), Action.SET_UP)).text
    assert await seated(club) == ("Cléo", ["Cléo", "Dan"])
    await club.click(cleo, club.table(), Action.START)
    assert (await club.loaded()).table.status is Status.RUNNING


async def test_whoever_joins_or_starts_takes_over_at_once(club):
    club.skip_pictures()
    ann, bob, cleo, dan = club.people[:4]
    await club.lobby(people=1)
    club.guild.remove_member(ann)
    await club.click(bob, club.table(), Action.JOIN)
    assert await seated(club) == ("Bob", ["Bob"]) and "Ann" not in club.table().text
    for person in (cleo, dan):
        await club.click(person, club.table(), Action.JOIN)
    club.guild.remove_member(bob)
    await club.click(cleo, club.table(), Action.START)
    assert await seated(club) == ("Cléo", ["Cléo", "Dan"])
    assert (await club.loaded()).table.status is Status.RUNNING

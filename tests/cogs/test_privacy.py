import json

import pytest

from host.hours import DAY
from host.records import Status
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.messages.test_ending import finish, resign
from tests.cogs.ways import by_controls, play

NAME, NOTE = "Zéphyrine Quux", "xylophone plans"


@pytest.fixture
async def club(tmp_path, monkeypatch):
    async with open_club(tmp_path, monkeypatch, (NAME, "Bob", "Cléo", "Dan")) as club:
        club.skip_pictures()
        yield club


def found_in_files(club, *traces):
    content = b"".join(path.read_bytes() for path in club.settings.database.parent.glob("tablee.sqlite3*"))
    forms = [[b"%d" % t, t.to_bytes(8, "big")] if isinstance(t, int) else [t.encode()] for t in traces]
    return [trace for trace, each in zip(traces, forms, strict=True) if any(form in content for form in each)]


async def erase(club, person):
    asked = await club.click(person, await club.slash(person, "privacy"), "Erase my data")
    assert "cannot be undone" in asked.text
    return await club.click(person, asked, "Erase everything")


async def test_a_person_sees_exports_and_erases_their_data_and_the_others_play_on(club):
    zef, bob = club.people[:2]
    rooms = [club.guild.create_text_channel(name) for name in ("left", "lobby")]
    await club.start(where=rooms[0], people=3)
    await club.click(zef, await club.slash(zef, "game resign", rooms[0]), Action.RESIGN)
    await club.lobby(where=rooms[1])
    await club.slash(zef, "learn", "dm", game="ssii")
    await club.slash(zef, "settings", zone="Pacific/Kiritimati")
    await club.start()
    finished = await finish(club)
    await club.start(people=3)
    await play(club, by_controls, moves=5)
    pad = await club.slash(zef, "notes")
    await club.submit(zef, await club.click(zef, pad, Action.WRITE_NOTES), pad, value=NOTE)
    await club.say(zef, f"{club.mention} buy 999")
    shown, board = await club.slash(zef, "privacy"), (await club.slash(bob, "leaderboard")).text
    assert "at tables: **5**" in shown.text and "`/stats`: **1**" in shown.text
    [content] = (await (await club.click(zef, shown, "Download")).files()).values()
    data = json.loads(content)
    assert data["settings"]["zone"] == "Pacific/Kiritimati" and data["notes"][0][1] == NOTE
    assert any(table["moves"] for table in data["tables"]) and data["results"][0]["name"] == NAME
    assert all(secret.encode() not in content for secret in ("Bob", str(bob.id), finished.table.seed.hex()))
    traces = [NAME, zef.user.name + '"', zef.id, zef.user.dm_channel.id, NOTE, "Kiritimati"]
    assert found_in_files(club, *traces) == traces

    assert "Your data is erased" in (await erase(club, zef)).text
    assert found_in_files(club, *traces) == []
    assert "Former player" in club.table().text and NAME not in (await club.slash(bob, "log", rooms[0])).text
    assert (await club.loaded(rooms[1])).table.lobby.opener_id == bob.id
    [bobs_line] = [line.partition("**Bob**")[2] for line in board.splitlines() if "Bob" in line]
    assert (await club.slash(bob, "leaderboard")).text.count("·") == 2
    assert bobs_line in (await club.slash(bob, "leaderboard")).text
    [exported] = (await (await club.slash(bob, "game export")).files()).values()
    assert [*Export.read(exported).replay()][-1].state == finished.state
    assert (await finish(club)).table.status is Status.FINISHED


async def test_erasure_reaches_a_table_that_is_set_aside(club, errors):
    await club.start()
    await resign(club, club.people[1])
    await club.host.store.commit([("UPDATE log SET state = x'00'", ())])
    await erase(club, club.people[0])
    assert errors() and found_in_files(club, NAME, club.people[0].id, "Bob") == ["Bob"]


async def test_a_removed_servers_data_is_erased_after_thirty_days_unless_the_bot_returns(club):
    async def after(days, present):
        async with club.as_bot():
            await club.host.servers.take_stock(present)
        await club.wait(days * DAY)
        return await club.host.store.tables.on_server(club.guild.id)

    await club.start()
    await finish(club)
    assert await after(29, set()) and await after(3, {club.guild.id}) and await after(29, set())
    assert not await after(2, set())
    assert found_in_files(club, NAME, club.guild.id, club.channel.id) == []


async def test_the_moves_of_a_seat_that_changed_hands_go_to_whoever_made_them(club):
    await club.start()
    zef, bob, cleo = club.people[:3]

    async def downloaded(person):
        shown = await club.slash(person, "privacy")
        [content] = (await (await club.click(person, shown, "Download")).files()).values()
        return json.loads(content)["tables"][0]["moves"]

    await play(club, by_controls, moves=8)
    made = await downloaded(zef)
    await club.click(zef, await club.slash(zef, "game substitute"), NAME)
    await club.click(cleo, club.table(), f"Take over from {NAME}")
    assert await downloaded(cleo) == []
    await play(club, by_controls, moves=8)
    assert made and await downloaded(zef) == made
    assert len(made + await downloaded(cleo) + await downloaded(bob)) == 16

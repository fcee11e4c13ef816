import json
from datetime import datetime

import pytest

from cogs.sending import direct
from host.hours import DAY, HOUR
from host.records import Status
from rules.energy.facts import Pass, Roll
from rules.export import Export
from rules.sail_race.components import HEADINGS
from rules.sail_race.orders import KeepHeading
from tests.cogs.access.cast import change_server
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.messages.test_ending import finish, resign
from tests.cogs.ways import by_controls, order_by_controls, play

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


async def download(club, person):
    shown = await club.slash(person, "privacy")
    [content] = (await (await club.click(person, shown, "Download")).files()).values()
    return json.loads(content)


async def downloaded_moves(club, person):
    return (await download(club, person))["tables"][0]["moves"]


async def offer_own_seat(club, person, name):
    await club.click(person, await club.slash(person, "game substitute"), name)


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

    await play(club, by_controls, moves=8)
    made = await downloaded_moves(club, zef)
    await club.click(zef, await club.slash(zef, "game substitute"), NAME)
    await club.click(cleo, club.table(), f"Take over from {NAME}")
    assert await downloaded_moves(club, cleo) == []
    await play(club, by_controls, moves=8)
    assert made and await downloaded_moves(club, zef) == made
    assert len(made + await downloaded_moves(club, cleo) + await downloaded_moves(club, bob)) == 16


async def test_the_download_has_each_moves_time_and_marks_those_that_were_undone(club):
    await club.start()
    person = await club.awaited()
    await by_controls(club, person, Roll())
    await club.wait(HOUR)
    await by_controls(club, person, Pass())
    await club.slash(person, "game undo")
    rolled, passed = await downloaded_moves(club, person)
    assert [(move["made_by"], move["undone"]) for move in (rolled, passed)] == [
        ("person", False),
        ("person", True),
    ]
    times = [datetime.fromisoformat(move["at"]).timestamp() for move in (rolled, passed)]
    assert times == pytest.approx([club.now - HOUR, club.now], abs=5)


async def test_the_download_has_the_moves_of_orders_and_of_the_clock_but_not_a_caretakers(club):
    zef, bob = club.people[:2]
    await club.start("sail-race")
    await order_by_controls(club, zef, KeepHeading(HEADINGS[0], 2))
    await club.slash(bob, "move", move="steer E")
    await club.wait_for_deadline()
    await club.click(bob, await club.slash(bob, "game caretaker"), "Bob")
    assert [move["made_by"] for move in await downloaded_moves(club, zef)][:2] == ["order", "order"]
    assert [move["made_by"] for move in await downloaded_moves(club, bob)] == ["person", "clock"]
    assert (await club.loaded()).table.players[1].moves > 2


@pytest.mark.parametrize(
    "column", ["tables SET record = CAST(record || '}' AS BLOB)", "log SET move = x'ff'"]
)
async def test_an_unreadable_table_is_named_in_the_download_and_forgets_who_is_erased(club, errors, column):
    await club.start()
    person = await club.awaited()
    await by_controls(club, person, Roll())
    await club.host.store.commit([(f"UPDATE {column}", ())])
    assert (await download(club, person))["unreadable_tables"] == [1]
    assert found_in_files(club, person.id)
    assert "Your data is erased" in (await erase(club, person)).text
    assert found_in_files(club, person.id, person.user.name + '"') == []
    assert all("set aside" in error.getMessage() for error in errors())


@pytest.mark.parametrize("step", ["dm_channel", "send"])
@pytest.mark.parametrize("closed", [False, True])
async def test_erasure_while_a_hand_is_being_sent_leaves_nothing(club, monkeypatch, step, closed):
    zef, real, erased = club.people[0], getattr(direct, step), []

    async def erase_first(*args, **more):
        if not erased and (args[0].id == zef.user.dm_channel.id if step == "send" else args[1] == zef.id):
            erased.append(await club.host.erase(zef.id))
        return await real(*args, **more)

    await club.lobby(people=3)
    await club.host.accounts.change_setting(zef.id, "alerts", "dm")
    monkeypatch.setattr(direct, step, erase_first)
    if closed:
        club.env.inject_error("POST", f"/channels/{zef.user.dm_channel.id}/messages", status=403, code=50007)
    await club.click(zef, club.table(), Action.START)
    await club.wait(HOUR)
    assert erased and await club.host.store.scrub()
    assert found_in_files(club, zef.id, zef.user.dm_channel.id, NAME, "Bob") == ["Bob"]


async def test_after_an_erasure_the_table_must_consent_to_a_newcomer_in_another_seat(club):
    zef, bob, cleo, dan = club.people[:4]
    await club.start(people=3)
    await erase(club, zef)
    await offer_own_seat(club, bob, "Bob")
    assert "must agree first" in (await club.click(zef, club.table(), "Take over from Bob")).text
    assert "no seat" in (await club.slash(zef, "hand")).text
    assert "dealt" not in (await club.slash(zef, "log")).text
    assert "already asked" in (await club.click(dan, club.table(), "Take over from Bob")).text
    assert "no seat" in (await club.click(zef, club.table(), Action.AGREE)).text
    await club.click(bob, club.table(), Action.AGREE)
    await club.click(cleo, club.table(), Action.REFUSE)
    assert "have not agreed" in club.dms(zef)[-1].text
    assert (await club.loaded()).table.people == {1: bob.id, 2: cleo.id}

    await club.click(dan, club.table(), "Take over from Bob")
    for voter in (cleo, bob):
        assert (await club.loaded()).table.people[1] == bob.id
        await club.click(voter, club.table(), Action.AGREE)
    assert (await club.loaded()).table.people[1] == dan.id and dan.id in club.table().pinged


async def test_an_erased_players_own_seat_stays_on_offer_and_needs_no_consent(club):
    zef, _, _, dan = club.people[:4]
    await club.start(people=3)
    await offer_own_seat(club, zef, NAME)
    await erase(club, zef)
    await club.click(dan, club.table(), "Take over from Former player")
    assert (await club.loaded()).table.people[0] == dan.id


@pytest.mark.parametrize("what", ["erased", "barred"])
async def test_a_newcomers_request_lapses_once_they_are_erased_or_barred(club, what):
    zef, bob, cleo, dan = club.people[:4]
    await club.start()
    await offer_own_seat(club, zef, NAME)
    await club.click(cleo, club.table(), Action.TAKE_SEAT)
    await erase(club, zef)  # after leaving the seat
    await offer_own_seat(club, bob, "Bob")
    await club.click(dan, club.table(), Action.TAKE_SEAT)
    agree = club.table().find(Action.AGREE)
    await club.click(cleo, club.table(), agree)
    await (erase(club, dan) if what == "erased" else change_server(club, "barred", dan))
    assert what == "barred" or "Dan" not in club.table().text
    await club.press(bob, club.table(), agree)
    assert Action.AGREE not in [control.action for control, _ in club.table().controls]
    table = (await club.loaded()).table
    assert (table.people, table.votes.open) == ({0: cleo.id, 1: bob.id}, [])
    assert what == "barred" or found_in_files(club, dan.id, '"Dan"') == []

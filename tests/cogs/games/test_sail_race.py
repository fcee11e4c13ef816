import json
import re

import discord
import pytest

from cogs.moves.controls import warnings
from host.records import Status
from rules.export import Export
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from rules.sail_race.sheet import read_sheet
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, play
from tests.rules.sail_race.test_sheets import SHEET, WINDS

E, NE, NW, W, SW, SE = HEADINGS


async def secrets(club):
    return (await club.loaded()).state.secrets


async def upload(club, content):
    opener = club.people[0]
    set_up = await club.click(opener, club.table(), Action.SET_UP)
    modal = await club.click(opener, set_up, "Wind sheet…")
    return await club.submit(opener, modal, set_up, file=("winds.txt", content))


@pytest.mark.exhaustive
async def test_eight_people_race_to_the_finish_with_one_tap_a_turn_unless_warned(club):
    async def by_one_tap(club, person, move):
        view = await club.view((await club.loaded()).table.id, person=person)
        assert await by_controls(club, person, move) == 1 + bool(warnings(view, move))

    club.skip_pictures()
    await club.start("sail-race", people=8, course="sprint", start_line=True, photo_finish=True)
    loaded = await play(club, by_one_tap)
    assert loaded.table.status is Status.FINISHED and loaded.game.outcome(loaded.state).by_rules
    assert "🏆" in club.table().text and "/sail winds" in club.table().text
    assert list(await (await club.click(club.people[0], club.table(), "Winds")).files()) == ["wind-sheet.txt"]
    [content] = (await (await club.slash(club.people[0], "game export")).files()).values()
    *_, last = Export.read(content).replay()
    assert last.state == loaded.state


@pytest.mark.parametrize(("way", "locale"), [(by_slash, "en-US"), (by_chat, "fr")])
async def test_slash_commands_and_dms_steer_too(club, way, locale):
    club.skip_pictures()
    club.locale = club.server_locale = locale
    await club.start("sail-race", people=2, computers=1, start_line=True)
    assert (await play(club, way, moves=8)).state.race.turn == 3


async def test_a_tap_is_answered_in_private_and_the_table_shows_only_who_is_ready(club):
    await club.start("sail-race", people=3, opening_wind=240)
    ann, table = club.people[0], club.table()
    picture = await table.files()
    assert table.labels[:6] == ["← W · 2", "↖︎ NW · 3", "↗︎ NE · 2", "↙︎ SW · 0", "↘︎ SE · 2", "→ E · 3"]
    panel = await club.click(ann, table, "→ E")
    assert panel.private and "Your secret heading is E" in panel.text and "→ E ✓ 3" in panel.labels
    assert club.table() == table and "Ready: **Ann**" in table.text and await table.files() == picture
    since = len(club.env.http_requests)
    assert "Your secret heading is W" in (await club.click(ann, panel, "← W")).text
    assert club.public_requests(since) == [] and await secrets(club) == [W, None, None]


async def test_one_players_heading_never_makes_anothers_button_stale(club):
    club.skip_pictures()
    await club.start("sail-race", people=3)
    ann, bob, cleo = club.people[:3]
    panels = [await club.click(person, club.table(), Action.PANEL) for person in (bob, cleo)]
    button = club.table().find("← W")
    for label in ("→ E", "← W", "→ E"):
        await club.click(ann, club.table(), label)
    await club.click(bob, panels[0], "→ E")
    await club.click(bob, club.table(), button)
    assert await secrets(club) == [E, W, None]
    await club.click(cleo, panels[1], "← W")
    assert [boat.heading for boat in (await club.loaded()).state.race.boats] == [E, W, W]
    assert "out of date" in (await club.click(bob, panels[0], "← W")).text
    assert await secrets(club) == [None] * 3


@pytest.mark.parametrize("text", ["steer NE", "NE"])
async def test_a_heading_typed_in_public_is_not_played(club, text):
    club.skip_pictures()
    await club.start("sail-race")
    assert "secret" in (await club.say(club.people[0], f"{club.mention} {text}")).text
    assert "secret" in (await club.say(club.people[0], "cap NE", reply_to=club.table())).text
    assert await secrets(club) == [None, None]
    await club.say(club.people[0], text, "dm")
    assert await secrets(club) == [NE, None]


async def test_nothing_public_differs_when_one_secret_heading_does(tmp_path, monkeypatch):
    async def record(*headings):
        async with open_club(tmp_path / "".join(headings), monkeypatch) as club:
            await club.start("sail-race", people=3, computers=5)
            ann, bob, cleo = club.people[:3]
            for person in (ann, bob, cleo):
                await by_controls(club, person, Steer(NE))
            for heading in headings:
                await by_controls(club, ann, Steer(heading))
            # The computer that takes this seat chooses after Ann has.
            await club.click(cleo, await club.slash(cleo, "game resign"), "Resign")
            looks = [(await club.slash(bob, command)).text for command in ("hand", "log", "game status")]
            public = club.public_requests(), await club.table().files(), looks
            await by_controls(club, bob, Steer(E))
            race = (await club.loaded()).state.race
            return public, race.wind, race.boats[1:], race.boats[0].heading

    *first, first_heading = await record(W)
    *second, second_heading = await record(E, SE, NW)
    assert (first_heading, second_heading) == (W, NW)
    assert first == second


async def test_a_sheet_is_uploaded_in_the_lobby_raced_and_downloaded_at_the_end(club):
    club.skip_pictures()
    await club.lobby("sail-race", people=1, course="sprint")
    await upload(club, ("\ufeffOur regatta\n\n" + SHEET.lower()).replace("\n", "\r\n").encode())
    assert "Wind sheet: supplied by **Ann**" in club.table().text and "240" not in club.table().text
    await club.click(club.people[0], club.table(), Action.START)

    async def downloaded():
        [content] = (await (await club.slash(club.people[4], "sail winds")).files()).values()
        return content.decode()

    await play(club, by_controls, moves=1)
    assert read_sheet(await downloaded()) == WINDS[:2], "only the lines revealed so far"
    race = (await play(club, by_controls)).state.race
    winds = read_sheet(sheet := await downloaded())
    assert sheet.startswith(SHEET) and (len(winds), winds[-1]) == (race.turn + 1, race.wind)


async def test_a_bad_or_large_sheet_is_refused_and_a_good_one_can_be_removed(club, monkeypatch):
    await club.lobby("sail-race", people=1)
    assert "Line 3 of the wind sheet" in (await upload(club, SHEET.replace("220", "225").encode())).text
    with monkeypatch.context() as patch:
        patch.delattr(discord.Attachment, "read")  # a large file must not be fetched at all
        assert "64 KiB" in (await upload(club, SHEET.encode().ljust(64 * 1024 + 1))).text
    assert (await club.loaded()).options.wind_sheet == () and "supplied" not in club.table().text
    set_up = await upload(club, SHEET.encode())
    assert (await club.loaded()).options.wind_sheet == WINDS and "Opening wind" not in club.table().text
    await club.click(club.people[0], set_up, "Wind sheet: remove")
    assert (await club.loaded()).options.wind_sheet == () and "supplied" not in club.table().text


async def test_the_opening_winds_two_menus_each_name_their_part_of_the_compass(club):
    await club.lobby("sail-race", people=1)
    set_up = await club.click(club.people[0], club.table(), Action.SET_UP)
    shown = json.dumps(set_up.raw.components, ensure_ascii=False)
    assert re.findall(r'"placeholder": "Opening wind: (.*?)"', shown) == [
        "rolled – 230° (SW)",
        "240° (SW) – 350° (E)",
    ]


async def test_a_generated_course_is_chosen_by_its_number(club):
    club.skip_pictures()
    await club.lobby("sail-race", people=1, course="generated")
    opener = club.people[0]
    set_up = await club.click(opener, club.table(), Action.SET_UP)
    await club.submit(opener, await club.click(opener, set_up, "Course number"), set_up, value="1234")
    await club.click(opener, club.table(), Action.START)
    assert "course no. 1234" in club.table().text


async def test_a_heading_into_the_shore_is_asked_about_in_private_however_it_is_given(club):
    club.skip_pictures()
    await club.start("sail-race", opening_wind=120)
    ann, since = club.people[0], len(club.env.http_requests)
    assert "↘︎ SE · 2" in club.table().labels
    questions = [
        await club.click(ann, club.table(), "↙︎ SW"),
        await club.slash(ann, "sail steer", heading="SW"),
        await club.slash(ann, "move", move="SW"),
        await club.say(ann, "steer SW", "dm") or club.dms(ann)[-1],
    ]
    assert {question.text for question in questions} == {
        "⚠️ Heading SW, the shore stops your boat after 2 cells."
    }
    assert await secrets(club) == [None, None] and club.public_requests(since) == []
    await club.click(ann, questions[0], Action.SURE)
    assert await secrets(club) == [SW, None]

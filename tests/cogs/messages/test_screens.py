"""What each message shows, and where it stands in the channel."""

import io
import re

from PIL import Image

import notation
from cogs.runtime.control_ids import Control
from host.records import Status
from render.canvas import Canvas
from render.registry import PRESENTERS
from rules.registry import GAMES
from tests.cogs.access.cast import gather
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play

GALLERY = 12


async def heights(message):
    return [Image.open(io.BytesIO(png)).height for png in (await message.files()).values()]


def sheet(height):
    return Canvas(height, "white")


async def test_a_message_has_one_picture_and_the_full_board_is_a_tap_away(club, monkeypatch):
    kind = type(PRESENTERS["energy"])

    def close_up(_, scene):
        return sheet(500 if scene.view.seat is None else 600)

    def board(*_):
        return [sheet(900), sheet(1000)]

    def hand(_, scene):
        return sheet(700) if scene.view.seat == 0 else None

    for painter in (close_up, board, hand):
        monkeypatch.setattr(kind, painter.__name__, painter)
    await club.start()
    players = (await club.loaded()).table.people
    first, second = (next(p for p in club.people if p.id == players[seat]) for seat in (0, 1))
    panel, replay = await club.slash(first, "hand"), await club.slash(first, "game replay")
    shown = [club.table(), replay, panel, club.dms(first)[0], await club.slash(second, "hand")]
    assert [await heights(message) for message in shown] == [[500], [500], [700], [700], [600]]
    for full in [
        await club.slash(first, "board"),
        *[await club.click(first, m, "Full board") for m in shown[:4]],
    ]:
        galleries = [part["items"] for part in full.parts if part["type"] == GALLERY]
        assert await heights(full) == [900, 1000] and list(map(len, galleries)) == [1, 1]
        assert all("oil" in item["description"] for [item] in galleries)
    assert await heights(await club.click(first, replay, "Close-up")) == [500]


async def test_a_panel_is_never_left_above_a_newer_table_message(club):
    club.skip_pictures()
    await club.start()
    person = await club.awaited()
    panel, tables = await club.slash(person, "hand"), {club.table().id}
    assert panel.id == (await club.click(person, panel, "Refresh")).id
    while await club.awaited() is person:
        old, move = panel.id, next(c for c, _ in panel.controls if c.form)
        panel = await club.click(person, panel, move.id)
        moved = club.table().id not in tables
        tables.add(club.table().id)
        assert panel.private and panel.id > club.table().id and (panel.id != old) == moved
    assert moved and old not in club.env.backend.messages[club.channel.id] and await panel.files()
    # Someone else's turn has gone by.
    while await club.awaited() is not person:
        await play(club, by_controls, moves=1)
    assert panel.id < club.table().id < (await club.click(person, panel, "Refresh")).id

    async def typed(club, mover, move):
        view = await club.view((await club.loaded()).table.id, "en", mover)
        answer = await club.slash(mover, "move", move=notation.write(view.presenter, view.scene, move))
        assert answer.id > club.table().id

    while await club.awaited() is person:
        await play(club, typed, moves=1)


async def test_a_learner_has_only_one_lesson_between_the_picture_and_the_buttons(club):
    club.skip_pictures()
    ann = club.people[0]
    await club.slash(ann, "learn", "dm", game="energy")
    panel = await club.click(ann, club.dms(ann)[-1], Action.PANEL)
    kinds = [part["type"] for part in panel.parts]
    lesson, *rest = panel.parts[kinds.index(GALLERY) + 1]["content"].splitlines()
    assert lesson.startswith("🎓") and "🎓" not in "".join(rest) and rest[-1].startswith("▶")


async def test_a_barred_player_who_is_away_is_offered_nothing_that_is_refused(club):
    cast = await gather(club, Status.RUNNING)
    member = cast.askers["barred and away"].member
    panel = await club.slash(member, "hand")
    assert "You are barred" in panel.text
    for control, _ in panel.controls:
        answer = await club.click(member, await club.slash(member, "hand"), control.id)
        assert "⚠️" not in answer.text, control


async def test_the_help_is_short_and_leads_to_every_command(club):
    shown = await club.slash(club.people[0], "help")
    assert len(shown.text) < 400
    assert "`/season new`" in (await club.click(club.people[0], shown, "All commands")).text


def ids_in_menus(message):
    """Hints and labels that are a bare id: in lower case with no space, or with an underscore."""
    menus = [part for part in message.parts if "options" in part]
    texts = [menu.get("placeholder", "") for menu in menus]
    texts += [option["label"] for menu in menus for option in menu["options"]]
    assert menus
    return [text for text in texts if re.fullmatch(r"[a-z_-]*|.*\b[a-z]+_[a-z]+\b.*", text)]


async def test_no_menu_of_the_settings_or_the_set_up_shows_an_id(club):
    manager, ann = club.member("Max", manage_guild=True), club.people[0]
    settings = await club.slash(ann, "settings")
    await club.choose(ann, settings, Control(0, "setting", arg="from").id, "22")
    for opener, game_id in zip(club.people, GAMES, strict=False):
        await club.slash(opener, "game new", where := club.guild.create_text_channel(game_id), game=game_id)
        for club.locale in ("en-US", "fr"):
            assert ids_in_menus(await club.click(opener, club.table(where), Action.SET_UP)) == []
            assert ids_in_menus(await club.slash(ann, "rules", game=game_id)) == []
    for club.locale in ("en-US", "fr"):
        for command in ("settings", "server settings", "game find", "game list"):
            assert ids_in_menus(await club.slash(manager if "server" in command else ann, command)) == []
        [holidays] = [p for c, p in (await club.slash(ann, "settings")).controls if c.arg == "holiday"]
        assert max(len(option["label"]) for option in holidays["options"]) <= 32  # what a phone shows

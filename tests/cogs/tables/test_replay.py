"""Stepping through a running game shows only what a spectator saw."""

import re
import secrets
import zlib

import pytest
from msgspec import json

from rules.chance import Chance
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from tests.cogs.club import without_stamps
from tests.cogs.messages.test_ending import resign
from tests.cogs.ways import by_slash, play


async def steps(club, person, where=None):
    """Each step from the latest back to the start: its words, controls, alt text and pictures."""
    shown, found = await club.slash(person, "game replay", where), []
    while True:
        parts = json.encode(without_stamps(shown.raw.components)).decode()
        found.append((re.sub(r't1:\d+:|"https?://[^"]*"|\d{17,}', "", parts), await shown.files()))
        if "the start" in shown.text.splitlines()[0]:
            return found
        await club.click(person, shown, "‹")


async def test_secret_moves_change_no_step_number_word_or_picture(club, monkeypatch):
    monkeypatch.setattr(secrets, "token_bytes", lambda size=32: bytes(size))
    (ann, bob, cleo), seen, rows = club.people[:3], [], []
    for name, changed_from, pending in (("one", [], HEADINGS[0]), ("two", HEADINGS[3:5], HEADINGS[2])):
        club.channel = club.guild.create_text_channel(name)
        await club.start("sail-race")
        for heading in [*changed_from, HEADINGS[1]]:
            await by_slash(club, ann, Steer(heading))
        await by_slash(club, bob, Steer(HEADINGS[1]))
        await by_slash(club, ann, Steer(pending))
        rows.append((await club.loaded()).table.rows)
        seen.append(await steps(club, cleo))
    assert rows == [4, 6] and len(seen[0]) == 2 and seen[0][0][1] != seen[0][1][1]
    assert seen[0] == seen[1] == await steps(club, ann)


@pytest.mark.parametrize("game_id", ["energy", "ssii"])
async def test_hidden_cards_change_nothing_even_for_their_holder(club, game_id):
    club.skip_pictures()
    await club.start(game_id, people=3)
    loaded = await play(club, by_slash, moves=2)
    before, game, rewritten = await steps(club, club.people[5]), loaded.game, []
    for row in range(1, loaded.table.rows + 1):
        state = (await club.host.history.at(loaded, row)).state
        other = game.imagine(game.view(state, None), Chance.named(row))
        assert game.view(other, 0) != game.view(state, 0)
        rewritten.append(
            ("UPDATE log SET state = ? WHERE number = ?", (zlib.compress(json.encode(other)), row))
        )
    await club.host.store.commit(rewritten)
    after = await steps(club, club.people[0])
    assert len(before) > 1 and [words for words, _ in after] == [words for words, _ in before]


async def test_the_game_before_is_one_tap_from_the_running_one(club):
    club.skip_pictures()
    ann = club.people[0]
    await club.start()
    await resign(club, ann)
    await resign(club, club.people[1])
    await club.start()
    shown = await club.slash(ann, "game replay")
    assert "Latest" in shown.labels and "Replay" not in shown.labels
    assert "Replay" in (await club.click(ann, shown, "The game before")).labels

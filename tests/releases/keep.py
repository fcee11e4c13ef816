"""Uses every feature that stores something, and keeps the database, the server's messages and the exports."""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from cogs.runtime.seat_names import export_names
from host.hours import DAY, HOUR
from rules.chance import Chance
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.cogs.club import NAMES, open_club
from tests.cogs.community.test_daily import heading, today
from tests.cogs.community.test_hub import hub
from tests.cogs.community.test_seasons import card, sign_up
from tests.cogs.messages.test_ending import finish
from tests.cogs.tables.test_what_if import rehearsal
from tests.cogs.ways import by_controls, play
from tests.releases.server import describe

MOVES = 8  # by people, in each running game


async def games(club):
    """One of each game, in a channel named after it."""
    named = {}
    for game_id in GAMES:
        club.channel = club.guild.create_text_channel(game_id)
        await club.start(game_id, computers=1)
        await play(club, by_controls, MOVES)
        named[game_id] = await club.click(await club.awaited(), club.table(), Action.PANEL)
    return named


async def private_things(club):
    """Ann, Bob and Cléo play. The second to move has a plan, and the first a rehearsal and a typed line."""
    club.channel = club.guild.create_text_channel("plans")
    await club.start("rolling-stock-stars", people=3)
    loaded, people = await club.loaded(), {person.id: person for person in club.people}
    first, second, _ = (people[loaded.table.people[seat]] for seat in loaded.state.board.order)
    shown = await rehearsal(club, second)
    for label in ("Others pass", "💭 Pass", "Play this when my turn comes", "Leave it, but stop"):
        shown = await club.click(second, shown, label)
    return {
        "plan": shown,
        "rehearsal": await club.click(first, await rehearsal(club, first), "💭 Pass"),
        "chat": await club.say(first, f"{club.mention} pass?"),
        "refusal": await club.say(second, f"{club.mention} xylophone"),
    }


async def sail(club, person, turns=None):
    panel = await club.slash(person, "daily")
    for choice in (await today(club)).best[:turns]:
        panel = await club.click(person, panel, heading(panel, choice))
    return panel


async def use(club):
    await club.wait(DAY)  # so that no id is one of a new club's
    club.guild = club.env.create_guild()
    club.people, boss = [club.member(name) for name in NAMES], club.member("Boss", manage_guild=True)
    club.channel = hall = club.guild.create_text_channel("hub")
    await club.slash(boss, "server hub")
    club.channel = club.guild.create_text_channel("packed")
    await club.start("sail-race")
    await finish(club)
    club.channel = hall
    await sail(club, club.people[0])
    await club.wait(DAY)

    options = {"name": "Cup", "sign_up_ends": "2 hours", "last_day": "12 hours", "tables": "3"}
    await club.slash(boss, "season new", game="sail-race", **options)
    await sign_up(club, club.people[3:])
    await club.wait(2 * HOUR + 60)
    named = {"season": card(club), "daily": await sail(club, club.people[0], 3)}
    named |= await games(club) | await private_things(club)
    for person in club.people[:3]:  # last, or the queue would seat them in those lobbies
        search = await club.slash(person, "game find", hall, game="energy")
    return named | {"search": search, "hub": hub(club, hall)}


async def keep(folder, scratch):
    with pytest.MonkeyPatch.context() as patches:
        seeds = (Chance.named(folder.name, number).seed for number in range(99))
        for module in ("tables.changes.lobby", "community.daily.days"):
            patches.setattr(f"host.{module}.new_seed", seeds.__next__)
        patches.setattr("host.jobs.heartbeat.INTERVAL", 12 * HOUR)
        patches.setattr("host.host.COMPUTERS_WAIT", 300)
        async with open_club(scratch, patches) as club:
            club.env.settle_timeout = 120
            club.skip_pictures()
            server = describe(club, await use(club))
            folder.mkdir()
            for name in ("packed", *GAMES):
                loaded = await club.loaded(club.guild.channels[name])
                export = await club.host.history.export(loaded, partial(export_names, loaded.table))
                (folder / f"export-{loaded.table.id}.json").write_bytes(export.write())
    (folder / "server.json").write_text(json.dumps(server, ensure_ascii=False) + "\n", "utf-8")
    with closing(sqlite3.connect(club.settings.database)) as db:
        db.execute("VACUUM INTO ?", [str(folder / "tablee.db")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(keep(Path(__file__).parent / sys.argv[1], Path(scratch)))

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from host.hours import HOUR
from host.records import Status
from rules.export import Export
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.community.test_daily import heading, today
from tests.cogs.ways import by_controls, play
from tests.host.history.test_ratings import check
from tests.loopback.conftest import ANN, BOB, GUILD
from tests.loopback.party import Party
from tests.loopback.process import Bot
from tests.loopback.server import Discord, Message
from tests.releases.server import rebuild


def releases_with(name):
    folders = sorted(path.parent for path in Path(__file__).parent.glob(f"*/{name}"))
    assert folders
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


@releases_with("tablee.db")
def test_its_exports_replay(release):
    exports = [Export.read(path.read_bytes()) for path in release.glob("export-*.json")]
    assert all(len(list(export.replay())) == len(export.moves) + 1 > 8 for export in exports)
    assert len({export.game for export in exports}) >= 5 and any(export.result for export in exports)


@releases_with("messages.json")
async def test_its_games_go_on_from_the_controls_that_it_posted(release, tmp_path):
    async with Discord(route_window=0.05).serving() as discord:
        discord.gateway.guilds.add(GUILD)
        discord.skip_ids(10_000)
        bot, played = Bot(discord, tmp_path), set()
        shutil.copy(release / "tablee.db", bot.database)
        parties = {}
        for posted in json.loads((release / "messages.json").read_text("utf-8")):
            channel = discord.channel(GUILD, posted["channel"])
            channel.messages[posted["id"]] = Message(posted["id"], channel, posted["components"])
            panel = posted["panel"] and Message(discord.new_id(), channel, posted["panel"], private=True)
            parties[Party(bot, channel, [ANN, BOB])] = panel
        for user_id in (ANN, BOB):
            discord.channel(0, user_id + 1)
        try:
            await bot.start()
            for party, panel in parties.items():
                await party.rest()
                log = await party.click(ANN, party.table, Action.LOG)
                assert "Ann" in log.text and "damaged" not in log.text
                if not panel:
                    assert "**Bob**" in (await party.slash(ANN, "leaderboard")).text
                    continue
                for shown in (panel, None, None):
                    rows = party.loaded.table.rows
                    await party.move(shown)
                    await party.rest()
                    assert party.loaded.table.rows > rows and len(party.channel.live) == 1
                played.add(party.loaded.game.id)
        finally:
            await bot.stop()
    assert len(played & GAMES.keys()) >= 5 and not bot.errors


@pytest.fixture
async def club(release, tmp_path, monkeypatch):
    """On the release's server, with its named messages as `kept`."""

    async def run(_, work, *args):
        return work(*args)

    monkeypatch.setattr("host.jobs.workers.Worker.run", run)
    monkeypatch.setattr("host.community.seasons.runner.INTERVAL", 12 * HOUR)
    async with open_club(tmp_path, monkeypatch, names=()) as club:
        club.skip_pictures()
        server = json.loads((release / "server.json").read_text("utf-8"))
        club.kept = await rebuild(club, server, (release / "tablee.db").read_bytes())
        yield club


@releases_with("server.json")
async def test_its_games_plans_rehearsals_and_typed_lines_go_on(club, release):
    ann, channels, kept = club.people[0], club.guild.channels, club.kept
    games = sorted(GAMES.keys() & channels.keys())
    assert len(games) >= 5
    for game_id in games:
        club.channel = channels[game_id]
        await play(club, partial(by_controls, shown=kept[game_id]), moves=1)
        await play(club, by_controls, moves=1)

    club.channel = channels["packed"]
    table_id = (await club.loaded()).table.id
    assert await club.host.store.packing.rows(table_id)
    assert "**Ann**" in (await club.click(ann, club.table(), Action.LOG)).text
    assert "around 3 buoys" in (await club.slash(ann, "game replay")).text
    [made] = (await (await club.slash(ann, "game export")).files()).values()
    assert Export.read(made).moves == Export.read((release / f"export-{table_id}.json").read_bytes()).moves
    assert len(await check(club.host, club.guild.id, "sail-race")) == 2

    club.channel = channels["plans"]
    loaded, people = await club.loaded(), {person.id: person for person in club.people}
    first, second, third = (people[loaded.table.people[seat]] for seat in loaded.state.board.order)
    assert "xylophone" in (await club.click(second, kept["refusal"], Action.WHY)).text
    assert "**1. Pass**" in (await club.click(first, kept["rehearsal"], "forreal")).text
    await club.click(first, kept["chat"], "Pass")
    assert await club.awaited() is third  # since the second's plan was to pass


@pytest.mark.exhaustive
@releases_with("server.json")
async def test_its_hub_queue_daily_challenge_and_season_go_on(club):
    (ann, _, cleo, dan, *_), kept = club.people, club.kept
    club.channel = hub = club.guild.channels["hub"]
    season_tables = {thread.id: thread for thread in hub.threads}
    assert "**Dan**: 0 points" in (await club.click(dan, kept["season"], "Standings")).text
    club.channel = hub.threads[0]
    await play(club, by_controls, moves=1)
    club.channel = hub

    assert "over" in (await club.click(cleo, kept["search"], "Stop")).text
    for person in (cleo, dan):
        await club.slash(person, "game find", game="energy")
    [matched] = [await club.loaded(thread) for thread in hub.threads if thread.id not in season_tables]
    assert matched.table.status is Status.RUNNING
    assert {*matched.table.people.values()} == {person.id for person in club.people[:4]}

    panel = kept["daily"]
    assert "**Turn 1.**" in (await club.click(dan, kept["hub"], "Daily challenge")).text
    for choice in (await today(club)).best[3:]:
        panel = await club.click(ann, panel, heading(panel, choice))
    assert "Finished: error 0.00" in panel.text
    closes = (await today(club)).closes  # after the season's last day
    while club.now <= closes:
        await club.wait(2 * HOUR)
    assert "**Ann** · **20** points" in (await club.press(ann, panel, "t1:0:0:daily:::month")).text
    assert [message for message in club.messages() if "title of" in message.text]

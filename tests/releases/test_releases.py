import json
import shutil
from pathlib import Path

import pytest

from rules.export import Export
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.loopback.conftest import ANN, BOB, GUILD
from tests.loopback.party import Party
from tests.loopback.process import Bot
from tests.loopback.server import Discord, Message

each_release = pytest.mark.parametrize(
    "release", sorted(path.parent for path in Path(__file__).parent.glob("*/tablee.db")), ids=lambda p: p.name
)


@each_release
def test_its_exports_replay(release):
    exports = [Export.read(path.read_bytes()) for path in release.glob("export-*.json")]
    assert all(len(list(export.replay())) == len(export.moves) + 1 > 8 for export in exports)
    assert len({export.game for export in exports}) >= 5 and any(export.result for export in exports)


@each_release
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

"""Plays a little of every game through the real bot, and keeps its database, its messages and its exports."""

import asyncio
import json
import signal
import sys
import tempfile
from pathlib import Path

from host.host import Host
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.loopback.conftest import ANN, BOB, GUILD
from tests.loopback.party import Party
from tests.loopback.process import Bot
from tests.loopback.server import Discord


async def keep(folder, scratch):
    async with Discord(route_window=0.05).serving() as discord:
        discord.gateway.guilds.add(GUILD)
        bot, posted = Bot(discord, scratch, "fix_the_seed"), []
        await bot.start()
        for game_id, least in [("sail-race", 1000), *((game_id, 8) for game_id in GAMES)]:
            party = Party(bot, discord.channel(GUILD), [ANN, BOB])
            await party.gather(game_id, ["casual"])
            while party.loaded.awaited and len(party.tries) < least:
                await party.move()
                await party.rest()
            panel = await party.click(party.plan()[0], party.table, Action.PANEL) if party.plan() else None
            message = {
                "channel": party.channel.id,
                "id": party.table.id,
                "components": party.table.components,
            }
            posted.append(message | {"panel": panel and panel.components})
        await bot.stop(signal.SIGTERM)
    folder.mkdir()
    (folder / "messages.json").write_text(json.dumps(posted, ensure_ascii=False) + "\n", "utf-8")
    bot.read("VACUUM INTO ?", str(folder / "tablee.db"))
    host = await Host.open(bot.database, lambda: 0)
    for loaded in await host.tables.load_all(await host.store.tables.on_server(GUILD)):
        export = await host.history.export(loaded, lambda *_: ["Ann", "Bob", "Robot C"])
        (folder / f"export-{loaded.table.id}.json").write_bytes(export.write())
    await host.store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(keep(Path(__file__).parent / sys.argv[1], Path(scratch)))

from contextlib import asynccontextmanager

import pytest

from tests.loopback.party import Party
from tests.loopback.process import Bot
from tests.loopback.server import Discord

GUILD, ANN, BOB = 800_000_000_000_000_000, 700_000_000_000_000_010, 700_000_000_000_000_020


@pytest.fixture
def running(tmp_path):
    @asynccontextmanager
    async def run(*twists, shards=1, **environment):
        async with Discord(shards, route_window=0.05).serving() as discord:
            discord.gateway.guilds.add(GUILD)
            bot = Bot(discord, tmp_path, "fix_the_seed", *twists, **environment)
            try:
                await bot.start()
                yield bot
            finally:
                await bot.stop()

    return run


async def seated(bot, game_id="energy", guild=GUILD):
    party = Party(bot, bot.discord.channel(guild), [ANN, BOB])
    await party.gather(game_id)
    return party

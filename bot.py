"""Builds the Discord client from the settings. `python bot.py` runs it."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import sqlite3
import sys
from pathlib import Path

import aiohttp
import discord
import platformdirs
from discord import app_commands
from discord.ext import commands
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from cogs import EXTENSIONS
from cogs.runtime import logs
from cogs.runtime.feature import Bot
from cogs.runtime.guilds.channels import LEAST_PERMISSIONS
from cogs.runtime.limits.rate_limit import RateLimit, sweep_buckets_seldom
from cogs.runtime.router import Router
from cogs.runtime.services import Services
from cogs.runtime.slash.sync import sync_if_changed
from cogs.runtime.slash.translator import Translator
from host.host import Host
from host.store.database import DatabaseInUse, NewerDatabase

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

DATA = platformdirs.user_data_path("tablee")
NO_TOKEN = """\
DISCORD_TOKEN is not set. To get one, open https://discord.com/developers/applications, create an
application, press "Reset Token" on its Bot page, and put the token in .env as DISCORD_TOKEN=...
To try Tablée without Discord, run: tablee sandbox"""
M_ARENA_MAX = -8  # from malloc.h
log = logging.getLogger("tablee")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TABLEE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: Path = DATA / "tablee.sqlite3"
    sandbox_database: Path = DATA / "sandbox.sqlite3"
    dm_hands: bool = True
    threads: bool = True


class Tablee(Bot):
    def __init__(self, settings: Settings) -> None:
        self.rate_limit = RateLimit()
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            # A table needs the bot on its server, which an install on someone's account does not give.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.rate_limit.trace,
            shard_count=1,  # until Discord is asked; a simulator never does
        )
        self.settings, self.router, self._is_set_up = settings, Router(), False
        self.senders = {}
        self._shards_down: set[int] = set()
        self._stopping: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        host = await Host.open(
            self.settings.database.expanduser(), lambda: discord.utils.utcnow().timestamp()
        )
        self.services = Services(host, self.settings.dm_hands, self.settings.threads)
        self._is_set_up = True
        await host.start()
        await self.load_features()
        await sync_if_changed(self.tree, host)
        log.info(
            "Invite Tablée to a server: %s",
            discord.utils.oauth_url(self.application_id or 0, permissions=LEAST_PERMISSIONS),
        )

    async def load_features(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        await self.tree.set_translator(Translator())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(self.services, interaction)

    async def launch_shards(self) -> None:
        """Connect to the real gateway. A simulator never comes here."""
        self.services.render_pool.use_process()
        sweep_buckets_seldom(self.http)
        self.shard_count = None  # type: ignore[assignment]
        await super().launch_shards()

    async def on_message(self, message: discord.Message, /) -> None:
        """Look for no prefix commands: chat belongs to its extension."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self._note_shards(self._shards_down | {shard_id})

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._note_shards(self._shards_down - {shard_id})

    on_shard_resumed = on_shard_connect

    async def _note_shards(self, down: set[int]) -> None:
        """Count the time for which Discord is out of reach as downtime, since people cannot move."""
        self._shards_down = down
        if self._is_set_up:
            self.services.host.heartbeat.online = not down
            await self.services.host.heartbeat.beat()

    async def close(self) -> None:
        """Stop, once the moves in hand are finished. Every caller waits until all is done."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    async def _stop(self) -> None:
        if self._is_set_up:
            await self.services.limiter.close(seconds=10)
            self._is_set_up = False
            await self.services.host.close()
            self.services.render_pool.close()
        await super().close()


def load_settings() -> Settings:
    try:
        return Settings()  # type: ignore[call-arg]
    except ValidationError as error:
        sys.exit(
            "\n".join(f"TABLEE_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        )
    except UnicodeDecodeError as error:
        sys.exit(f".env is not UTF-8 text (byte {error.start + 1}). Save it again as UTF-8.")


def create_bot(settings: Settings | None = None) -> Tablee:
    return Tablee(settings or load_settings())


async def serve(bot: Tablee, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with bot:
        await bot.login(token)
        # What exists by now lives for ever, so the collector need not pause the bot to look through it.
        gc.freeze()
        gc.set_threshold(20_000)
        connected = asyncio.create_task(bot.connect())
        connected.add_done_callback(lambda _: stop.set())
        await stop.wait()
    if connected.done():
        connected.result()


def run() -> None:
    settings = load_settings()
    if settings.token is None:
        sys.exit(NO_TOKEN)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logs.set_up(logging.INFO)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # or each thread keeps megabytes that it has freed
    try:
        run_loop(serve(create_bot(settings), settings.token.get_secret_value().strip()))
    except discord.LoginFailure:
        sys.exit(
            "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page, and copy it whole."
        )
    except aiohttp.ClientError as error:
        sys.exit(f"Discord cannot be reached: {error}")
    except (DatabaseInUse, NewerDatabase, sqlite3.Error, OSError) as error:
        sys.exit(f"The database {settings.database} cannot be opened: {error}")


if __name__ == "__main__":
    run()

"""Builds the Discord client from the settings. `python bot.py` runs it."""

import logging
import sqlite3
import sys
from pathlib import Path

import aiohttp
import discord
import platformdirs
from discord.ext import commands
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from cogs import move_commands, table_commands
from cogs.chat import Chat
from cogs.clicks import Clicks
from cogs.delivery import Delivery
from cogs.opening import LEAST_PERMISSIONS
from cogs.stage import Services
from cogs.translator import Translator
from host.store.database import NewerDatabase
from host.tables import Host
from render.registry import PRESENTERS

DATA = platformdirs.user_data_path("tablee")
NO_TOKEN = """\
DISCORD_TOKEN is not set. To get one, open https://discord.com/developers/applications, create an
application, press "Reset Token" on its Bot page, and put the token in .env as DISCORD_TOKEN=...
To try Tablée without Discord, run: tablee sandbox"""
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


class Tablee(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.services: Services | None = None

    async def setup_hook(self) -> None:
        host = await Host.open(
            self.settings.database.expanduser(), lambda: discord.utils.utcnow().timestamp()
        )
        self.services = services = Services(host, self.settings.dm_hands, self.settings.threads)
        delivery = Delivery(self, services)
        await host.start(delivery.deliver)
        for cog in (delivery, Clicks(services), Chat(self, services)):
            await self.add_cog(cog)
        groups = [move_commands.build(services, presenter) for presenter in PRESENTERS.values()]
        for command in [*table_commands.build(services), *groups]:
            self.tree.add_command(command)
        await self.tree.set_translator(Translator())
        await self.tree.sync()
        log.info(
            "Invite Tablée to a server: %s",
            discord.utils.oauth_url(self.application_id or 0, permissions=LEAST_PERMISSIONS),
        )

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for: chat belongs to its cog."""

    async def on_disconnect(self) -> None:
        await self._set_online(False)

    async def on_connect(self) -> None:
        await self._set_online(True)

    async def on_resumed(self) -> None:
        await self._set_online(True)

    async def _set_online(self, online: bool) -> None:
        """While Discord is out of reach nobody can move, so that time counts as down too."""
        if self.services:
            self.services.host.heartbeat.online = online
            await self.services.host.heartbeat.beat()

    async def close(self) -> None:
        if services := self.services:
            self.services = None
            await services.host.close()
            services.painters.shutdown(wait=False)
        await super().close()


def load_settings() -> Settings:
    try:
        return Settings()  # type: ignore[call-arg]
    except ValidationError as error:
        sys.exit(
            "\n".join(f"TABLEE_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        )


def create_bot(settings: Settings | None = None) -> Tablee:
    return Tablee(settings or load_settings())


def run() -> None:
    settings = load_settings()
    if settings.token is None:
        sys.exit(NO_TOKEN)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        create_bot(settings).run(settings.token.get_secret_value().strip(), root_logger=True)
    except discord.LoginFailure:
        sys.exit(
            "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page, and copy it whole."
        )
    except aiohttp.ClientError as error:
        sys.exit(f"Discord cannot be reached: {error}")
    except (NewerDatabase, sqlite3.Error, OSError) as error:
        sys.exit(f"The database {settings.database} cannot be opened: {error}")


if __name__ == "__main__":
    run()

"""Starts the sandbox, keeps its clock going, and stops it."""

import asyncio
import logging
import sqlite3
import sys
import webbrowser

import discord
import msgspec
import simcord
from simcord.backend.errors import SetupError

from bot import Tablee, create_bot, load_settings
from cli.sandbox.clock import Clock
from cli.sandbox.guild import Guild
from cli.sandbox.history import History
from cli.sandbox.language import locale_of, set_locale
from cli.sandbox.mends import name_channels_in_dms
from cli.sandbox.preview import SandboxPreview
from cogs.runtime import logs
from host.store.database import DatabaseInUse, NewerDatabase
from render.words import Words

TICK = 0.5


async def serve(port: int, browser: bool, language: str) -> None:
    logs.set_up(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    settings, words = load_settings(), Words(language)
    database = settings.sandbox_database.expanduser()
    bot = create_bot(settings.model_copy(update={"database": database}))
    env = simcord.Env(bot, settle_timeout=60)
    guild, history = Guild(env, locale_of(language)), History(database, env.backend)
    try:
        history.load()
    except (sqlite3.Error, msgspec.DecodeError) as error:
        sys.exit(f"{history.path} cannot be read: {error}. Delete it: the games in channels are kept.")
    clock = Clock(env, history.state.lead)
    set_locale(env.backend, locale_of(language))
    name_channels_in_dms()
    _welcome(env, guild, words)
    try:
        await env.start()
    except (DatabaseInUse, NewerDatabase, sqlite3.Error) as error:
        sys.exit(f"The database {database} cannot be opened: {error}")
    with env.time_context():
        try:
            with env._bot_scope():
                await asyncio.create_task(_repost_missing(bot, env))
            await _show(SandboxPreview(env, guild, clock, history, words, port), browser)
        finally:
            await bot.close()
            history.save()
            await env.shutdown()


def _welcome(env: simcord.Env, guild: Guild, words: Words) -> None:
    backend, text = env.backend, words("sandbox-welcome", manager=guild.manager.name)
    if all(message.content != text for message in backend.messages[guild.first_channel.id].values()):
        backend.create_message(guild.first_channel.id, backend.bot_user.id, text)


async def _repost_missing(bot: Tablee, env: simcord.Env) -> None:
    """Show again each live table whose message was not saved."""
    host = bot.services.host
    for channel_id, messages in list(env.backend.messages.items()):
        if table_id := await host.tables.live_in(channel_id):
            for message_id in sorted(messages, reverse=True):
                if await host.tables.store.tables.live_posted_as(message_id):
                    break
            else:
                await host.channels.repost(table_id)


async def _show(preview: SandboxPreview, browser: bool) -> None:
    await preview.tick()
    try:
        await preview.__aenter__()
    except SetupError as error:
        sys.exit(f"The sandbox cannot start: {error.__cause__ or error}")
    try:
        print(f"The sandbox is at {preview.url}\nPress Ctrl+C to stop it. Its games are kept.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        closed = asyncio.create_task(preview.wait_closed())
        while not (await asyncio.wait([closed], timeout=TICK))[0]:
            await preview.tick()
    finally:
        await preview.close()

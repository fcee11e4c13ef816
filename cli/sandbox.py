"""The real bot against simcord's browser page. Every mend that the page needs is in this module."""

import asyncio
import logging
import math
import re
import sys
import time
import webbrowser
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord import _settlement, interactions
from simcord.preview._server import PreviewServer

from bot import create_bot, load_settings
from cogs.runtime import logs
from cogs.runtime.message import Message
from host.records.jobs import Owner, Queue
from host.store.database import DatabaseInUse, NewerDatabase
from render.words import Words

USERS = ("Alex", "Billie", "Camille", "Dominique", "Eden", "Frankie", "Gaby", "Harper")
BOT_NAME = "Tablée"
TICK = 0.5
# Without a fixed height for pictures, a menu below one does not open and the page jumps.
STYLE = """
.gallery-item{height:min(55vh,560px,80vw)} .gallery-item *{height:100%}
.gallery-image{object-fit:contain;object-position:left}
.channel-composer{grid-template-columns:minmax(0,1fr)}
"""


async def serve(port: int, browser: bool, language: str) -> None:
    logs.set_up(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    settings = load_settings()
    one_channel = {"dm_hands": False, "threads": False}  # the page shows no other
    bot = create_bot(settings.model_copy(update={"database": settings.sandbox_database, **one_channel}))
    env: Any = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = BOT_NAME
    # Built before the start, so that their ids are the same on every run and saved games find them.
    guild = env.create_guild("Tablée", preferred_locale=_locale(language))
    channel = guild.create_text_channel("table")
    members = [guild.add_member(env.create_user(name)) for name in USERS]
    for member in members:
        _accept_typed_mentions(member, env.backend.bot_user.id)
    env.backend.advance_clock(_lag(env))
    turn = _mend_page(language)
    try:
        await env.start()
    except (DatabaseInUse, NewerDatabase) as error:
        sys.exit(f"The database {settings.sandbox_database} cannot be opened: {error}")
    try:
        host = bot.services.host
        await bot.get_partial_messageable(channel.id).send(
            view=Message().text(Words(language)("sandbox-welcome")).layout()
        )
        if table_id := await host.tables.live_in(channel.id):
            await host.channels.repost(table_id)
            await host.outbox.wait_for(Queue(Owner.table(table_id)), seconds=30)
        async with env.preview(channel, viewers=members, layout="channel", port=port or None) as page:
            print(f"The sandbox is at {page.url}\nPress Ctrl+C to stop it. Its games are kept.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            closed = asyncio.create_task(page.wait_closed())
            while not (await asyncio.wait([closed], timeout=TICK))[0]:
                async with turn:
                    before = len(env.http_requests)
                    await env.advance_time(_lag(env))
                    # A needless refresh would break a command that is being typed.
                    if len(env.http_requests) != before:
                        await page.refresh()
    finally:
        await bot.close()
        await env.shutdown()


def _locale(language: str) -> str:
    return {"en": "en-US"}.get(language, language)


def _lag(env: Any) -> float:
    """simcord's clock stands still unless it is moved."""
    return float(max(0, (datetime.fromtimestamp(time.time(), UTC) - env.now()).total_seconds()))


def _accept_typed_mentions(member: Any, bot_id: int) -> None:
    """The page has no @ picker."""
    send = member.send

    async def send_with_mention(channel: Any, content: str = "", **more: Any) -> Any:
        return await send(channel, re.sub(r"(?i)@tabl[eé]e\b", f"<@{bot_id}>", content), **more)

    member.send = send_with_mention


def _mend_page(language: str) -> asyncio.Lock:
    """Returns the lock that keeps a click and a tick of the clock apart."""
    turn = asyncio.Lock()
    server: Any = PreviewServer
    static, action = server._static, server._action

    async def styled(self: Any, request: Any) -> Any:
        response = await static(self, request)
        if request.path == "/preview.css":
            response.text += STYLE
        return response

    async def in_turn(self: Any, request: Any) -> Any:
        async with turn:
            return await action(self, request)

    server._static, server._action = styled, in_turn
    # A click would otherwise wait for any timer that is nearly due, and the heartbeat always is.
    settlement: Any = _settlement
    settlement._callback_fire_time = lambda state, timer: (
        math.inf if (timer.when or 0) > state.virtual_time else -math.inf
    )
    # Only the tick moves the clock. A timer that also moved it by itself would deadlock with a click.
    clockwork: Any = simcord.env
    clockwork._wakes_recognized_wait = lambda state, timer: True
    base_payload = interactions.base_payload

    def localised(*args: Any, **more: Any) -> Any:
        record, payload = base_payload(*args, **more)
        return record, payload | {"locale": _locale(language), "guild_locale": _locale(language)}

    interactions.base_payload = localised
    return turn

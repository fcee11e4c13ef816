"""Messages whose pictures Discord may refuse."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord

from cogs.runtime.errors import may_be_the_upload
from cogs.runtime.message import Message

log = logging.getLogger(__name__)


async def send_or_words(
    channel: discord.abc.Messageable, message: Message, stamp: int | None = None, **more: Any
) -> tuple[discord.Message, Message]:
    """Send a message, in words if its uploads are refused. Also returns which of the two was sent."""
    if files := message.files():
        try:
            return await channel.send(**message.fields(stamp), files=files, **more), message
        except discord.HTTPException as error:
            _note(error)
            message = message.in_words
    return await channel.send(**message.fields(stamp), **more), message


async def edit_privately(
    edit: Callable[..., Awaitable[object]], followup: discord.Webhook, message: Message, no_file: str
) -> None:
    """Make a private answer show a message. Refused uploads go in classic follow-ups, or else as words."""

    async def show(shown: Message) -> None:
        await edit(view=shown.layout(), attachments=shown.files())

    try:
        await show(message)
        return
    except discord.HTTPException as error:
        if not message.files():
            raise
        _note(error)
    await show(message.bare if message.bare.parts else message.in_words.text(no_file))
    try:
        # One in each, since the plain attachments of a message share its width.
        for file in replace(message, classic=True).files():
            await followup.send(file=file, ephemeral=True)
    except discord.HTTPException as error:
        _note(error)
        await show(message.in_words.text(no_file if len(message.files()) > len(message.pictures) else ""))


def _note(error: discord.HTTPException) -> None:
    """Log a refusal that another way of sending may get round, and raise any other."""
    if not may_be_the_upload(error):
        raise error
    log.warning("Discord refused a message with an upload (code %s), so it goes another way", error.code)

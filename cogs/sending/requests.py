"""Sending an item of the outbox exactly once."""

from collections.abc import Sequence

import discord

from cogs.runtime.message import Message, stamps_of
from cogs.runtime.uploads import send_or_words
from host.jobs.outbox import Delivery

HISTORY = 50


def _stamp(delivery: Delivery) -> int:
    return 1000 + int(delivery.items[0].nonce[:7], 16)


def mentioning(users: Sequence[int], role: int | None = None) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        roles=[discord.Object(role)] if role else False,
        users=[discord.Object(user_id) for user_id in users] or False,
    )


async def send(
    channel: discord.PartialMessageable,
    message: Message,
    delivery: Delivery,
    ping: Sequence[int] = (),
    role: int | None = None,
    silent: bool = False,
) -> tuple[discord.Message, Message]:
    """Send a message, in words if its pictures are refused. Also returns which of the two was sent."""
    assert message.classic or not (ping or role), "the notification would be blank"
    await delivery.mark_tried()
    more = {"nonce": delivery.items[0].nonce, "silent": silent, "allowed_mentions": mentioning(ping, role)}
    return await send_or_words(channel, message, _stamp(delivery), **more)


async def find_sent(
    bot: discord.Client, channel: discord.PartialMessageable, delivery: Delivery
) -> int | None:
    """Find the message of an earlier attempt that may have arrived. A nonce lasts only minutes."""
    if delivery.items[0].tried:
        async for posted in channel.history(limit=HISTORY):
            if posted.author == bot.user and _stamp(delivery) in stamps_of(posted):
                return posted.id
    return None

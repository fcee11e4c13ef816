"""Sending a message exactly once, and reading Discord's refusals."""

from collections.abc import Sequence

import discord

from cogs.runtime.message import Message
from host.jobs.outbox import Delivery

HISTORY = 50
GONE = (10003, 10004)  # no such channel, no such server
UNREACHABLE = (*GONE, 50001, 50013, 160005)  # or no access, no permission, a locked thread
DMS_TOO_FAST = 40003
DM_REFUSALS = (50007, 50278, 10013)  # closed or blocked, no server in common, no such user


def is_final(error: discord.HTTPException) -> bool:
    """Whether the same request would always fail."""
    return 400 <= error.status < 500 and error.status != 429 and error.code != DMS_TOO_FAST


def _stamp(delivery: Delivery) -> int:
    return 1000 + int(delivery.items[0].nonce[:7], 16)


async def send(
    channel: discord.PartialMessageable,
    message: Message,
    delivery: Delivery,
    ping: Sequence[int] = (),
    role: int | None = None,
    silent: bool = False,
) -> discord.Message:
    await delivery.mark_tried()
    users = [discord.Object(user_id) for user_id in ping]
    return await channel.send(
        view=message.layout(_stamp(delivery)),
        files=message.files(),
        nonce=delivery.items[0].nonce,
        silent=silent,
        allowed_mentions=discord.AllowedMentions(
            everyone=False, roles=[discord.Object(role)] if role else False, users=users or False
        ),
    )


async def find_sent(
    bot: discord.Client, channel: discord.PartialMessageable, delivery: Delivery
) -> int | None:
    """Find the message of an earlier attempt that may have arrived. A nonce lasts only minutes."""
    if delivery.items[0].tried:
        async for posted in channel.history(limit=HISTORY):
            stamps = [getattr(part, "id", None) for part in posted.components]
            if posted.author == bot.user and stamps == [_stamp(delivery)]:
                return posted.id
    return None

"""Searches a restored table's channel for what its backup does not hold."""

import discord

from cogs.runtime.context import controls_of, walk
from cogs.runtime.errors import is_final
from cogs.runtime.feature import Bot
from host.jobs.outbox import Delivery

MOST_TRIES = 8  # about 40 minutes, for which the table is held


async def find_ending(bot: Bot, delivery: Delivery) -> None:
    """Tell the host whether the bot has posted a seed of the table's since its last known message."""
    host, table_id = bot.services.host, delivery.queue.owner.id
    table, post = (await host.tables.load(table_id)).table, await delivery.last_post()
    since = discord.Object(post.message_id - 1) if post else None
    channel, ended, lost_play = bot.get_partial_messageable(table.channel_id), False, False
    try:
        async for posted in channel.history(limit=None, after=since, oldest_first=False):
            if posted.author == bot.user:
                ended = ended or any(seed.hex() in _text_of(posted) for seed in table.seeds)
                is_later = not post or posted.id > post.message_id
                lost_play |= is_later and any(found.table == table_id for found in controls_of(posted))
    except discord.HTTPException as error:
        if not is_final(error) and delivery.items[0].failures < MOST_TRIES:
            raise
        lost_play = True  # for all we know; the new seed makes it safe to go on
    await host.restores.searched(table_id, ended, lost_play)


def _text_of(posted: discord.Message) -> str:
    parts = walk({"components": [component.to_dict() for component in posted.components]})
    return "\n".join([posted.content, *(part.get("content", "") for part in parts)])

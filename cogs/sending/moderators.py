"""Tells whoever can mend it that Discord refuses a table's messages, or the hub's."""

import discord

from cogs.runtime.control_ids import Control
from cogs.runtime.errors import is_final
from cogs.runtime.feature import Bot
from cogs.runtime.message import Message, button
from cogs.sending.direct import dm_channel
from cogs.sending.requests import find_sent, send
from host.jobs.outbox import Delivery, Undeliverable
from host.records.jobs import WarnModerators
from render.locale import language_of
from render.words import Words


async def warn_moderators(bot: Bot, delivery: Delivery, job: WarnModerators) -> None:
    """Ping the moderator role, or else the owner, in the first place that takes it: at last by DM."""
    host = bot.services.host
    if not (guild := bot.get_guild(delivery.queue.owner.id)) or not guild.owner_id:
        raise Undeliverable("its server is unknown")
    server, thread = await host.servers.get(guild.id), guild.get_thread(job.channel_id)
    words, role = Words(server.language or language_of(guild.preferred_locale)), server.moderator_role
    near = [guild.public_updates_channel, thread and thread.parent, guild.system_channel]
    places = [c.id for c in near if isinstance(c, discord.TextChannel) and c.id != job.channel_id]
    if job.table_id and not job.no_thread:
        key, then = "table-refused", button(words("button-resume"), Control(job.table_id, "resume"))
    else:
        key = "thread-refused" if job.no_thread else "hub-refused"
        then = button(words("button-games"), Control(0, "games"))
    for place in [*dict.fromkeys(places), *[None] * bot.services.dm_hands]:
        who = f"<@&{role}>" if role and place else f"<@{guild.owner_id}>"
        message = Message(classic=True).text(
            words(key, who=who, channel=f"<#{job.channel_id}>"),
            words("discord-refusal", code=job.code),
            words(f"{key}.then"),
        )
        message.row(then)
        try:
            if place:
                channel = bot.get_partial_messageable(place)
            else:
                channel = await dm_channel(bot, guild.owner_id, await host.accounts.get(guild.owner_id))
            if not await find_sent(bot, channel, delivery):
                pinged = ([], role) if role and place else ([guild.owner_id], None)
                await send(channel, message, delivery, *pinged)
            return
        except discord.HTTPException as error:
            if not is_final(error):
                raise
    raise Undeliverable("no moderator can be reached")

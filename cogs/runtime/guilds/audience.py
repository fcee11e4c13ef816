"""Who can see a channel, when nobody is asking from it."""

from dataclasses import replace

import discord

from cogs.runtime.errors import is_final
from cogs.runtime.people import person_of
from host.access import Person

Channel = discord.abc.GuildChannel | discord.Thread


async def loaded_guild(bot: discord.Client, guild_id: int) -> discord.Guild | None:
    """Wait for a server's channels to be known, as the outbox starts before. None if the bot has left it."""
    if (guild := bot.get_guild(guild_id)) and guild.unavailable:
        await bot.wait_until_ready()
        if (guild := bot.get_guild(guild_id)) and guild.unavailable:
            raise ConnectionError("its server is unavailable")  # so the item is tried again
    return guild


async def find_channel(guild: discord.Guild, channel_id: int) -> Channel | None:
    """Find a channel, or a thread that is too new or too old for the cache. None if it is lost."""
    try:
        return guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        return None


async def describe_member(guild: discord.Guild, user_id: int, channel_id: int) -> Person | None:
    """Describe someone as a member who may or may not see a channel. None if they have left the server."""
    try:
        person = person_of(await guild.fetch_member(user_id), None)
    except discord.NotFound:
        return None
    channel = await find_channel(guild, channel_id)
    if isinstance(channel, discord.Thread) and not channel.is_private():  # it may not be in the cache
        parent_id, access_to = channel.parent_id, person.access_to
        return replace(person, access_to=lambda id: access_to(parent_id if id == channel_id else id))
    return person


def is_seen_by_all_in(hub: discord.TextChannel, channel: Channel | None) -> bool:
    """Whether everyone who can read the hub is sure to see a channel, whatever roles they have."""
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or (getattr(channel, "nsfw", False) and not hub.nsfw):
        return False
    here, there = _viewing(hub), _viewing(channel)
    if min(there.values()) >= 0:
        return True
    return all(there.get(id, 0) >= here.get(id, 0) for id in here.keys() | there.keys())


def _viewing(channel: discord.abc.GuildChannel) -> dict[int, int]:
    """Map @everyone, and each role or member with a View Channel overwrite, to 1 if allowed and −1 if not."""
    everyone = channel.guild.default_role
    allowed = {everyone.id: everyone.permissions.view_channel}
    for target, overwrite in channel.overwrites.items():
        if overwrite.view_channel is not None:
            allowed[target.id] = overwrite.view_channel
    return {id: 1 if sees else -1 for id, sees in allowed.items()}

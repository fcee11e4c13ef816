"""Describes the author of a request to the host, which decides what they may do."""

import discord

from host.access import ChannelAccess, Person
from render.locale import language_of
from render.names import normalise


def name_of(user: discord.User | discord.Member) -> str:
    """Give someone's display name, or their username if none of that shows."""
    return user.display_name if normalise(user.display_name) else user.name


def person_of(
    user: discord.User | discord.Member, channel: object, here: discord.Permissions | None = None
) -> Person:
    """Describe someone who is asking from a channel. `here` is their permissions in it, if they are known."""
    channel_id = getattr(channel, "id", 0)
    if not isinstance(user, discord.Member):
        return Person(user.id, "", user.name, channel_id=channel_id)
    member, permissions = user, here or discord.Permissions.none()

    def access_to(wanted: int) -> ChannelAccess:
        if wanted == channel_id:
            return ChannelAccess.MANAGED if permissions.manage_threads else ChannelAccess.VISIBLE
        return _access_elsewhere(member, wanted)

    return Person(
        member.id,
        name_of(member),
        member.name,
        guild_id=member.guild.id,
        channel_id=channel_id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else 0,
        roles=frozenset(role.id for role in member.roles),
        manages_threads=member.guild_permissions.manage_threads,
        manages_server=permissions.manage_guild,
        server_language=language_of(member.guild.preferred_locale),
        access_to=access_to,
    )


def _access_elsewhere(member: discord.Member, channel_id: int) -> ChannelAccess:
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return ChannelAccess.UNKNOWN
    permissions = channel.permissions_for(member)
    if permissions.view_channel and permissions.manage_threads:
        return ChannelAccess.MANAGED
    # Without the members intent, we cannot tell who has been invited to a private thread.
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return ChannelAccess.VISIBLE if permissions.view_channel and not private else ChannelAccess.HIDDEN

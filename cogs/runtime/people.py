"""Describes the author of a request to the host, which decides what they may do."""

from collections.abc import Callable
from functools import cache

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

    @cache
    def rights_in(place: discord.abc.GuildChannel) -> tuple[bool, bool]:
        """Whether they see a channel, and manage its threads. A list asks for each of a thousand threads."""
        granted = place.permissions_for(member)
        return granted.view_channel, granted.manage_threads

    def access_to(wanted: int) -> ChannelAccess:
        if wanted == channel_id:
            return ChannelAccess.MANAGED if permissions.manage_threads else ChannelAccess.VISIBLE
        return _access_elsewhere(member.guild, wanted, rights_in)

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


def _access_elsewhere(
    guild: discord.Guild, channel_id: int, rights_in: Callable[[discord.abc.GuildChannel], tuple[bool, bool]]
) -> ChannelAccess:
    channel = guild.get_channel_or_thread(channel_id)
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if place is None:
        return ChannelAccess.UNKNOWN
    sees, manages = rights_in(place)
    if sees and manages:
        return ChannelAccess.MANAGED
    # Without the members intent, we cannot tell who has been invited to a private thread.
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return ChannelAccess.VISIBLE if sees and not private else ChannelAccess.HIDDEN

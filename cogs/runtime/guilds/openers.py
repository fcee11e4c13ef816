"""Finds out that a lobby's people have left the server. Without the members intent, no event says so."""

import discord

from cogs.runtime.context import InteractionContext
from cogs.runtime.guilds.channels import FAILURES, code_of

NO_SUCH_MEMBER = (10007, 10013)  # not on the server, not on Discord


async def replace_departed_opener(ctx: InteractionContext, table_id: int) -> None:
    """Pass on a lobby where the asker sits, until its opener is someone who is still on the server."""
    guild, lobbies = ctx.interaction.guild, ctx.host.lobbies
    while guild and (opener_id := await lobbies.opener_awaited_by(table_id, ctx.person)):
        if not await _has_left(guild, opener_id):
            return
        await lobbies.remove_departed(table_id, opener_id)


async def departed_before_start(ctx: InteractionContext, table_id: int) -> list[int]:
    """List the players of a lobby who have left the server, if the asker's joining would start its game."""
    guild, players = ctx.interaction.guild, await ctx.host.lobbies.would_start_with(table_id, ctx.person)
    return [user_id for user_id in players if guild and await _has_left(guild, user_id)]


async def _has_left(guild: discord.Guild, user_id: int) -> bool:
    if user_id < 0:  # erased
        return True
    try:
        await guild.fetch_member(user_id)
    except FAILURES as error:
        return code_of(error) in NO_SUCH_MEMBER
    return False

"""Finds out that a lobby's opener has left the server. Without the members intent, no event says so."""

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


async def _has_left(guild: discord.Guild, user_id: int) -> bool:
    try:
        await guild.fetch_member(user_id)
    except FAILURES as error:
        return code_of(error) in NO_SUCH_MEMBER
    return False

"""Keeps a private answer below its table's message, at the bottom of the channel."""

import logging

import discord

from cogs.runtime.context import Context, InteractionContext
from cogs.runtime.message import Message
from cogs.runtime.table_view import TableView
from cogs.runtime.uploads import edit_privately

log = logging.getLogger(__name__)


async def show_below_table(ctx: Context, view: TableView, message: Message) -> None:
    """Answer in place, unless the table message is now below that place.

    Discord cannot move a message, so the answer is then a new one, and the old one is deleted.
    """
    if not isinstance(ctx, InteractionContext) or ctx.is_afar(view):
        await ctx.show(message)
        return
    interaction, table_message = ctx.interaction, await ctx.host.wait_for_post(view.table.id)
    old = interaction.message if interaction.message and interaction.message.flags.ephemeral else None
    # Ids grow with time, and an answer that is not in an old panel's place is as old as its request.
    if ctx.answers_on_table or table_message <= (old or interaction).id:
        await ctx.show(message)
        return
    await ctx.acknowledge()
    if not old:
        await ctx.show(message.bare)  # a follow-up would take the place of the "thinking" line
    fresh = await interaction.followup.send(view=message.bare.layout(), ephemeral=True, wait=True)
    if message.files():
        await edit_privately(fresh.edit, interaction.followup, message, ctx.words("file-refused"))
    try:
        await interaction.delete_original_response()
    except discord.HTTPException as error:
        log.info("Table %s: an old panel stays (code %s)", view.table.id, error.code)

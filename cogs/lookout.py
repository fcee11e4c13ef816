"""What happens to a table's surroundings: its message, its channel and its server."""

from collections.abc import Sequence
from contextlib import suppress

import discord
from discord.ext import commands

from host import erasure
from host.hours import DAY
from host.records import Status, Table
from host.tables import Host
from rules.facts import Refused

PAUSED_THREAD_LIFE = 30 * DAY


class Lookout(commands.Cog):
    def __init__(self, bot: discord.Client, host: Host) -> None:
        self.bot, self.host = bot, host

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await erasure.take_stock(self.host, {guild.id for guild in self.bot.guilds})
        # Only now, so that a server which came back while the bot was down is not erased.
        self.host.sweeper.wake("sweep")

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await erasure.note_return(self.host, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await erasure.note_removal(self.host, guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace([event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace(list(event.message_ids))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """An archived thread takes no clicks. Any message reopens it, unless a moderator has locked it."""
        details = event.data["thread_metadata"]
        if details["archived"] and (table_id := await self.host.store.live_table_in(event.thread_id)):
            for sitting in await self.host.load_all([table_id]):
                if details.get("locked"):
                    await self._lose(event.thread_id)
                elif sitting.table.status is Status.RUNNING and not self._forgotten(sitting.table):
                    await self.host.repost(table_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)

    def _forgotten(self, table: Table) -> bool:
        return table.pause is not None and self.host.clock() - table.pause.at > PAUSED_THREAD_LIFE

    async def _lose(self, channel_id: int) -> None:
        if table_id := await self.host.store.live_table_in(channel_id):
            with suppress(Refused):
                await self.host.lose(table_id)

    async def _replace(self, message_ids: Sequence[int]) -> None:
        for message_id in message_ids:
            if table_id := await self.host.store.live_table_posted_as(message_id):
                await self.host.repost(table_id)

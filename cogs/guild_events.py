"""What happens around a table: to its message, its channel and its server."""

import discord
from discord.ext import commands

from cogs.runtime.feature import Bot, Feature


class GuildEvents(Feature):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.host.servers.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.servers.removed(guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.host.channels.message_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.host.channels.message_deleted(message_id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up with the threads that were locked while the bot was away."""
        for thread in guild.threads:
            if thread.locked:
                await self.host.channels.channel_lost(thread.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Pause the table of a locked thread, and reopen an archived one: neither takes clicks."""
        details = event.data["thread_metadata"]
        if details.get("locked"):
            await self.host.channels.channel_lost(event.thread_id)
        elif details["archived"]:
            await self.host.channels.thread_archived(event.thread_id)
        else:
            await self.host.channels.thread_opened(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.host.channels.channel_lost(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.host.channels.channel_lost(channel.id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(GuildEvents(bot))

"""`/server hub`, the hub's buttons, and the events that keep its message current."""

from typing import TYPE_CHECKING, cast

import discord
from discord.ext import commands

from cogs.messages.community.hub import which_game
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, one_of
from cogs.runtime.feature import Bot, Feature, command, control, sends
from cogs.runtime.guilds.audience import find_channel, loaded_guild
from cogs.runtime.guilds.channels import EVERYWHERE, MissingPermissions
from cogs.runtime.slash.commands import parameter
from cogs.sending.hub import HubSender
from host.jobs.outbox import Delivery
from host.records.jobs import AnnounceResult, AnnounceSeat, ArchiveThread, OwnerKind, ShowHub
from render.registry import PRESENTERS
from rules.facts import Illegal, Refusal

if TYPE_CHECKING:
    from cogs.tables.lobby import Lobby

FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


class HubNeedsTextChannel(Refusal):
    pass


class Hub(Feature):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._sender = HubSender(bot)

    @command(
        "server hub",
        parameter("channel", discord.TextChannel),
        parameter("off", bool),
        key="server-hub",
        for_managers=True,
    )
    async def set_hub(
        self, ctx: InteractionContext, channel: discord.TextChannel | None = None, off: bool = False
    ) -> None:
        server = await ctx.host.servers.settings_for(ctx.person)
        if off:
            await ctx.host.hub.set_channel(ctx.person, None)
            await ctx.say(ctx.words("hub-set.off" if server.hub_id else "hub-set.none"))
            return
        if not isinstance(hub := channel or ctx.interaction.channel, discord.TextChannel):
            raise Illegal(HubNeedsTextChannel())
        granted = hub.permissions_for(hub.guild.me)
        needed = [*EVERYWHERE, "send_messages", *FOR_THREADS * ctx.services.threads]
        if missing := tuple(name for name in needed if not getattr(granted, name)):
            lacking = ctx.words.fact(MissingPermissions(missing), "hub", channel=hub.mention)
            await ctx.say(f"⚠️ {lacking}")
            return
        await ctx.host.hub.set_channel(ctx.person, hub.id)
        await ctx.say(ctx.words("hub-set", channel=hub.mention))

    @control("hub")
    async def ask_which_game(self, ctx: InteractionContext, pressed: Control) -> None:
        action = one_of(pressed.arg, "new", "learn")
        await ctx.host.lobbies.check_may_open(ctx.person)
        await ctx.show(which_game(ctx.words, action))

    @control("new")
    async def open_table(self, ctx: InteractionContext, pressed: Control) -> None:
        await cast("Lobby", self.bot.get_cog("Lobby")).open(ctx, one_of(pressed.arg, *PRESENTERS))

    @sends(ShowHub)
    async def show(self, delivery: Delivery, _: ShowHub) -> None:
        await self._sender.show(delivery)

    @sends(AnnounceResult, to=OwnerKind.SERVER)
    @sends(AnnounceSeat, to=OwnerKind.SERVER)
    async def announce(self, delivery: Delivery, job: AnnounceResult | AnnounceSeat) -> None:
        await self._sender.announce(delivery, job)

    @sends(ArchiveThread)
    async def archive(self, delivery: Delivery, _: ArchiveThread) -> None:
        table = (await self.host.tables.load(delivery.queue.owner.id)).table
        guild = await loaded_guild(self.bot, table.guild_id)
        thread = await find_channel(guild, table.channel_id) if guild else None
        if not isinstance(thread, discord.Thread) or thread.archived:
            return
        made_under = thread.parent_id if thread.owner_id == thread.guild.me.id else None
        if await self.host.hub.may_archive(table, await self.host.servers.get(table.guild_id), made_under):
            await thread.edit(archived=True)
            if rematch := await self.host.tables.live_in(thread.id):  # it came in the meantime
                await self.host.channels.repost(rematch)

    @commands.Cog.listener()
    async def on_message(self, posted: discord.Message) -> None:
        if posted.guild and not posted.flags.ephemeral and self._sender.buries(posted):
            await self.host.hub.refresh(posted.guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id, event.channel_id, event.message_ids)

    async def _deleted(self, guild_id: int | None, channel_id: int, message_ids: set[int]) -> None:
        if guild_id:
            self._sender.note_deleted(channel_id, message_ids)
            await self.host.hub.message_deleted(guild_id, message_ids)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def catch_up(self, guild: discord.Guild) -> None:
        self._sender.forget(guild)
        await self.host.hub.refresh(guild.id, slow=True)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.host.hub.channel_deleted(channel.guild.id, channel.id)
        await self.host.hub.refresh(channel.guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def permissions_changed(self, _: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        """Look again at which tables the hub's readers can see, and at whether the bot may post there."""
        await self.host.hub.refresh(after.guild.id)

    @commands.Cog.listener("on_raw_thread_update")
    @commands.Cog.listener("on_raw_thread_delete")
    async def thread_changed(
        self, event: discord.RawThreadUpdateEvent | discord.RawThreadDeleteEvent
    ) -> None:
        if await self.host.tables.live_in(event.thread_id):
            await self.host.hub.refresh(event.guild_id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Hub(bot))

"""Following a table: `/game follow`, its buttons, and the result by DM."""

import discord

from cogs.messages.community.results import result_line
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, one_of
from cogs.runtime.errors import DM_REFUSALS
from cogs.runtime.feature import Bot, Feature, control, sends, table_command
from cogs.runtime.message import Message, button
from cogs.runtime.people import person_of
from cogs.runtime.table_view import TableView
from cogs.sending.direct import dm_channel
from cogs.sending.requests import find_sent, send
from host.access import ChannelAccess
from host.jobs.outbox import Delivery
from host.records import Dm, Table
from host.records.jobs import AnnounceResult, OwnerKind
from rules.facts import Illegal, Refusal, Refused


class NoDirectMessages(Refusal):
    public = True


class Following(Feature):
    @control("follow")
    @table_command("game follow", "follow")
    async def follow(self, ctx: InteractionContext, pressed: Control) -> None:
        if one_of(pressed.arg, "", "on", "off") == "off":
            await ctx.host.following.unfollow(pressed.table, ctx.person)
            again = button(ctx.words("button-follow.on"), pressed.then("follow", "on"))
            await ctx.show(Message().text(ctx.words("follow-stopped")).row(again))
            return
        view = await ctx.view(pressed.table)
        if not ctx.services.dm_hands:
            raise Illegal(NoDirectMessages())
        message, words = view.message(), view.words
        if not await ctx.host.following.follow(pressed.table, ctx.person):
            await ctx.show(message.text(words("follow-playing")))
            return
        message.text(words("follow-started", game=words("game-title"), channel=view.place))
        if (await ctx.host.accounts.get(ctx.person.id)).dm in (Dm.REFUSED, Dm.CLOSED):
            message.text(words("follow-started.closed"))
        await ctx.show(message.row(button(words("button-follow.off"), pressed.then("follow", "off"))))

    @sends(AnnounceResult, to=OwnerKind.PERSON)
    async def send_result(self, delivery: Delivery, job: AnnounceResult) -> None:
        user_id = delivery.queue.owner.id
        try:
            loaded = await self.host.tables.load(job.table_id)
        except Refused:
            return  # a table that is gone must not hold up the person's other messages
        if not (self.services.dm_hands and await self._still_sees(user_id, loaded.table)):
            return
        user = await self.host.accounts.get(user_id)
        view = await TableView.of(self.services, loaded, user.language or user.locale)
        message = view.message(classic=True).text(result_line(view), view.words("follow-result"))
        message.row(button(view.words("button-games"), Control(0, "games")))
        try:
            channel = await dm_channel(self.bot, user_id, user)
            if not await find_sent(self.bot, channel, delivery):
                await send(channel, message, delivery)
        except discord.HTTPException as error:
            if error.code not in DM_REFUSALS:
                raise
            if user.dm is Dm.ON:
                await self.host.accounts.note_dm_refused(user_id)

    async def _still_sees(self, user_id: int, table: Table) -> bool:
        """Ask Discord whether someone can see a table's channel now."""
        await self.bot.wait_until_ready()  # roles and channels come after the list of servers
        if (guild := self.bot.get_guild(table.guild_id)) is None:
            return False
        if guild.unavailable:
            raise ConnectionError("the table's server is unavailable")  # the outbox tries again
        try:
            member = await guild.fetch_member(user_id)
            if person_of(member, None).access_to(table.channel_id) in (
                ChannelAccess.VISIBLE,
                ChannelAccess.MANAGED,
            ):
                return True
            # The cache has neither archived threads nor the members of private ones.
            channel = await guild.fetch_channel(table.channel_id)
            if not isinstance(channel, discord.Thread) or channel.parent is None:
                return False
            permissions = channel.permissions_for(member)
            if permissions.view_channel and channel.is_private() and not permissions.manage_threads:
                await channel.fetch_member(user_id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return permissions.view_channel


async def setup(bot: Bot) -> None:
    await bot.add_cog(Following(bot))

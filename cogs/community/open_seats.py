"""Offers an open seat by DM to someone who is searching for its game, and lets them take it from there."""

import discord

from cogs.messages.community.hub import seat_message
from cogs.messages.panel import show_panel
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.errors import DM_REFUSALS
from cogs.runtime.feature import Bot, Feature, control, sends
from cogs.runtime.guilds.audience import describe_member, loaded_guild
from cogs.runtime.table_view import TableView
from cogs.sending.direct import dm_channel
from cogs.sending.requests import find_sent, send
from host.access import Person, Right
from host.community.hub import is_listed, is_newcomer, open_seats
from host.jobs.outbox import Delivery
from host.records import Dm, Table
from host.records.jobs import AnnounceSeat, OwnerKind
from host.refusals import HiddenTable
from rules.facts import Illegal


class OpenSeats(Feature):
    @sends(AnnounceSeat, to=OwnerKind.PERSON)
    async def offer(self, delivery: Delivery, job: AnnounceSeat) -> None:
        user_id = delivery.queue.owner.id
        user = await self.host.accounts.get(user_id)
        if not self.services.dm_hands or not (user.dm is Dm.ON or user.alert_by_dm):
            return
        for loaded in await self.host.tables.load_all([job.table_id]):
            table = loaded.table
            if not (is_listed(table) and job.seat in open_seats(table) and is_newcomer(table, user_id)):
                return
            person = await self._member(table, user_id)
            if not (person and await self.host.tables.read_all([table.id], person, Right.JOIN)):
                return
            view = await TableView.of(self.services, loaded, user.language or user.locale, recent=0)
            try:
                channel = await dm_channel(self.bot, user_id, user)
                if not await find_sent(self.bot, channel, delivery):
                    await send(channel, seat_message(view, job.seat, direct=True), delivery)
            except discord.HTTPException as error:
                if error.code not in DM_REFUSALS:
                    raise
                await self.host.accounts.note_dm_refused(user_id)

    @control("dmseat")
    async def take(self, ctx: InteractionContext, pressed: Control) -> None:
        seat, table = number(pressed.arg), (await ctx.host.tables.load(pressed.table)).table
        if not (person := await self._member(table, ctx.person.id)):
            raise Illegal(HiddenTable())
        if await ctx.host.seats.take(table.id, person, seat):
            await show_panel(ctx, await ctx.view(table.id, Right.OWN_SEAT))
        else:
            await ctx.say(ctx.words("newcomer-waiting"))

    async def _member(self, table: Table, user_id: int) -> Person | None:
        """Describe someone as they are on a table's server, which a DM does not say."""
        guild = await loaded_guild(self.bot, table.guild_id)
        return await describe_member(guild, user_id, table.channel_id) if guild else None


async def setup(bot: Bot) -> None:
    await bot.add_cog(OpenSeats(bot))

"""Takes each item of the outbox to the function that sends it, once the bot knows its servers."""

import discord
from discord.ext import commands

from cogs.runtime.errors import is_final
from cogs.runtime.feature import Bot, Feature
from cogs.runtime.limits.rate_limit import can_wait
from cogs.sending.direct import send_hand, send_notice
from cogs.sending.endings import find_ending
from cogs.sending.moderators import warn_moderators
from cogs.sending.table import TableSender
from host.jobs.outbox import Delivery, Undeliverable
from host.records.jobs import AddToThread, FindEnding, SendHand, SendNotice, Show, Shrink, WarnModerators


class Sender(Feature):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._tables, self._shards = TableSender(bot), set[int]()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Start as soon as every shard has listed its servers, which is well before they have loaded."""
        self._shards.add(shard_id)
        if len(self._shards) == self.bot.shard_count:
            await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.host.connected({guild.id for guild in self.bot.guilds}, self.send)

    @commands.Cog.listener()
    async def on_message(self, posted: discord.Message) -> None:
        if not posted.flags.ephemeral:
            self._tables.note_message(posted)

    async def send(self, delivery: Delivery) -> None:
        is_alert = any(item.pinged(delivery.queue) for item in delivery.items)
        try:
            with can_wait(not (isinstance(delivery.job, Show) or is_alert)):
                await self._send(delivery)
        except discord.HTTPException as error:
            if is_final(error):
                raise Undeliverable(error) from error
            raise

    async def _send(self, delivery: Delivery) -> None:
        match job := delivery.job:
            case Show():
                await self._tables.show(delivery)
            case Shrink():
                async with self.bot.rate_limit.after_giving_way():  # it shares a route with the board's edits
                    await self._tables.shrink(delivery.queue.owner.id, job)
            case SendHand():
                await send_hand(self.bot, delivery)
            case SendNotice():
                await send_notice(self.bot, delivery, job)
            case AddToThread():
                await self._tables.add_to_thread(delivery.queue.owner.id, delivery.queue.id)
            case WarnModerators():
                await warn_moderators(self.bot, delivery, job)
            case FindEnding():
                await find_ending(self.bot, delivery)
            case _:
                senders = self.bot.senders
                send = senders.get((type(job), delivery.queue.owner.kind)) or senders[type(job), None]
                await send(delivery, job)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Sender(bot))

"""Sends what goes to one person by DM: a hand, an alert or a notice. Also a notice to a server."""

import discord

from cogs.messages.alert import alert_message
from cogs.messages.community.notices import notice_message
from cogs.messages.lobby import sends_hands
from cogs.messages.panel import note_shown, panel_message
from cogs.runtime.errors import DM_REFUSALS, is_final
from cogs.runtime.feature import Bot
from cogs.runtime.table_view import TableView
from cogs.sending.requests import find_sent, send
from host.jobs.outbox import Delivery
from host.records import Dm, User, notices
from host.records.jobs import OwnerKind, SendHand, SendNotice
from render.words import Words


async def dm_channel(bot: Bot, user_id: int, user: User) -> discord.PartialMessageable:
    if not (channel_id := user.dm_channel_id):
        channel_id = (await bot.create_dm(discord.Object(user_id))).id
        await bot.services.host.accounts.note_dm_channel(user_id, channel_id)
    return bot.get_partial_messageable(channel_id, type=discord.ChannelType.private)


async def send_hand(bot: Bot, delivery: Delivery) -> None:
    host, table_id, user_id = bot.services.host, delivery.queue.owner.id, delivery.queue.id
    if not (loaded := await host.tables.load_for_player(table_id, user_id)):
        return
    user = await host.accounts.get(user_id)
    view = await TableView.of(bot.services, loaded, user.language or user.locale)
    alert = any(isinstance(item.job, SendHand) and item.job.alert for item in delivery.items)
    hand = user.dm is Dm.ON and sends_hands(view)
    if alert and not bot.services.dm_hands:
        await host.accounts.ping_instead(table_id, user_id)
    elif alert or (hand and view.is_playing):
        try:
            channel = await dm_channel(bot, user_id, user)
            if await find_sent(bot, channel, delivery):
                delivery.keep_untried()
            else:
                message = await (alert_message(view, hand) if alert else panel_message(view, afar=True))
                # A turn makes one notification: this one, or else the table's ping.
                await send(channel, message, delivery, silent=not alert)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if error.code in DM_REFUSALS:
                await host.accounts.note_dm_refused(user_id)
            if alert:
                await host.accounts.ping_instead(table_id, user_id)
        else:
            if hand and not alert:
                await note_shown(view)


async def send_notice(bot: Bot, delivery: Delivery, job: SendNotice) -> None:
    owner, language = delivery.queue.owner, job.language
    if owner.kind is OwnerKind.PERSON:
        if not bot.services.dm_hands:
            return
        user = await bot.services.host.accounts.get(owner.id)
        channel, language = await dm_channel(bot, owner.id, user), user.language or user.locale or language
    else:
        assert job.channel_id
        channel = bot.get_partial_messageable(job.channel_id)
    if not await find_sent(bot, channel, delivery):
        await send(channel, notice_message(Words(language), notices.DECODER.decode(job.notice)), delivery)

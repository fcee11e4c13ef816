"""Keeps each season's card current, and posts its announcements."""

from contextlib import suppress

import discord

from cogs.messages.community.seasons import announcement, card, words_for
from cogs.runtime.errors import is_final
from cogs.runtime.feature import Bot
from cogs.runtime.guilds.audience import loaded_guild
from cogs.sending.requests import find_sent, mentioning, send
from host.community.seasons.report import Report
from host.jobs.outbox import Delivery
from host.records.jobs import ShowSeason, TellSeason
from host.records.seasons import SeasonNews
from rules.facts import Refused


class SeasonSender:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._shown: dict[int, list[str]] = {}  # by card, to spare an edit that would change nothing

    async def _find(self, delivery: Delivery, season_id: int) -> Report | None:
        """Load a season that has somewhere to be shown. If its channel is gone, that is the hub."""
        host, guild = self._bot.services.host, await loaded_guild(self._bot, delivery.queue.owner.id)
        with suppress(Refused):  # one that is gone must not hold up the others
            report = await host.seasons.load(season_id)
            if not guild or guild.get_channel(report.season.channel_id):
                return report if guild else None
            if (hub_id := (await host.servers.get(guild.id)).hub_id) and guild.get_channel(hub_id):
                await host.seasons.move_to_hub(report.season, hub_id)
                return await host.seasons.load(season_id)
        return None

    async def show(self, delivery: Delivery, job: ShowSeason) -> None:
        if not (report := await self._find(delivery, job.season_id)):
            return
        seasons, message = self._bot.services.host.seasons, card(words_for(report.season), report)
        channel = self._bot.get_partial_messageable(report.season.channel_id)
        card_id = await find_sent(self._bot, channel, delivery) or await seasons.card_id(job.season_id)
        if card_id and self._shown.get(card_id) != message.texts:
            try:
                posted = channel.get_partial_message(card_id)
                await posted.edit(view=message.layout(), allowed_mentions=mentioning(()))
            except discord.HTTPException as error:
                if not (is_final(error) and report.season.is_live):
                    raise
                card_id = None
        card_id = card_id or (await send(channel, message, delivery))[0].id
        self._shown[card_id] = message.texts
        seasons.note_card(delivery.batch, job.season_id, card_id)

    async def tell(self, delivery: Delivery, job: TellSeason) -> None:
        if not (report := await self._find(delivery, job.season_id)):
            return
        services, channel = self._bot.services, self._bot.get_partial_messageable(report.season.channel_id)
        if await find_sent(self._bot, channel, delivery):
            return
        tables = await services.host.tables.load_all([job.about] * (job.news is SeasonNews.VOIDED))
        place = next((f"<#{each.table.channel_id}>" for each in tables), f"#{job.about}")
        message, ping = await announcement(services, report, job, place)
        await send(channel, message, delivery, ping)

"""`/daily` and its buttons, `/server daily`, and the day's results in the hub."""

import discord
from discord import app_commands

from cogs.messages.community.daily import (
    attempt_message,
    month_message,
    no_results,
    results_message,
    review_message,
)
from cogs.messages.settings import zone_label, zone_suggestions
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import BadControl, Control, number, one_of
from cogs.runtime.feature import Bot, Feature, command, control, sends
from cogs.runtime.guilds.audience import loaded_guild
from cogs.runtime.message import Message, menu, option
from cogs.runtime.slash.commands import Parameter, parameter
from cogs.runtime.slash.translator import keyword, phrase
from cogs.sending.requests import find_sent, send
from host.jobs.outbox import Delivery
from host.records.jobs import AnnounceDay
from notation.zones import find_zones
from render.locale import language_of
from render.names import shorten
from rules.facts import Illegal

HOUR = parameter("hour", app_commands.Range[int, 0, 23])
ZONE = Parameter(
    "zone",
    str,
    keyword("zone", "parameter-zone"),
    phrase("command-server-daily.zone"),
    suggest=zone_suggestions,
)


class Daily(Feature):
    @command("daily")
    async def today(self, ctx: InteractionContext) -> None:
        today = await ctx.host.attempts.today(ctx.person)
        await ctx.show(await attempt_message(ctx.services.render_pool, ctx.words.language, today))

    @control("daily")
    async def open_page(self, ctx: InteractionContext, pressed: Control) -> None:
        page, person = one_of(pressed.arg, "", "results", "review", "month"), ctx.person
        if not page:
            await self.today(ctx)
        elif page == "month":
            month = await ctx.host.daily_results.of_month(person.guild_id, pressed.values)
            await ctx.show(month_message(ctx.words, month, person.id))
        elif results := await ctx.host.daily_results.of_day(person.guild_id, number(pressed.values)):
            build = results_message if page == "results" else review_message
            await ctx.show(await build(ctx.services.render_pool, ctx.words.language, results, person.id))
        else:
            await ctx.show(no_results(ctx.words))

    @control("dailymove")
    async def choose(self, ctx: InteractionContext, pressed: Control) -> None:
        day_id, _, step = pressed.values.partition(",")
        if await ctx.host.attempts.choose(ctx.person, number(day_id), number(step), pressed.arg):
            await self.today(ctx)
        else:
            await ctx.show(no_results(ctx.words, too_late=True))

    @command("server daily", HOUR, ZONE, key="server-daily", for_managers=True)
    async def set_turn(self, ctx: InteractionContext, hour: int | None = None, zone: str = "") -> None:
        await ctx.host.servers.settings_for(ctx.person)
        found = find_zones(zone, now := ctx.host.now()) if zone else None
        if not found or found.certain:
            await _set_turn(ctx, hour, found.zones[0] if found else None)
            return
        zones = [option(zone_label(ctx.words, each, now), each) for each in found.zones]
        which = menu(
            ctx.words("settings-zone.title"),
            Control(0, "dailyzone", arg="" if hour is None else str(hour)),
            zones,
        )
        question = ctx.words("settings-zone.which", typed=ctx.words.quote(shorten(zone, 40)))
        await ctx.show(Message().text(question).row(which))

    @control("dailyzone")
    async def pick_zone(self, ctx: InteractionContext, pressed: Control) -> None:
        if not ctx.choice:
            raise Illegal(BadControl())
        await _set_turn(ctx, number(pressed.arg) if pressed.arg else None, ctx.choice)

    @sends(AnnounceDay)
    async def announce(self, delivery: Delivery, job: AnnounceDay) -> None:
        guild_id = delivery.queue.owner.id
        guild, server = await loaded_guild(self.bot, guild_id), await self.host.servers.get(guild_id)
        if not (guild and isinstance(hub := guild.get_channel(server.hub_id or 0), discord.TextChannel)):
            return
        channel = self.bot.get_partial_messageable(hub.id)
        results = await self.host.daily_results.of_day(guild_id, job.day_id)
        if results and not await find_sent(self.bot, channel, delivery):
            language = server.language or language_of(guild.preferred_locale)
            message = await results_message(self.services.render_pool, language, results, None)
            await send(channel, message, delivery, silent=True)


async def _set_turn(ctx: InteractionContext, hour: int | None, zone: str | None) -> None:
    server, closes = await ctx.host.days.set_turn(ctx.person, hour, zone)
    words, hub = ctx.words, f"<#{server.hub_id}>"
    turn = words(
        "daily-turn",
        hour=server.daily_hour,
        zone=words.quote(server.daily_zone),
        closes=f"<t:{int(closes)}:f>",
    )
    await ctx.show(
        Message().text(turn, words("daily-turn.hub" if server.hub_id else "daily-turn.no-hub", hub=hub))
    )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Daily(bot))

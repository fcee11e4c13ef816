"""`/game find`: searching for a game, and the questions that the queue asks meanwhile."""

import discord
from discord.ext import commands

from cogs.messages.community.find import (
    answer_buttons,
    avoid_message,
    find_message,
    news_message,
    status_lines,
)
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.errors import DM_REFUSALS, is_final
from cogs.runtime.feature import Bot, Feature, command, control, sends
from cogs.runtime.guilds.channels import FAILURES, check_permissions, code_of
from cogs.runtime.guilds.openers import NO_SUCH_MEMBER
from cogs.runtime.message import Message
from cogs.runtime.people import person_of
from cogs.runtime.slash.commands import choices, game_parameter, parameter
from cogs.sending.direct import dm_channel
from cogs.sending.requests import find_sent, send
from host import refusals
from host.access import Person
from host.community.queue.matcher import Unavailable
from host.community.queue.timing import Standing
from host.jobs.outbox import Delivery
from host.records import Dm, Pace
from host.records.jobs import SearchNews, TellSearcher
from host.records.searches import Settling
from render.locale import language_of
from render.words import Words
from rules.facts import Illegal

ASKED_WHEN = {SearchNews.STILL_WANTED: Standing.UNCONFIRMED, SearchNews.SETTLE: Standing.WAITING}


class Find(Feature):
    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_available")
    async def begin(self, *_: object) -> None:
        self.host.matcher.look_up = self.host.season_runner.look_up = self._look_up

    @command(
        "game find",
        game_parameter(),
        parameter("pace", str, choices=choices({str(pace): f"pace-{pace}" for pace in Pace})),
    )
    async def find(self, ctx: InteractionContext, game: str = "", pace: str = "") -> None:
        """Show the panel. With a game, also start searching for it."""
        _check_server(ctx)
        await ctx.host.searches.choose(ctx.person.id, [game] if game else None, pace or None)
        if game:
            await _start(ctx)
        await _show(ctx, searched=bool(game))

    @control("find")
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        step, searches = (
            one_of(pressed.arg, "", "games", "pace", "start", "avoid", "avoided"),
            ctx.host.searches,
        )
        _check_server(ctx)
        if step == "games":
            await searches.choose(ctx.person.id, games=ctx.chosen or [])
        elif step == "pace":
            await searches.choose(ctx.person.id, pace=ctx.choice)
        elif step == "start":
            await _start(ctx)
        elif step == "avoided":
            await searches.avoid(ctx.person.id, [number(user_id) for user_id in ctx.chosen or ()])
        if step.startswith("avoid"):
            await ctx.show(avoid_message(ctx.words, await ctx.host.accounts.get(ctx.person.id)))
        else:
            await _show(ctx, searched=step == "start")

    @control("search")
    async def answer(self, ctx: InteractionContext, pressed: Control) -> None:
        step, searches = one_of(pressed.values, "yes", "stop", *Settling), ctx.host.searches
        guild_id = number(pressed.arg)
        if step == "stop":
            await searches.cancel(guild_id, ctx.person.id)
        else:
            await searches.confirm(guild_id, ctx.person.id, None if step == "yes" else Settling(step))
            await ctx.host.wait_for_matches(guild_id)
        found = await searches.overview(guild_id, ctx.person.id)
        if not found.search:
            await ctx.show(Message().text(ctx.words("find-stopped" if step == "stop" else "find-started")))
        elif guild_id == ctx.person.guild_id:
            await ctx.show(find_message(ctx.words, found))
        else:
            await ctx.show(
                Message().text(*status_lines(ctx.words, found)).row(*answer_buttons(ctx.words, found))
            )

    @sends(TellSearcher)
    async def tell(self, delivery: Delivery, job: TellSearcher) -> None:
        """Write by DM, or to someone who takes none, in the channel where their table would open."""
        user_id, guild = delivery.queue.owner.id, self.bot.get_guild(job.guild_id)
        found = await self.host.searches.overview(job.guild_id, user_id)
        if not guild or found.standing is not ASKED_WHEN.get(job.news):
            return  # it has moved on meanwhile
        user, server = found.user, await self.host.servers.get(guild.id)
        words = Words(user.language or user.locale or server.language or language_of(guild.preferred_locale))
        if self.services.dm_hands and (user.dm is Dm.ON or user.alert_by_dm):
            try:
                channel = await dm_channel(self.bot, user_id, user)
                if not await find_sent(self.bot, channel, delivery):
                    await send(
                        channel,
                        news_message(words, job.news, "none", words.quote(guild.name), found),
                        delivery,
                    )
                return
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                if error.code in DM_REFUSALS:
                    await self.host.accounts.note_dm_refused(user_id)
        channel = self.bot.get_partial_messageable(job.channel_id)
        if not await find_sent(self.bot, channel, delivery):
            message = news_message(words, job.news, f"<@{user_id}>", words.quote(guild.name), found)
            await send(channel, message, delivery, [user_id])

    async def _look_up(self, guild_id: int, user_id: int) -> Person | None:
        if not (guild := self.bot.get_guild(guild_id)) or guild.unavailable:
            raise Unavailable
        try:
            return person_of(await guild.fetch_member(user_id), None)
        except FAILURES as error:
            if code_of(error) in NO_SUCH_MEMBER:
                return None
            raise Unavailable from error


def _check_server(ctx: InteractionContext) -> None:
    if ctx.direct:
        raise Illegal(refusals.ServersOnly())
    if not ctx.services.threads:
        raise Illegal(refusals.NoPlaceForTables())


async def _start(ctx: InteractionContext) -> None:
    if not (await ctx.host.servers.get(ctx.person.guild_id)).hub_id:
        channel = ctx.interaction.channel
        if not isinstance(channel, discord.TextChannel | discord.Thread):
            raise Illegal(refusals.NoPlaceForTables())
        check_permissions(ctx, new_thread=True)
    await ctx.host.searches.start(ctx.person)
    await ctx.host.wait_for_matches(ctx.person.guild_id)


async def _show(ctx: InteractionContext, searched: bool) -> None:
    found = await ctx.host.searches.overview(ctx.person.guild_id, ctx.person.id)
    if searched and not found.search:
        await ctx.show(Message().text(ctx.words("find-started")))
    else:
        await ctx.show(find_message(ctx.words, found))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Find(bot))

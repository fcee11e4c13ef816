"""What moderators do with a season: `/season new`, `extend`, `remove`, `void` and `cancel`."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial

import discord
from babel.dates import format_date
from discord import app_commands

import notation
from cogs.messages.community import seasons as messages
from cogs.messages.forms import field_at, typing_modal
from cogs.messages.lobby import option_controls
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of, unpack_value, unpacking
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.guilds.channels import EVERYWHERE, MissingPermissions
from cogs.runtime.message import Message, Style, button
from cogs.runtime.people import name_of
from cogs.runtime.slash.commands import choices, game_parameter, parameter
from cogs.runtime.slash.seasons import SEASON, seasons_meant
from host import hours, refusals
from host.community.seasons.organising import NewSeason
from host.community.seasons.report import Report
from host.community.seasons.schedule import TABLE_SIZES
from host.records import Pace
from host.records.seasons import Season, Stage
from notation.dates import END_OF_DAY, read_date
from render.locale import language_of
from render.names import one_line
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Ambiguous, Illegal, Refusal, Refused, slots
from rules.forms import File
from rules.registry import GAMES

LONGEST_NAME = 40
NEEDED = (*EVERYWHERE, "send_messages", "create_public_threads", "send_messages_in_threads")
USUAL_WAIT = "1 week"  # for sign-up, and for an extension


class SeasonNeedsThreads(Refusal):
    pass


class WhichSeason(Refusal):
    pass


async def _now(ctx: InteractionContext) -> datetime:
    """Give the time in the asker's zone."""
    zone = hours.time_zone((await ctx.host.accounts.get(ctx.person.id)).zone)
    return datetime.fromtimestamp(ctx.host.now(), zone)


async def _suggest_dates(examples: str, ctx: InteractionContext, typed: str) -> list[tuple[str, str]]:
    """Offer some waits, and spell out a date as it is understood."""
    now, found = await _now(ctx), ctx.words(f"season-examples.{examples}").split(", ")
    try:
        at = read_date(typed, now)
    except Refused:
        return [(text, text) for text in [each for each in found if each.startswith(typed.strip())] or found]
    if at != read_date(
        typed, now, now.replace(day=1, year=now.year + 1)
    ):  # a wait, whose start is not known yet
        return [(typed, typed)]
    text = format_date(at, "full", ctx.words.language) + ("" if at.time() == END_OF_DAY else f" {at:%H:%M}")
    return [(typed, typed) if at == now else (text, text)]


SIGN_UP = parameter("sign_up_ends", str, suggest=partial(_suggest_dates, "sign-up"))
LAST_DAY = parameter("last_day", str, suggest=partial(_suggest_dates, "last-day"))


class SeasonAdmin(Feature):
    @command(
        "season new",
        game_parameter(required=True),
        parameter("name", app_commands.Range[str, 1, LONGEST_NAME]),
        SIGN_UP,
        LAST_DAY,
        parameter(
            "tables", str, choices=choices({str(size): f"season-tables-{size}" for size in TABLE_SIZES})
        ),
        parameter("pace", str, choices=choices({str(pace): f"pace-{pace}" for pace in hours.ALLOWANCE})),
        key="season-new",
    )
    async def open(
        self,
        ctx: InteractionContext,
        game: str,
        name: str = "",
        sign_up_ends: str = USUAL_WAIT,
        last_day: str = "",
        tables: str = "",
        pace: str = Pace.DAILY,
    ) -> None:
        _check_channel(ctx, await ctx.host.organising.place_for(ctx.person))
        server, now = await ctx.host.servers.get(ctx.person.guild_id), await _now(ctx)
        language = server.language or language_of(ctx.interaction.guild_locale)
        name = one_line(name) or await _unused(ctx, Words(language)("season-name"))
        closes = read_date(sign_up_ends, now)
        last = read_date(last_day, now, closes).timestamp() if last_day else None
        new = NewSeason(name, game, language, closes.timestamp(), last, int(tables or 0) or None, Pace(pace))
        await _show_set_up(ctx, await ctx.host.organising.open(ctx.person, new))

    @command("season extend", LAST_DAY, SIGN_UP, SEASON, key="season-extend")
    async def extend(
        self, ctx: InteractionContext, last_day: str = "", sign_up_ends: str = "", season: str = ""
    ) -> None:
        """Move either date. With neither, the next one to come moves on by a week."""
        old, now = (await _live(ctx, season)).season, await _now(ctx)
        if not (last_day or sign_up_ends):
            last_day, sign_up_ends = ("", USUAL_WAIT) if old.stage is Stage.SIGN_UP else (USUAL_WAIT, "")

        def moved(typed: str, since: float) -> float | None:
            start = max(now, datetime.fromtimestamp(since, now.tzinfo))
            return read_date(typed, now, start).timestamp() if typed else None

        closes, last = moved(sign_up_ends, old.sign_up_ends), moved(last_day, old.last_day)
        if closes and closes < now.timestamp():
            raise Illegal(refusals.NotLater(messages.when(now.timestamp())))
        new = await ctx.host.organising.extend(ctx.person, old.id, closes, last)
        words = messages.words_for(new, ctx.words.language)
        fit = messages.fit_line(words, new, await ctx.host.organising.usual_seconds(new))
        await ctx.show(
            Message().text(
                words("season-done"), words("season-last-day", at=messages.when(new.last_day)), fit
            )
        )

    @command("season cancel", SEASON, key="season-cancel")
    async def cancel(self, ctx: InteractionContext, season: str = "") -> None:
        await _ask(ctx, (await _live(ctx, season)).season, ["cancel"])

    @command("season remove", parameter("member", discord.User, required=True), SEASON, key="season-remove")
    async def remove(
        self, ctx: InteractionContext, member: discord.User | discord.Member, season: str = ""
    ) -> None:
        report = await _live(ctx, season)
        if not (entered := report.member(member.id)) or entered.is_out:
            raise Illegal(refusals.NotInSeason())
        await _ask(ctx, report.season, ["remove"], member.id, who=ctx.words.person(name_of(member)))

    @command("season void", key="season-void")
    async def void(self, ctx: InteractionContext) -> None:
        """Void the season's game of this thread, even if a rematch has followed it."""
        season, table_id = await ctx.host.organising.game_here(ctx.person)
        await _ask(ctx, season, ["void", "replay"], table_id)

    @control("organise")
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        name = one_of(pressed.values, "next", "cancel", "remove", "void", "replay")
        organising, person, season_id = ctx.host.organising, ctx.person, number(pressed.arg)
        if name == "next":
            old = (await organising.read(person, season_id)).season
            _check_channel(ctx, await organising.place_for(person))
            title = await _unused(ctx, old.name) if old.stage is Stage.FINISHED else old.name
            await _show_set_up(ctx, await organising.open_next(person, season_id, title))
            return
        if name == "cancel":
            await organising.cancel(person, season_id)
        elif name == "remove":
            await organising.remove(person, season_id, number(pressed.form))
        else:
            await organising.void(person, season_id, number(pressed.form), replay=name == "replay")
        await ctx.show(Message().text(ctx.words("season-done")))

    @control("seasonoption")
    async def set_option(self, ctx: InteractionContext, pressed: Control) -> None:
        season, name = await _option(ctx, pressed)
        slot = slots(GAMES[season.game].options_form.kind)[name]
        ctx.words = messages.words_for(season, ctx.words.language)  # a refusal may be the game's
        if ctx.typed is not None:
            value = notation.read_option(PRESENTERS[season.game], slot, ctx.typed)
        else:
            with unpacking():
                value = unpack_value(slot, pressed.values if ctx.chosen is None else "+".join(ctx.chosen))
        await _show_set_up(ctx, await ctx.host.organising.set_option(ctx.person, season.id, name, value))

    @control("seasontype", modal=True)
    async def ask_option(self, ctx: InteractionContext, pressed: Control) -> None:
        season, name = await _option(ctx, pressed)
        words = messages.words_for(season, ctx.words.language)
        domain = GAMES[season.game].options_form.domain(name, messages.option_values(season))
        asking = typing_modal(
            words, words("game-title"), replace(pressed, action="seasonoption"), name, domain
        )
        await ctx.interaction.response.send_modal(asking)


def _check_channel(ctx: InteractionContext, channel_id: int) -> None:
    """Refuse a channel where a season could not post its card or open its threads."""
    channel = ctx.interaction.guild and ctx.interaction.guild.get_channel(channel_id)
    if not (ctx.services.threads and isinstance(channel, discord.TextChannel)):
        raise Illegal(SeasonNeedsThreads())
    granted = channel.permissions_for(channel.guild.me)
    if missing := tuple(name for name in NEEDED if not getattr(granted, name)):
        raise Illegal(MissingPermissions(missing))


async def _unused(ctx: InteractionContext, name: str) -> str:
    """Raise the number that ends a name, or add one, until no season that was played has that name."""
    seasons = await ctx.host.seasons.visible_to(ctx.person)
    taken = {season.name for season in seasons if season.is_live or season.stage is Stage.FINISHED}
    while name in taken:
        found = re.fullmatch(r"(.*?)([0-9]+)", name)
        name = f"{found[1]}{int(found[2]) + 1}" if found else f"{name} 2"
    return name


async def _live(ctx: InteractionContext, typed: str) -> Report:
    """Load the one season meant, which must not be over, for a moderator."""
    found = await seasons_meant(ctx, typed)
    report = await ctx.host.organising.read(ctx.person, found[0].id)
    if not report.season.is_live:
        raise Illegal(refusals.WrongStage(report.season.stage))
    if sum(season.is_live for season in found) > 1:
        raise Ambiguous(WhichSeason())
    return report


async def _ask(
    ctx: InteractionContext, season: Season, steps: list[str], about: object = "", **more: str
) -> None:
    words = ctx.words
    buttons = [
        button(words(f"season-sure.{name}"), messages.step(season, name, about), Style.danger)
        for name in steps
    ]
    question = words(f"season-ask.{steps[0]}", season=messages.title(words, season), **more)
    await ctx.show(Message().text(question).row(*buttons))


async def _option(ctx: InteractionContext, pressed: Control) -> tuple[Season, str]:
    season = (await ctx.host.organising.read(ctx.person, number(pressed.form))).season
    form = GAMES[season.game].options_form
    name = field_at(form.kind, pressed.arg)
    if isinstance(form.domain(name, messages.option_values(season)), File):
        raise Illegal(refusals.NotForSeasons())
    return season, name


async def _show_set_up(ctx: InteractionContext, season: Season) -> None:
    """Confirm that sign-up is open, with the game's options, which can change until it closes."""
    words, form = messages.words_for(season, ctx.words.language), GAMES[season.game].options_form
    dates = {"closes": messages.when(season.sign_up_ends), "at": messages.when(season.last_day)}
    message = Message(PRESENTERS[season.game].accent).text(
        words(
            "season-opened", season=messages.title(words, season), channel=f"<#{season.channel_id}>", **dates
        ),
        messages.fit_line(words, season, await ctx.host.organising.usual_seconds(season)),
    )
    message.paragraph(words("season-opened.options") if form.fields else "")
    base, values = Control(0, "seasonoption", form=str(season.id)), messages.option_values(season)
    notes, buttons = option_controls(message, words.plain, form, values, base, "seasontype", files=False)
    await ctx.show(message.text(*notes).row(*buttons))


async def setup(bot: Bot) -> None:
    await bot.add_cog(SeasonAdmin(bot))

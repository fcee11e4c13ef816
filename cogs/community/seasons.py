"""What every member does with a season: signing up and reading the standings. Also its messages."""

from cogs.messages.community import seasons as messages
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.feature import Bot, Feature, command, control, sends
from cogs.runtime.message import Message
from cogs.runtime.slash.seasons import SEASON, seasons_meant
from cogs.sending.seasons import SeasonSender
from host import refusals
from host.community.seasons.report import Report
from host.jobs.outbox import Delivery
from host.records.jobs import ShowSeason, TellSeason
from render.community.standings import standings_csv
from rules.facts import Illegal


class Seasons(Feature):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._sender = SeasonSender(bot)

    @command("season standings", SEASON, key="season-standings")
    async def standings(self, ctx: InteractionContext, season: str = "") -> None:
        """Show the season meant, or else the newest with standings: the asker's own first."""
        found, own = await seasons_meant(ctx, season), await ctx.host.seasons.joined_by(ctx.person.id)
        best = min(found, key=lambda each: (not each.divisions, each.id not in own))
        await _show_standings(ctx, await ctx.host.seasons.read(ctx.person, best.id))

    @control("season")
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        name, season_id = one_of(pressed.values, *messages.FOR_MEMBERS), number(pressed.arg)
        act = {"join": ctx.host.seasons.sign_up, "leave": ctx.host.seasons.withdraw}
        report = await act.get(name, ctx.host.seasons.read)(ctx.person, season_id)
        words = messages.words_for(report.season, ctx.words.language)
        if name == "standings":
            await _show_standings(ctx, report, number(ctx.choice) if ctx.choice else None)
        elif name == "csv":
            tables = [messages.standings_of(words, report, n) for n in range(len(report.season.divisions))]
            message = Message().text(messages.title(words, report.season))
            await ctx.show(message.attach("standings.csv", standings_csv(words, tables)))
        else:
            await ctx.show(messages.card(words, report, words(f"season-done.{name}") if name in act else ""))

    @sends(ShowSeason)
    async def show(self, delivery: Delivery, job: ShowSeason) -> None:
        await self._sender.show(delivery, job)

    @sends(TellSeason)
    async def tell(self, delivery: Delivery, job: TellSeason) -> None:
        await self._sender.tell(delivery, job)


async def _show_standings(ctx: InteractionContext, report: Report, division: int | None = None) -> None:
    """Show a division, by default the asker's. A season that has none shows its card."""
    words = messages.words_for(report.season, ctx.words.language)
    if not report.season.divisions:
        await ctx.show(messages.card(words, report))
        return
    if division is None:
        division = report.division_of(ctx.person.id) or 0
    if division >= len(report.season.divisions):
        raise Illegal(refusals.Stale())
    await ctx.show(await messages.standings_message(ctx.services, words, report, division))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Seasons(bot))

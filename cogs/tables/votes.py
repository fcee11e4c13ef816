"""Asking to end, pause or resume a game, or to take a move back, and voting on it."""

from contextlib import suppress

from cogs.messages.panel import show_panel_or
from cogs.messages.questions import ask_first
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.feature import Bot, Feature, control, table_command
from cogs.runtime.guilds.openers import replace_departed_opener
from cogs.runtime.message import Message
from host.records import Proposal
from rules.facts import Refused


class Votes(Feature):
    @control("end")
    @table_command("game end", "end")
    async def end(self, ctx: InteractionContext, pressed: Control) -> None:
        with suppress(Refused):  # a table that is set aside can still be ended
            await replace_departed_opener(ctx, pressed.table)
        if one_of(pressed.arg, "", "sure"):
            over = await ctx.host.votes.end(pressed.table, ctx.person)
            await ctx.show(Message().text(ctx.words("end-done" if over else "vote-waiting")))
        else:
            at_once = await ctx.host.votes.check_may_end(pressed.table, ctx.person)
            await ctx.show(ask_first(ctx.words, pressed, "end-ask-at-once" if at_once else "end-ask"))

    @control("undo")
    @table_command("game undo", "undo")
    async def undo(self, ctx: InteractionContext, pressed: Control) -> None:
        shown = (pressed.undos, number(pressed.arg)) if pressed.arg else None
        await _report(ctx, pressed, await ctx.host.votes.undo(pressed.table, ctx.person, shown))

    @control("pause")
    @control("resume", quiet=True)
    @table_command("game pause", "pause")
    @table_command("game resume", "resume")
    async def pause_or_resume(self, ctx: InteractionContext, pressed: Control) -> None:
        done = await ctx.host.votes.propose(pressed.table, ctx.person, Proposal(pressed.action))
        await _report(ctx, pressed, done)

    @control("agree", "refuse", quiet=True)
    async def vote(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.votes.cast(pressed.table, ctx.person, number(pressed.arg), pressed.action == "agree")
        await _report(ctx, pressed, done=True)


async def _report(ctx: InteractionContext, pressed: Control, done: bool) -> None:
    """Say how a request stands, unless it was made on the table's own message."""
    if not ctx.answers_on_table:
        await show_panel_or(
            ctx, pressed.table, "" if done else ctx.words("vote-waiting"), ctx.words("vote-done")
        )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Votes(bot))

"""Who plays a running table's seats: resigning, caretakers and substitutes. Also moving the table."""

import re

from cogs.messages.panel import show_panel, show_panel_or
from cogs.messages.questions import ask_first, ask_which_seat
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.feature import Bot, Feature, command, control, table_command
from cogs.runtime.guilds.channels import check_permissions
from cogs.runtime.message import Message, button
from cogs.runtime.seat_names import seat_names
from cogs.runtime.slash.commands import matches, parameter
from cogs.runtime.table_view import TableView
from host.access import Right
from host.records import Proposal
from host.tables.seats import offerable
from notation.refusals import Typed
from render.names import fold, isolate, shorten
from render.registry import PRESENTERS
from rules.facts import Refusal, Unreadable


class NotATableNumber(Refusal):
    typed: Typed


async def _suggest_tables(ctx: InteractionContext, typed: str) -> list[tuple[str, str]]:
    found = []
    for table in (loaded.table for loaded in await ctx.host.channels.lost_tables(ctx.person)):
        players = ", ".join(isolate(name.display) for name in seat_names(table))
        title = PRESENTERS[table.game].words(ctx.words.language)("game-title")
        found.append((f"{table.id} · {title} · {players}", str(table.id)))
    return [pair for pair in found if matches(pair[0], typed)]


def _table_number(typed: str) -> int:
    """Read a table's number, alone or at the start of its label."""
    if not (found := re.fullmatch(r"(?:table|no|n°|#|\s)*([0-9]{1,15})\s*(?:·.*)?", fold(typed))):
        raise Unreadable(NotATableNumber(shorten(typed, 40)))
    return int(found[1])


class Seats(Feature):
    @control("resign")
    @table_command("game resign", "resign")
    async def resign(self, ctx: InteractionContext, pressed: Control) -> None:
        if one_of(pressed.arg, "", "sure"):
            await ctx.host.seats.resign(pressed.table, ctx.person)
            await ctx.show(Message().text(ctx.words("resign-done")))
        else:
            (await ctx.view(pressed.table, Right.OWN_SEAT)).loaded.check_running()
            await ctx.show(ask_first(ctx.words, pressed, "resign-ask"))

    @control("caretaker")
    @table_command("game caretaker", "caretaker")
    async def ask_for_caretaker(self, ctx: InteractionContext, pressed: Control) -> None:
        if pressed.arg:
            seat = number(pressed.arg)
            done = await ctx.host.votes.propose(pressed.table, ctx.person, Proposal.CARETAKER, seat)
            note = "" if done else ctx.words("vote-waiting")
            await show_panel_or(ctx, pressed.table, note, ctx.words("vote-done"))
        else:
            view = await _running_table(ctx, pressed)
            await ctx.show(ask_which_seat(view, pressed, "which-seat.caretaker", view.table.people))

    @control("return")
    async def come_back(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.seats.come_back(pressed.table, ctx.person)
        await show_panel_or(ctx, pressed.table, "", ctx.words("vote-done"))

    @control("sub")
    @table_command("game substitute", "sub")
    async def offer(self, ctx: InteractionContext, pressed: Control) -> None:
        if pressed.arg:
            await ctx.host.seats.offer(pressed.table, ctx.person, number(pressed.arg))
            withdraw = button(ctx.words("button-withdraw"), pressed.then("unsub", pressed.arg))
            await ctx.show(Message().text(ctx.words("substitute-offered")).row(withdraw))
        else:
            view = await _running_table(ctx, pressed)
            await ctx.show(ask_which_seat(view, pressed, "which-seat.substitute", offerable(view.loaded)))

    @control("unsub")
    async def withdraw_offer(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.seats.withdraw_offer(pressed.table, ctx.person, number(pressed.arg))
        await ctx.show(Message().text(ctx.words("substitute-withdrawn")))

    @control("seat")
    async def take_seat(self, ctx: InteractionContext, pressed: Control) -> None:
        if await ctx.host.seats.take(pressed.table, ctx.person, number(pressed.arg)):
            await show_panel(ctx, await ctx.view(pressed.table, Right.OWN_SEAT))
        else:
            await ctx.show(Message().text(ctx.words("newcomer-waiting")))

    @command("game move", parameter("table", str, suggest=_suggest_tables), key="relocate")
    async def move_here(self, ctx: InteractionContext, table: str = "") -> None:
        check_permissions(ctx)
        await ctx.host.channels.move_here(ctx.person, _table_number(table) if table else None)
        await ctx.say(ctx.words("moved-here"))


async def _running_table(ctx: InteractionContext, pressed: Control) -> TableView:
    view = await ctx.view(pressed.table, Right.GOVERN)
    view.loaded.check_running()
    return view


async def setup(bot: Bot) -> None:
    await bot.add_cog(Seats(bot))

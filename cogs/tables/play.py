"""Playing: the private panel, the controls of moves, `/move`, standing orders and each game's commands."""

from functools import partial
from typing import Any

import notation
from cogs.messages.orders import orders_message
from cogs.messages.panel import show_panel
from cogs.messages.spectators import watching_buttons
from cogs.moves import controls
from cogs.moves.lines import PrivateLine, awaiting_confirmation, is_of
from cogs.moves.suggestions import draft_of, option_type, suggest_moves, suggest_value
from cogs.moves.typed import play_typed
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.feature import Bot, Feature, command, control, table_command
from cogs.runtime.message import Message, button
from cogs.runtime.slash.commands import Parameter, build_command, parameter
from cogs.runtime.slash.translator import keyword, phrase
from host.access import Right
from host.refusals import NotSeated
from render.registry import PRESENTERS
from render.words import dashed, noun_key
from rules.facts import Illegal, Move, Slot, slots, tag


class Play(Feature):
    async def cog_load(self) -> None:
        """Also generate a command for each move of each game."""
        await super().cog_load()
        for game in (presenter.game for presenter in PRESENTERS.values()):
            for kind in game.moves:
                key = f"move-{tag(kind)}"
                name, about = keyword(tag(kind), key, game.id), phrase(f"{key}.about", game.id)
                parameters = [_parameter(game.id, kind, slot) for slot in slots(kind).values()]
                made = build_command(name, about, partial(_play_command, game.id, kind), parameters)
                self.game_group(game).add_command(made)

    @control("panel")
    @table_command("hand", "panel", parameter("text", bool))
    async def panel(self, ctx: InteractionContext, pressed: Control) -> None:
        view, in_words = await ctx.view(pressed.table), pressed.arg == "text"
        if view.seat is None:
            log = [button(view.words("button-log"), view.control("log"))] * bool(view.table.rows)
            message = Message().text(ctx.explain(Illegal(NotSeated())))
            await ctx.show(message.row(*await watching_buttons(view), *log))
            return
        view.loaded.asker.require(Right.OWN_SEAT)
        view.loaded.check_started()
        await show_panel(ctx, view, page=0 if in_words else number(pressed.arg, 0), in_words=in_words)

    @control("tap", quiet=True)  # a whole, public move
    @control("pick", "edit", "send")  # a value, a field to change, a sheet as it stands
    @control("type", modal=True)  # the modal's answer is a pick
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        await controls.press(ctx, pressed)

    @control("sure")
    async def confirm(self, ctx: InteractionContext, pressed: Control) -> None:
        """Play a move after its warning, then the rest of the line that it was typed in."""
        before = await ctx.view(pressed.table, Right.PLAY)
        line = await awaiting_confirmation(ctx, before, offered_too=False) if before.is_playing else None
        if line and line.rest and is_of(before, line, pressed):
            await PrivateLine(ctx, ctx.interaction.id).play(before, line)
        else:
            await controls.press(ctx, pressed)

    @command("move", parameter("move", str, required=True, suggest=suggest_moves))
    async def move(self, ctx: InteractionContext, move: str) -> None:
        tables = await ctx.host.tables.meant_by(ctx.person)
        await PrivateLine(ctx, ctx.interaction.id).answer(tables, move)

    @control("orders")
    async def show_orders(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table, Right.OWN_SEAT)
        view.loaded.check_running()
        await ctx.show(orders_message(view, page=number(pressed.arg, 0)))

    @control("unorder")
    async def cancel_order(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.moves.cancel_order(pressed.table, ctx.person, number(ctx.choice, 0))
        await self.show_orders(ctx, pressed)


def _parameter(game_id: str, kind: type[Move], slot: Slot) -> Parameter:
    key, listable = noun_key("field", slot.name), option_type(slot) is not bool and not notation.is_text(slot)
    suggest = partial(suggest_value, game_id, kind, slot) if listable else None
    name, about = keyword(dashed(slot.name), key, game_id), phrase(f"{key}.about", game_id)
    return Parameter(slot.name, option_type(slot), name, about, slot.required, suggest=suggest)


async def _play_command(game_id: str, kind: type[Move], ctx: InteractionContext, /, **given: Any) -> None:
    tables = await ctx.host.tables.meant_by(ctx.person, game_id)
    await play_typed(ctx, tables, lambda view: draft_of(view, kind, given))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Play(bot))

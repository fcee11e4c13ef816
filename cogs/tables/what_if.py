"""What if: rehearsing a turn in private, playing it for real, or leaving it as a plan."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from cogs.messages.panel import show_panel, show_panel_or
from cogs.messages.placing import show_below_table
from cogs.messages.plans import obstacle_line
from cogs.messages.what_if.questions import digest, for_real_question, plan_question
from cogs.messages.what_if.rehearsal import board_message, rehearsal_message
from cogs.messages.what_if.view import FORM_ACTIONS, RehearsalControl, RehearsalView
from cogs.moves import controls
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.feature import Bot, Feature, control
from cogs.runtime.table_view import TableView
from host import refusals
from host.access import Right
from host.records.plans import RehearsedMove
from host.rehearsals.for_real import Played, can_plan
from host.rehearsals.rehearsals import Opened
from rules.facts import Illegal, Refused

_MEANT = {posted: action for action, posted in FORM_ACTIONS.items()}


class WhatIf(Feature):
    @control("whatif")
    async def resume(self, ctx: InteractionContext, pressed: Control) -> None:
        page = None if pressed.arg == "board" else number(pressed.arg, 0)
        view = await _view(ctx, await ctx.host.rehearsals.resume(pressed.table, ctx.person))
        message = await (board_message(view) if page is None else rehearsal_message(view, page=page))
        await show_below_table(ctx, view, message)

    @control("whatifat")
    async def start_from_replay(self, ctx: InteractionContext, pressed: Control) -> None:
        await _show(ctx, await ctx.host.rehearsals.start(pressed.table, ctx.person, number(pressed.arg, 0)))

    @control("try")
    async def use_tool(self, ctx: InteractionContext, pressed: Control) -> None:
        rehearsals, at = ctx.host.rehearsals, (pressed.table, ctx.person, pressed.undos)
        async with _refusing(ctx, pressed):
            match one_of(pressed.arg or "again", "again", "back", "pass", "answer", "seat"):
                case "again":
                    opened = await rehearsals.start(pressed.table, ctx.person)
                case "back":
                    opened = await rehearsals.step_back(*at)
                case "pass":
                    opened = await rehearsals.pass_for_others(*at)
                case "answer":
                    opened = await rehearsals.let_others_answer(*at)
                case _:
                    opened = await rehearsals.act_for(*at, number(ctx.choice, 0))
            await _show(ctx, opened)

    @control(FORM_ACTIONS["pick"], FORM_ACTIONS["edit"], FORM_ACTIONS["send"])
    @control(FORM_ACTIONS["type"], modal=True)
    async def press(self, ctx: InteractionContext, pressed: Control) -> None:
        """Handle a form's control as the panel does. A whole move is played in the rehearsal, unasked."""
        rehearsals, at = ctx.host.rehearsals, (pressed.table, ctx.person, pressed.undos)
        meant = RehearsalControl(**{**vars(pressed), "action": _MEANT[pressed.action]})
        async with _refusing(ctx, pressed):
            view = await _view(ctx, await rehearsals.read(*at))
            forms = view.loaded.game.forms(view.scene.view, view.opened.script.acting)
            if not (form := next((form for form in forms if form.mark == pressed.form), None)):
                raise Illegal(refusals.RehearsalChanged())
            if (values := await controls.fill(ctx, view, meant, form)) is not None:
                await _show(ctx, await rehearsals.play(*at, form.build(values)))

    @control("forreal")
    async def play_for_real(self, ctx: InteractionContext, pressed: Control) -> None:
        (await ctx.view(pressed.table, Right.PLAY)).loaded.check_running()
        host, at = ctx.host, (pressed.table, ctx.person, pressed.undos)
        async with _refusing(ctx, pressed):
            view = await _view(ctx, await host.rehearsals.read(*at))
            if not one_of(pressed.arg, "", "sure"):
                await show_below_table(ctx, view, for_real_question(view))
                return
            _check_listed(pressed, view.opened.script.first_moves())
            ctx.services.limiter.count_move(ctx.person.id)
            played = await host.for_real.play(*at)
            await _after_playing(ctx, pressed, played)

    @control("plan")
    async def leave_plan(self, ctx: InteractionContext, pressed: Control) -> None:
        (await ctx.view(pressed.table, Right.PLAY)).loaded.check_running()
        at = pressed.table, ctx.person, pressed.undos
        async with _refusing(ctx, pressed):
            view = await _view(ctx, await ctx.host.rehearsals.read(*at))
            if not one_of(pressed.arg, "", "any", "strict"):
                await show_below_table(ctx, view, plan_question(view))
                return
            plan = view.opened.script.plan(strict=False)
            _check_listed(pressed, plan.moves if plan else ())
            await ctx.host.for_real.leave_plan(*at, strict=pressed.arg == "strict")
            await show_panel_or(ctx, pressed.table, ctx.words("plan.left"))

    @control("unplan")
    async def cancel_plan(self, ctx: InteractionContext, pressed: Control) -> None:
        one_of(pressed.arg, "")
        await ctx.host.for_real.cancel_plan(pressed.table, ctx.person)
        await show_panel(ctx, await ctx.view(pressed.table))


async def _after_playing(ctx: InteractionContext, pressed: Control, played: Played) -> None:
    rehearsals = ctx.host.rehearsals
    if played.obstacle:
        view = await _view(ctx, await rehearsals.read(pressed.table, ctx.person, pressed.undos))
        note = view.words("for-real.refused", reason=obstacle_line(view, played.obstacle))
        await show_below_table(ctx, view, await rehearsal_message(view, note))
        return
    await ctx.host.wait_for_computers(pressed.table)
    note = ctx.words("for-real.played", count=played.count)
    # Someone who rehearsed further, and is about to leave, is offered the rest as a plan.
    if (rest := await rehearsals.find(pressed.table, ctx.person)) and can_plan(rest):
        view = await _view(ctx, rest)
        await show_below_table(ctx, view, plan_question(view, note))
    else:
        await show_panel(ctx, await ctx.view(pressed.table), note)


def _check_listed(pressed: Control, moves: Sequence[RehearsedMove]) -> None:
    if pressed.values != digest(moves):
        raise Illegal(refusals.RehearsalChanged())


async def _view(ctx: InteractionContext, opened: Opened) -> RehearsalView:
    view = RehearsalView.over(await TableView.of(ctx.services, opened.real, ctx.words.language, 0), opened)
    ctx.words = view.words
    return view


async def _show(ctx: InteractionContext, opened: Opened) -> None:
    view = await _view(ctx, opened)
    await show_below_table(ctx, view, await rehearsal_message(view))


@asynccontextmanager
async def _refusing(ctx: InteractionContext, pressed: Control) -> AsyncIterator[None]:
    """Show a refusal with the rehearsal as it stands, or raise it again if there is none."""
    try:
        yield
    except Refused as refused:
        if not (opened := await ctx.host.rehearsals.find(pressed.table, ctx.person)):
            raise
        view = await _view(ctx, opened)  # first, for the game's words
        await show_below_table(ctx, view, await rehearsal_message(view, ctx.explain(refused)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(WhatIf(bot))

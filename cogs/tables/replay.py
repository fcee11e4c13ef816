"""Looking back at a game that is over: move by move, or as an animation."""

from contextlib import closing

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.feature import Bot, Feature, control, table_command
from cogs.runtime.message import Picture, Style, button, tail
from host.jobs.workers import Workers
from render.history.animation import AnimationTooLarge, animate, evenly
from rules.facts import Illegal


class Replay(Feature):
    @control("replay")
    @table_command("game replay", "replay", over=True)
    async def position(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        rows = await ctx.host.history.positions(view.loaded)
        last, words = len(rows) - 1, view.words
        move = min(number(pressed.arg.partition(".")[0], 0), last)
        then = await view.at(rows[move])
        message = view.message().text(words("replay-title", move=move, moves=last))
        message.text(*tail(then.lines(then.recent[-1:]), 12, 1800))
        await then.board(message)
        leap = max(2, last // 10)
        steps = {"‹": -1, "›": 1, f"« −{leap}": -leap, f"+{leap} »": leap}
        steps |= {words("replay-title.start"): -last, words("replay-title.end"): last}
        targets = [max(0, min(last, move + step)) for step in steps.values()]
        back, on, far_back, far_on, start, end = (
            button(
                label,
                view.control("replay", f"{target}.{index}"),
                Style.primary if index == 1 else Style.secondary,
                target == move,
            )
            for index, (label, target) in enumerate(zip(steps, targets, strict=True))
        )
        message.row(far_back, back, on, far_on)
        await ctx.show(message.row(start, end, button(words("button-film"), view.control("film"))))

    @control("film")
    async def animation(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        rows, words = await ctx.host.history.positions(view.loaded), view.words
        # One at a time, in a process of its own that gives its memory back afterwards.
        async with ctx.services.render_pool.animating:
            scenes = [(then := await view.at(row)).scene_for(None, then.recent).drawn for row in evenly(rows)]
            with closing(Workers(1)) as worker:
                gif = await worker.run(animate, view.presenter, scenes, ctx.interaction.filesize_limit)
        if gif is None:
            raise Illegal(AnimationTooLarge())
        title = words.plain("film-title", game=words("game-title"), moves=len(rows) - 1)
        message = view.message().text(f"**{title}**").show([Picture("replay.gif", gif, title)])
        await ctx.show(message.row(button(words("button-replay"), view.control("replay"))))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Replay(bot))

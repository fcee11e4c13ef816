"""Looking back at a game: move by move, or as an animation once it is over."""

from dataclasses import replace

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.message import Picture, Style, button, tail
from cogs.runtime.slash.commands import MOST_TABLES, at_table
from cogs.runtime.table_view import TableView
from host.records import Status
from render.history.animation import AnimationTooLarge, animate, evenly, still_of
from rules.facts import Illegal

WHOLE = "board"  # as a control's values: the full board in place of the close-up


class Replay(Feature):
    @command("game replay")
    async def replay(self, ctx: InteractionContext) -> None:
        """Step through the game being played, or else the last that is over. In a DM, ask which."""
        tables = ctx.host.tables
        live, over = await tables.meant_by(ctx.person), await tables.meant_by(ctx.person, over=MOST_TABLES)
        running = [
            each.table.id for each in await tables.load_all(live) if each.table.status is Status.RUNNING
        ]
        room = max(MOST_TABLES // 2, MOST_TABLES - len(over))
        meant = running[:room] + over if ctx.direct else running or over
        await at_table(ctx, meant, Control(0, "replay"), self.position)

    @control("replay")
    async def position(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        rows = await ctx.host.history.positions(view.loaded)
        last, words = len(rows) - 1, view.words
        if running := view.table.status is Status.RUNNING:
            view = replace(view, loaded=replace(view.loaded, actor=None))  # even a player is a spectator
        # Controls count public moves. A row's number would also count the secret ones.
        move = min(number(pressed.arg.partition(".")[0], last if running else 0), last)
        then = await view.at(rows[move])
        message = view.message().text(words("replay-title", move=move, moves=last))
        message.text(*tail(then.lines(then.recent[-1:]), 12, 1800))
        whole = pressed.values == WHOLE
        await (then.board if whole else then.close_up)(message)
        leap = max(2, last // 10)
        steps = {"‹": -1, "›": 1, f"« −{leap}": -leap, f"+{leap} »": leap}
        steps |= {
            words("replay-title.start"): -last,
            words("replay-title.latest" if running else "replay-title.end"): last,
        }
        targets = [max(0, min(last, move + step)) for step in steps.values()]
        back, on, far_back, far_on, start, end = (
            button(
                label,
                _step(view, f"{target}.{index}", whole),
                Style.primary if index == (0 if running else 1) else Style.secondary,
                target == move,
            )
            for index, (label, target) in enumerate(zip(steps, targets, strict=True))
        )
        message.row(far_back, back, on, far_on)
        if not running:
            more = [button(words("button-film"), view.control("film"))]
            more.append(button(words("button-what-if.position"), view.control("whatifat", move)))
        elif ctx.direct or ctx.is_afar(view):
            more = []
        else:
            over = await ctx.host.tables.meant_by(ctx.person, over=MOST_TABLES)
            label = words("replay-title.previous")
            more = [button(label, Control(id, "replay")) for id in over if id != view.table.id]
        other = button(
            words("button-close-up" if whole else "button-board"), _step(view, str(move), not whole)
        )
        await ctx.show(message.row(start, end, other, *more))

    @control("film")
    async def animation(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        view.loaded.check_over()
        rows, words = await ctx.host.history.positions(view.loaded), view.words
        pool, most_bytes = ctx.services.render_pool, ctx.interaction.filesize_limit

        async def film() -> bytes:
            stills = []
            for row in evenly(rows):
                then = await view.at(row)
                stills.append(
                    await pool.run(still_of, view.presenter, then.scene_for(None, then.recent).drawn)
                )
            return await pool.run(animate, stills, most_bytes) or b""

        if not (gif := await pool.long_job("film", (view.identity, most_bytes), film)):
            raise Illegal(AnimationTooLarge())
        title = words.plain("film-title", game=words("game-title"), moves=len(rows) - 1)
        message = view.message().text(f"**{title}**").show([Picture("replay.gif", gif, title)])
        await ctx.show(message.row(button(words("button-replay"), view.control("replay"))))


def _step(view: TableView, arg: str, whole: bool) -> Control:
    return replace(view.control("replay", arg), values=WHOLE if whole else "")


async def setup(bot: Bot) -> None:
    await bot.add_cog(Replay(bot))

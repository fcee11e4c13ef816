"""What can be looked up about tables: the full board, the chart, the log, the status and the export."""

from functools import partial

from cogs.messages import recap
from cogs.messages.ending import result_lines, show_chart
from cogs.messages.lobby import option_lines
from cogs.messages.panel import way_back
from cogs.messages.spectators import watching_buttons
from cogs.messages.table import awaited_lines
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.feature import Bot, Feature, control, table_command
from cogs.runtime.message import button, size
from cogs.runtime.seat_names import export_names
from cogs.runtime.slash.commands import parameter
from host.access import Right
from host.records import Status
from rules.chance import seed_hash

LOG_LINES, LOG_CHARACTERS = 20, 3400


class TableInfo(Feature):
    @control("board")
    @table_command("board", "board", parameter("text", bool))
    async def board(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        message = view.message()
        if pressed.arg:
            message.text(*view.presenter.board_text(view.scene_for(None, view.recent)))
        else:
            await view.board(message)
        await ctx.show(message.text(*awaited_lines(view)).row(*way_back(view)))

    @control("chart")
    async def chart(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        view.loaded.check_over()
        message = view.message()
        await show_chart(view, message)
        await ctx.show(message.text(*result_lines(view)))

    @control("changes")
    async def changes(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table, Right.OWN_SEAT)
        view.loaded.check_started()
        message = view.message().text(*await recap.recap_lines(view))
        await recap.show_changes(view, message)
        await ctx.show(message.row(*way_back(view)))

    @control("log")
    @table_command("log", "log")
    async def log(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        view.loaded.check_started()
        pages, words = _pages(view.lines(await view.story())), view.words
        page = max(1, min(number(pressed.arg, len(pages)), len(pages)))
        message = view.message().text(words("log-title", page=page, pages=len(pages)), *pages[page - 1])
        earlier = button(words("button-earlier"), view.control("log", page - 1), disabled=page == 1)
        later = button(words("button-later"), view.control("log", page + 1), disabled=page == len(pages))
        await ctx.show(message.row(earlier, later, *way_back(view)).row(*await watching_buttons(view)))

    @control("status")
    @table_command("game status", "status")
    async def status(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        table, words = view.table, view.words
        message = view.message().text(
            f"### {words('game-title')}",
            words("status-line", table=str(table.id), status=str(table.status), channel=view.place),
            words("status-players", who=words.join(map(words.name, range(len(table.players))))),
            *option_lines(view, words),
        )
        if table.rows:
            message.text(*(awaited_lines(view) if table.status is Status.RUNNING else result_lines(view)))
            message.text(*(words("table-seed-hash", hash=seed_hash(seed)) for seed in table.seeds))
        await ctx.show(message.row(*await watching_buttons(view), *way_back(view)))

    @control("export")
    @table_command("game export", "export", over=True)
    async def export(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        view.loaded.check_over()

        async def write() -> bytes:
            return (await ctx.host.history.export(view.loaded, partial(export_names, view.table))).write()

        export = await ctx.services.render_pool.long_job("export", view.identity, write)
        name = f"{view.table.game}-{view.table.id}.json"
        await ctx.show(view.message().text(view.words("export-ready", file=name)).attach(name, export))


def _pages(lines: list[str]) -> list[list[str]]:
    """Cut the log into pages, counted from the start so that they do not shift as the game goes on."""
    pages: list[list[str]] = [[]]
    for line in lines:
        if len(pages[-1]) == LOG_LINES or size("\n".join([*pages[-1], line])) > LOG_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    # The newest page is never nearly empty: it joins the one before it if it can.
    joined = [line for page in pages[-2:] for line in page]
    if len(pages[-1]) < LOG_LINES // 2 and size("\n".join(joined)) < LOG_CHARACTERS:
        pages[-2:] = [joined]
    return pages


async def setup(bot: Bot) -> None:
    await bot.add_cog(TableInfo(bot))

"""`/game list`: a server's tables, in pages and with filters, and a way into those with a free seat."""

from dataclasses import dataclass, replace

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number, one_of
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.guilds.openers import replace_departed_opener
from cogs.runtime.message import Item, Message, Style, button, menu, option
from cogs.runtime.slash.commands import choices, game_parameter, parameter
from cogs.runtime.table_view import TableView
from host.records import Status
from host.tables.overview import Filter, Summary
from render.registry import PRESENTERS
from render.words import Words

PAGE, ANY_GAME = 8, "any"


@dataclass(frozen=True)
class Query:
    show: Filter
    game: str

    def control(self, arg: object = "") -> Control:
        """Make the control of a page, or of the menu that changes `show` or `game`."""
        return Control(0, "list", values=f"{self.show},{self.game}", arg=str(arg))


class TableList(Feature):
    @command(
        "game list",
        parameter("show", str, choices=choices({str(each): f"list-filter-{each}" for each in Filter})),
        game_parameter(),
    )
    async def list_tables(
        self, ctx: InteractionContext, show: str = Filter.ALL, game: str = ANY_GAME
    ) -> None:
        await _show_page(ctx, Query(Filter(show), game), 1)

    @control("list")
    async def turn_page(self, ctx: InteractionContext, pressed: Control) -> None:
        show, _, game = pressed.values.partition(",")
        show = one_of(ctx.choice if pressed.arg == "show" else show, *Filter)
        game = one_of(ctx.choice if pressed.arg == "game" else game, ANY_GAME, *PRESENTERS)
        page = 1 if pressed.arg in ("show", "game") else number(pressed.arg, 1)
        await _show_page(ctx, Query(Filter(show), game), page)

    @control("sit")
    async def join(self, ctx: InteractionContext, pressed: Control) -> None:
        """Join a lobby from afar, where its own message cannot be the answer."""
        one_of(pressed.arg, "")
        await ctx.host.lobbies.join(pressed.table, ctx.person)
        await replace_departed_opener(ctx, pressed.table)
        view = await ctx.view(pressed.table)
        key = "list-joined.started" if view.table.rows else "list-joined"
        message = view.message().text(view.words(key, game=view.words("game-title"), channel=_place(view)))
        play = button(view.words("button-play"), view.control("panel"), Style.success)
        back = button(view.words("button-back"), Query(Filter.ALL, ANY_GAME).control())
        await ctx.show(message.row(*[play] * bool(view.table.rows), back))


async def _show_page(ctx: InteractionContext, query: Query, page: int) -> None:
    words, everything = ctx.words, await ctx.host.overview.of_server(ctx.person)
    if not everything:
        await ctx.show(Message().text(words("list-empty")))
        return
    of_game = [each for each in everything if query.game in (ANY_GAME, each.glance.game)]
    found = [each for each in of_game if each.passes(query.show)]
    pages = max(1, -(-len(found) // PAGE))
    page = max(1, min(page, pages))
    message, ways_in = Message().text(words("list-title", count=len(found), page=page, pages=pages)), []
    first = (page - 1) * PAGE
    shown = [each for each in found[first : first + PAGE] if each.is_readable]
    for place, summary in enumerate(shown, first + 1):
        view = await TableView.of(ctx.services, summary.loaded, words.language, recent=0)
        state = _lobby_state(view, summary) if view.table.status is Status.LOBBY else _wait(view, summary)
        message.text(" · ".join([f"**{place}.** {_place(view)} {view.words('game-title')}", *state]))
        ways_in += _way_in(view, summary, place)
    buttons = []
    if pages > 1:
        buttons.append(button(words("button-earlier"), query.control(page - 1), disabled=page == 1))
        buttons.append(button(words("button-later"), query.control(page + 1), disabled=page == pages))
    # Lobbies come last, so they may be pages away.
    if query.show != "open" and (free := sum(each.passes(Filter.OPEN) for each in of_game)) > len(ways_in):
        to_open = replace(query, show=Filter.OPEN).control()
        buttons.append(button(words("list-open", count=free), to_open, Style.success))
    message.row(*ways_in).row(*buttons)
    for each in _menus(words, query):
        message.row(each)
    await ctx.show(message)


def _place(view: TableView) -> str:
    return view.words("list-no-thread") if view.table.channel_id < 0 else view.place


def _lobby_state(view: TableView, summary: Summary) -> list[str]:
    table, count = view.table, len(view.table.players)
    size = table.lobby.size or 0
    most = size if size > count else view.loaded.game.seats[-1]
    kind = "full" if summary.is_full else "invited" if table.lobby.invited_only else "open"
    return [view.words(f"list-lobby.{kind}", count=count, most=most), view.words(f"pace-{table.pace}")]


def _wait(view: TableView, summary: Summary) -> list[str]:
    words, parts = view.words, [view.words("games-state.paused")] * bool(view.table.pause)
    if summary.since:
        who = words.join(map(words.name, summary.waits))
        parts.append(words("list-running", who=who, since=f"<t:{int(summary.since)}:R>"))
    if summary.deadline:
        parts.append(words("table-deadline", at=f"<t:{int(summary.deadline)}:R>"))
    if summary.offered:
        parts.append(words("list-offered", count=len(summary.offered)))
    return parts


def _way_in(view: TableView, summary: Summary, place: int) -> list[Item]:
    if summary.can_join:
        return [button(f"{place}. {view.words('button-join')}", view.control("sit"), Style.success)]
    if (seat := summary.seat_to_take) is not None:
        return [button(f"{place}. {view.words('list-take')}", view.control("seat", seat), Style.primary)]
    return []


def _menus(words: Words, query: Query) -> list[Item]:
    shows = [option(words(f"list-filter-{each}"), each, chosen=each is query.show) for each in Filter]
    titles = {ANY_GAME: words("list-any-game")}
    titles |= {game: presenter.words(words.language)("game-title") for game, presenter in PRESENTERS.items()}
    games = [option(title, game, chosen=game == query.game) for game, title in titles.items()]
    return [
        menu(words("parameter-show.about"), query.control("show"), shows),
        menu(words("parameter-game.about"), query.control("game"), games),
    ]


async def setup(bot: Bot) -> None:
    await bot.add_cog(TableList(bot))

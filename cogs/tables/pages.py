"""A game's own pages: things to look up, by command or by control."""

import difflib
from collections.abc import Iterable
from functools import partial
from typing import Any

from cogs.messages.panel import way_back
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import BadControl, Control
from cogs.runtime.feature import Bot, Feature, control
from cogs.runtime.message import button, menu, option
from cogs.runtime.slash.commands import Parameter, at_table, build_command, matches
from cogs.runtime.slash.translator import keyword, phrase
from cogs.runtime.table_view import TableView
from notation.refusals import NoSuchThing, SeveralValues
from render.menus import LIST
from render.names import fold, shorten
from render.presenter import Page
from render.registry import PRESENTERS
from render.words import capital
from rules.facts import Ambiguous, Illegal, Unreadable

MOST_MENUS = 3


class Pages(Feature):
    async def cog_load(self) -> None:
        """Also generate a command for each page of each game."""
        await super().cog_load()
        for presenter in PRESENTERS.values():
            game = presenter.game
            for page in presenter.pages:
                key, parameters = f"page-{page.name}", []
                if page.choices:
                    label, suggest = phrase(f"{key}.choice", game.id), partial(_suggest, game.id, page)
                    parameters = [
                        Parameter("name", str, keyword("name", "parameter-name"), label, suggest=suggest)
                    ]
                name, about = keyword(page.name, key, game.id), phrase(f"{key}.about", game.id)
                made = build_command(name, about, partial(self._look_up, game.id, page), parameters)
                self.game_group(game).add_command(made)

    async def _look_up(self, game_id: str, page: Page[Any], ctx: InteractionContext, name: str = "") -> None:
        tables, like = await ctx.host.tables.meant_by(ctx.person, game_id), Control(0, "page", arg=page.name)
        # A typed name does not fit in a control, so among several tables it goes to the newest.
        await at_table(ctx, tables[:1] if name else tables, like, partial(self.show_page, typed=name))

    @control("page")
    async def show_page(self, ctx: InteractionContext, pressed: Control, typed: str = "") -> None:
        view = await ctx.view(pressed.table)
        words, pages = view.words.plain, view.presenter.pages
        page = next((page for page in pages if page.name == pressed.arg), None)
        if page is None:
            raise Illegal(BadControl())
        offered, typed = _choices(view, page), ctx.choice or typed
        choice = _choose(offered, typed) if typed else None
        scene = view.scene_for(view.seat, await view.story())
        text, message, paint = page.text(scene, choice), view.message(), page.picture
        if paint:
            await view.draw(
                message, "page", partial(paint, scene.drawn, choice), page.text(scene.plain, choice)
            )
        message.text(*text)
        if page.file:
            message.attach(*page.file(scene, choice))
        labels = list(offered)[: LIST * MOST_MENUS]
        for start in range(0, len(labels), LIST):
            part, only_one = labels[start : start + LIST], len(labels) <= LIST
            hint = words(f"page-{page.name}.choice") if only_one else f"{shorten(part[0], 30)} … {part[-1]}"
            menu_id = Control(pressed.table, "page", values=str(start), arg=page.name)
            message.row(menu(hint, menu_id, [option(label, label[:100]) for label in part]))
        others = [other.name for other in pages if other is not page]
        links = [button(capital(words(f"page-{name}")), view.control("page", name)) for name in others]
        await ctx.show(message.row(*links, *way_back(view)))


def _choices(view: TableView, page: Page[Any]) -> dict[str, Any]:
    return dict(page.choices(view.scene.plain)) if page.choices else {}


async def _suggest(
    game_id: str, page: Page[Any], ctx: InteractionContext, typed: str
) -> Iterable[tuple[str, str]]:
    tables = await ctx.host.tables.meant_by(ctx.person, game_id)
    labels = _choices(await ctx.view(tables[0]), page) if tables else {}
    return [(label, label) for label in labels if matches(label, typed)]


def _choose(offered: dict[str, Any], typed: str) -> Any:
    wanted, folded = fold(typed).strip(), {fold(label): label for label in offered}
    for fits in (str.__eq__, lambda label, text: text in label.split(), str.__contains__):
        found = [label for key, label in folded.items() if fits(key, wanted)]
        if len(found) == 1:
            return offered[found[0]]
        if found:
            raise Ambiguous(SeveralValues(shorten(typed, 40), tuple(found[:6])))
    near = difflib.get_close_matches(wanted, folded, 1)
    raise Unreadable(NoSuchThing(shorten(typed, 40), folded[near[0]] if near else None))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Pages(bot))

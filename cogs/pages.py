"""A game's own pages: things to look up, by command or by control."""

import difflib
from functools import partial
from typing import Any

from cogs.card import button, menu, option
from cogs.ids import Action, Control
from cogs.reading import NoSuchThing, started, way_back
from cogs.stage import Stage
from cogs.visit import Interacting
from host.refusals import Stale
from notation.refusals import SeveralValues
from render.menus import LIST
from render.names import fold, shorten
from render.presenter import Page
from render.words import capital
from rules.facts import Ambiguous, Illegal, Unreadable

MOST_MENUS = 3


def page_choices(stage: Stage, page: Page[Any]) -> dict[str, Any]:
    return dict(page.choices(stage.scene.plain)) if page.choices else {}


async def show_page(visit: Interacting, control: Control, typed: str | None = None) -> None:
    stage = await started(visit, control)
    words, pages = stage.words.plain, stage.presenter.pages
    page = next((page for page in pages if page.name == control.arg), None)
    if page is None:
        raise Illegal(Stale())
    choices, typed = page_choices(stage, page), (visit.chosen or [typed or ""])[0]
    choice = _choose(choices, typed) if typed else None
    scene = stage.scene_for(stage.seat, await stage.story())
    text, card, paint = page.text(scene, choice), stage.card(), page.picture
    if paint:
        await stage.draw(card, "page", partial(paint, scene.drawn, choice), page.text(scene.plain, choice))
    card.text(*text)
    if page.file:
        card.attach(*page.file(scene, choice))
    labels = list(choices)[: LIST * MOST_MENUS]
    for start in range(0, len(labels), LIST):
        part = labels[start : start + LIST]
        hint = (
            words(f"page-{page.name}.choice")
            if len(labels) <= LIST
            else f"{shorten(part[0], 30)} … {part[-1]}"
        )
        menu_id = Control(control.table, Action.PAGE, values=str(start), arg=page.name)
        card.row(menu(hint, menu_id, [option(label, label[:100]) for label in part]))
    others = [other.name for other in pages if other is not page]
    links = [button(capital(words(f"page-{name}")), stage.control(Action.PAGE, name)) for name in others]
    await visit.show(card.row(*links, *way_back(stage)))


def _choose(choices: dict[str, Any], typed: str) -> Any:
    wanted, folded = fold(typed).strip(), {fold(label): label for label in choices}
    for fits in (str.__eq__, lambda label, text: text in label.split(), str.__contains__):
        found = [label for key, label in folded.items() if fits(key, wanted)]
        if len(found) == 1:
            return choices[found[0]]
        if found:
            raise Ambiguous(SeveralValues(shorten(typed, 40), tuple(found[:6])))
    near = difflib.get_close_matches(wanted, folded, 1)
    raise Unreadable(NoSuchThing(shorten(typed, 40), folded[near[0]] if near else None))

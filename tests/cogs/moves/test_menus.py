"""The menus of every game's moves, orders and pages are in words."""

import re

import pytest
from discord import ui

from cogs.messages.forms import FormControls
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message
from render import menus
from render.locale import LANGUAGES
from tests.cogs.moves.test_labels import views
from tests.notation.fuzzing import every_game

# In lower case with no space, with an underscore, or a message's name.
AN_ID = re.compile(r"[a-z_-]*|.*\b[a-z]+_[a-z]+\b.*|.*\b(?:field|move|order|text)-[a-z].*")


def controls_of(view, form):
    """All that a form shows: on the panel, at each step of its first move, and for each field of a sheet."""
    controls = FormControls(view, Message())
    controls.groups(menus.groups([form]))
    values, pick = form.filled({}), menus.begin(form, {})
    while pick.open and not form.opens(pick.values):
        controls.step(pick)
        pick = menus.then(pick, values[pick.open])
    for name in form.fields if form.shape == "sheet" else ():
        controls.edit(form, values, name)
    return [item for row in controls.message.rows for item in row]


@every_game
@pytest.mark.parametrize(
    ("language", "each"),
    [("fr", 1), *(pytest.param(language, 4, marks=pytest.mark.exhaustive) for language in LANGUAGES)],
)
def test_no_control_of_a_game_shows_an_id(presenter, language, each):
    game, texts = presenter.game, set()
    for view, _ in views(presenter, language, each):
        view.control = lambda action, arg="": Control(1, action, arg=arg)
        forms = [*game.forms(view.scene.view, view.seat), *game.order_forms(view.scene.view)]
        for item in (item for form in forms if not form.blocked for item in controls_of(view, form)):
            is_menu = isinstance(item, ui.Select)
            texts |= {item.placeholder, *(o.label for o in item.options)} if is_menu else {item.label}
        for page in (page for page in presenter.pages if page.choices):
            texts |= {view.words(f"page-{page.name}.choice"), *page.choices(view.scene.plain)}
    assert texts and [text for text in texts if AN_ID.fullmatch(text)] == []

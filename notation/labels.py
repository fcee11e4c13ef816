"""The labels of suggested moves and values. A client may send one in place of what it stands for.

What a label adds is dropped only if it is word for word ours: the "(max)" of "bid 10 (max)" is not.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from notation.fields import is_text
from notation.moves import MOST_CHARACTERS, read, read_value, spell, write
from notation.vocabulary import tokens
from render.locale import LANGUAGES
from render.names import shorten
from render.presenter import Presenter, Scene
from render.words import capital
from rules.facts import Move, Refused, Slot, slots

LONGEST, SHORTEST_EFFECT = 100, 8
SEPARATOR = " · "


def of_move(presenter: Presenter[Any], scene: Scene[Any], move: Move, text: str) -> str:
    """Follow a move's notation with as much of its effect, or else its warning, as there is room for."""
    events = presenter.game.preview(scene.view, scene.view.seat, move)
    warnings = (f"⚠️ {warning}" for warning in presenter.warnings(scene.plain, move, events))
    effect = presenter.whole_effect(scene, move, events) or next(warnings, "")
    room = LONGEST - len(f"{text} ()")
    fits = effect and room >= min(len(effect), SHORTEST_EFFECT)
    return f"{text} ({shorten(effect, room)})" if fits else text


def without_effect(presenter: Presenter[Any], scene: Scene[Any], text: str) -> str:
    """Give the notation in the label of one of the viewer's moves. Any other text stays as it is."""
    if len(text) > MOST_CHARACTERS or scene.view.seat is None:
        return text
    for bracket in list(re.finditer(r"\(", text))[:3]:
        with suppress(Refused):
            draft = read(presenter, scene, text[: bracket.start()])
            if any(is_text(slots(draft.kind)[name]) for name in draft.values):
                continue  # no suggestion holds free text
            for form in presenter.game.forms(scene.view, scene.view.seat):
                if form.kind is draft.kind and not form.blocked and form.fits(draft.values):
                    move = form.make(draft.values)
                    for one in _in_each_language(scene):
                        written = write(presenter, one, move)
                        if tokens(of_move(presenter, one, move, written)) == tokens(text):
                            return written + "!" * text.rstrip().endswith("!")
    return text


def of_value(presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], slot: Slot, value: Any) -> str:
    """Name a field's value. A name that would not read back follows the value's notation."""
    name = shorten(capital(scene.words.plain.value(slot, value)), LONGEST)
    with suppress(Refused):
        if read_field(presenter, scene, kind, slot.name, name) == ((value,) if slot.many else value):
            return name
    return _spelt_and_named(scene, slot, value)


def read_field(presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], name: str, text: str) -> Any:
    """Read one field's value, as typed or as labelled."""
    slot = slots(kind)[name]
    if SEPARATOR in text and not is_text(slot):
        with suppress(Refused):
            value = read_value(presenter, scene, kind, name, text.partition(SEPARATOR)[0])
            if any(
                tokens(_spelt_and_named(one, slot, value)) == tokens(text) for one in _in_each_language(scene)
            ):
                return value
    return read_value(presenter, scene, kind, name, text)


def _spelt_and_named(scene: Scene[Any], slot: Slot, value: Any) -> str:
    words = scene.words.plain
    return shorten(spell(words, slot, value) + SEPARATOR + capital(words.value(slot, value)), LONGEST)


def _in_each_language(scene: Scene[Any]) -> list[Scene[Any]]:
    return [replace(scene, words=replace(scene.words.plain, language=code)) for code in LANGUAGES]

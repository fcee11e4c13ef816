"""A move typed as its button reads, which need not be notation: "Keep it private", or just "10"."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

from notation.moves import Draft
from notation.vocabulary import Tokens, is_decoration, is_symbol, tokens
from render import menus
from render.locale import LANGUAGES
from render.menus import Pick
from render.presenter import Presenter, Scene
from rules.facts import Move, slots
from rules.forms import Form

MOST_PICKS = 300


def pressed(presenter: Presenter[Any], scene: Scene[Any], text: str) -> Draft | None:
    """None unless the words fit exactly one of the viewer's nearest controls."""
    typed, sure = _gist(text), text.rstrip().endswith("!")
    # What the gist leaves out must be on the button too: "10 (max)" is not "10".
    extras = {word for word in _words(text) if word not in typed and not is_decoration(word)}
    scenes = [replace(scene, words=replace(scene.words.plain, language=code)) for code in LANGUAGES]
    seat = scene.view.seat
    forms = [] if seat is None else [f for f in presenter.game.forms(scene.view, seat) if not f.blocked]
    # A figure says which move it is for only if no other has a use for one.
    counting = [form for form in forms if any(slot.base is int for slot in slots(form.kind).values())]
    figure = "".join(typed).isdigit() and len(counting) == 1 and not counting[0].quiet

    def fits(pick: Pick, depth: int) -> bool:
        names = [name for one in scenes if (name := _name(presenter, one, pick))]
        if figure and depth == 1 and pick.plays and len(pick.picked) == 1:
            names.append(tokens(str(pick.values[pick.picked[0]])))
        return typed in names and (not extras or extras <= _shown(presenter, scenes, pick))

    def is_named(pick: Pick) -> bool:
        fields = slots(pick.form.kind)
        spelt = (one.words.value(fields[name], pick.values[name]) for one in scenes for name in pick.picked)
        return not pick.picked or any(set(_gist(value)) <= set(typed) for value in spelt)

    for _, level in groupby(islice(_picks(forms, is_named), MOST_PICKS), lambda entry: entry[1]):
        if found := [pick for pick, depth in level if fits(pick, depth)]:
            values = {name: value for name, value in found[0].values.items() if value is not None}
            return Draft(found[0].form.kind, values, sure) if len(found) == 1 else None
    return None


def _name(presenter: Presenter[Any], scene: Scene[Any], pick: Pick) -> Tokens:
    """Empty for a label that leans on earlier taps: "Bob" does not say which card to play on him."""
    name, fields = _gist(presenter.label(scene, pick.form, pick.values, pick.picked)), slots(pick.form.kind)
    if all(value is None or field in pick.picked for field, value in pick.values.items()):
        return name
    bare = " ".join(scene.words.value(fields[field], pick.values[field]) for field in pick.picked)
    return () if name == _gist(bare) else name


@lru_cache(1024)
def _gist(label: str) -> Tokens:
    return tuple(word for word in _words(label.partition("(")[0]) if not is_symbol(word))


def _words(text: str) -> Tokens:
    return tokens(re.sub('["“”«»]', " ", text))


def _shown(presenter: Presenter[Any], scenes: list[Scene[Any]], pick: Pick) -> set[str]:
    captions = (menus.caption(presenter, scene, scene.view.seat, pick) for scene in scenes)
    return {word for caption in captions for part in caption for word in _words(part)}


def _picks(forms: list[Form[Move]], is_named: Callable[[Pick], bool]) -> Iterator[tuple[Pick, int]]:
    """The nearest first, with how far into its form each is. No secret move: the words may be public."""
    queue = deque((menus.begin(form, {}), 0) for form in forms if not form.kind.secret)
    while queue:
        pick, depth = queue.popleft()
        yield pick, depth
        # Past a choice that the words do not name, a label could not tell one move from its like.
        if pick.open and pick.form.shape != "sheet" and is_named(pick):
            queue.extend((deeper, depth + 1) for deeper in menus.branches(replace(pick, picked=())))

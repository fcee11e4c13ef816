"""A picture to be drawn, as a job that can be sent to another process."""

import copyreg
import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from render.canvas import Canvas
from render.locale import LANGUAGES, catalogue
from render.names import Name
from render.presenter import Presenter
from render.registry import PRESENTERS
from render.words import Words

# A `partial` of a presenter's method or of a module's function, with scenes for arguments.
Paint = Callable[[], list[Canvas] | Canvas | None]


def draw_pickled(job: bytes) -> list[Canvas]:
    """Run a pickled `Paint`, and return its sheets."""
    sheets = pickle.loads(job)()
    return [sheet for sheet in (sheets if isinstance(sheets, list) else [sheets]) if sheet]


def as_pngs(sheets: list[Canvas]) -> list[bytes]:
    """Half of a picture's cost, nearly all of it without the GIL."""
    return [sheet.png() for sheet in sheets]


def warm_up() -> None:
    for game_id in PRESENTERS:
        for language in LANGUAGES:
            catalogue(language, game_id)


def by_id(presenter: Presenter[Any]) -> tuple[Callable[[str], Presenter[Any]], tuple[str]]:
    return _presenter, (presenter.game.id,)


def _presenter(game_id: str) -> Presenter[Any]:
    return PRESENTERS[game_id]


def _words(
    game_id: str | None, language: str, names: Sequence[Name], texts: Mapping[int, str], markdown: bool
) -> Words:
    if game_id is None:
        return Words(language, names=names, texts=texts, markdown=markdown)
    return replace(PRESENTERS[game_id].words(language, names, texts), markdown=markdown)


# Both hold functions, so they travel by the game's id.
copyreg.pickle(Words, lambda w: (_words, (w.game_id, w.language, w.names, w.texts, w.markdown)))
for _each in PRESENTERS.values():
    copyreg.pickle(type(_each), by_id)

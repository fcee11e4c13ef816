import copyreg
from contextlib import contextmanager

import pytest

from docs.example.game import RunnerUp
from docs.example.presenter import RunnerUpPresenter
from players.registry import PACKAGES
from render import locale, painting
from render.registry import PRESENTERS
from rules.registry import GAMES
from tests.cogs.club import open_club

GAME = RunnerUp()
PRESENTER = RunnerUpPresenter(GAME)


@contextmanager
def registration():
    with pytest.MonkeyPatch.context() as patches:
        patches.setitem(GAMES, GAME.id, GAME)
        patches.setitem(PACKAGES, GAME.id, "docs.example")
        patches.setitem(PRESENTERS, GAME.id, PRESENTER)
        # A real game needs neither: its words are in render/, and it is there when `painting` is imported.
        patches.setitem(locale.ELSEWHERE, GAME.id, "docs.example")
        patches.setitem(copyreg.dispatch_table, RunnerUpPresenter, painting.by_id)
        yield


@pytest.fixture
def registered():
    with registration():
        yield


@pytest.fixture
async def club(registered, tmp_path, monkeypatch):
    async with open_club(tmp_path, monkeypatch) as club:
        yield club

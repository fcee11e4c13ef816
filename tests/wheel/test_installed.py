"""Tablée as pip installs it, with no checkout in reach and none of the extras."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from rules.registry import GAMES

pytestmark = pytest.mark.wheel
ROOT = Path(__file__).parents[2]
CREATE = """
import asyncio, pathlib
from host.store.database import Database
async def create():
    await (await Database.open(pathlib.Path("tablee.sqlite3"))).close()
asyncio.run(create())
"""


def run(folder, *command, **settings):
    ours = ("PYTHONPATH", "DISCORD", "TABLEE")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(ours)} | settings
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def scripts(request, tmp_path_factory):
    """The bin folder of a fresh venv. The wheel holds the files as they are, and git the last commit."""
    folder = tmp_path_factory.mktemp(request.param)
    run(folder, sys.executable, "-m", "venv", "venv")
    pip, source = folder / "venv/bin/pip", f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(folder, pip, "wheel", "--no-deps", ROOT)
        [source] = folder.glob("tablee-*.whl")
    run(folder, pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", source)
    return pip.parent


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_and_draws(scripts, tmp_path, game):
    tablee = scripts / "tablee"
    played = ("simulate", game, "--seats", "strong,casual", "--games", "1", "--out", ".", "--json")
    assert sum(json.loads(run(tmp_path, tablee, *played))["wins"]) == 1
    for language in ("en", "fr"):
        board = f"{language}.png"
        run(tmp_path, tablee, "replay", f"{game}-0001.json", "--board", board, "--language", language)
        with Image.open(tmp_path / board) as picture:
            assert len(picture.convert("RGB").getcolors(2**24)) > 16


def test_it_makes_a_database_that_the_doctor_passes(scripts, tmp_path):
    run(tmp_path, scripts / "python", "-c", CREATE)
    said = run(tmp_path, scripts / "tablee", "doctor", TABLEE_DATABASE="tablee.sqlite3", DISCORD_TOKEN="x")
    assert "No faults." in said

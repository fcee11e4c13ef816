import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from benchmarks.old_data import finished_games
from rules.chance import Chance

RELEASED = Path(__file__).parents[2] / "releases/0.1/tablee.db"


async def tidy(host):
    """Do all of housekeeping's work now. Returns the number of steps."""
    steps = 0
    while await host.housekeeping.step(float("inf")):
        steps += 1
    return steps


@pytest.fixture
def released(tmp_path):
    """Release 0.1's database, as its bot left it."""
    shutil.copy(RELEASED, path := tmp_path / "db")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
    return path


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    """A database with one whole game, from which to copy a history."""
    with patch("host.tables.changes.lobby.new_seed", lambda: Chance.named("history").seed):
        made = finished_games(tmp_path_factory.mktemp("history") / "games", ["energy"])
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, made).result()

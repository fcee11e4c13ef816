from itertools import count

import pytest

from rules.chance import Chance
from tests.host.community.seasons.league import League


@pytest.fixture
async def league(tmp_path, monkeypatch):
    seeds = count()
    monkeypatch.setattr("host.tables.changes.lobby.new_seed", lambda: Chance.named(next(seeds)).seed)
    monkeypatch.setattr("host.community.seasons.runner.INTERVAL", 12 * 3600)
    league = League(tmp_path / "db")
    await league.start()
    yield league
    await league.host.close()

import pytest

from tests.cogs.club import open_club


@pytest.fixture
async def club(tmp_path, monkeypatch):
    async with open_club(tmp_path, monkeypatch) as club:
        yield club

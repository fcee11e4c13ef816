import gc
import logging
import os

import pytest
from hypothesis import settings

from rules.chance import Chance

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the bot's workers: idle threads spin
pytest.register_assert_rewrite(
    "tests.cogs.club", "tests.cogs.limits", "tests.render.layout", "tests.rules.kits"
)
settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    # As in the real bot: the collector need not keep looking through what is loaded for good.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def errors(caplog):
    """The bot's handlers log what they catch, so a logged error fails the test unless the test takes it."""
    taken = []

    def take():
        found = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r not in taken]
        taken.extend(found)
        return found

    yield take
    assert [record.getMessage() for record in take()] == []


@pytest.fixture(autouse=True)
def fixed_seed_and_slow_heart(monkeypatch):
    # Tests pass whole weeks, which would be thousands of beats.
    monkeypatch.setattr("host.jobs.heartbeat.INTERVAL", 12 * 3600)
    monkeypatch.setattr("host.housekeeping.INTERVAL", 7 * 24 * 3600)
    monkeypatch.setattr("host.jobs.outbox.SLOW_GAP", 0.001)
    # On a busy machine these waits run out in real time, and simcord then moves its clock, and the deadlines.
    monkeypatch.setattr("host.jobs.outbox.SLOT_TIME", 300)
    monkeypatch.setattr("host.host.COMPUTERS_WAIT", 300)
    monkeypatch.setattr("host.tables.changes.lobby.new_seed", lambda: Chance.named("tests").seed)

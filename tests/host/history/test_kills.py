"""A real process upgrades, packs and rewrites a database, and is killed again and again as it does."""

import asyncio
import itertools
import multiprocessing
import os
import signal
import sqlite3
import sys

import pytest

from host.people import erasure
from host.store import scrubbing
from tests.host.history.conftest import tidy
from tests.host.history.test_upgrade import (
    FINISHED,
    LOG,
    calling_mid_statement,
    opened,
    plain,
    read,
    whole_log,
)

STRANGER = 1


async def upgrade(host):
    """Opening has done it."""


async def rewrite(host):
    await host.erase(STRANGER)
    await erasure.sweep(host.tables)


def run(work, path, fatal):
    """Die after so many hundreds of SQLite's steps, in the middle of a statement."""
    steps = itertools.count()

    def step():
        if next(steps) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    async def main():
        async with opened(path) as host:
            await work(host)

    sqlite3.connect, scrubbing.SMALL = calling_mid_statement(step), 0
    asyncio.run(main())


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform == "win32", reason="kills a process")
async def test_each_start_goes_on_from_a_kill_and_nothing_is_lost(released):
    logs = {id: plain(read(released, LOG, id)) for (id,) in read(released, "SELECT id FROM tables")}
    for work in (upgrade, tidy, rewrite):
        for kills in itertools.count():
            process = multiprocessing.get_context("spawn").Process(
                target=run, args=(work, released, kills**2)
            )
            process.start()
            process.join()
            assert read(released, "PRAGMA integrity_check") == [("ok",)]
            if process.exitcode != -signal.SIGKILL:
                break
        assert process.exitcode == 0 and kills >= 3
    async with opened(released) as host:
        assert {id: await whole_log(host.store, id) for id in logs} == logs
        assert len(await host.store.read(LOG, FINISHED)) == 1
        assert await host.store.read("SELECT owed, at > 0 FROM rewrites") == [(0, 1)]

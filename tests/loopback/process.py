"""The bot as a child process, and a read-only look at its database."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
import zlib
from pathlib import Path

from msgspec import json

from host.records import Table
from host.tables.changes.change import LoadedTable
from rules.registry import GAMES
from rules.saving import codec

ROOT = Path(__file__).parents[2]
TOKEN = "not-a-real-token"


async def until(condition, patience=20, pause=0.02):
    async with asyncio.timeout(patience):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(pause)
    return found


class Bot:
    def __init__(self, discord, folder, *twists, **environment):
        self.discord, self.folder, self.twists, self.environment = discord, folder, twists, environment
        self.database, self.log, self.child = folder / "tablee.sqlite3", folder / "log", None

        self._reader = None

    async def spawn(self):
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD", "TABLEE"))}
        environment |= {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "TABLEE_DATABASE": str(self.database),
        }
        with self.log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.loopback.child", str(self.discord.port), *self.twists),
                cwd=self.folder,
                env=environment | self.environment,
                stderr=log,
            )

    async def start(self):
        """Returns the seconds until it could take a click."""
        began = time.monotonic()
        await self.stop()
        self.child = await self.spawn()
        await until(lambda: self.discord.gateway.up.is_set() or self.child.returncode is not None, 60)
        assert self.child.returncode is None, self.log.read_text()
        return time.monotonic() - began

    async def stop(self, how=signal.SIGKILL):
        if self.child and self.child.returncode is None:
            self.child.send_signal(how)
            await self.child.wait()
        self.discord.gateway.reset()
        if self._reader:
            self._reader = self._reader.close()

    def read(self, sql, *values):
        self._reader = self._reader or sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)
        return self._reader.execute(sql, values).fetchall()

    def loaded(self, channel):
        """The channel's newest table, as committed."""
        for record, state in self.read(
            "SELECT record, (SELECT state FROM log WHERE table_id = id ORDER BY number DESC LIMIT 1)"
            " FROM tables WHERE channel_id = ? ORDER BY id DESC",
            channel.id,
        ):
            table = json.decode(record, type=Table)
            game = GAMES[table.game]
            return LoadedTable(table, game, state and codec(game).state.decode(zlib.decompress(state)))
        return None

    def is_idle(self, table_id=None):
        """No message is owed, and no computer is to move."""
        which = f"owner = 'table' AND owner_id = {table_id}" if table_id else "1"
        return not self.read(
            f"SELECT 1 FROM outbox WHERE {which} UNION ALL"
            f" SELECT 1 FROM timers WHERE kind = 'automatic' AND {which} LIMIT 1"
        )

    @property
    def errors(self):
        return [line for line in self.log.read_text().splitlines() if " ERROR " in line]

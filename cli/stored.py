"""The bot's stored tables, for commands that run beside it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot import load_settings
from cli.common import explained
from host.heartbeat import Heartbeat
from host.store.queries import Store
from host.store.upkeep import Unusable, freeze
from host.tables import Host
from render.words import Words


@contextmanager
def database() -> Iterator[Path]:
    """Its path. Trouble with it ends the command with its cause."""
    try:
        with explained(Words("en")):
            yield load_settings().database.expanduser()
    except Unusable as error:
        sys.exit(str(error))


async def idle_host(store: Store) -> Host:
    """It loads tables exactly as the bot does, and is never started."""
    await freeze(store)
    host = Host(store, time.time, 0)
    host.heartbeat = Heartbeat(host, *await store.heartbeat())
    return host

"""The bot's stored tables, for commands that run beside it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot import load_settings
from cli.common import explained
from host.host import Host
from host.store.store import Store
from host.store.upkeep import Unusable, freeze
from render.words import Words


@contextmanager
def database() -> Iterator[Path]:
    """Yield the database's path. Trouble with it ends the command with its cause."""
    try:
        with explained(Words("en")):
            yield load_settings().database.expanduser()
    except Unusable as error:
        sys.exit(str(error))


async def idle_host(store: Store) -> Host:
    """Make a host that loads tables exactly as the bot does, and is never started."""
    await freeze(store)
    return await Host.over(store, time.time)

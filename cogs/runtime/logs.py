"""Logs that hold no secret."""

import logging
import sqlite3
import traceback
from typing import Any

import discord

from host.jobs.workers import WorkerLost, WorkerTraceback

# Any other exception's text could quote a hand, a seed or a token.
SAFE_TO_QUOTE = (discord.HTTPException, sqlite3.Error, OSError, WorkerLost, WorkerTraceback)


class SecretFreeFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        error, parts = ei[1], list[str]()
        while error and len(parts) < 5:
            said = f": {error}" if isinstance(error, SAFE_TO_QUOTE) else ""
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__ + said)
            error = error.__cause__
        return "\ncaused by\n".join(parts)


def set_up(level: int) -> None:
    formatter = SecretFreeFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.utils.setup_logging(formatter=formatter, level=level)

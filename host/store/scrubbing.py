"""Removing old copies of erased rows from the files.

`secure_delete` misses the copy that a row can leave behind when its page is split. Only rewriting the
database removes that, and every write waits meanwhile.
"""

import asyncio
import logging
import shutil
import sqlite3
from pathlib import Path

import aiosqlite

from host.hours import DAY

SMALL = 32 * 10**6  # bytes, which are rewritten too fast for anyone to notice
INTERVAL = 7 * DAY  # at least, between two rewrites of a larger database
ROOM_NEEDED = 2.2  # times the data: a temporary copy, the write-ahead log, and some to spare
log = logging.getLogger(__name__)


async def scrub(writer: aiosqlite.Connection, now: float | None) -> bool:
    """True if no old copy remains. A large database is rewritten only given `now`, and if that is due."""
    [(owed, last, size)] = await writer.execute_fetchall(
        "SELECT owed, at, (page_count - freelist_count) * page_size"
        " FROM rewrites, pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    try:
        if size <= SMALL:
            await writer.executescript("PRAGMA temp_store = MEMORY; VACUUM")
            is_clean = True
        elif owed and now is not None and abs(now - last) >= INTERVAL:
            is_clean = await _rewrite_large(writer, size, now)
        else:
            is_clean = not owed
        if owed and is_clean:  # any erasure since the count is still owed
            await writer.execute_fetchall("UPDATE rewrites SET owed = max(0, owed - ?)", [owed])
    except sqlite3.OperationalError as error:
        log.warning("The database could not be rewritten after an erasure: %s", error)
        is_clean = False
    [(busy, _, _)] = await writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return is_clean and not busy


async def _rewrite_large(writer: aiosqlite.Connection, size: int, now: float) -> bool:
    [(file,)] = await writer.execute_fetchall("SELECT file FROM pragma_database_list WHERE name = 'main'")
    folder, needed = Path(file).parent, ROOM_NEEDED * size
    if shutil.disk_usage(folder).free < needed:
        log.warning("Rewriting the database after an erasure needs %d MB free beside it", needed // 10**6)
        return False
    log.info("Rewriting the database (%d MB) after an erasure. Moves wait until it is done", size // 10**6)
    # The copy holds every secret, so it stays on the database's own disk.
    beside = "PRAGMA temp_store = FILE; PRAGMA temp_store_directory = '{}'".format(
        str(folder).replace("'", "''")
    )
    try:
        await writer.executescript(f"{beside}; VACUUM")
    except asyncio.CancelledError:
        await writer.interrupt()  # the bot is stopping
        raise
    await writer.execute_fetchall("UPDATE rewrites SET at = ?", [now])
    return True

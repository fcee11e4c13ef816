"""The copy of a database that is kept from before an upgrade."""

import asyncio
import logging
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

PRIVATE = 0o600
PAGES = 1000  # between two looks at whether to stop
log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


class OldCopy:
    """Copies a database as it is when this is made, whatever is then written to it in WAL mode."""

    def __init__(self, source: Path, target: Path) -> None:
        self._target, self._stop = target, threading.Event()
        uri = f"{source.as_uri()}?mode=ro"
        self._source = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        self._source.execute("BEGIN")
        self._source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        self.task = asyncio.create_task(asyncio.to_thread(self._copy))

    def _copy(self) -> None:
        draft = draft_of(self._target)
        try:
            with closing(self._source):
                draft.touch(PRIVATE)
                with closing(sqlite3.connect(draft)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self._source.backup(copy, pages=PAGES, progress=self._check)
                    copy.execute("PRAGMA journal_mode = DELETE")  # by which a backup is known
            draft.replace(self._target)
        finally:
            draft.unlink(missing_ok=True)

    def _check(self, status: int, remaining: int, total: int) -> None:
        if self._stop.is_set():
            raise _Stopped

    def leave_running(self) -> None:
        """Have the log tell how it ends, since nobody waits for it."""
        log.warning("Copying the database as it was before the upgrade, in the background")
        self.task.add_done_callback(self._report)

    def _report(self, task: asyncio.Task[None]) -> None:
        if task.cancelled() or isinstance(task.exception(), _Stopped):
            log.warning("%s was not made: the bot stopped first", self._target)
        elif error := task.exception():
            log.error("%s was not made: %s", self._target, error)
        else:
            log.info("%s is made", self._target)

    async def close(self) -> None:
        self._stop.set()
        await asyncio.wait([self.task])


def draft_of(target: Path) -> Path:
    return target.with_name(f"{target.name}.partial")

"""Worker processes, for long calculations that would starve the event loop even from a thread."""

import asyncio
import faulthandler
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
TIME_LIMIT = 60


class Workers:
    """A pool of processes that starts when first needed, and again after one has died."""

    def __init__(self, most: int, niceness: int = 5) -> None:
        self._most, self._niceness = most, niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._most, multiprocessing.get_context("spawn"), _set_up, (self._niceness,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _run_with_time_limit, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _set_up(niceness: int) -> None:
    """Prepare a worker, which lives exactly as long as the bot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(20_000)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _run_with_time_limit(work: Callable[..., T], *args: Any) -> T:
    faulthandler.dump_traceback_later(TIME_LIMIT, exit=True)
    try:
        return work(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()

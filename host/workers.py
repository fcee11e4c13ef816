"""Worker processes, for long sums that would starve the event loop even from a thread."""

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
PATIENCE = 60


class Workers:
    """They start when first needed, and again after one has died."""

    def __init__(self, most: int, niceness: int = 5) -> None:
        self._most, self._niceness = most, niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._most, multiprocessing.get_context("spawn"), _settle_in, (self._niceness,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _watched, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _settle_in(niceness: int) -> None:
    """A worker lives exactly as long as the bot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(20_000)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_outlive_nobody, daemon=True).start()


def _outlive_nobody() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _watched(work: Callable[..., T], *args: Any) -> T:
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    try:
        return work(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()

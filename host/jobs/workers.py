"""Worker processes, for long calculations that would starve the event loop even from a thread."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import LifoQueue
from typing import Any, TypeVar

from host.jobs.disk_cache import DiskCache
from host.jobs.sharing import MB, Results, Turns
from players.cache import run_with

T = TypeVar("T")
TIME_LIMIT = 60  # seconds for a job, or for a start
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # So that glibc keeps one picture's memory for the next, and does not fault it in again page by page.
    "MALLOC_MMAP_THRESHOLD_": str(16 * MB),
    "MALLOC_TRIM_THRESHOLD_": str(32 * MB),
}
log = logging.getLogger(__name__)


class WorkerLost(BrokenExecutor):
    """A worker died or hung."""


class WorkerTraceback(Exception):
    """Where in a worker an error was raised."""


class Worker:
    """One process, started when it is needed. Its methods block, so the watch on it needs no event loop."""

    def __init__(self, job: str, niceness: int, prepare: Callable[[], object]) -> None:
        self._job, self._niceness, self._prepare = job, niceness, prepare
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def ask(self, job: bytes, time_limit: float) -> bytes:
        if not self._process:
            self._start()
        return self._exchange(job, time_limit)

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
            process.wait()

    def _start(self) -> None:
        # Not `multiprocessing`, whose workers import the bot's script again, and discord.py with it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "host.jobs.worker", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._exchange(pickle.dumps((self._prepare, ())), TIME_LIMIT)

    def _exchange(self, job: bytes, time_limit: float) -> bytes:
        process, hung = self._process, threading.Event()
        assert process and process.stdin and process.stdout

        def give_up() -> None:
            hung.set()
            process.kill()

        watch = threading.Timer(time_limit, give_up)
        watch.daemon = True
        watch.start()
        try:
            pickle.dump((job, time_limit), process.stdin)
            process.stdin.flush()
            succeeded, answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._process = None
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()
            fate = f"gave no answer in {time_limit:g} s" if hung.is_set() else f"died ({process.wait()})"
            if not self._closed:
                log.warning("The %s process %s %s, and is replaced", self._job, process.pid, fate)
            raise WorkerLost(fate) from None
        finally:
            watch.cancel()
        if succeeded:
            return bytes(answer)
        error, where = pickle.loads(answer)
        raise error from WorkerTraceback(where)


class Workers:
    """A few processes, shared fairly. A job whose worker dies or hangs is tried once more, in a new one."""

    def __init__(
        self,
        most: int,
        job: str = "thinking",
        niceness: int = 5,
        time_limit: float = TIME_LIMIT,
        prepare: Callable[[], object] = int,
    ) -> None:
        self._workers = [Worker(job, niceness, prepare) for _ in range(most)]
        self._idle: LifoQueue[Worker] = LifoQueue()  # so that a second starts only when the first is busy
        for worker in self._workers:
            self._idle.put(worker)
        self._threads, self._time_limit = ThreadPoolExecutor(most, job), time_limit
        self._turns = Turns(most + 1)  # one job is ready, so that no worker waits for the event loop
        self._closed = False

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        result: T = pickle.loads(await self.answer(pickle.dumps((work, args))))
        return result

    async def answer(self, job: bytes, slow_line: str = "") -> bytes:
        """Have a worker `call` a job, which lets others go first if it names a `slow_line`."""
        try:
            return await self._try(job, slow_line)
        except WorkerLost:
            if self._closed:
                raise
            return await self._try(job, slow_line)

    async def _try(self, job: bytes, slow_line: str) -> bytes:
        async with self._turns.take(slow_line):
            return await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, job)

    def _ask(self, job: bytes) -> bytes:
        worker = self._idle.get()
        try:
            return worker.ask(job, self._time_limit)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()


class CachingWorkers(Workers):
    """Workers for jobs that depend only on their arguments. One that was asked lately is not done again."""

    def __init__(self, most: int, cache: DiskCache) -> None:
        super().__init__(most)
        self._cache, self._results = cache, Results(MB)

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        return await super().run(run_with, self._cache, work, *args)

    async def answer(self, job: bytes, slow_line: str = "") -> bytes:
        return await self._results.get(job, partial(super().answer, job, slow_line))

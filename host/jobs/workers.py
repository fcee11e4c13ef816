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
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, TypeVar

from host.jobs.disk_cache import DiskCache
from host.jobs.sharing import MB, Results, Turns
from host.jobs.worker import job_for
from players.cache import run_with

T = TypeVar("T")
TIME_LIMIT = 60  # seconds for a job, or for a start
# A worker has its next jobs in hand and room for its answers, since the bot's threads often wait for the GIL.
OVERLAPPING_JOBS, PIPE_BYTES = 4, MB // 2
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread keeps its own freed memory
    # So that glibc keeps one picture's memory for the next, and does not fault it in again page by page.
    "MALLOC_MMAP_THRESHOLD_": str(16 * MB),
    "MALLOC_TRIM_THRESHOLD_": str(32 * MB),
}
log = logging.getLogger(__name__)


class WorkerLost(BrokenExecutor):
    """A worker died or hung."""


class WorkerTraceback(Exception):
    """Where in a worker an error was raised."""


class Process:
    """A worker's process, started when needed. Its methods block, so the watch on it needs no event loop.

    More jobs may be sent while one is in hand. Answers come in the same order.
    """

    def __init__(self, job: str, niceness: int, prepare: Callable[[], object]) -> None:
        self._job, self._niceness, self._prepare = job, niceness, prepare
        self._process: subprocess.Popen[bytes] | None = None
        self._sending, self._replacing = threading.Lock(), threading.Lock()
        self._last_answered = threading.Event()
        self._last_answered.set()
        self._closed = False

    def ask(self, job: bytes, time_limit: float, alone: bool) -> bytes:
        with ExitStack() as sending:
            sending.enter_context(self._sending)
            if alone:
                self._last_answered.wait()
            process = self._process or self._start()
            return self._exchange(process, job, time_limit, None if alone else sending.close)

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
            process.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise WorkerLost("closed")
        # Not `multiprocessing`, whose workers import the bot's script again, and discord.py with it.
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", "host.jobs.worker", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pipesize=PIPE_BYTES,
            env=os.environ | ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._exchange(process, job_for(self._prepare), TIME_LIMIT)
        return process

    def _exchange(
        self,
        process: subprocess.Popen[bytes],
        job: bytes,
        time_limit: float,
        admit_next: Callable[[], None] | None = None,
    ) -> bytes:
        assert process.stdin and process.stdout
        hung = threading.Event()

        def give_up() -> None:
            hung.set()
            process.kill()

        watch = threading.Timer(time_limit, give_up)
        watch.daemon = True
        watch.start()
        ahead, answered = self._last_answered, threading.Event()
        self._last_answered = answered
        try:
            pickle.dump((job, time_limit), process.stdin)
            process.stdin.flush()
            if admit_next:
                admit_next()
            ahead.wait()
            succeeded, answer = pickle.load(process.stdout)
        except Exception:  # whatever it was, later answers can no longer be matched to their jobs
            raise self._lost(process, time_limit if hung.is_set() else None) from None
        finally:
            answered.set()
            watch.cancel()
        if succeeded:
            return bytes(answer)
        error, where = pickle.loads(answer)
        raise error from WorkerTraceback(where)

    def _lost(self, process: subprocess.Popen[bytes], silence: float | None) -> WorkerLost:
        """End a process, and log that once, however many jobs it had."""
        with self._replacing:
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()
            fate = f"gave no answer in {silence:g} s" if silence else f"died ({process.wait()})"
            if self._process is process:
                self._process = None
                if not self._closed:
                    log.warning("The %s process %s %s, and is replaced", self._job, process.pid, fate)
        return WorkerLost(fate)


class Worker:
    """One process, shared fairly. If it dies or hangs, each job in hand is tried once more, alone.

    With `overlap`, it begins a job while it finishes the last.
    """

    def __init__(
        self,
        job: str = "thinking",
        niceness: int = 5,
        time_limit: float = TIME_LIMIT,
        prepare: Callable[[], object] = int,
        overlap: bool = False,
    ) -> None:
        self._process, self._time_limit = Process(job, niceness, prepare), time_limit
        in_hand = OVERLAPPING_JOBS if overlap else 1
        self._threads = ThreadPoolExecutor(in_hand, job)
        self._turns = Turns(
            in_hand + 1
        )  # one job is ready, so that the process never waits for the event loop
        self._closed = False

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        result: T = pickle.loads(await self.answer(job_for(work, *args)))
        return result

    async def answer(self, job: bytes, slow_line: str = "") -> bytes:
        """Have the process `call` a job, which lets others go first if it names a `slow_line`."""
        try:
            return await self._try(job, slow_line, alone=False)
        except WorkerLost:
            if self._closed:
                raise
            return await self._try(job, slow_line, alone=True)  # so that another's fault cannot fail it twice

    async def _try(self, job: bytes, slow_line: str, alone: bool) -> bytes:
        async with self._turns.take(slow_line):
            ask = partial(self._process.ask, job, self._time_limit, alone)
            return await asyncio.get_running_loop().run_in_executor(self._threads, ask)

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._process.close()


class CachingWorker(Worker):
    """A worker for jobs that depend only on their arguments. One that was asked lately is not done again."""

    def __init__(self, cache: DiskCache) -> None:
        super().__init__()
        self._cache, self._results = cache, Results(MB)

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        return await super().run(run_with, self._cache, work, *args)

    async def answer(self, job: bytes, slow_line: str = "") -> bytes:
        return await self._results.get(job, partial(super().answer, job, slow_line))

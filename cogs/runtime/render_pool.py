"""Where pictures are drawn, off the event loop, and where long jobs such as a Replay take turns."""

import asyncio
import pickle
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from msgspec import msgpack

from cogs.runtime.limits.rate_limit import can_wait, low_priority
from host.jobs.sharing import MB, Results, Turns, asker
from host.jobs.worker import call, job_for
from host.jobs.workers import Worker
from render.painting import Paint, as_pngs, draw_pickled, warm_up

T = TypeVar("T")
TIME_LIMIT = 10  # seconds for a picture
PICTURES_KEPT, LONG_JOBS_KEPT, LONG_JOBS_AT_ONCE = 6 * MB, 12 * MB, 2


class RenderPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "painter")
        self._worker: Worker | None = None
        self._pictures, self._long_jobs = Results(PICTURES_KEPT), Results(LONG_JOBS_KEPT)
        self._turns: defaultdict[str, Turns] = defaultdict(lambda: Turns(LONG_JOBS_AT_ONCE))

    def use_process(self) -> None:
        """Draw in a process from now on. Under load, threads spend half their time waiting for the GIL."""
        self._worker = Worker("drawing", time_limit=TIME_LIMIT, prepare=warm_up, overlap=True)
        self._starting = asyncio.create_task(self._worker.run(int))
        self._starting.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def draw(self, paint: Paint) -> list[bytes]:
        """Draw a picture, or take it from the cache.

        One is wanted several times in a row: on the table, in a DM, at each step of a move. The job holds
        all that the picture shows, so it is the key.
        """
        job = job_for(draw_pickled, pickle.dumps(paint), finish=as_pngs)
        sheets: list[bytes] = pickle.loads(
            await self._pictures.get(job, partial(self._answer, job, "message"))
        )
        return sheets

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        """Do one short step of a long job, between other pictures."""
        result: T = pickle.loads(await self._answer(job_for(work, *args), "long job"))
        return result

    async def long_job(self, kind: str, about: object, make: Callable[[], Awaitable[bytes]]) -> bytes:
        """Make something in the asker's turn, unless it is kept. `about` holds all that it depends on."""

        async def in_turn() -> bytes:
            asker.set((kind, asker.get()))  # so that their own panel does not wait behind its steps
            async with self._turns[kind].take():
                with can_wait():
                    return await make()

        return await self._long_jobs.get(msgpack.encode((kind, about)), in_turn)

    def forget(self) -> None:
        """Drop all that is kept, since it may show someone who has been erased."""
        self._pictures.clear()
        self._long_jobs.clear()

    async def _answer(self, job: bytes, slow_line: str) -> bytes:
        """What can wait has a line for each kind, so that no frame of a Replay is behind every hand."""
        if self._worker:
            return await self._worker.answer(job, slow_line if low_priority.get() else "")
        return await asyncio.get_running_loop().run_in_executor(self._threads, call, job)

    def close(self) -> None:
        self._threads.shutdown(wait=False)
        if self._worker:
            self._worker.close()

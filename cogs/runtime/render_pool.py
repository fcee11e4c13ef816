"""Where pictures are drawn, off the event loop."""

import asyncio
import hashlib
import pickle
from concurrent.futures import ThreadPoolExecutor

from cogs.runtime.limits.rate_limit import low_priority
from host.jobs.workers import Workers
from render.painting import Paint, draw_pickled, warm_up

IN_HAND, KEPT = 2, 64


class RenderPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "painter")
        self._worker: Workers | None = None
        self._recent: dict[bytes, asyncio.Future[list[bytes]]] = {}
        self.animating, self._low_priority_turn = asyncio.Lock(), asyncio.Lock()
        self._in_hand, self._free = 0, asyncio.Event()
        self._free.set()

    def use_process(self) -> None:
        """Draw in a process from now on. Under load, threads spend half their time waiting for the GIL."""
        self._worker = Workers(1, niceness=0)
        self._start(pickle.dumps(warm_up)).add_done_callback(
            lambda done: done.cancelled() or done.exception()
        )

    async def draw(self, paint: Paint) -> list[bytes]:
        """Draw a picture, or take it from the cache.

        One is wanted several times in a row: on the table, in a DM, at each step of a move. The job holds
        all that the picture shows, so it is the key.
        """
        job = pickle.dumps(paint)
        key = hashlib.blake2b(job).digest()
        if key in self._recent or not low_priority.get():
            return await self._draw(job, key)
        async with self._low_priority_turn:
            await self._free.wait()
            return await self._draw(job, key)

    async def _draw(self, job: bytes, key: bytes) -> list[bytes]:
        self._recent[key] = drawing = self._recent.pop(key, None) or self._start(job)
        if len(self._recent) > KEPT:
            del self._recent[next(iter(self._recent))]
        try:
            return await asyncio.shield(drawing)
        except Exception:
            self._recent.pop(key, None)
            raise

    def _start(self, job: bytes) -> asyncio.Future[list[bytes]]:
        drawing: asyncio.Future[list[bytes]] = (
            asyncio.create_task(self._worker.run(draw_pickled, job))
            if self._worker
            else asyncio.get_running_loop().run_in_executor(self._threads, draw_pickled, job)
        )
        self._count(1)
        drawing.add_done_callback(lambda _: self._count(-1))
        return drawing

    def _count(self, more: int) -> None:
        self._in_hand += more
        (self._free.set if self._in_hand < IN_HAND else self._free.clear)()

    def close(self) -> None:
        self._threads.shutdown(wait=False)
        if self._worker:
            self._worker.close()

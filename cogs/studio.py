"""Where pictures are drawn, off the event loop."""

import asyncio
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from cogs.turnstile import patient
from host.workers import Workers
from render.painting import Paint, draw_pngs, warm_up

IN_HAND, KEPT = 2, 64


class Studio:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "painter")
        self._worker: Workers | None = None
        self._recent: dict[Hashable, asyncio.Future[list[bytes]]] = {}
        self.filming, self._patient_turn = asyncio.Lock(), asyncio.Lock()
        self._in_hand, self._free = 0, asyncio.Event()
        self._free.set()

    def move_out(self) -> None:
        """Draw in a process from now on. Under load, threads spend half their time waiting for the GIL."""
        self._worker = Workers(1, niceness=0)
        self._start(warm_up).add_done_callback(lambda done: done.cancelled() or done.exception())

    async def draw(self, paint: Paint, key: Hashable | None) -> list[bytes]:
        """One position is wanted several times in a row: on the table, in a DM, at each step of a move."""
        if key in self._recent or not patient.get():
            return await self._draw(paint, key)
        async with self._patient_turn:
            await self._free.wait()
            return await self._draw(paint, key)

    async def _draw(self, paint: Paint, key: Hashable | None) -> list[bytes]:
        drawing = self._recent.pop(key, None) or self._start(paint)
        if key is not None:
            self._recent[key] = drawing
            if len(self._recent) > KEPT:
                del self._recent[next(iter(self._recent))]
        try:
            return await asyncio.shield(drawing)
        except Exception:
            self._recent.pop(key, None)
            raise

    def _start(self, paint: Paint) -> asyncio.Future[list[bytes]]:
        drawing: asyncio.Future[list[bytes]] = (
            asyncio.create_task(self._worker.run(draw_pngs, paint))
            if self._worker
            else asyncio.get_running_loop().run_in_executor(self._threads, draw_pngs, paint)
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

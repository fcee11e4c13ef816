"""Where pictures are drawn, off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor

from cogs.card import Picture
from cogs.turnstile import patient

PAINTERS, KEPT = 2, 64


class Studio:
    def __init__(self) -> None:
        self._painters = ThreadPoolExecutor(PAINTERS, "painter")
        self._recent: dict[Hashable, asyncio.Future[list[Picture]]] = {}
        # One thread draws while the other encodes: two that drew would swap the GIL at every stroke.
        self.easel = threading.Lock()
        self.filming, self._patient_turn = asyncio.Lock(), asyncio.Lock()
        self._in_hand, self._free = 0, asyncio.Event()
        self._free.set()

    async def draw(self, paint: Callable[[], list[Picture]], key: Hashable | None) -> list[Picture]:
        """One position is wanted several times in a row: on the table, in a DM, at each step of a move."""
        if key in self._recent or not patient.get():
            return await self._draw(paint, key)
        async with self._patient_turn:
            await self._free.wait()
            return await self._draw(paint, key)

    async def _draw(self, paint: Callable[[], list[Picture]], key: Hashable | None) -> list[Picture]:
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

    def _start(self, paint: Callable[[], list[Picture]]) -> asyncio.Future[list[Picture]]:
        drawing = asyncio.get_running_loop().run_in_executor(self._painters, paint)
        self._count(1)
        drawing.add_done_callback(lambda _: self._count(-1))
        return drawing

    def _count(self, more: int) -> None:
        self._in_hand += more
        (self._free.set if self._in_hand < PAINTERS else self._free.clear)()

    def close(self) -> None:
        self._painters.shutdown(wait=False)

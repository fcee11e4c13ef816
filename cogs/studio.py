"""Where pictures are drawn, off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor

from cogs.card import Picture

KEPT = 64


class Studio:
    def __init__(self) -> None:
        self._painters = ThreadPoolExecutor(2, "painter")
        self._recent: dict[Hashable, asyncio.Future[list[Picture]]] = {}
        # One thread draws while the other encodes: two that drew would swap the GIL at every stroke.
        self.easel = threading.Lock()
        self.filming = asyncio.Lock()

    async def draw(self, paint: Callable[[], list[Picture]], key: Hashable | None) -> list[Picture]:
        """One position is wanted several times in a row: on the table, in a DM, at each step of a move."""
        drawing = self._recent.pop(key, None) or asyncio.get_running_loop().run_in_executor(
            self._painters, paint
        )
        if key is not None:
            self._recent[key] = drawing
            if len(self._recent) > KEPT:
                del self._recent[next(iter(self._recent))]
        try:
            return await asyncio.shield(drawing)
        except Exception:
            self._recent.pop(key, None)
            raise

    def close(self) -> None:
        self._painters.shutdown(wait=False)

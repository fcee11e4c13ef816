"""Sharing heavy work: fairly between those who ask for it, and so that it is done once."""

import asyncio
import hashlib
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

MB = 1 << 20
MOST_OVERTAKEN = 9  # so a slow line gets one turn in ten at least
OVERHEAD = 500  # bytes of Python around each result that is kept
# For whom the current task works: the person who made a request, or else the key of the background work.
asker: ContextVar[Hashable] = ContextVar("asker", default=None)


class Turns:
    """A few places, for which each asker queues once at a time. Nobody waits for all of another's jobs."""

    def __init__(self, places: int) -> None:
        self._free, self._overtaken = places, 0
        self._first: deque[asyncio.Future[None]] = deque()
        self._slow: dict[str, deque[asyncio.Future[None]]] = {}  # the next to be served comes first
        self._askers: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, slow_line: str = "") -> AsyncIterator[None]:
        """Hold a place. The slow lines take it in turn when nobody else waits, and keep a small share."""
        async with self._askers.setdefault(asker.get(), asyncio.Lock()):
            turn = asyncio.get_running_loop().create_future()
            (self._slow.setdefault(slow_line, deque()) if slow_line else self._first).append(turn)
            self._hand_out()
            try:
                await turn
                yield
            finally:
                self._free += not turn.cancelled()
                self._hand_out()

    def _hand_out(self) -> None:
        while self._free and (self._first or self._slow):
            if not (turn := self._next()).cancelled():
                self._free -= 1
                turn.set_result(None)

    def _next(self) -> asyncio.Future[None]:
        if self._first and self._overtaken < MOST_OVERTAKEN:
            self._overtaken += bool(self._slow)
            return self._first.popleft()
        self._overtaken, name = 0, next(iter(self._slow))
        turn = (line := self._slow.pop(name)).popleft()
        if line:
            self._slow[name] = line
        return turn


class Results:
    """Keeps the latest results, up to a size. Whoever asks for one that is being made waits for it."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._kept: dict[bytes, bytes] = {}
        self._making: dict[bytes, asyncio.Future[bytes]] = {}

    async def get(self, question: bytes, make: Callable[[], Awaitable[bytes]]) -> bytes:
        """`question` must hold all that the result depends on. A failure is not kept."""
        key = hashlib.blake2b(question, digest_size=20).digest()
        if key in self._kept:
            self._kept[key] = result = self._kept.pop(key)
            return result
        if key not in self._making:
            self._making[key] = asyncio.ensure_future(make())
            self._making[key].add_done_callback(lambda done: self._keep(key, done))
        return await asyncio.shield(self._making[key])

    def clear(self) -> None:
        """Drop what is kept, and keep nothing that is being made."""
        self._kept, self._making, self.bytes = {}, {}, 0

    def _keep(self, key: bytes, done: asyncio.Future[bytes]) -> None:
        failed = done.cancelled() or done.exception()
        if self._making.get(key) is not done:
            return
        del self._making[key]
        if not failed:
            self._kept[key] = done.result()
            self.bytes += OVERHEAD + len(done.result())
        while self.bytes > self.most_bytes:
            self.bytes -= OVERHEAD + len(self._kept.pop(next(iter(self._kept))))

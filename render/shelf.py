"""Caches of pictures that are bounded in bytes, however many functions share them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")
MB = 1 << 20
OVERHEAD = 400  # bytes of Python and Pillow around each thing kept


def weigh(thing: object) -> int:
    if isinstance(thing, Image.Image):
        return OVERHEAD + thing.width * thing.height * (1 if thing.mode in ("L", "P") else 4)
    if isinstance(thing, tuple | list):
        return OVERHEAD + sum(map(weigh, thing))
    return weigh(thing.image) if hasattr(thing, "image") else 0


class ImageCache:
    """A decorator that caches a function's pictures. When it is full, what was used longest ago goes."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._things: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, make: Callable[P, T]) -> Callable[P, T]:
        @wraps(make)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> T:
            key = make, args, *kwargs.items()
            try:
                self._things.move_to_end(key)
                thing: T = self._things[key]
            except KeyError:
                self._keep(key, thing := make(*args, **kwargs))
            return thing

        return fetch

    def _keep(self, key: Hashable, thing: object) -> None:
        with self._lock:
            if key in self._things:  # another thread made it too
                return
            self._things[key] = thing
            self.bytes += weigh(thing)
            while self.bytes > self.most_bytes:
                self.bytes -= weigh(self._things.popitem(last=False)[1])


# Apart, so that a stream of new names and courses never pushes out what is slow to draw.
lasting = ImageCache(30 * MB)  # a game's own art
passing = ImageCache(20 * MB)  # what depends on the table: lines of text, wakes, outlines

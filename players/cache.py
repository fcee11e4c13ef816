"""Where a player may keep what is slow to work out. Whoever runs the player says where, if anywhere."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Cache(Protocol):
    """It may forget anything at any time. Keys are plain file names."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes) -> None: ...


_current: ContextVar[Cache | None] = ContextVar("cache", default=None)


def run_with(cache: Cache, work: Callable[..., T], *args: Any) -> T:
    token = _current.set(cache)
    try:
        return work(*args)
    finally:
        _current.reset(token)


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """`make` must give the same bytes every time, so that no move depends on what was kept."""
    if not (cache := _current.get()):
        return make()
    if (value := cache.get(key)) is None:
        cache.put(key, value := make())
    return value

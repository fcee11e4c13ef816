"""The solution of each course in play, in a compact form that is kept between moves."""

import hashlib
from functools import lru_cache, partial

import numpy as np
from msgspec import msgpack

from players.cache import cached
from players.sail_race.routing import Layout, Routing
from rules.sail_race.chart import Direction, chart_of
from rules.sail_race.components import BOX, HEADINGS, Course
from rules.sail_race.wind import BEARINGS

FORMAT = 1  # raise it when the solver or the packing changes
PARTS = 256  # of a turn, in 16 bits


@lru_cache(2)
def routing_of(course: Course, direction: Direction, turning_cost: bool) -> Routing:
    """Always read from its packed form, so that a boat sails alike whether or not that was kept."""
    question = msgpack.encode((FORMAT, BOX, course, direction, turning_cost))
    key = f"sail-race-{hashlib.sha256(question).hexdigest()[:32]}"
    return _unpacked(cached(key, partial(_packed, course, direction, turning_cost)), turning_cost)


def _packed(course: Course, direction: Direction, turning_cost: bool) -> bytes:
    """Each bearing is kept as its change from the last, high and low bytes apart, which compresses well."""
    layout = Layout.of(chart_of(course, direction))
    turns = np.frombuffer(Routing(layout, turning_cost).solution, "<f4")
    parts = np.minimum(turns * PARTS, 2**16 - 1).round().astype("<u2").reshape(len(BEARINGS), -1)
    changes = np.diff(parts, axis=0, prepend=parts[:1] * 0).view(np.uint8).reshape(-1, 2).T
    return msgpack.encode([*(part.astype("<i2").tobytes() for part in layout), changes.tobytes()])


def _unpacked(packed: bytes, turning_cost: bool) -> Routing:
    fixes, steps, changes = msgpack.decode(packed)
    steps = np.frombuffer(steps, "<i2").reshape(len(HEADINGS), -1)
    layout = Layout(np.frombuffer(fixes, "<i2").reshape(steps.shape[1], -1), steps)
    low, high = np.frombuffer(changes, np.uint8).reshape(2, len(BEARINGS), -1)
    parts = (high.astype(np.uint16) << 8 | low).cumsum(axis=0, dtype=np.uint16)
    return Routing(layout, turning_cost, (parts.astype("<f4") / PARTS).tobytes())

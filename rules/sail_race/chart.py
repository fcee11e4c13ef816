"""A course raced in one direction: its gates, where a boat can sail, and how far it has to go."""

import math
from collections import deque
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.sail_race.components import BOX, HEADINGS, Cell, Course, Heading, ahead, distance, hexagon, plane

TOP_SPEED = BOX.gale_force + max(BOX.polar.values())
NEAR = 2  # cells from a buoy
TRACKS_KEPT = 2048


class Direction(StrEnum):
    AUTOMATIC = "automatic"  # an option only: it becomes one of the others at the start
    ANTICLOCKWISE = "anticlockwise"
    CLOCKWISE = "clockwise"


class Obstacle(StrEnum):
    REEF = "reef"
    SHORE = "shore"


class Fix(NamedTuple):
    """Where a boat is, and how many buoys it has rounded."""

    cell: Cell
    rounded: int


class Track(NamedTuple):
    """A straight run: where the boat starts, then each step, up to an obstacle or the finish."""

    fixes: list[Fix]
    obstacle: Obstacle | None


def _cross(a: Cell, b: Cell) -> int:
    """Positive when `b` lies anticlockwise of `a`. Whole numbers keep "on the ray" exact."""
    return a[1] * b[0] - a[0] * b[1]


def _dot(a: Cell, b: Cell) -> int:
    """Twice the dot product of the two vectors on the plane, which keeps it whole."""
    return 2 * (a[0] * b[0] + a[1] * b[1]) + a[0] * b[1] + a[1] * b[0]


def _offset(cell: Cell, origin: Cell) -> Cell:
    return cell[0] - origin[0], cell[1] - origin[1]


def _angle(vector: Cell) -> float:
    east, north = plane(vector)
    return math.degrees(math.atan2(north, east))


def _cosine(vector: Cell, degrees: float) -> float:
    """Rounded, so that a tie is a tie on every machine."""
    return round(math.cos(math.radians(_angle(vector) - degrees)), 9)


class Chart:
    def __init__(self, course: Course, direction: Direction) -> None:
        self.course = course
        self.sense = -1 if direction is Direction.CLOCKWISE else 1
        self.water = frozenset(hexagon(course.radius)) - set(course.reefs)
        start = _angle(self.outward(course.start))
        self.buoys = sorted(course.buoys, key=lambda b: self.sense * (_angle(self.outward(b)) - start) % 360)
        self._tracks: dict[tuple[Fix, Heading], Track] = {}

    def outward(self, cell: Cell) -> Cell:
        """A vector directly away from the mean of the start and the buoys: a buoy's gate runs along it."""
        marks = (self.course.start, *self.course.buoys)
        return _offset(
            (cell[0] * len(marks), cell[1] * len(marks)), (sum(q for q, _ in marks), sum(r for _, r in marks))
        )

    def rounds(self, buoy: Cell, source: Cell, target: Cell) -> bool:
        """Whether a step goes from on or before a buoy's gate to strictly past it."""
        # On the gate's side of the buoy, and not through its centre, a step turns with the race.
        turns = self.sense * _cross(_offset(source, buoy), _offset(target, buoy)) > 0
        return turns and self._passes(buoy, source, target)

    def misses(self, fix: Fix, target: Cell) -> bool:
        """Whether a step passes over the next buoy or inside it, and so misses its gate."""
        if fix.rounded == len(self.buoys):
            return False
        buoy = self.buoys[fix.rounded]
        if not self._passes(buoy, fix.cell, target) or self.rounds(buoy, fix.cell, target):
            return False
        # Nearer the middle of the course than the buoy, a boat is not yet passing it.
        gate = self.outward(buoy)
        return distance(fix.cell, buoy) <= NEAR or 2 * _dot(self.outward(fix.cell), gate) > _dot(gate, gate)

    def _passes(self, buoy: Cell, source: Cell, target: Cell) -> bool:
        """On either side of the buoy."""
        gate, before, after = self.outward(buoy), _offset(source, buoy), _offset(target, buoy)
        return self.sense * _cross(gate, before) <= 0 < self.sense * _cross(gate, after)

    @cached_property
    def _gates(self) -> list[frozenset[tuple[Cell, Cell]]]:
        return [frozenset(self._steps_over(buoy)) for buoy in self.buoys]

    def _steps_over(self, buoy: Cell) -> Iterator[tuple[Cell, Cell]]:
        gate = self.outward(buoy)
        reach = max(abs(_cross(gate, ahead((0, 0), heading))) for heading in HEADINGS)
        for cell in self.water:
            if 0 <= -self.sense * _cross(gate, _offset(cell, buoy)) < reach:  # within a step of the line
                steps = ((cell, ahead(cell, heading)) for heading in HEADINGS)
                yield from (step for step in steps if self.rounds(buoy, *step))

    def step(self, fix: Fix, target: Cell) -> Fix:
        cell, rounded = fix
        if rounded < len(self.buoys) and (cell, target) in self._gates[rounded]:
            return Fix(target, rounded + 1)
        if rounded and (target, cell) in self._gates[rounded - 1]:
            return Fix(target, rounded - 1)
        return Fix(target, rounded)

    def is_home(self, fix: Fix) -> bool:
        return fix.rounded == len(self.buoys) and distance(fix.cell, self.course.start) <= 1

    def track(self, fix: Fix, heading: Heading, speed: int) -> Track:
        fixes, obstacle = self.longest_track(fix, heading)
        return Track(fixes[: speed + 1], obstacle if speed >= len(fixes) else None)

    def longest_track(self, fix: Fix, heading: Heading) -> Track:
        """At the top speed. Remembered, since players look down the same lines again and again."""
        if not (track := self._tracks.get((fix, heading))):
            if len(self._tracks) >= TRACKS_KEPT:
                self._tracks.clear()
            track = self._tracks[fix, heading] = self._follow(fix, heading)
        return track

    def _follow(self, fix: Fix, heading: Heading) -> Track:
        fixes = [fix]
        while len(fixes) <= TOP_SPEED and not self.is_home(fixes[-1]):
            target = ahead(fixes[-1].cell, heading)
            if target not in self.water:
                return Track(fixes, Obstacle.REEF if target in self.course.reefs else Obstacle.SHORE)
            fixes.append(self.step(fixes[-1], target))
        return Track(fixes, None)

    @cached_property
    def left(self) -> dict[Fix, int]:
        """The fewest cells to the finish by way of the gates, whatever the wind."""
        water, last = self.water, len(self.buoys)
        steps = [ahead((0, 0), heading) for heading in HEADINGS]
        around = {(q, r): [n for dq, dr in steps if (n := (q + dq, r + dr)) in water] for q, r in water}
        at_gates = {cell for gate in self._gates for step in gate for cell in step}
        left = {fix: 0 for cell in water if self.is_home(fix := Fix(cell, last))}
        queue = deque(left)
        while queue:
            cell, rounded = fix = queue.popleft()
            # Only a step over a gate changes the count of buoys, so elsewhere any neighbour leads here.
            is_plain = cell not in at_gates
            for count in [rounded] if is_plain else range(max(0, rounded - 1), min(last, rounded + 1) + 1):
                for source in around[cell]:
                    if (source, count) not in left and (
                        is_plain or self.step(Fix(source, count), cell) == fix
                    ):
                        queue.append(found := Fix(source, count))
                        left[found] = left[fix] + 1
        return left

    def shortest_ways(self, fix: Fix) -> list[Heading]:
        """The headings whose first step is on a shortest way to the finish, whatever the wind."""
        steps = {heading: self.step(fix, ahead(fix.cell, heading)) for heading in HEADINGS}
        return [heading for heading, step in steps.items() if self.left.get(step) == self.left[fix] - 1]

    @property
    def can_be_sailed(self) -> bool:
        """From every cell, so that no boat is ever trapped."""
        return len(self.left) == len(self.water) * (len(self.buoys) + 1)

    @cached_property
    def line(self) -> list[Cell]:
        """The start line, from the inside out: through the start, as square to the first leg as it can be."""
        start = self.course.start
        leg, outward = _offset(self.buoys[0], start), self.outward(start)
        _, _, along = min(
            (abs(_cosine(leg, 60 * index)), -_cosine(outward, 60 * index), heading)
            for index, heading in enumerate(HEADINGS)
        )
        return [ahead(start, along, cells) for cells in range(-BOX.line_reach, BOX.line_reach + 1)]


@lru_cache(16)
def chart_of(course: Course, direction: Direction) -> Chart:
    return Chart(course, direction)


def upwind_direction(course: Course, bearing: int) -> Direction:
    """The direction whose first leg points closer to the wind; anticlockwise on a tie."""
    return max(
        (Direction.ANTICLOCKWISE, Direction.CLOCKWISE),
        key=lambda way: _cosine(_offset(chart_of(course, way).buoys[0], course.start), bearing),
    )

"""The race solved for one boat: the turns that it can expect to need, from anywhere and in any wind."""

from collections import Counter, deque
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rules.sail_race.chart import TOP_SPEED, Chart, Direction, Fix, chart_of
from rules.sail_race.components import BOX, HEADINGS, Course, Heading, ahead
from rules.sail_race.state import Boat
from rules.sail_race.wind import BEARINGS, ROLLS, Wind

Turns = NDArray[np.float32]

PRECISION = 0.002  # in turns: the solution is settled once no figure moves by more
BAND = 32  # fixes updated at once: fewer carry news from the finish faster, more keep NumPy busy
FIRST_GUESS = 1.0  # turns for each cell left: too many, since figures settle faster from above

# A gale tells nothing of the next wind, so the solution is kept for steady winds alone.
_BASES = range(BOX.least_force, BOX.most_force + 1)
_STEADY = [Wind(bearing, base) for bearing in BEARINGS for base in _BASES]
_WINDS = [*_STEADY, *(Wind(wind.bearing, wind.base, gale=True) for wind in _STEADY)]
_ROW = {wind: row % len(_STEADY) for row, wind in enumerate(_WINDS)}
_ROWS = np.array(list(_ROW.values()))
_SPEEDS = np.array([[wind.speed(heading) for heading in HEADINGS] for wind in _WINDS])
_WAYS = np.arange(len(HEADINGS))
_OTHER_WAYS = np.array([np.delete(_WAYS, way) for way in _WAYS])

_CHANGES = Counter(change for row in BOX.changes for change in row)
_ODDS = np.array([rolls / ROLLS for rolls in _CHANGES.values()], np.float32)
_NUMBER = {wind: number for number, wind in enumerate(_WINDS)}
_NEXT = np.array([[_NUMBER[wind.changed(*change)] for wind in _STEADY] for change in _CHANGES])


class Routing:
    """Value iteration, with plain sums only: a matrix product would round differently on each machine."""

    def __init__(self, chart: Chart, turning_cost: bool, solution: bytes | None = None) -> None:
        """Solve a race, unless its `solution` has been kept."""
        fixes = sorted(chart.left, key=lambda fix: (chart.left[fix], fix))
        self._numbers = {fix: number for number, fix in enumerate(fixes)}
        self._ends = self._runs(chart)
        self._drag = BOX.turning_cost if turning_cost else 0
        self._drags = {
            held: np.array([0 if held in (None, heading) else self._drag for heading in HEADINGS])
            for held in (None, *HEADINGS)
        }
        # Where turning is free, the heading held makes no difference, and one layer serves for all six.
        self._layers = _WAYS if turning_cost else np.zeros_like(_WAYS)
        left = np.array([chart.left[fix] for fix in fixes], np.float32)
        # By wind, heading held and fix.
        self._turns: Turns = np.tile(FIRST_GUESS * left, (len(_STEADY), self._layers.max() + 1, 1))
        self._home = int(np.count_nonzero(left == 0))  # the fixes numbered below this are home
        if solution is None:
            self._solve()
        else:
            self._turns[:] = np.frombuffer(solution, "<f4").reshape(self._turns.shape)

    @property
    def solution(self) -> bytes:
        return self._turns.astype("<f4").tobytes()

    def turns(self, boat: Boat, wind: Wind) -> dict[Heading, float]:
        """The turns that a boat can expect to need, this one included, on each heading that it may set."""
        winds = _NEXT[:, _ROW[wind]]
        ends = self._ends[
            np.maximum(_SPEEDS[winds] - self._drags[boat.heading], 0), _WAYS, self._numbers[boat.fix]
        ]
        later = (self._turns[_ROWS[winds, None], self._layers, ends] * _ODDS[:, None]).sum(axis=0)
        return {heading: round(1 + turns, 4) for heading, turns in zip(HEADINGS, later.tolist(), strict=True)}

    def best(self, boat: Boat, wind: Wind) -> Heading:
        turns = self.turns(boat, wind)
        return min(turns, key=turns.__getitem__)

    def to_go(self, boat: Boat, wind: Wind) -> float:
        return min(self.turns(boat, wind).values())

    def best_if_it_holds(self, boat: Boat, wind: Wind) -> Heading | None:
        """The first heading of the quickest way home in a wind that never changes, if there is one."""
        speeds = _SPEEDS[_ROW[wind]]
        ends = {
            held: self._ends[np.maximum(speeds - drags, 0), _WAYS].T.tolist()
            for held, drags in self._drags.items()
        }
        legs = zip(ends[boat.heading][self._numbers[boat.fix]], HEADINGS, strict=True)
        firsts = {(end, heading): heading for end, heading in legs}
        queue = deque(firsts)
        while queue:
            fix, held = leg = queue.popleft()
            if fix < self._home:
                return firsts[leg]
            for onward in zip(ends[held][fix], HEADINGS, strict=True):
                if onward not in firsts:
                    firsts[onward] = firsts[leg]
                    queue.append(onward)
        return None

    def _runs(self, chart: Chart) -> NDArray[np.intp]:
        """Where a run ends, by speed, heading and fix. The chart's own tracks would stay in its memory."""

        def step(fix: Fix, heading: Heading) -> int:
            target = ahead(fix.cell, heading)
            stopped = target not in chart.water or chart.is_home(fix)
            return self._numbers[fix if stopped else chart.step(fix, target)]

        steps = np.array([[step(fix, heading) for fix in self._numbers] for heading in HEADINGS])
        ends = [np.broadcast_to(np.arange(len(self._numbers)), steps.shape)]
        for _ in range(TOP_SPEED):
            ends.append(np.take_along_axis(steps, ends[-1], axis=1))
        return np.array(ends)

    def _solve(self) -> None:
        """Each sweep goes outwards from the finish, so that a band learns from those just updated."""
        bands = [slice(first, first + BAND) for first in range(self._home, len(self._numbers), BAND)]
        while bands:
            changes = [self._update(band) for band in bands]
            while changes and changes[0] < PRECISION:
                del changes[0], bands[0]

    def _update(self, band: slice) -> float:
        kept = self._expected(band, 0)
        if self._drag:
            turns = np.minimum(kept, self._expected(band, self._drag)[:, _OTHER_WAYS].min(axis=2))
        else:
            turns = kept.min(axis=1, keepdims=True)
        change = float(np.abs(turns - self._turns[:, :, band]).max())
        self._turns[:, :, band] = turns
        return change

    def _expected(self, band: slice, drag: int) -> Turns:
        """`turns`, for every wind and heading and a whole band of fixes."""
        _, layers, fixes = self._turns.shape
        ends = self._ends[np.maximum(_SPEEDS - drag, 0), _WAYS, band]
        ends += ((_ROWS[:, None] * layers + self._layers) * fixes)[:, :, None]
        later = self._turns.take(ends)
        total = np.ones_like(later[: len(_STEADY)])
        for winds, odds in zip(_NEXT, _ODDS, strict=True):
            total += odds * later[winds]
        return total


@lru_cache(4)
def routing_of(course: Course, direction: Direction, turning_cost: bool) -> Routing:
    return Routing(chart_of(course, direction), turning_cost)

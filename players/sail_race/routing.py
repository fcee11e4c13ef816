"""The race solved for one boat: the turns that it can expect to need, from anywhere and in any wind."""

from collections import Counter, deque
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rules.sail_race.chart import TOP_SPEED, Chart, Fix
from rules.sail_race.components import BOX, HEADINGS, Heading, ahead
from rules.sail_race.state import Boat
from rules.sail_race.wind import BEARINGS, ROLLS, Wind

Turns = NDArray[np.float32]
Places = NDArray[np.int32]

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

_CHANGES = Counter(change for row in BOX.changes for change in row)
_ODDS = np.array([rolls / ROLLS for rolls in _CHANGES.values()], np.float32)
_NUMBER = {wind: number for number, wind in enumerate(_WINDS)}
_NEXT = np.array([[_NUMBER[wind.changed(*change)] for wind in _STEADY] for change in _CHANGES])
# The same for the solver. With each trend's winds listed round the compass and a little beyond, a shift is a
# slice of that list, and changes that are equally likely are added up before they are weighed.
_REACH = max(abs(shift) for shift, _ in _CHANGES)
_TRENDS = {
    trend: [
        _NUMBER[Wind(bearing % 360, base).changed(0, trend)]
        for bearing in range(-_REACH, 360 + _REACH, BEARINGS.step)
        for base in _BASES
    ]
    for _, trend in _CHANGES
}


def _shifted(shift: int) -> slice:
    first = (_REACH + shift) // BEARINGS.step * len(_BASES)
    return slice(first, first + len(_STEADY))


_ALIKE = {
    rolls: [(trend, _shifted(shift)) for (shift, trend), count in _CHANGES.items() if count == rolls]
    for rolls in sorted(set(_CHANGES.values()))
}


class Layout(NamedTuple):
    """All that a routing needs of a chart, which is slow to make. Fixes are in order of cells left."""

    fixes: NDArray[np.int16]  # by fix: its cell's two coordinates, the buoys rounded, and the cells left
    steps: NDArray[np.int16]  # by heading and fix: the next fix

    @classmethod
    def of(cls, chart: Chart) -> Self:
        fixes = sorted(chart.left, key=lambda fix: (chart.left[fix], fix))
        numbers = {fix: number for number, fix in enumerate(fixes)}

        def step(fix: Fix, heading: Heading) -> int:
            target = ahead(fix.cell, heading)
            stopped = target not in chart.water or chart.is_home(fix)
            return numbers[fix if stopped else chart.step(fix, target)]

        return cls(
            np.array([(*fix.cell, fix.rounded, chart.left[fix]) for fix in fixes], np.int16),
            np.array([[step(fix, heading) for fix in fixes] for heading in HEADINGS], np.int16),
        )


class Routing:
    """Value iteration, with plain sums only: a matrix product would round differently on each machine."""

    def __init__(self, layout: Layout, turning_cost: bool, solution: bytes | None = None) -> None:
        """Solve a race, unless its `solution` has been kept."""
        fixes, left = layout.fixes.tolist(), layout.fixes[:, -1].astype(np.float32)
        self._numbers = {Fix((q, r), rounded): number for number, (q, r, rounded, _) in enumerate(fixes)}
        self._left = left
        # Where a run ends, by speed, heading and fix.
        ends = [np.broadcast_to(np.arange(len(fixes)), layout.steps.shape)]
        for _ in range(TOP_SPEED):
            ends.append(np.take_along_axis(layout.steps.astype(np.intp), ends[-1], axis=1))
        self._ends = np.array(ends)
        self._drag = BOX.turning_cost if turning_cost else 0
        self._drags = {
            held: np.array([0 if held in (None, heading) else self._drag for heading in HEADINGS])
            for held in (None, *HEADINGS)
        }
        # Where turning is free, the heading held makes no difference, and one layer serves for all six.
        self._layers = _WAYS if turning_cost else np.zeros_like(_WAYS)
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

    def left(self, fix: Fix) -> int:
        """The fewest cells to the finish, as the chart has it."""
        return int(self._left[self._numbers[fix]])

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

    def _solve(self) -> None:
        """Each sweep goes outwards from the finish, so that a band learns from those just updated."""
        spans = [slice(first, first + BAND) for first in range(self._home, len(self._numbers), BAND)]
        bands = [(span, [self._places(span, drag) for drag in sorted({0, self._drag})]) for span in spans]
        while bands:
            changes = [self._update(*band) for band in bands]
            while changes and changes[0] < PRECISION:
                del changes[0], bands[0]

    def _places(self, band: slice, drag: int) -> Places:
        """Where in `_turns` each run from a band of fixes ends, by wind, heading and fix."""
        _, layers, fixes = self._turns.shape
        ends = self._ends[np.maximum(_SPEEDS - drag, 0), _WAYS, band]
        return np.asarray(ends + ((_ROWS[:, None] * layers + self._layers) * fixes)[:, :, None], np.int32)

    def _update(self, band: slice, places: list[Places]) -> float:
        kept, *dragged = map(self._expected, places)
        if dragged:
            turns = kept
            for shift in range(1, len(HEADINGS)):
                np.minimum(turns, dragged[0].take(_WAYS - shift, axis=1), out=turns)
        else:
            turns = kept.min(axis=1, keepdims=True)
        change = float(np.abs(turns - self._turns[:, :, band]).max())
        self._turns[:, :, band] = turns
        return change

    def _expected(self, places: Places) -> Turns:
        """`turns`, for every wind and heading and a whole band of fixes."""
        later = self._turns.take(places)
        by_trend = {trend: later.take(winds, axis=0) for trend, winds in _TRENDS.items()}
        total = np.ones_like(later[: len(_STEADY)])
        for rolls, changes in _ALIKE.items():
            alike = np.zeros_like(total)
            for trend, rows in changes:
                alike += by_trend[trend][rows]
            total += np.float32(rolls / ROLLS) * alike
        return total

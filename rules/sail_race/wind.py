"""The wind, how the dice change it, and the speed that it gives."""

from collections import Counter
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from rules.chance import Chance
from rules.sail_race.components import BOX, HEADINGS, Heading, PointOfSail, Trend

BEARINGS = range(0, 360, 10)
ROLLS = 36
_POINTS = tuple(PointOfSail)


class Wind(Struct, frozen=True, array_like=True):
    bearing: Annotated[int, Meta(ge=0, lt=360, multiple_of=10)]  # where it comes from; 0 is east, 90 north
    base: Annotated[int, Meta(ge=BOX.least_force, le=BOX.most_force)] = BOX.opening_force
    gale: bool = False

    @property
    def force(self) -> int:
        return BOX.gale_force if self.gale else self.base

    @property
    def sector(self) -> Heading:
        return HEADINGS[(self.bearing + 20) % 360 // 60]

    @property
    def steady(self) -> "Wind":
        """The next wind if the dice change nothing. A gale blows itself out."""
        return Wind(self.bearing, self.base)

    def point_of_sail(self, heading: Heading) -> PointOfSail:
        apart = abs(HEADINGS.index(heading) - HEADINGS.index(self.sector))
        return _POINTS[min(apart, 6 - apart)]

    def speed(self, heading: Heading) -> int:
        point = self.point_of_sail(heading)
        return 0 if point is PointOfSail.HEAD_TO_WIND else self.force + BOX.polar[point]

    def changed(self, shift: int, trend: Trend) -> "Wind":
        base = self.base + (trend == "+") - (trend == "-")
        return Wind(
            (self.bearing + shift) % 360, min(max(base, BOX.least_force), BOX.most_force), trend == "g"
        )


def roll_opening(chance: Chance) -> Wind:
    column, row = chance.die(), chance.die()
    return Wind(60 * (row - 1) + 10 * (column - 1))


def roll_change(wind: Wind, chance: Chance) -> Wind:
    column, row = chance.die(), chance.die()
    return wind.changed(*BOX.changes[row - 1][column - 1])


def roll_winds(turns: int, chance: Chance, opening: Wind | None = None) -> list[Wind]:
    """The opening wind, then one for each turn."""
    winds = [opening or roll_opening(chance)]
    for _ in range(turns):
        winds.append(roll_change(winds[-1], chance))
    return winds


def next_winds(wind: Wind) -> list[Wind]:
    """One for each of the 36 rolls."""
    return [wind.changed(*change) for row in BOX.changes for change in row]


@cache
def speed_odds(wind: Wind, heading: Heading) -> tuple[tuple[int, int], ...]:
    """Each speed that a heading may have once the wind has changed, with the rolls that give it."""
    return tuple(sorted(Counter(after.speed(heading) for after in next_winds(wind)).items()))

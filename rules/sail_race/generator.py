"""Courses laid out as the author's random ones are. A number always gives the same course."""

import math
from functools import lru_cache

from rules.chance import Chance
from rules.sail_race.chart import Direction, chart_of
from rules.sail_race.components import BOX, MOST_RADIUS, Cell, Course, distance, hexagon, plane

MOST_NUMBER = 9999
SOUTH, BUOY_ANGLES, REEF_ANGLES = 270, (330, 90, 210), (30, 150)


@lru_cache(32)
def generate(number: int) -> Course:
    chance = Chance.named("sail-race course", number)
    while True:
        course = _draft(chance)
        charts = (chart_of(course, way) for way in (Direction.ANTICLOCKWISE, Direction.CLOCKWISE))
        if course.is_tidy(BOX.line_reach) and all(chart.can_be_sailed for chart in charts):
            return course


def _draft(chance: Chance) -> Course:
    radius = MOST_RADIUS - chance.below(3)
    inner = hexagon(radius - BOX.line_reach)  # leaves room to pass outside a buoy
    start = chance.pick(around(inner, SOUTH, 0.7 * radius, 1.6))
    buoys = tuple(chance.pick(around(inner, angle, 0.6 * radius, 2.1)) for angle in BUOY_ANGLES)
    clear = [cell for cell in hexagon(radius) if all(distance(cell, buoy) > 1 for buoy in buoys)]
    reefs: list[Cell] = []
    for angle in REEF_ANGLES:
        reefs += chance.shuffled(around(clear, angle, 0.5 * radius, 2.6))[: 5 + chance.below(3)]
    return Course(radius, start, buoys, tuple(sorted(reefs)))


def around(cells: list[Cell], degrees: int, out: float, spread: float) -> list[Cell]:
    centre = out * math.cos(math.radians(degrees)), out * math.sin(math.radians(degrees))
    return [cell for cell in cells if round(math.dist(plane(cell), centre), 6) <= spread]

"""Where a heading may take a boat, once the dice have changed the wind."""

from collections import Counter
from typing import NamedTuple

from rules.sail_race.chart import Fix, Obstacle
from rules.sail_race.components import Heading
from rules.sail_race.state import Boat, Race
from rules.sail_race.wind import speed_odds


class Landing(NamedTuple):
    cells: int
    fix: Fix
    rolls: int  # out of 36


class Prospect(NamedTuple):
    landings: list[Landing]  # nearest first
    obstacle: Obstacle | None  # just past the last landing, if some roll would reach it


def prospect(race: Race, boat: Boat, heading: Heading) -> Prospect:
    drag = race.drag(boat.heading, heading)
    speeds = [(max(0, speed - drag), rolls) for speed, rolls in speed_odds(race.wind, heading)]
    fixes, obstacle = race.chart.track(boat.fix, heading, speeds[-1][0])
    reached = Counter[int]()
    for speed, rolls in speeds:
        reached[min(speed, len(fixes) - 1)] += rolls
    return Prospect([Landing(cells, fixes[cells], rolls) for cells, rolls in reached.items()], obstacle)

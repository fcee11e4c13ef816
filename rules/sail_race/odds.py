"""Where a heading may take a boat, once the dice have changed the wind."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from rules.sail_race.chart import NEAR, Chart, Fix, Obstacle
from rules.sail_race.components import BOX, Heading, distance
from rules.sail_race.state import Boat, Race
from rules.sail_race.wind import ROLLS, speed_odds

GALE_ROLLS = sum(trend == "g" for row in BOX.changes for _, trend in row)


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


class Setbacks(NamedTuple):
    """Rolls out of 36."""

    undoes: int  # go back through the last gate
    misses: int  # pass the next buoy on the wrong side


def setbacks(chart: Chart, boat: Boat, heading: Heading, odds: Prospect) -> Setbacks:
    fixes = chart.longest_track(boat.fix, heading).fixes
    wrong = [
        cells for cells, (fix, onward) in enumerate(pairwise(fixes), 1) if chart.misses(fix, onward.cell)
    ]
    level = [at for at in odds.landings if at.fix.rounded == boat.rounded]
    misses = sum(at.rolls for at in level if wrong and at.cells >= wrong[0])
    # A boat that is still far from the buoy is only on its way there, unless it is likely to overshoot.
    if 0 < misses <= GALE_ROLLS and distance(fixes[wrong[0] - 1].cell, chart.buoys[boat.rounded]) > NEAR:
        misses = 0
    return Setbacks(sum(at.rolls for at in odds.landings if at.fix.rounded < boat.rounded), misses)


def runs_aground(race: Race, boat: Boat, heading: Heading) -> bool:
    """Whether a reef or the shore is dead ahead, or stops the boat in a steady wind or on most rolls.

    Any other stop only shortens a lucky run: the boat still sails as far as its button says.
    """
    fixes, obstacle = race.chart.longest_track(boat.fix, heading)
    if not obstacle:
        return False
    room, drag = len(fixes) - 1, race.drag(boat.heading, heading)
    stopped = sum(rolls for speed, rolls in speed_odds(race.wind, heading) if speed - drag > room)
    return not room or race.speed(boat, heading, race.wind.steady) > room or 2 * stopped >= ROLLS

"""The daily regatta: one boat on a short course, under the ordinary rules."""

from collections.abc import Sequence

from msgspec import Struct

from rules.challenge import Challenge
from rules.chance import Chance
from rules.sail_race.chart import Direction, chart_of, upwind_direction
from rules.sail_race.components import Course, Heading, distance, hexagon
from rules.sail_race.game import COMPASS
from rules.sail_race.generator import around
from rules.sail_race.state import Boat, Phase, Race, State
from rules.sail_race.turn import sail_turn
from rules.sail_race.wind import Wind, roll_opening

RADIUS = 5
Passage = tuple[Race, ...]  # the race at its start, then after each turn


class Start(Struct, frozen=True):
    course: Course
    direction: Direction
    wind: Wind


class Regatta(Challenge[Start, Passage]):
    setup_type = Start

    def play(self, setup: Start, chance: Chance, choices: Sequence[str]) -> Passage:
        """Each turn takes two dice, whatever the heading, so everyone meets the same winds."""
        race = Race(
            course=setup.course,
            direction=setup.direction,
            turning_cost=False,
            photo_finish=False,
            phase=Phase.RACE,
            wind=setup.wind,
            wind_before=setup.wind,
            by_sheet=False,
            boats=(Boat((setup.course.start,)),),
        )
        state, races = State(race, [None], ()), [race]
        for choice in choices:
            list(sail_turn(state, [Heading(choice)], chance))
            races.append(state.race)
        return tuple(races)

    def choices(self, position: Passage) -> Sequence[str]:
        return [] if position[-1].phase is Phase.OVER else [str(heading) for heading in COMPASS.options]

    def is_finished(self, position: Passage) -> bool:
        return position[-1].chart.is_home(position[-1].boats[0].fix)


def draw_start(chance: Chance) -> Start:
    """A small course that can be sailed, with its opening wind. Only solving it tells how long it is."""
    while True:
        course, wind = _draft(chance), roll_opening(chance)
        marks = (course.start, *course.buoys)
        apart = all(distance(a, b) > 2 for index, a in enumerate(marks) for b in marks[:index])
        if apart and course.is_tidy(1):
            direction = upwind_direction(course, wind.bearing)
            if chart_of(course, direction).can_be_sailed:
                return Start(course, direction, wind)


def _draft(chance: Chance) -> Course:
    first, count = 10 * chance.below(36), chance.pick((3, 3, 4))
    inner = hexagon(RADIUS - 2)  # leaves room to pass outside a buoy
    start, *buoys = (chance.pick(around(inner, first + 360 * n // count, 2.6, 1.3)) for n in range(count))
    clear = [cell for cell in hexagon(RADIUS) if all(distance(cell, mark) > 1 for mark in (start, *buoys))]
    reefs = chance.shuffled(clear)[: 4 + chance.below(4)]
    return Course(RADIUS, start, tuple(buoys), tuple(sorted(reefs)))

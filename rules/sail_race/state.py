from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from rules import contract, facts
from rules.facts import Noun
from rules.sail_race.chart import Chart, Direction, Fix, Track, chart_of
from rules.sail_race.components import BOX, Cell, Course, CourseName, Heading, distance
from rules.sail_race.wind import BEARINGS, Wind

ROLLED = -1
OPENING_WINDS = (ROLLED, *BEARINGS)
Secret = Heading | int  # a heading, or a cell of the start line, from 1


class Options(facts.Options, frozen=True):
    course: CourseName = CourseName.EXAMPLE
    course_number: Annotated[int, Noun("course-number")] = 0  # 0 leaves it to chance
    direction: Direction = Direction.AUTOMATIC
    wind_sheet: tuple[Wind, ...] = ()
    opening_wind: Annotated[int, Noun("opening-wind", OPENING_WINDS)] = ROLLED
    turning_cost: bool = False
    photo_finish: bool = False
    start_line: bool = False


class Phase(StrEnum):
    LINE_UP = "line-up"
    RACE = "race"
    OVER = "over"


class Boat(Struct, frozen=True):
    wake: tuple[Cell, ...]  # where it started, then where each turn left it
    rounded: int = 0
    heading: Heading | None = None  # of the last turn sailed, never the secret one
    speed: int = 0  # in that turn, whether or not the boat used it all

    @property
    def fix(self) -> Fix:
        return Fix(self.wake[-1], self.rounded)

    @property
    def last_leg(self) -> int:
        """The cells that it sailed in the last turn."""
        return distance(self.wake[-2:][0], self.wake[-1])


class Race(Struct, frozen=True):
    """All that everyone knows. It does not change while secrets are being chosen."""

    course: Course
    direction: Direction
    turning_cost: bool
    photo_finish: bool
    phase: Phase
    wind: Wind
    wind_before: Wind
    by_sheet: bool  # the wind came from a sheet, which may or may not have another line
    boats: tuple[Boat, ...]
    turn: int = 0  # turns sailed

    @property
    def chart(self) -> Chart:
        return chart_of(self.course, self.direction)

    @property
    def key(self) -> str:
        return "line" if self.phase is Phase.LINE_UP else str(self.turn)

    @property
    def current_turn(self) -> int:
        """The one being chosen, or the last once the race is over."""
        return self.turn + (self.phase is not Phase.OVER)

    def left(self, boat: Boat) -> int:
        return self.chart.left[boat.fix]

    def next_buoy(self, boat: Boat) -> int:
        """Its number, or 0 once only the finish is left."""
        return (boat.rounded + 1) % (len(self.course.buoys) + 1)

    def drag(self, held: Heading | None, heading: Heading) -> int:
        """The speed lost in coming from one heading to another. The first of the race is free."""
        return BOX.turning_cost if self.turning_cost and held not in (None, heading) else 0

    def speed(self, boat: Boat, heading: Heading, wind: Wind) -> int:
        return max(0, wind.speed(heading) - self.drag(boat.heading, heading))

    def steady_track(self, boat: Boat, heading: Heading) -> Track:
        """Where a heading leads if the wind holds."""
        return self.chart.track(boat.fix, heading, self.speed(boat, heading, self.wind.steady))


class State(Struct):
    race: Race
    secrets: list[Secret | None]
    sheet: tuple[Wind, ...]  # the lines still hidden


class View(contract.View):
    race: Race
    ready: list[bool]
    secret: Secret | None

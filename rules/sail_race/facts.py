"""The game's moves, events, questions, refusals and endings."""

from typing import Annotated

from rules.facts import Ask, Ending, Event, Move, Noun, Refusal, Seat
from rules.sail_race.chart import Direction, Obstacle
from rules.sail_race.components import CourseName, Heading, PointOfSail
from rules.sail_race.wind import Wind

Weather = Annotated[Wind, Noun("wind")]
Quoted = Annotated[str, Noun("typed")]


class Steer(Move, frozen=True):
    secret = True
    heading: Heading


class Place(Move, frozen=True):
    secret = True
    cell: int


class Opened(Event):
    reveals = True
    course: CourseName
    number: int  # of a generated course
    direction: Direction
    buoys: int
    weather: Weather


class PlaceChosen(Event):
    cell: int


class LinedUp(Event):
    reveals = True
    seats: tuple[Seat, ...]
    cell: int


class HeadingSet(Event):
    heading: Heading


class SheetRanOut(Event):
    reveals = True


class WindChanged(Event):
    reveals = True
    turn: int
    weather: Weather


class Sailed(Event):
    """Boats whose turns went alike share their events."""

    reveals = True
    seats: tuple[Seat, ...]
    heading: Heading
    point: PointOfSail
    cells: int
    slowed: bool  # by the cost of turning
    obstacle: Obstacle | None


class Rounded(Event):
    buoy: int


class Unrounded(Event):
    buoy: int


class Finished(Event):
    pass


class ToPlace(Ask):
    together = True


class ToSteer(Ask):
    together = True
    turn: int


class LineUpFirst(Refusal):
    pass


class NoLineNow(Refusal):
    pass


class OddWind(Refusal):
    bearing: int


class EmptySheet(Refusal):
    pass


class BadLine(Refusal):
    line: int
    text: Quoted


class LineOutOfOrder(Refusal):
    line: int
    turn: int


class BadBearing(Refusal):
    line: int
    bearing: int


class BadForce(Refusal):
    line: int
    text: Quoted


class FirstHome(Ending):
    turn: int


class PhotoFinish(Ending):
    turn: int
    needed: int
    speed: int


class TurnLimit(Ending):
    turn: int

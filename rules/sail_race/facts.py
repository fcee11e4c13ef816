"""The game's moves, events, questions, refusals and endings."""

from typing import Annotated

from rules.facts import Ask, Ending, Event, Move, Noun, Refusal, Seat
from rules.sail_race.chart import Direction, Obstacle
from rules.sail_race.components import CourseName, Heading, PointOfSail
from rules.sail_race.wind import Wind

Weather = Annotated[Wind, Noun("wind")]
Quoted = Annotated[str, Noun("typed")]


class Steer(Move, frozen=True, tag="steer"):
    secret = True
    heading: Heading


class Place(Move, frozen=True, tag="place"):
    secret = True
    cell: int


class Opened(Event, tag="opened"):
    reveals = True
    course: CourseName
    number: int  # of a generated course
    direction: Direction
    buoys: int
    weather: Weather


class PlaceChosen(Event, tag="place-chosen"):
    cell: int


class LinedUp(Event, tag="lined-up"):
    reveals = True
    seats: tuple[Seat, ...]
    cell: int


class HeadingSet(Event, tag="heading-set"):
    heading: Heading


class SheetRanOut(Event, tag="sheet-ran-out"):
    reveals = True


class WindChanged(Event, tag="wind-changed"):
    reveals = True
    turn: int
    weather: Weather


class Sailed(Event, tag="sailed"):
    """Boats whose turns went alike share their events."""

    reveals = True
    seats: tuple[Seat, ...]
    heading: Heading
    point: PointOfSail
    cells: int
    slowed: bool  # by the cost of turning
    obstacle: Obstacle | None


class Rounded(Event, tag="rounded"):
    buoy: int


class Unrounded(Event, tag="unrounded"):
    buoy: int


class Finished(Event, tag="finished"):
    pass


class ToPlace(Ask):
    together = True


class ToSteer(Ask):
    together = True
    turn: int


class LineUpFirst(Refusal, tag="line-up-first"):
    pass


class NoLineNow(Refusal, tag="no-line-now"):
    pass


class OddWind(Refusal, tag="odd-wind"):
    bearing: int


class EmptySheet(Refusal, tag="empty-sheet"):
    pass


class BadLine(Refusal, tag="bad-line"):
    line: int
    text: Quoted


class LineOutOfOrder(Refusal, tag="line-out-of-order"):
    line: int
    turn: int


class BadBearing(Refusal, tag="bad-bearing"):
    line: int
    bearing: int


class BadForce(Refusal, tag="bad-force"):
    line: int
    text: Quoted


class FirstHome(Ending, tag="first-home"):
    turn: int


class PhotoFinish(Ending, tag="photo-finish"):
    turn: int
    needed: int
    speed: int


class TurnLimit(Ending, tag="turn-limit"):
    turn: int

"""The compass, the courses and the game's figures."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Meta, Struct, toml

Cell = tuple[int, int]
Trend = Literal["+", "-", "=", "g"]
MOST_RADIUS, MOST_BUOYS = 11, 4  # what the chart can show legibly


class Heading(StrEnum):
    """Anticlockwise from east, as the wind's angles are."""

    E = "e"
    NE = "ne"
    NW = "nw"
    W = "w"
    SW = "sw"
    SE = "se"


HEADINGS = tuple(Heading)
STEPS = dict(zip(HEADINGS, ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)), strict=True))


class PointOfSail(StrEnum):
    """In order of the sectors between the heading and the wind."""

    HEAD_TO_WIND = "head-to-wind"
    CLOSE_REACH = "close-reach"
    BROAD_REACH = "broad-reach"
    RUNNING = "running"


class CourseName(StrEnum):
    EXAMPLE = "example"
    SPRINT = "sprint"
    ARCHIPELAGO = "archipelago"
    GENERATED = "generated"


def ahead(cell: Cell, heading: Heading, cells: int = 1) -> Cell:
    q, r = STEPS[heading]
    return cell[0] + q * cells, cell[1] + r * cells


def distance(cell: Cell, other: Cell = (0, 0)) -> int:
    q, r = cell[0] - other[0], cell[1] - other[1]
    return max(abs(q), abs(r), abs(q + r))


def hexagon(radius: int) -> list[Cell]:
    span = range(-radius, radius + 1)
    return [(q, r) for r in span for q in span if abs(q + r) <= radius]


def plane(cell: tuple[float, float]) -> tuple[float, float]:
    """East and north, in cell widths."""
    return cell[0] + cell[1] / 2, -cell[1] * 3**0.5 / 2


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    radius: Annotated[int, Meta(ge=4, le=MOST_RADIUS)]
    start: Cell
    buoys: Annotated[tuple[Cell, ...], Meta(min_length=2, max_length=MOST_BUOYS)]
    reefs: tuple[Cell, ...]

    def is_tidy(self, line_reach: int) -> bool:
        """Everything has a cell of its own on the grid, and there is open water for a start line."""
        marks = (*self.buoys, *self.reefs)
        return (
            len(set(marks)) == len(marks)
            and distance(self.start) + line_reach <= self.radius
            and all(distance(mark) <= self.radius for mark in marks)
            and all(distance(mark, self.start) > line_reach for mark in marks)
        )


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    opening_force: int
    least_force: int
    most_force: int
    gale_force: int
    turning_cost: int
    turn_limit: int
    line_reach: int
    polar: dict[PointOfSail, int]
    changes: tuple[tuple[tuple[int, Trend], ...], ...]
    courses: dict[CourseName, Course]

    def __post_init__(self) -> None:
        if [len(row) for row in self.changes] != [6] * 6:
            raise ValueError("the table of changes has six rows of six")
        if set(self.polar) != set(PointOfSail) - {PointOfSail.HEAD_TO_WIND}:
            raise ValueError("the polar has a figure for each point of sail but head to wind")
        for name, course in self.courses.items():
            if not course.is_tidy(self.line_reach):
                raise ValueError(f"{name}: a mark is off the grid, on another, or on the start line")


BOX = toml.decode(files(__package__).joinpath("components.toml").read_bytes(), type=Components)

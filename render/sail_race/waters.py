"""A part of the course seen from close by, with cells that can be counted on a phone."""

import math
from collections.abc import Collection, Iterator
from itertools import product

from render.canvas import WIDTH, Box, Canvas
from render.house import INK, WHITE
from render.sail_race import art
from render.sail_race.art import NAVY, ORANGE
from render.sail_race.captions import square
from render.sail_race.scenery import Grid, gate_angle, to_edge
from render.shelf import lasting
from render.sketch import Point, mix
from rules.sail_race.chart import Chart
from rules.sail_race.components import HEADINGS, Cell, ahead, distance, hexagon

# No two neighbours have the same tint, so cells stay apart when their edges are too fine to see.
TINTS = (art.DEEP, mix(art.DEEP, art.SEA, 0.6), mix(art.SEA, art.SHALLOWS, 0.2))
EDGE, DASH, BUOY = 3, 36, 76


def draw_waters(chart: Chart, grid: Grid, height: int, wanted: Collection[int]) -> Canvas:
    """The sea, the shore, the reefs and the gates. Those of the `wanted` buoys, from 0, are orange."""
    canvas, course, shore = Canvas(height, art.LAND), chart.course, []
    _open_sea(canvas, grid, course.radius)
    for cell in hexagon(course.radius + 3):
        at, out = grid.at(cell), distance(cell) - course.radius
        if not in_view(canvas, at, -grid.pitch * 0.6):
            continue
        if out == 1:
            canvas.put(art.tile(grid.pitch, art.SAND, art.SAND, EDGE), at)
            shore.append(cell)
        elif cell in course.reefs or distance(cell, course.start) <= 1:
            draw_cell(canvas, chart, grid, cell)
        elif out == 3 and (cell[0] + 2 * cell[1]) % 3 == 0:
            canvas.put(art.pine(), at)
    for middle, run in _coastline(grid, shore, course.radius):
        canvas.put(art.dash(run, art.COAST, 6), middle)
    draw_gates(canvas, chart, grid, wanted)
    canvas.put(art.chequers(round(grid.pitch * 0.62)), grid.at(course.start))
    return canvas


def _open_sea(canvas: Canvas, grid: Grid, radius: int) -> None:
    """In opaque strips, which cost far less than blending each cell. Their ends lie under the sand."""
    strip, period, middle = _strip(grid.pitch).image, 3 * grid.pitch, grid.at((0, 0))[0]
    for r in range(-radius - 1, radius + 1):
        x, y = grid.at((r, r))  # a cell of the first tint
        top, reach = round(y), (radius + 1 - max(abs(r), abs(r + 1)) / 2) * grid.pitch
        left, right = (min(max(round(middle + side * reach), 0), WIDTH) for side in (-1, 1))
        if -strip.height < top < canvas.image.height:
            start = (left - round(x)) % period
            canvas.image.paste(strip.crop((start, 0, start + right - left, strip.height)), (left, top))


@lasting
def _strip(pitch: int) -> Canvas:
    """From the middle of one row of cells to the middle of the next."""
    grid = Grid((0, 0), pitch)
    canvas = Canvas(math.ceil(grid.at((0, 1))[1]), art.SEA, WIDTH + 3 * pitch)
    for q, r in product(range(-1, WIDTH // pitch + 5), (0, 1)):
        canvas.put(art.tile(pitch, TINTS[(q - r) % 3], art.GRID, EDGE), grid.at((q, r)))
    return canvas


def draw_cell(canvas: Canvas, chart: Chart, grid: Grid, cell: Cell) -> None:
    canvas.put(art.tile(grid.pitch, *_colours(chart, cell), EDGE), grid.at(cell))
    if cell in chart.course.reefs:
        canvas.put(art.rocks(round(grid.pitch * 0.9)), grid.at(cell))


def draw_gates(canvas: Canvas, chart: Chart, grid: Grid, wanted: Collection[int] = ()) -> None:
    for index, buoy in enumerate(chart.buoys):
        _gate(canvas, chart, grid, buoy, ORANGE if index in wanted else NAVY)


def in_view(canvas: Canvas, at: Point, margin: float) -> bool:
    return margin <= at[0] <= WIDTH - margin and margin <= at[1] <= canvas.image.height - margin


def gate_boxes(chart: Chart, grid: Grid) -> list[Box]:
    """The water that the gates and their arrows take up."""
    return [
        square(art.towards(grid.at(buoy), reach, gate_angle(chart, buoy)), 36)
        for buoy in chart.buoys
        for reach in range(grid.pitch, round(_gate_length(chart, grid, buoy)), 60)
    ]


def draw_buoys(
    canvas: Canvas, chart: Chart, grid: Grid, wanted: Collection[int], covered: Collection[Cell]
) -> None:
    """One that is `covered` is drawn wide enough to show around what lies on it."""
    for index, buoy in enumerate(chart.buoys):
        if buoy in covered:
            colour = ORANGE if index in wanted else NAVY
            canvas.put(art.buoy(round(grid.pitch * 1.3), colour), grid.at(buoy))
        else:
            draw_buoy(canvas, grid.at(buoy), index, index in wanted)


def draw_buoy(canvas: Canvas, at: Point, index: int, wanted: bool) -> None:
    canvas.put(art.buoy(BUOY, ORANGE if wanted else NAVY), at)
    if in_view(canvas, at, 24):
        canvas.text(at, str(index + 1), 48, INK if wanted else WHITE, "Black", "centre")


def bearing(source: Point, target: Point) -> int:
    """In steps of 5°, so that there are few arrows to draw."""
    return 5 * round(math.degrees(math.atan2(source[1] - target[1], target[0] - source[0])) / 5)


def _colours(chart: Chart, cell: Cell) -> tuple[str, str]:
    if cell in chart.course.reefs:
        return "#D9C18A", art.COAST
    if distance(cell, chart.course.start) <= 1:
        return "#FFE98F", "#BE9A45"
    return TINTS[(cell[0] - cell[1]) % 3], art.GRID


def _coastline(grid: Grid, shore: list[Cell], radius: int) -> Iterator[tuple[Point, tuple[int, int]]]:
    """The middle and the run of each edge between the sand and the sea."""
    for cell in shore:
        for heading in HEADINGS:
            if distance(ahead(cell, heading)) <= radius:
                degrees = art.angle_of(heading)
                x, y = art.towards((0, 0), grid.pitch / 3**0.5, degrees % 180 + 90)
                yield art.towards(grid.at(cell), grid.pitch / 2, degrees), (round(x), round(y))


def _gate_length(chart: Chart, grid: Grid, buoy: Cell) -> float:
    bay = Grid(grid.at((0, 0)), grid.pitch)
    return to_edge(grid.at(buoy), gate_angle(chart, buoy), bay, chart.course.radius)


def _gate(canvas: Canvas, chart: Chart, grid: Grid, buoy: Cell, colour: str) -> None:
    at, degrees = grid.at(buoy), gate_angle(chart, buoy)
    length = _gate_length(chart, grid, buoy)
    x, y = art.towards((0, 0), DASH * 0.4, degrees)
    for reach in range(DASH, round(length), DASH):
        canvas.put(art.dash((round(x), round(y)), colour, 12), art.towards(at, reach, degrees))
    for reach in range(
        round(min(grid.pitch * 1.4, length * 0.7)), round(length - grid.pitch / 4), 4 * grid.pitch
    ):
        way = art.arrow(round(degrees) + 90 * chart.sense, 112, colour, 12)
        canvas.put(way, art.towards(at, reach, degrees))

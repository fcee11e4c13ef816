"""What never changes during a race: the coast, the grid, the reefs and the gates."""

import math
from dataclasses import dataclass

from PIL import Image

from render.canvas import Box, Canvas
from render.house import HEIGHT, MARGIN, WHITE
from render.sail_race import art
from render.sail_race.art import NAVY, PAPER
from render.shelf import lasting, passing
from render.sketch import Point, Sketch, Sprite, Stencil, Tracing, mix, polar
from rules.sail_race.chart import Chart
from rules.sail_race.components import Cell, distance, hexagon, plane

FRAME = Box(MARGIN, 104, 1200 - MARGIN, 1132)
MAP = FRAME.grown(-10)


@dataclass(frozen=True)
class Grid:
    centre: Point  # of the cell `origin`
    pitch: int
    origin: Cell = (0, 0)

    @classmethod
    def of(cls, radius: int) -> "Grid":
        return cls(MAP.centre, int(MAP.height / (radius * 3**0.5 + 1.9)))

    def at(self, cell: Cell) -> Point:
        east, north = plane((cell[0] - self.origin[0], cell[1] - self.origin[1]))
        return self.centre[0] + east * self.pitch, self.centre[1] - north * self.pitch

    def sized(self, pixels: int) -> int:
        """Pieces grow with the cells of a small course, though not as fast."""
        return round(pixels * min(1.5, self.pitch / 48))


def sea_chart(chart: Chart) -> Canvas:
    course, grid = chart.course, Grid.of(chart.course.radius)
    canvas = Canvas(HEIGHT, PAPER)
    _neatline(canvas)
    canvas.lay(_bay(course.radius), MAP.left, MAP.top)
    shoals = {(q + dq, r + dr) for q, r in course.reefs for dq, dr in hexagon(1)} & chart.water
    for cell in sorted(shoals):
        if distance(cell, course.start) > 1:
            canvas.put(art.tile(grid.pitch, art.SHOAL), grid.at(cell))
    for q, r in hexagon(1):
        canvas.put(
            art.tile(grid.pitch, art.HOME, "#BE9A45"), grid.at((course.start[0] + q, course.start[1] + r))
        )
    for reef in course.reefs:
        canvas.put(art.tile(grid.pitch, "#D9C18A", art.COAST), grid.at(reef))
        canvas.put(art.rocks(round(grid.pitch * 0.9)), grid.at(reef))
    return canvas


def gate_angle(chart: Chart, buoy: Cell) -> float:
    east, north = plane(chart.outward(buoy))
    return math.degrees(math.atan2(north, east))


def to_edge(point: Point, degrees: float, grid: Grid, radius: int) -> float:
    """How far a ray runs from a point inside a hexagon of cells to its outer edge."""
    x, y = point[0] - grid.centre[0], grid.centre[1] - point[1]
    apothem, reaches = (radius * 3**0.5 / 2 + 0.5) * grid.pitch, []
    for normal in map(math.radians, range(30, 360, 60)):
        if (closing := math.cos(math.radians(degrees) - normal)) > 1e-6:
            reaches.append((apothem - x * math.cos(normal) - y * math.sin(normal)) / closing)
    return min(reaches)


def draw_gate(canvas: Canvas, start: Point, degrees: float, length: float, sense: int, colour: str) -> None:
    x, y = art.towards(start, length / 2, degrees)
    stencil, width, height = _gate(round(degrees, 2), round(length), sense)
    canvas.stamp(stencil, Box.at(x - width / 2, y - height / 2, width, height), colour)


@passing
def _gate(degrees: float, length: int, sense: int) -> tuple[Stencil, int, int]:
    """A dashed ray, and an arrow across it the way that it is to be passed; and their size."""
    x, y = art.towards((0, 0), length, degrees)
    size = round(abs(x)) + 72, round(abs(y)) + 72
    start, end = (art.towards((size[0] / 2, size[1] / 2), side * length / 2, degrees) for side in (-1, 1))
    sketch = Tracing(*size)
    sketch.dashes([start, end], WHITE, 6, 9)
    crossing = art.towards(start, length * 0.68, degrees)
    across = [art.towards(crossing, reach, degrees + 90 * sense) for reach in (-24, 33)]
    sketch.arrow(across, WHITE, 6, 24)
    return sketch.stencil(), *size


@lasting
def _bay(radius: int) -> Canvas:
    canvas = Canvas(MAP.height, art.LAND, MAP.width)
    canvas.put(_land_and_sea(radius), (MAP.width / 2, MAP.height / 2))
    canvas.put(art.lighthouse(), (96, 92))
    for x, y in ((1036, 54), (1088, 32), (1078, 82)):
        canvas.put(art.gull(), (x, y))
    for x, y in ((38, 882), (78, 932), (34, 962), (126, 968)):
        canvas.put(art.pine(), (x, y))
    canvas.put(art.compass(), (1064, 942))
    canvas.text((1064, 868), "N", 32, NAVY, "Black", "centre")
    # It has few colours, and a palette keeps it in a quarter of the memory.
    canvas.image = canvas.image.quantize(256, Image.Quantize.MEDIANCUT)
    return canvas


def _land_and_sea(radius: int) -> Sprite:
    grid = Grid((MAP.width / 2, MAP.height / 2), Grid.of(radius).pitch)
    sketch = Sketch(MAP.width, MAP.height)
    sketch.rect((0, 0, MAP.width, MAP.height), art.LAND)
    for out in (120, 165, 215):
        sketch.line(_coast(grid, radius, out, out / 9), mix(art.LAND, art.COAST, 0.18), 2)
    sketch.polygon(_coast(grid, radius, 74, 9), art.SAND)
    sketch.polygon(_coast(grid, radius, 42, 7), "#A3CEDA", art.COAST, 3)
    sketch.polygon(_coast(grid, radius, 22, 4), art.SHALLOWS)
    cells = list(hexagon(radius))
    for cell in cells:
        depth = min(2, (radius - distance(cell)) // max(1, radius // 5)) / 2
        sketch.polygon(art.corners(grid.at(cell), grid.pitch), mix(art.SEA, art.DEEP, depth))
    for cell in cells:
        outline = art.corners(grid.at(cell), grid.pitch)
        sketch.line([*outline, outline[0]], art.GRID, 1.5)
    return sketch.sprite()


def _coast(grid: Grid, radius: int, out: float, wobble: float) -> list[Point]:
    points = []
    for degrees in range(361):
        angle = math.radians(degrees)
        waves = math.sin(11 * angle + out) + 0.6 * math.sin(23 * angle + 1) + 0.3 * math.sin(47 * angle)
        reach = to_edge(grid.centre, degrees, grid, radius) + out + wobble * waves
        points.append(polar(grid.centre, reach, degrees))
    return points


def _neatline(canvas: Canvas) -> None:
    """A chart's border of alternating bars."""
    for outer, inner in zip(sides(FRAME, 10), sides(FRAME.grown(-2), 6), strict=True):
        canvas.rect(outer, NAVY)
        if inner.width > inner.height:
            for x in range(inner.left + 8, inner.right - 48, 96):
                canvas.rect(inner._replace(left=x, right=x + 48), WHITE)
        else:
            for y in range(inner.top + 8, inner.bottom - 48, 96):
                canvas.rect(inner._replace(top=y, bottom=y + 48), WHITE)


def sides(box: Box, width: int) -> list[Box]:
    return [
        box._replace(bottom=box.top + width),
        box._replace(top=box.bottom - width),
        box._replace(right=box.left + width),
        box._replace(left=box.right - width),
    ]

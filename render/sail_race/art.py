"""The chart's palette and its sprites. Angles are the game's: anticlockwise from east."""

import math
from collections.abc import Iterable

from render.canvas import Box, Canvas
from render.house import INK, LAST_MOVE, SEAT_COLOURS, WHITE
from render.shelf import lasting, passing
from render.sketch import Point, Sketch, Sprite, Stencil, Tracing, arc, curve, mix, polar
from rules.facts import Seat
from rules.sail_race.components import HEADINGS, Heading

NAVY, PAPER, SEA, ORANGE = "#12355B", "#F8F1DC", "#CFE8EE", "#F07F1A"
DEEP, SHALLOWS, GRID, SHOAL = "#E6F3F6", "#B3D9E3", "#8DB6C4", "#B6E2D8"
LAND, SAND, COAST, HOME = "#D4D9A2", "#EAD7A2", "#8A7346", "#FFF3C4"
MUTED, CARD, DANGER = "#52657C", "#EDE3C6", "#A3261B"
CHOSEN, GAIN = "#8A4FD8", "#0B7A55"
MIDDLE = (50, 50)


def angle_of(heading: Heading) -> int:
    return 60 * HEADINGS.index(heading)


def towards(origin: Point, length: float, degrees: float) -> Point:
    return polar(origin, length, -degrees)


def turned(points: Iterable[Point], degrees: float) -> list[Point]:
    """A shape drawn around the origin and pointing east, turned and set in the middle of a square of 100."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(50 + x * cos + y * sin, 50 - x * sin + y * cos) for x, y in points]


def corners(centre: Point, pitch: float) -> list[Point]:
    return [polar(centre, pitch / 3**0.5, 30 + 60 * side) for side in range(6)]


@lasting
def tile(pitch: int, fill: str, edge: str = GRID, width: float = 1.5) -> Sprite:
    size = 2 * round(pitch * 0.6) + 2
    sketch = Sketch(size, size)
    sketch.polygon(corners((size / 2, size / 2), pitch), fill, edge, width)
    return sketch.sprite()


@lasting
def rocks(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.polygon([(12, 76), (24, 40), (36, 50), (50, 16), (66, 46), (76, 36), (90, 76)], "#54463E")
    for face in (
        [(50, 16), (52, 76), (36, 76), (38, 50)],
        [(24, 40), (27, 76), (12, 76)],
        [(76, 36), (76, 76), (64, 76)],
    ):
        sketch.polygon(face, "#8F7E70")
    sketch.line([(14, 80), (86, 80)], WHITE, 5)
    return sketch.sprite()


@lasting
def buoy(size: int, colour: str) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc(MIDDLE, 50, colour)
    sketch.disc(MIDDLE, 45, WHITE)
    sketch.disc(MIDDLE, 38, colour)
    return sketch.sprite()


@lasting
def chequers(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    for row in range(4):
        for column in range(4):
            area = (25 * column, 25 * row, 25 * column + 25, 25 * row + 25)
            sketch.rect(area, NAVY if (row + column) % 2 else WHITE)
    sketch.trim((0, 0, 100, 100), 50)
    sketch.disc(MIDDLE, 50, None, NAVY, 6)
    return sketch.sprite()


@passing
def hull(seats: tuple[Seat, ...], degrees: int, leeward: int, size: int) -> Sprite:
    """From above. Boats that share a cell share a hull, striped in their colours."""
    side = curve((-29, -17), (-8, -25), (22, -22), (44, 0))
    outline = [*side, *((x, -y) for x, y in reversed(side))]
    sketch = Sketch(size, size, 100)
    sketch.polygon(turned(outline, degrees), WHITE, INK, 2.6)
    deck = [(x * 0.87 - 0.6, y * 0.84) for x, y in outline]
    for index, seat in enumerate(seats):
        cut = -26 + 56 * index / len(seats)
        sketch.polygon(
            turned([(max(x, cut), y) for x, y in deck if x >= cut - 3], degrees), SEAT_COLOURS[seat]
        )
    sail = curve((26, 0), (32, 28), (8, 48), (-20, 33), (-2, 25), (16, 15), (26, 0))
    sketch.polygon(turned([(x, y * leeward) for x, y in sail], degrees), WHITE, INK, 2.2)
    sketch.disc(turned([(25, 0)], degrees)[0], 3.2, INK)
    return sketch.sprite()


def draw_segment(canvas: Canvas, middle: Point, run: tuple[int, int], colour: str, width: float) -> None:
    size = _bounds(run)
    canvas.stamp(_line(run, width), Box.at(middle[0] - size[0] / 2, middle[1] - size[1] / 2, *size), colour)


def draw_long_segment(canvas: Canvas, middle: Point, run: tuple[int, int], colour: str, width: float) -> None:
    """In short pieces, since a sketch of the whole would be slow and take tens of megabytes."""
    count = math.ceil(math.hypot(*run) / 130)
    piece = round(run[0] / count), round(run[1] / count)
    for index in range(count):
        share = (index + 0.5) / count - 0.5
        draw_segment(canvas, (middle[0] + run[0] * share, middle[1] + run[1] * share), piece, colour, width)


@passing
def dash(run: tuple[int, int], colour: str, width: int) -> Sprite:
    """A short line that is drawn many times over."""
    size = abs(run[0]) + width + 2, abs(run[1]) + width + 2
    sketch = Sketch(*size)
    sketch.line([((size[0] + s * run[0]) / 2, (size[1] + s * run[1]) / 2) for s in (-1, 1)], colour, width)
    return sketch.sprite()


def _bounds(run: tuple[int, int]) -> tuple[int, int]:
    return abs(run[0]) + 24, abs(run[1]) + 24


@passing
def _line(run: tuple[int, int], width: float) -> Stencil:
    size = _bounds(run)
    sketch = Tracing(*size)
    sketch.line([(size[0] / 2 + s * run[0] / 2, size[1] / 2 + s * run[1] / 2) for s in (-1, 1)], WHITE, width)
    return sketch.stencil()


def draw_stroke(
    canvas: Canvas, middle: Point, run: tuple[int, int], colour: str, width: int, latest: bool
) -> None:
    """One turn of a wake, with a knot where it began."""
    edge = mix(colour, INK, 0.4)
    for shade, more in ((LAST_MOVE, 9), (WHITE, 4), (colour, 0)) if latest else ((edge, 1.5), (colour, 0)):
        draw_segment(canvas, middle, run, shade, width + more)
    start = knot(10, WHITE, LAST_MOVE, 4) if latest else knot(width / 2 + 3, colour, edge, 1)
    canvas.put(start, (middle[0] - run[0] / 2, middle[1] - run[1] / 2))


@lasting
def knot(radius: float, fill: str, edge: str, width: int) -> Sprite:
    size = 2 * math.ceil(radius)
    sketch = Sketch(size, size)
    sketch.disc((size / 2, size / 2), radius, fill, edge, width)
    return sketch.sprite()


@passing
def arrow(degrees: int, size: int, colour: str, width: int = 14) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.arrow(turned([(-38, 0), (46, 0)], degrees), colour, width, 24 + 1.8 * width)
    return sketch.sprite()


@lasting
def bar(degrees: int) -> Sprite:
    """Across a heading, where something stops the boat."""
    sketch = Sketch(92, 92, 100)
    sketch.line(turned([(0, -38), (0, 38)], degrees), DANGER, 16)
    return sketch.sprite()


@passing
def gust(degrees: int, force: int, size: int = 104, width: float = 2.6) -> Sprite:
    """Blowing towards `degrees`, with a streak for each point of force."""
    sketch, colour = Sketch(size, size, 100), mix(GRID, NAVY, 0.12)
    for index in range(force):
        y = 11 * (index - (force - 1) / 2)
        lead = 40 - abs(y) * 1.6
        wave = curve((lead - 66, y + 3), (lead - 46, y - 7), (lead - 32, y + 2), (lead, y))
        sketch.line(turned(wave, degrees), colour, width)
    sketch.line(turned([(31, -9), (42, 0), (31, 9)], degrees), colour, width)
    return sketch.sprite()


@lasting
def tick(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc(MIDDLE, 50, NAVY)
    sketch.line([(28, 52), (44, 68), (72, 34)], WHITE, 12)
    return sketch.sprite()


@passing
def rose(fills: tuple[str, ...], size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc(MIDDLE, 50, NAVY)
    for index, fill in enumerate(fills):
        sketch.polygon([MIDDLE, *arc(MIDDLE, 47.5, -60 * index - 30, -60 * index + 30)], fill)
    for index in range(6):
        sketch.line([MIDDLE, polar(MIDDLE, 48, 60 * index + 30)], NAVY, 1)
    sketch.disc(MIDDLE, 12.5, ORANGE, NAVY, 1.2)
    return sketch.sprite()


@passing
def pointer(degrees: int) -> Sprite:
    sketch = Sketch(44, 44, 100)
    sketch.polygon(turned([(36, 0), (-28, 34), (-28, -34)], degrees), ORANGE, INK, 5)
    return sketch.sprite()


@passing
def signpost(degrees: int) -> Sprite:
    """A disc with a point, to hold what lies out of view that way."""
    sketch = Sketch(156, 156, 100)
    sketch.polygon(turned([(49, 0), (22, 21), (22, -21)], degrees), NAVY)
    sketch.disc(MIDDLE, 32, WHITE, NAVY, 3)
    return sketch.sprite()


@passing
def bunting(width: int) -> Sprite:
    sketch, count = Sketch(width, 56), max(1, width // 46)

    def rope(x: float) -> Point:
        return x, 3 + 9 * math.sin(math.pi * x / width)

    for index in range(count):
        x = (index + 0.5) * width / count
        flag = [rope(x - 16), rope(x + 16), (x, rope(x)[1] + 38)]
        sketch.polygon(flag, (WHITE, ORANGE, "#8CC8D8")[index % 3])
    sketch.line([rope(width * step / 20) for step in range(21)], SEA, 1.5)
    return sketch.sprite()


@lasting
def lighthouse() -> Sprite:
    sketch = Sketch(180, 180, 100)
    for edge in (2, 98):
        sketch.polygon([(50, 23), (edge, 10), (edge, 36)], "#FDF6CF")
    sketch.ellipse((24, 82, 76, 97), mix(LAND, "#5E7A45", 0.4))
    sketch.polygon([(43, 33), (57, 33), (62, 89), (38, 89)], WHITE, NAVY, 1.2)
    for top in (44, 66):
        near, far = 7 + (top - 33) * 5 / 56, 7 + (top - 22) * 5 / 56
        sketch.polygon([(50 - near, top), (50 + near, top), (50 + far, top + 11), (50 - far, top + 11)], NAVY)
    sketch.rect((45, 18, 55, 30), "#F7CB2D", 0, NAVY, 1.2)
    sketch.rect((40, 29, 60, 33), NAVY)
    sketch.polygon([(42, 19), (50, 9), (58, 19)], NAVY)
    return sketch.sprite()


@lasting
def compass() -> Sprite:
    sketch = Sketch(116, 116, 100)
    sketch.disc(MIDDLE, 34, PAPER, NAVY, 2)
    for degrees, length in [(45 + 90 * n, 32) for n in range(4)] + [(90 * n, 49) for n in range(4)]:
        for side, fill in ((1, NAVY), (-1, WHITE)):
            sketch.polygon(turned([(0, 0), (length, 0), (7, 7 * side)], degrees), fill, NAVY, 1)
    return sketch.sprite()


@lasting
def pine() -> Sprite:
    sketch = Sketch(52, 52, 100)
    sketch.rect((46, 76, 54, 98), COAST)
    sketch.polygon([(50, 26), (80, 80), (20, 80)], "#6C8A4E")
    sketch.polygon([(50, 2), (72, 50), (28, 50)], "#7E9C5C")
    return sketch.sprite()


@lasting
def gull() -> Sprite:
    sketch = Sketch(48, 48, 100)
    sketch.line(curve((6, 52), (20, 32), (40, 36), (50, 56), (60, 36), (80, 32), (94, 52)), NAVY, 5)
    return sketch.sprite()

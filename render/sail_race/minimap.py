"""The whole course at a glance, with a frame around the part that the close-up shows."""

from render.canvas import Box, Canvas
from render.house import INK, SEAT_COLOURS, WHITE
from render.sail_race import art
from render.sail_race.art import NAVY, ORANGE
from render.sail_race.scenery import Grid, gate_angle, sides, to_edge
from render.shelf import lasting
from render.sketch import Point, Sketch, Sprite, polar
from rules.sail_race.components import Cell, plane
from rules.sail_race.state import Phase, Race

SIZE = 372, 324
MIDDLE = SIZE[0] / 2, SIZE[1] / 2
REACH = 176  # from the middle to a corner of the bay


def minimap(race: Race, seen: Grid, area: Box) -> Canvas:
    """`seen` lays the close-up's cells over `area`."""
    course, chart, canvas = race.course, race.chart, Canvas(SIZE[1], art.LAND, SIZE[0])
    pitch, wanted = REACH / (course.radius + 0.6), {boat.rounded for boat in race.boats}

    def at(cell: Cell) -> Point:
        east, north = plane(cell)
        return MIDDLE[0] + east * pitch, MIDDLE[1] - north * pitch

    canvas.put(_bay(), MIDDLE)
    for reef in course.reefs:
        canvas.put(art.knot(round(pitch / 2), art.COAST, art.COAST, 1), at(reef))
    (x, y), scale = seen.at((0, 0)), pitch / seen.pitch
    view = Box.at(MIDDLE[0] - x * scale, MIDDLE[1] - y * scale, area.width * scale, area.height * scale)
    view = Box(max(view.left, 0), max(view.top, 0), min(view.right, SIZE[0]), min(view.bottom, SIZE[1]))
    for side in sides(view, 5):
        canvas.rect(side, NAVY)
    canvas.put(art.chequers(40), at(course.start))
    for index, buoy in enumerate(chart.buoys):
        colour, degrees = ORANGE if index in wanted else NAVY, gate_angle(chart, buoy)
        length = to_edge(at(buoy), degrees, Grid(MIDDLE, round(pitch)), course.radius)
        for reach in range(30, round(length), 13):
            canvas.put(art.knot(4, colour, colour, 1), art.towards(at(buoy), reach, degrees))
    for seat, boat in enumerate(() if race.phase is Phase.LINE_UP else race.boats):
        mates = [other for other, each in enumerate(race.boats) if each.fix.cell == boat.fix.cell]
        spot = polar(at(boat.fix.cell), 9 * (len(mates) > 1), 360 * mates.index(seat) / len(mates))
        canvas.put(art.knot(14, SEAT_COLOURS[seat], INK, 3), spot)
    for index, buoy in enumerate(chart.buoys):
        canvas.disc(at(buoy), 19, ORANGE if index in wanted else NAVY)
        canvas.text(at(buoy), str(index + 1), 34, INK if index in wanted else WHITE, "Black", "centre")
    return canvas


@lasting
def _bay() -> Sprite:
    sketch = Sketch(*SIZE)
    sketch.polygon([polar(MIDDLE, REACH + 2, 60 * side) for side in range(6)], art.DEEP, art.COAST, 3)
    return sketch.sprite()

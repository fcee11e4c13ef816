"""The names written on the chart beside the next buoy and the start, wherever the water is clear."""

from collections.abc import Iterator

from render.canvas import Box
from render.sail_race import art
from render.sail_race.scenery import MAP, Grid, gate_angle, to_edge
from render.sketch import Point
from render.typeface import Weight, measure
from render.words import Words
from rules.sail_race.components import Cell
from rules.sail_race.state import Phase, Race

SIZE = 30
WEIGHT: Weight = "BoldIt"


def captions(words: Words, race: Race, grid: Grid) -> dict[str, Box]:
    """One with no room is left out: it must never hide a piece."""
    chart, start, wanted = race.chart, race.course.start, {boat.rounded for boat in race.boats}
    named = [(words("picture-start"), start, round(1.5 * grid.pitch))]
    # A fleet that is strung out has no one next buoy.
    if len(wanted) == 1 and (index := min(wanted)) < len(chart.buoys):
        named.insert(0, (words("picture-next-buoy"), chart.buoys[index], grid.sized(36)))
    taken, placed = _pieces(race, grid), {}
    knots = [square(grid.at(cell), 16) for cell in {cell for boat in race.boats for cell in boat.wake}]
    for text, cell, reach in named:
        sides = _sides(grid.at(cell), reach + 6, measure(text, SIZE, WEIGHT))
        if free := [box for box in sides if not any(overlap(box, other) for other in taken)]:
            placed[text] = min(free, key=lambda box: sum(overlap(box, knot) for knot in knots))
            taken.append(placed[text].grown(10))
    return placed


def overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def square(centre: Point, reach: int) -> Box:
    return Box.at(centre[0] - reach, centre[1] - reach, 2 * reach, 2 * reach)


def _sides(at: Point, reach: int, width: int) -> Iterator[Box]:
    across, down = reach + width / 2, reach + SIZE / 2
    for x, y in ((-across, 0), (across, 0), (0, down), (0, -down)):
        box = Box.at(at[0] + x - width / 2, at[1] + y - SIZE / 2, width, SIZE)
        if MAP.left < box.left and box.right < MAP.right and MAP.top < box.top and box.bottom < MAP.bottom:
            yield box


def _pieces(race: Race, grid: Grid) -> list[Box]:
    course, chart = race.course, race.chart
    cells: list[Cell] = [*course.reefs, *course.buoys, *(chart.line if race.phase is Phase.LINE_UP else ())]
    boxes = [square(grid.at(cell), grid.pitch // 2) for cell in cells]
    for buoy in chart.buoys:
        at, degrees = grid.at(buoy), gate_angle(chart, buoy)
        length = int(to_edge(at, degrees, grid, course.radius))
        boxes += [square(art.towards(at, reach, degrees), 26) for reach in range(grid.pitch, length, 40)]
    for wake in {boat.wake[-2:] for boat in race.boats}:
        (x0, y0), (x1, y1) = grid.at(wake[0]), grid.at(wake[-1])
        boxes += [square((x0 + (x1 - x0) * n / 5, y0 + (y1 - y0) * n / 5), 14) for n in range(5)]
        boxes.append(square((x1, y1), grid.sized(38)))
    return boxes

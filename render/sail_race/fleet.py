"""What moves on the chart: the wind, the wakes, the boats and the buoys that they make for."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from render.canvas import Box, Canvas
from render.house import INK, SEAT_COLOURS, SEAT_INKS, WHITE, seat_badge
from render.names import LETTERS
from render.sail_race import art
from render.sail_race.art import NAVY, ORANGE
from render.sail_race.captions import SIZE, WEIGHT, captions, overlap, square
from render.sail_race.scenery import MAP, Grid, draw_gate, gate_angle, to_edge
from render.sketch import Point
from render.words import Words
from rules.facts import Seat
from rules.sail_race.components import Cell
from rules.sail_race.state import Phase, Race

BADGE = 46
WAKE_TURNS = 64  # shared among the boats: more would bury the chart
# Where gusts are drawn if the water is clear, as an angle and a share of the radius.
GUSTS = ((0, 0.28), (60, 0.4), (125, 0.55), (180, 0.3), (185, 0.72), (240, 0.36), (300, 0.33), (0, 0.75))


def draw_fleet(canvas: Canvas, words: Words, race: Race) -> None:
    grid, chart = Grid.of(race.course.radius), race.chart
    berths, named = berths_of(race), captions(words, race, grid)
    draw_gusts(canvas, race, grid, list(named.values()))
    _wakes(canvas, race, grid, latest=False)
    for text, box in named.items():
        canvas.rect(box.grown(5), art.DEEP, 12)  # old wakes pass beneath
        canvas.text(box.centre, text, SIZE, NAVY, WEIGHT, "centre")
    wanted = {boat.rounded for boat in race.boats}
    colours = [ORANGE if index in wanted else NAVY for index in range(len(chart.buoys))]
    for buoy, colour in zip(chart.buoys, colours, strict=True):
        at, degrees = grid.at(buoy), gate_angle(chart, buoy)
        draw_gate(canvas, at, degrees, to_edge(at, degrees, grid, race.course.radius), chart.sense, colour)
    _wakes(canvas, race, grid, latest=True)
    if race.phase is Phase.LINE_UP:
        draw_line(canvas, race, grid, grid.sized(46), grid.sized(30))
    else:
        canvas.put(art.chequers(grid.sized(46)), grid.at(race.course.start))
    for buoy, colour in zip(chart.buoys, colours, strict=True):
        # Under a boat, a buoy is drawn wide enough to show.
        canvas.put(art.buoy(grid.sized(74 if buoy in berths else 54), colour), grid.at(buoy))
    for cell, seats in berths.items():
        draw_hull(canvas, race, seats, grid.at(cell), grid.sized(88))
    # Figures go on last, so that a neighbour's bow never hides one.
    for number, (buoy, colour) in enumerate(zip(chart.buoys, colours, strict=True), 1):
        if buoy not in berths:
            canvas.disc(grid.at(buoy), grid.sized(18), colour)
            ink = INK if colour == ORANGE else WHITE
            canvas.text(grid.at(buoy), str(number), grid.sized(32), ink, "Black", "centre")
    for cell, seats in berths.items():
        if len(seats) == 1:
            draw_letter(canvas, seats[0], grid.at(cell), grid.sized(30))
    draw_rafts(canvas, race, grid, berths, MAP, BADGE)


def berths_of(race: Race) -> dict[Cell, list[Seat]]:
    """The boats on each cell. None is afloat until the start line is settled."""
    berths: dict[Cell, list[Seat]] = defaultdict(list)
    if race.phase is not Phase.LINE_UP:
        for seat, boat in enumerate(race.boats):
            berths[boat.wake[-1]].append(seat)
    return berths


def draw_line(canvas: Canvas, race: Race, grid: Grid, size: int, type_size: int, chosen: object = 0) -> None:
    for number, cell in enumerate(race.chart.line, 1):
        canvas.disc(grid.at(cell), size // 2, NAVY)
        canvas.disc(grid.at(cell), size // 2 - 3, ORANGE if number == chosen else WHITE)
        canvas.text(grid.at(cell), str(number), type_size, NAVY, "Black", "centre")


def draw_hull(canvas: Canvas, race: Race, seats: list[Seat], at: Point, size: int) -> None:
    heading = race.boats[seats[0]].heading
    # Before its first move, a boat lies towards the first buoy.
    first_leg = gate_angle(race.chart, race.course.start) + 90 * race.chart.sense
    degrees = art.angle_of(heading) if heading else 30 * round(first_leg / 30)
    leeward = 1 if (race.wind.bearing - degrees) % 360 < 180 else -1
    canvas.put(art.hull(tuple(seats), degrees, leeward, size), at)


def draw_letter(canvas: Canvas, seat: Seat, at: Point, size: int) -> None:
    canvas.disc(at, round(size * 0.48), SEAT_COLOURS[seat])
    canvas.text(at, LETTERS[seat], size, SEAT_INKS[seat], "Black", "centre")


def draw_gusts(canvas: Canvas, race: Race, grid: Grid, written: list[Box]) -> None:
    course, sprite = race.course, art.gust(race.wind.bearing + 180, race.wind.force)
    boats = {boat.wake[-1] for boat in race.boats}
    marks = [grid.at(cell) for cell in (*course.reefs, *course.buoys, course.start, *boats)]
    for degrees, share in GUSTS:
        at = art.towards(grid.centre, share * course.radius * grid.pitch, degrees)
        clear = not any(overlap(square(at, 44), box) for box in written)
        if clear and all(math.dist(at, mark) > 44 + grid.pitch / 2 for mark in marks):
            canvas.put(sprite, at)


def _wakes(canvas: Canvas, race: Race, grid: Grid, latest: bool) -> None:
    """Each boat has its own lane, so that wakes over the same cells lie side by side."""
    count = len(race.boats)
    gap, width = grid.sized(8 if count <= 4 else 4), 5 if count <= 4 or latest else 3
    for seat, boat in enumerate(race.boats):
        wake = boat.wake[-2:] if latest else boat.wake[-(WAKE_TURNS // count) - 1 : -1]
        lane = 0 if latest and count > 4 else gap * (seat - (count - 1) / 2)
        for source, target in pairwise(wake):
            if source != target:
                (x0, y0), (x1, y1) = grid.at(source), grid.at(target)
                middle, run = ((x0 + x1) / 2, (y0 + y1) / 2 + lane), (round(x1 - x0), round(y1 - y0))
                art.draw_stroke(canvas, middle, run, SEAT_COLOURS[seat], width, latest)


def draw_rafts(
    canvas: Canvas,
    race: Race,
    grid: Grid,
    berths: dict[Cell, list[Seat]],
    area: Box,
    badge: int,
    gates: Sequence[Box] = (),
) -> None:
    """Boats that share a cell are named on a plate nearby, tied to their hull."""

    def around(cells: list[Cell], reach: int) -> list[Box]:
        return [square(grid.at(cell), reach) for cell in cells]

    taken = [mark.box.grown(4) for mark in canvas.marks]
    taken += around([*berths, *race.course.buoys], grid.sized(34))
    better_seen = [*around([*race.course.reefs, race.course.start], grid.pitch // 2), *gates]
    better_seen += around([race.boats[seats[0]].wake[-2:][0] for seats in berths.values()], 12)
    for cell, seats in berths.items():
        if len(seats) == 1:
            continue
        at, columns = grid.at(cell), len(seats) if len(seats) <= 4 else -(-len(seats) // 2)
        size = columns * badge + 14, -(-len(seats) // columns) * badge + 14
        plate = _room_for(size, at, grid.at((0, 0)), area, taken, better_seen)
        taken.append(plate.grown(4))
        end = (
            min(max(at[0], plate.left + 8), plate.right - 8),
            min(max(at[1], plate.top + 8), plate.bottom - 8),
        )
        run = round(end[0] - at[0]), round(end[1] - at[1])
        art.draw_segment(canvas, ((at[0] + end[0]) / 2, (at[1] + end[1]) / 2), run, NAVY, 4)
        canvas.disc(at, 8, NAVY)
        canvas.disc(at, 4, WHITE)
        canvas.rect(plate, NAVY, 16)
        canvas.rect(plate.grown(-3), WHITE, 13)
        for index, seat in enumerate(seats):
            row, column = divmod(index, columns)
            centre = plate.left + 7 + badge * (column + 0.5), plate.top + 7 + badge * (row + 0.5)
            canvas.put(seat_badge(seat, badge), centre, f"boat {LETTERS[seat]}")


def _room_for(
    size: tuple[int, int], at: Point, middle: Point, area: Box, taken: list[Box], better_seen: list[Box]
) -> Box:
    """The nearest place that covers nothing, by preference inside the course, where no gate runs."""
    inward = math.degrees(math.atan2(at[1] - middle[1], middle[0] - at[0]))

    def nuisance(box: Box, reach: int, swing: int) -> float:
        def covers(others: list[Box]) -> int:
            return sum(overlap(box, other) for other in others)

        outside = (
            box.left < area.left or box.right > area.right or box.top < area.top or box.bottom > area.bottom
        )
        return 10_000 * (outside + covers(taken)) + 150 * covers(better_seen) + reach + abs(swing) / 4

    places = []
    for reach in range(72, 500, 20):
        for swing in range(-180, 180, 20):
            x, y = art.towards(at, reach, inward + swing)
            box = Box.at(x - size[0] / 2, y - size[1] / 2, *size)
            places.append((nuisance(box, reach, swing), box))
        if min(places)[0] <= reach + 20:
            break
    return min(places)[1]

"""The table's picture: the boats and their next gate from close by, the wind, and a map of the course."""

import math
from collections.abc import Iterator

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import FOOTER, HEADER, MARGIN, SEAT_COLOURS, WHITE, seat_badge
from render.names import LETTERS
from render.presenter import Scene
from render.sail_race import art
from render.sail_race.art import CARD, MUTED, NAVY, ORANGE, PAPER
from render.sail_race.board import draw_header, draw_rose, news, running_order, stage_name
from render.sail_race.captions import overlap, square
from render.sail_race.fleet import berths_of, draw_hull, draw_letter, draw_line, draw_rafts
from render.sail_race.framing import frame, next_mark
from render.sail_race.minimap import SIZE, minimap
from render.sail_race.scenery import Grid
from render.sail_race.waters import BUOY, bearing, draw_buoy, draw_waters, gate_boxes, in_view
from render.sketch import Point, mix
from render.words import Words
from rules.facts import Seat
from rules.sail_race.components import Cell
from rules.sail_race.state import Phase, Race, View

SEA = Box(0, 0, WIDTH, 828)
DECK = Box.at(MARGIN, HEADER + SEA.height + 18, WIDTH - 2 * MARGIN, SIZE[1])
ROW, COLUMNS, BADGE, SIGN = 74, 4, 64, 60


def draw_close_up(scene: Scene[View]) -> Canvas:
    """It is drawn from the race alone, so no secret choice can change it."""
    words, race = scene.words, scene.view.race
    grid, rows = frame(race, SEA), -(-len(race.boats) // COLUMNS)
    canvas = Canvas(DECK.bottom + 14 + rows * ROW + 4 + FOOTER, PAPER)
    draw_header(canvas, words("game-title").upper(), stage_name(words, race))
    canvas.lay(_sea(race, grid), 0, HEADER)
    canvas.rect(Box.at(0, HEADER + SEA.height, WIDTH, 6), NAVY)
    draw_rose(canvas, words, race.wind, (DECK.left + 154, DECK.centre[1]), 308, 48)
    _wind(canvas, words, race)
    canvas.lay(minimap(race, grid, SEA), DECK.right - SIZE[0], DECK.top)
    _standings(canvas, scene)
    footer = Box(0, canvas.image.height - FOOTER, WIDTH, canvas.image.height)
    canvas.rect(footer, NAVY)
    canvas.text(footer.centre, _caption(scene), 38, WHITE, "Semibold", "centre", WIDTH - 2 * MARGIN)
    return canvas


def _sea(race: Race, grid: Grid) -> Canvas:
    wanted = {boat.rounded for boat in race.boats}
    canvas = draw_waters(race.chart, grid, SEA.height, wanted)
    everywhere = berths_of(race)
    berths = {cell: seats for cell, seats in everywhere.items() if in_view(canvas, grid.at(cell), 30)}
    _gusts(canvas, race, grid)
    _last_legs(canvas, race, grid)
    if race.phase is Phase.LINE_UP:
        draw_line(canvas, race, grid, min(grid.pitch - 4, 84), 48)
    for index, buoy in enumerate(race.chart.buoys):
        if buoy in everywhere:
            canvas.put(art.buoy(round(grid.pitch * 1.4), ORANGE if index in wanted else NAVY), grid.at(buoy))
    for cell, seats in berths.items():
        draw_hull(canvas, race, seats, grid.at(cell), max(124, round(grid.pitch * 1.45)))
    # Figures go on last, so that a neighbour's bow never hides one.
    for index, buoy in enumerate(race.chart.buoys):
        if buoy not in everywhere:
            draw_buoy(canvas, grid.at(buoy), index, index in wanted)
    for cell, seats in berths.items():
        if len(seats) == 1:
            draw_letter(canvas, seats[0], grid.at(cell), 46)
    draw_rafts(canvas, race, grid, berths, SEA, BADGE, gate_boxes(race.chart, grid))
    _signposts(canvas, race, grid, berths)
    return canvas


def _gusts(canvas: Canvas, race: Race, grid: Grid) -> None:
    course, wind = race.course, race.wind.steady
    cells = [*course.reefs, *course.buoys, *race.chart.line, *(boat.fix.cell for boat in race.boats)]
    for at in ((150, 130), (600, 110), (1050, 150), (330, 420), (870, 430), (170, 700), (1030, 690)):
        clear = all(math.dist(at, grid.at(cell)) > 80 + grid.pitch for cell in cells)
        if clear and math.dist(at, grid.at((0, 0))) < (course.radius * 0.86 - 0.5) * grid.pitch:
            canvas.put(art.gust(wind.bearing + 180, wind.force, 150, 4), at)


def _last_legs(canvas: Canvas, race: Race, grid: Grid) -> None:
    """Boats that sailed the same leg share its line."""
    for wake, seat in {boat.wake[-2:]: seat for seat, boat in enumerate(race.boats)}.items():
        if wake[0] != wake[-1]:
            (x0, y0), (x1, y1) = grid.at(wake[0]), grid.at(wake[-1])
            middle, run = ((x0 + x1) / 2, (y0 + y1) / 2), (round(x1 - x0), round(y1 - y0))
            art.draw_long_segment(canvas, middle, run, house.LAST_MOVE, 20)
            art.draw_long_segment(canvas, middle, run, WHITE, 13)
            art.draw_long_segment(canvas, middle, run, SEAT_COLOURS[seat], 8)
            canvas.disc((x0, y0), 17, house.LAST_MOVE)
            canvas.disc((x0, y0), 10, WHITE)


def _signposts(canvas: Canvas, race: Race, grid: Grid, berths: dict[Cell, list[Seat]]) -> None:
    """At the edge, an arrow to each boat that is out of view, and to the marks of those in view."""
    shown = [seat for seats in berths.values() for seat in seats]
    taken = [mark.box for mark in canvas.marks] + [square(grid.at(cell), 48) for cell in berths]

    def post(cell: Cell) -> Point:
        target, middle = grid.at(cell), SEA.centre
        places = sorted(_edge(), key=lambda at: math.dist(at, target) + math.dist(at, middle))
        boxes = (square(at, SIGN - 8) for at in places)
        taken.append(next(box for box in boxes if not any(overlap(box, other) for other in taken)))
        at = taken[-1].centre
        canvas.put(art.signpost(bearing(at, target)), at)
        return at

    for boat in {boat.rounded: boat for boat in [race.boats[seat] for seat in shown] or race.boats}.values():
        if not in_view(canvas, grid.at(cell := next_mark(race, boat)), 24):
            if cell == race.course.start:
                canvas.put(art.chequers(BUOY), post(cell), "finish")
            else:
                draw_buoy(canvas, post(cell), boat.rounded, True)
    for seat, boat in enumerate(() if race.phase is Phase.LINE_UP else race.boats):
        if seat not in shown:
            canvas.put(seat_badge(seat, 76), post(boat.fix.cell), f"boat {LETTERS[seat]}")


def _edge() -> Iterator[Point]:
    box = SEA.grown(-SIGN - 20)
    yield from ((x, y) for x in range(box.left, box.right + 1, 20) for y in (box.top, box.bottom))
    yield from ((x, y) for y in range(box.top, box.bottom + 1, 20) for x in (box.left, box.right))


def _wind(canvas: Canvas, words: Words, race: Race) -> None:
    wind, x, top = race.wind, DECK.left + 350, DECK.top
    title = words("picture-gale" if wind.gale else "picture-wind")
    canvas.text((x, top + 30), title, 34, art.DANGER if wind.gale else MUTED, "Black")
    canvas.text((x, top + 94), words("picture-force", force=wind.steady.force), 72, NAVY, "Black")
    origin = words("picture-from", origin=words(f"heading-{wind.sector}"), bearing=wind.bearing)
    canvas.text((x, top + 166), origin, 48, NAVY)
    legend = words("picture-speeds.turning" if race.turning_cost else "picture-speeds")
    canvas.paragraph(Box(x, top + 204, x + 412, DECK.bottom), legend, 32, MUTED, align="left")


def _standings(canvas: Canvas, scene: Scene[View]) -> None:
    """Each boat's cells to the finish, the leader first."""
    race, order = scene.view.race, running_order(scene)
    columns = -(-len(order) // -(-len(order) // COLUMNS))
    width = (DECK.width + 8) // columns
    for place, seat in enumerate(order):
        row, column = divmod(place, columns)
        box = Box.at(DECK.left + column * width, DECK.bottom + 14 + row * ROW, width - 8, ROW - 8)
        won, y = scene.outcome is not None and seat in scene.outcome.winners, box.centre[1]
        canvas.rect(box, ORANGE if won else mix(CARD, NAVY, 0.3), 14)
        canvas.rect(box.grown(-6 if won else -3), WHITE, 10)
        left = canvas.put(seat_badge(seat, 58), (box.left + 35, y), "seat").right + 6
        if cells := race.left(race.boats[seat]):
            right = canvas.text((box.right - 12, y), str(cells), 46, NAVY, "Black", "right").left
        else:
            right = canvas.put(art.chequers(48), (box.right - 34, y), "home").left
        size = 34 if columns == COLUMNS else 42
        canvas.text((left, y), scene.words.name(seat), size, NAVY, width=right - left - 8)


def _caption(scene: Scene[View]) -> str:
    words, race = scene.words, scene.view.race
    if scene.outcome:
        winners = scene.outcome.winners
        return words("picture-wins", name=house.short_names(words, 600).name(winners[0]), count=len(winners))
    return news(words, race) or words("picture-cells-left")

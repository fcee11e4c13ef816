"""The private picture: the water around one boat, with the chance of ending on each cell."""

import math

from render import house
from render.canvas import Box, Canvas
from render.house import HEADER, HEIGHT, INK, MARGIN, WHITE
from render.presenter import Scene
from render.sail_race import art
from render.sail_race.art import CARD, CHOSEN, MUTED, NAVY, ORANGE, PAPER
from render.sail_race.board import draw_header, draw_wind, stage_name
from render.sail_race.fleet import draw_hull, draw_letter, draw_line
from render.sail_race.forecast import gains, hazard, losses, percent
from render.sail_race.scenery import Grid, draw_gate, gate_angle, to_edge
from render.sketch import mix
from render.words import Words, capital
from rules.sail_race.chart import TOP_SPEED
from rules.sail_race.components import HEADINGS, Cell, Heading, distance, hexagon
from rules.sail_race.game import COMPASS
from rules.sail_race.odds import Prospect, prospect
from rules.sail_race.state import Boat, Phase, Race, View
from rules.sail_race.wind import ROLLS

PITCH, CENTRE, CARDS_TOP = 96, (600, HEADER + 488), 1068
CARD_SIZE = 376, 198


def draw_hand(scene: Scene[View]) -> Canvas:
    view, words, race = scene.view, scene.words, scene.view.race
    assert view.seat is not None
    boat, lining_up = race.boats[view.seat], race.phase is Phase.LINE_UP
    canvas, grid = Canvas(CARDS_TOP if lining_up else HEIGHT, PAPER), Grid(CENTRE, PITCH, boat.wake[-1])
    draw_header(canvas, house.short_names(words, 330).name(view.seat), stage_name(words, race))
    _waters(canvas, race, boat, grid)
    draw_wind(canvas, words, race.wind, (MARGIN, HEADER + 34))
    canvas.disc((MARGIN + 52, HEADER + 224), 50, ORANGE)
    canvas.put(art.arrow(race.wind.bearing + 180, 76, INK), (MARGIN + 52, HEADER + 224), "wind")
    if lining_up:
        _buoys(canvas, race, boat, grid, set())
        draw_line(canvas, race, grid, 80, 48, view.secret)
        return canvas
    prospects = {heading: prospect(race, boat, heading) for heading in HEADINGS}
    landings = {at.fix.cell for odds in prospects.values() for at in odds.landings}
    for heading, odds in prospects.items():
        _ray(canvas, grid, heading, odds, heading == view.secret)
    _buoys(canvas, race, boat, grid, landings)
    draw_hull(canvas, race, [view.seat], CENTRE, 140)
    draw_letter(canvas, view.seat, CENTRE, 46)
    for heading, odds in prospects.items():
        _chances(canvas, grid, odds, heading == view.secret)
    canvas.paragraph(Box(MARGIN, 950, 250, 1056), words("picture-odds"), 24, MUTED, align="left")
    _goal(canvas, words, race, boat, grid)
    for index, heading in enumerate(COMPASS.options):
        row, column = divmod(index, 3)
        box = Box.at(MARGIN + column * (CARD_SIZE[0] + 12), CARDS_TOP + row * (CARD_SIZE[1] + 12), *CARD_SIZE)
        _card(canvas, scene, boat, box, heading, prospects[heading])
    return canvas


def _goal(canvas: Canvas, words: Words, race: Race, boat: Boat, grid: Grid) -> None:
    """The next mark is often out of view, so an arrow points to it."""
    x, y = grid.at([*race.chart.buoys, race.course.start][boat.rounded])
    if (x, y) != CENTRE:
        degrees = round(math.degrees(math.atan2(CENTRE[1] - y, x - CENTRE[0])))
        canvas.put(art.arrow(degrees, 88, ORANGE), (1116, 950), "goal")
    goal = words("picture-goal", buoy=race.next_buoy(boat))
    canvas.text((1200 - MARGIN, 1026), goal, 30, NAVY, align="right")


def _waters(canvas: Canvas, race: Race, boat: Boat, grid: Grid) -> None:
    course, chart = race.course, race.chart
    for q, r in hexagon(TOP_SPEED):
        cell = grid.origin[0] + q, grid.origin[1] + r
        if cell in chart.water:
            fill = art.HOME if distance(cell, course.start) <= 1 else art.SEA
            canvas.put(art.tile(PITCH, fill), grid.at(cell))
        elif cell in course.reefs:
            canvas.put(art.tile(PITCH, "#D9C18A", art.COAST), grid.at(cell))
            canvas.put(art.rocks(84), grid.at(cell))
        else:
            fill = art.SAND if distance(cell) == course.radius + 1 else art.LAND
            canvas.put(art.tile(PITCH, fill, fill), grid.at(cell))
    if distance(course.start, grid.origin) <= TOP_SPEED:
        canvas.put(art.chequers(64), grid.at(course.start))
    for index, buoy in enumerate(chart.buoys):
        _gate(canvas, race, grid, buoy, ORANGE if index == boat.rounded else NAVY)


def _gate(canvas: Canvas, race: Race, grid: Grid, buoy: Cell, colour: str) -> None:
    """The part of it that lies on the water in view."""
    degrees, at = gate_angle(race.chart, buoy), grid.at(buoy)
    afloat = to_edge(at, degrees, Grid(grid.at((0, 0)), PITCH), race.course.radius)
    points = (art.towards(at, reach, degrees) for reach in range(0, int(afloat), 12))
    # A point is in view when the edge lies ahead both northwards and southwards.
    seen = [p for p in points if min(to_edge(p, way, grid, TOP_SPEED) for way in (90, 270)) > 0]
    if len(seen) > 4:
        draw_gate(canvas, seen[0], degrees, 12 * (len(seen) - 1), race.chart.sense, colour)


def _buoys(canvas: Canvas, race: Race, boat: Boat, grid: Grid, landings: set[Cell]) -> None:
    for index, buoy in enumerate(race.chart.buoys):
        if distance(buoy, grid.origin) > TOP_SPEED:
            continue
        colour, ink = (ORANGE, INK) if index == boat.rounded else (NAVY, WHITE)
        covered = buoy in landings or buoy == grid.origin
        canvas.put(art.buoy(116 if covered else 80, colour), grid.at(buoy))
        if not covered:
            canvas.text(grid.at(buoy), str(index + 1), 44, ink, "Black", "centre")


def _ray(canvas: Canvas, grid: Grid, heading: Heading, odds: Prospect, chosen: bool) -> None:
    last = odds.landings[-1]
    x, y = grid.at(last.fix.cell)
    if last.cells:
        colour = CHOSEN if chosen else mix(art.GRID, NAVY, 0.3)
        run = round(x - CENTRE[0]), round(y - CENTRE[1])
        middle = (x + CENTRE[0]) / 2, (y + CENTRE[1]) / 2
        art.draw_stroke(canvas, middle, run, colour, 10 if chosen else 4, False)
    if odds.obstacle:
        degrees = art.angle_of(heading)
        canvas.put(art.bar(degrees), art.towards((x, y), PITCH * 0.56, degrees))


def _chances(canvas: Canvas, grid: Grid, odds: Prospect, chosen: bool) -> None:
    """The likeliest cell of each heading is the dark one."""
    most = max(at.rolls for at in odds.landings)
    for at in odds.landings:
        if at.cells:
            centre, colour = grid.at(at.fix.cell), CHOSEN if chosen else NAVY
            canvas.disc(centre, 42, colour)
            if at.rolls < most:
                canvas.disc(centre, 39, WHITE)
            ink = WHITE if at.rolls == most else colour
            canvas.text(centre, f"{round(100 * at.rolls / ROLLS)}%", 30, ink, "Black", "centre")


def _card(canvas: Canvas, scene: Scene[View], boat: Boat, box: Box, heading: Heading, odds: Prospect) -> None:
    words, race, chosen = scene.words, scene.view.race, heading == scene.view.secret
    canvas.rect(box, CHOSEN if chosen else CARD, 14)
    canvas.rect(box.grown(-6), WHITE if chosen else CARD, 9)
    x, y, colour = box.left + 18, box.top + 40, CHOSEN if chosen else NAVY
    canvas.put(art.arrow(art.angle_of(heading), 48, colour), (x + 22, y), "heading")
    canvas.text((x + 52, y), words.noun("heading", heading), 42, colour, "Black")
    point = capital(words.noun("point-of-sail", race.wind.point_of_sail(heading)))
    canvas.text((box.right - 18, y), point, 30, NAVY, align="right")
    first, last = odds.landings[0], odds.landings[-1]
    notes = [(gain, NAVY) for gain in gains(words, race.chart, boat, odds)[:1]]
    notes += [(loss, art.DANGER) for loss in losses(words, race.chart, boat, heading, odds)[:1]]
    if odds.obstacle:
        notes.append((hazard(words, odds), art.DANGER))
    if last.cells and not first.cells:
        notes.append((words("picture-stays", chance=percent(words, first.rolls)), MUTED))
    mean = round(sum(at.cells * at.rolls for at in odds.landings) / ROLLS, 1)
    spread = "picture-reach.sure" if first is last else "picture-reach"
    reach = words(spread, least=first.cells, most=last.cells, mean=mean)
    for row, (text, ink) in enumerate([(reach, NAVY), *notes[:2]]):
        canvas.text((x, y + 50 + 38 * row), capital(text), 30, ink, "Semibold", width=box.width - 32)

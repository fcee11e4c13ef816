"""The regatta's chart: during a race, at its finish, beside the solver's wake, and with the whole fleet."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from render.canvas import WIDTH, Box, Canvas
from render.community.challenge import Entry, Review, error_figure
from render.house import FOOTER, HEIGHT, INK, MARGIN, SEAT_COLOURS, WHITE
from render.sail_race import art
from render.sail_race.art import CARD, DANGER, MUTED, NAVY, ORANGE
from render.sail_race.board import draw_header, draw_rose, stage_name
from render.sail_race.fleet import draw_gusts, draw_hull
from render.sail_race.scenery import FRAME, Grid, sea_chart
from render.sail_race.waters import draw_cell, draw_gates
from render.sketch import Point, mix
from render.words import Words
from rules.sail_race.components import HEADINGS, Cell, distance, hexagon
from rules.sail_race.odds import prospect
from rules.sail_race.regatta import Passage
from rules.sail_race.state import Race

OWN, SOLVER, FLEET = SEAT_COLOURS[0], SEAT_COLOURS[1], "#7F9FB8"
PODIUM = (("#F7CB2D", INK), ("#1F66C9", WHITE), ("#D1451B", WHITE))  # a wake's colour, and the ink on it
PANEL_TOP, ROW, LANE = FRAME.bottom + 14, 92, 17


class Row(NamedTuple):
    """A line under the chart, which is also the key to one wake."""

    colour: str
    name: str
    race: Race
    error: int | None  # None for a boat that has not finished
    place: int | None = None
    ink: str = WHITE


def draw_turn(words: Words, race: Race) -> Canvas:
    canvas, grid = _chart(words, race, stage_name(words, race))
    boat = race.boats[0]
    ends = {heading: race.steady_track(boat, heading).fixes[-1].cell for heading in HEADINGS}
    ends = {heading: cell for heading, cell in ends.items() if cell != boat.fix.cell}
    for cell in hexagon(race.course.radius):
        draw_cell(canvas, race.chart, grid, cell)
    draw_gusts(canvas, race, grid, [])
    draw_gates(canvas, race.chart, grid, [boat.rounded])
    rays = [[grid.at(at.fix.cell) for at in prospect(race, boat, heading).landings] for heading in HEADINGS]
    for landings in rays:
        _segment(canvas, grid.at(boat.fix.cell), landings[-1], mix(art.GRID, NAVY, 0.45), 6)
    _wake(canvas, grid, boat.wake, mix(OWN, WHITE, 0.25), 8)
    for landing in (point for landings in rays for point in landings):
        canvas.disc(landing, 16, NAVY)
        canvas.disc(landing, 11, WHITE)
    _buoys(canvas, race, grid, boat.rounded, covered=[boat.fix.cell, *ends.values()])
    draw_hull(canvas, race, [0], grid.at(boat.fix.cell), 140)
    for heading, cell in ends.items():
        canvas.disc(grid.at(cell), 44, NAVY)
        canvas.disc(grid.at(cell), 40, WHITE)
        canvas.text(grid.at(cell), words.noun("heading", heading), 44, NAVY, "Black", "centre")
    _wind_and_goal(canvas, words, race)
    return _with_footer(canvas, HEIGHT - FOOTER, words("regatta-picture.legend"))


def draw_finish(words: Words, date: str, race: Race, error: int | None) -> Canvas:
    canvas, grid = _chart(words, race, date)
    draw_gates(canvas, race.chart, grid)
    _wake(canvas, grid, race.boats[0].wake, OWN, 14)
    _buoys(canvas, race, grid, covered=race.boats[0].wake[-1:])
    draw_hull(canvas, race, [0], grid.at(race.boats[0].fix.cell), 140)
    rows = [Row(OWN, words("regatta-picture.you"), race, error)]
    return _with_rows(canvas, words, rows, words("regatta-picture.error-is"))


def draw_review(words: Words, date: str, review: Review[Passage]) -> Canvas:
    own, best = review.own[-1], review.best[-1]
    canvas, grid = _chart(words, own, date)
    draw_gates(canvas, own.chart, grid)
    _wake(canvas, grid, best.boats[0].wake, SOLVER, 11, LANE * 0.7)
    _wake(canvas, grid, own.boats[0].wake, OWN, 11, -LANE * 0.7)
    # Of two mistakes on one cell, the worse is shown.
    mistakes = {own.boats[0].wake[step]: step + 1 for step in reversed(review.costliest)}
    _buoys(canvas, own, grid, covered=mistakes)
    for cell, turn in mistakes.items():
        box = Box.at(grid.at(cell)[0] - 42, grid.at(cell)[1] - 34, 84, 68)
        canvas.rect(box, DANGER, 14)
        canvas.rect(box.grown(-6), WHITE, 9)
        canvas.text(box.centre, str(turn), 46, DANGER, "Black", "centre")
    rows = [
        Row(OWN, words("regatta-picture.you"), own, None if own.left(own.boats[0]) else review.error),
        Row(SOLVER, words("regatta-picture.solver"), best, 0),
    ]
    return _with_rows(canvas, words, rows, words(f"regatta-picture.{'marked' if mistakes else 'error-is'}"))


def draw_results(words: Words, date: str, entries: Sequence[Entry[Passage]]) -> Canvas:
    race = entries[0].position[-1]
    canvas, grid = _chart(words, race, date)
    podium = [entry for entry in entries[: len(PODIUM)] if entry.place]
    _traffic(canvas, grid, [entry.position[-1].boats[0].wake for entry in entries[len(podium) :]])
    draw_gates(canvas, race.chart, grid)
    rows = [
        Row(colour, entry.name, entry.position[-1], entry.error, entry.place, ink)
        for entry, (colour, ink) in zip(podium, PODIUM, strict=False)
    ]
    for row, lane in reversed(list(zip(rows, (0, 1, -1), strict=False))):
        _wake(canvas, grid, row.race.boats[0].wake, row.colour, 9 if lane else 14, 1.4 * LANE * lane)
    _buoys(canvas, race, grid)
    finished = sum(entry.place is not None for entry in entries)
    return _with_rows(
        canvas, words, rows, words("regatta-picture.fleet", count=len(entries), finished=finished)
    )


def _chart(words: Words, race: Race, caption: str) -> tuple[Canvas, Grid]:
    canvas = sea_chart(race.chart)
    draw_header(canvas, words("daily-title").upper(), caption)
    return canvas, Grid.of(race.course.radius)


def _buoys(
    canvas: Canvas, race: Race, grid: Grid, following: int | None = None, covered: Collection[Cell] = ()
) -> None:
    """With the start. A buoy under something else is drawn wide enough to show."""
    canvas.put(art.chequers(68), grid.at(race.course.start))
    for index, buoy in enumerate(race.chart.buoys):
        colour, ink = (ORANGE, INK) if index == following else (NAVY, WHITE)
        canvas.put(art.buoy(128 if buoy in covered else 82, colour), grid.at(buoy))
        if buoy not in covered:
            canvas.text(grid.at(buoy), str(index + 1), 48, ink, "Black", "centre")


def _segment(canvas: Canvas, source: Point, target: Point, colour: str, width: float) -> None:
    if source != target:
        middle = (source[0] + target[0]) / 2, (source[1] + target[1]) / 2
        art.draw_segment(
            canvas, middle, (round(target[0] - source[0]), round(target[1] - source[1])), colour, width
        )


def _wake(canvas: Canvas, grid: Grid, wake: Sequence[Cell], colour: str, width: int, lane: float = 0) -> None:
    """With a knot for each turn. A lane keeps wakes over the same cells side by side."""
    points, edge = [(x, y + lane) for x, y in map(grid.at, wake)], mix(colour, INK, 0.55)
    for shade, more in ((edge, 4), (colour, 0)):
        for source, target in pairwise(points):
            _segment(canvas, source, target, shade, width + more)
    for point in points:
        canvas.disc(point, width // 2 + 7, edge)
        canvas.disc(point, width // 2 + 5, colour)


def _traffic(canvas: Canvas, grid: Grid, wakes: Sequence[Sequence[Cell]]) -> None:
    """Any number of wakes: the more boats have sailed between two cells, the wider the line."""
    boats = Counter(step for wake in wakes for step in _steps(wake))
    for (source, target), count in sorted(boats.items(), key=lambda item: item[1]):
        share = math.sqrt((count - 1) / max(8, *boats.values()))
        colour = mix(FLEET, art.SEA, 0.25 * (1 - round(share, 1)))
        _segment(canvas, grid.at(source), grid.at(target), colour, 5 + round(18 * share))


def _steps(wake: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """Each pair of neighbouring cells that a wake joins, once."""
    steps = set()
    for (q, r), target in pairwise(wake):
        if length := distance((q, r), target):
            dq, dr = (target[0] - q) // length, (target[1] - r) // length
            cells = [(q + dq * n, r + dr * n) for n in range(length + 1)]
            steps |= {(min(pair), max(pair)) for pair in pairwise(cells)}
    return sorted(steps)


def _wind_and_goal(canvas: Canvas, words: Words, race: Race) -> None:
    wind, boat = race.wind, race.boats[0]
    draw_rose(canvas, words, wind, figures=44)
    origin = words("picture-from", origin=words(f"heading-{wind.sector}"), bearing=wind.bearing)
    goal = words("regatta-picture.next", buoy=race.next_buoy(boat))
    title = words("picture-gale" if wind.gale else "picture-wind")
    cards = (
        (title, words("picture-force", force=wind.steady.force), origin),
        (goal, words("regatta-picture.cells", cells=race.left(boat)), words("regatta-picture.left")),
    )
    for column, (heading, figure, note) in enumerate(cards):
        box = Box.at(328 + 432 * column, PANEL_TOP + 8, 416, 252)
        canvas.rect(box, CARD, 14)
        x, width = box.centre[0], box.width - 24
        canvas.text((x, box.top + 46), heading, 34, MUTED, "Black", "centre", width)
        canvas.text((x, box.top + 122), figure, 72, NAVY, "Black", "centre", width)
        canvas.text((x, box.top + 200), note, 44, NAVY, "Semibold", "centre", width)


def _with_rows(canvas: Canvas, words: Words, rows: Sequence[Row], footer: str) -> Canvas:
    for index, row in enumerate(rows):
        box = Box(MARGIN, PANEL_TOP + index * ROW, WIDTH - MARGIN, PANEL_TOP + (index + 1) * ROW - 8)
        y, right = box.centre[1], box.right - 20
        canvas.rect(box, ORANGE if row.place == 1 else CARD, 14)
        canvas.rect(box.grown(-5), WHITE if row.place == 1 else CARD, 10)
        canvas.disc((box.left + 50, y), 33, mix(row.colour, INK, 0.55))
        canvas.disc((box.left + 50, y), 30, row.colour)
        if row.place:
            canvas.text((box.left + 50, y), str(row.place), 46, row.ink, "Black", "centre")
        canvas.text((box.left + 100, y), row.name, 50, NAVY, width=490)
        canvas.text((right, y), words("regatta-picture.turns", turns=row.race.turn), 44, MUTED, align="right")
        error = words("regatta-picture.unfinished")
        if row.error is not None:
            error = words("regatta-picture.error", error=error_figure(words, row.error))
        canvas.text((right - 215, y), error, 50, NAVY, "Black", "right")
    return _with_footer(canvas, PANEL_TOP + len(rows) * ROW + 6 * bool(rows), footer)


def _with_footer(canvas: Canvas, top: int, text: str) -> Canvas:
    canvas.rect(Box(0, top, WIDTH, top + FOOTER), NAVY)
    canvas.text((WIDTH / 2, top + FOOTER / 2), text, 36, WHITE, "Semibold", "centre", WIDTH - 2 * MARGIN)
    canvas.image = canvas.image.crop((0, 0, WIDTH, top + FOOTER))
    return canvas

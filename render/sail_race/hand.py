"""The private picture: the water around one boat, with the chance of ending on each cell."""

from render.canvas import WIDTH, Box, Canvas
from render.house import INK, MARGIN, WHITE
from render.presenter import Scene
from render.sail_race import art
from render.sail_race.art import CHOSEN, DANGER, GAIN, MUTED, NAVY, ORANGE, PAPER
from render.sail_race.fleet import berths_of, draw_hull, draw_letter, draw_line
from render.sail_race.forecast import Note, notes
from render.sail_race.framing import next_mark
from render.sail_race.scenery import Grid
from render.sail_race.waters import bearing, draw_buoys, draw_waters, in_view
from render.sketch import Point, mix
from render.typeface import measure
from render.words import Words, capital
from rules.sail_race.components import HEADINGS, Cell, Heading
from rules.sail_race.game import COMPASS
from rules.sail_race.odds import Landing, Prospect, prospect, setbacks
from rules.sail_race.state import Boat, Phase, Race, View
from rules.sail_race.wind import ROLLS

PITCH, BANNER, ROW, DISC, LEAST_REACH = 108, 104, 56, 50, 250
NOTE_INKS = {"gain": GAIN, "loss": DANGER, "stall": NAVY}
NOTE_LEFT, NOTE_SIZE = 180, 44


def draw_hand(scene: Scene[View]) -> Canvas:
    view, words, race = scene.view, scene.words, scene.view.race
    assert view.seat is not None
    boat, racing = race.boats[view.seat], race.phase is not Phase.LINE_UP
    prospects = {heading: prospect(race, boat, heading) for heading in HEADINGS if racing}
    landings = [at.fix.cell for odds in prospects.values() for at in odds.landings]
    grid, height = _frame(race, boat, landings or race.chart.line)
    sea = draw_waters(race.chart, grid, height, [boat.rounded])
    for heading, odds in prospects.items():
        _ray(sea, grid, heading, odds, heading == view.secret)
    draw_buoys(sea, race.chart, grid, [boat.rounded], [*landings, boat.fix.cell])
    if racing:
        _boats(sea, race, grid, view.seat, landings)
    else:
        draw_line(sea, race, grid, 96, 60, view.secret)
    for heading, odds in prospects.items():
        _chances(sea, race, boat, grid, heading, odds)
    rows = {way: found for way in COMPASS.options if racing and (found := notes(words, race, boat, way))}
    legend = racing and len(rows) < len(HEADINGS)
    canvas = Canvas(BANNER + height + (ROW * (len(rows) + legend) + 14) * racing, PAPER)
    _banner(canvas, words, race, boat, grid)
    canvas.lay(sea, 0, BANNER)
    canvas.rect(Box.at(0, BANNER + height, WIDTH, 4), NAVY)
    y = BANNER + height + 8 + ROW / 2
    for index, (heading, found) in enumerate(rows.items()):
        _notes(canvas, words, y + ROW * index, heading, found)
    if legend:
        canvas.text((WIDTH / 2, y + ROW * len(rows)), words("picture-odds"), 34, MUTED, "Semibold", "centre")
    return canvas


def _frame(race: Race, boat: Boat, cells: list[Cell]) -> tuple[Grid, int]:
    """As tall as the cells need, and the next mark too if a turn could reach its row."""
    around = Grid((WIDTH / 2, 0), PITCH, boat.fix.cell)
    mark = next_mark(race, boat)
    heights = [around.at(cell)[1] for cell in (*cells, mark) if abs(cell[1] - boat.fix.cell[1]) <= 5]
    up, down = (max(LEAST_REACH, *(round(sign * y) + DISC + 4 for y in heights)) for sign in (-1, 1))
    return Grid((WIDTH / 2, up), PITCH, boat.fix.cell), up + down


def _banner(canvas: Canvas, words: Words, race: Race, boat: Boat, grid: Grid) -> None:
    """The wind, and an arrow to the next mark, which is often out of view."""
    wind, y = race.wind.steady, BANNER / 2
    canvas.rect(Box(0, 0, WIDTH, BANNER), NAVY)
    canvas.disc((MARGIN + 42, y), 42, WHITE)
    canvas.put(art.arrow(wind.bearing + 180, 68, INK), (MARGIN + 42, y), "wind")
    said = words("picture-wind-now", force=wind.force, origin=words(f"heading-{wind.sector}"))
    canvas.text((MARGIN + 102, y), said, 48, WHITE)
    at, mark = (WIDTH - MARGIN - 42, y), grid.at(next_mark(race, boat))
    canvas.disc(at, 42, ORANGE)
    if mark != grid.centre:
        canvas.put(art.arrow(bearing(grid.centre, mark), 68, INK), at, "goal")
    canvas.text((at[0] - 60, y), words("picture-goal", buoy=race.next_buoy(boat)), 48, WHITE, align="right")


def _boats(canvas: Canvas, race: Race, grid: Grid, seat: int, landings: list[Cell]) -> None:
    """Rivals are smaller, and give way to the figures."""
    for cell, seats in berths_of(race).items():
        free = cell not in (*landings, grid.origin, *race.chart.buoys)
        if free and in_view(canvas, grid.at(cell), 30):
            draw_hull(canvas, race, seats, grid.at(cell), 104)
            if len(seats) == 1:
                draw_letter(canvas, seats[0], grid.at(cell), 34)
    draw_hull(canvas, race, [seat], grid.centre, 150)
    draw_letter(canvas, seat, grid.centre, 50)


def _ray(canvas: Canvas, grid: Grid, heading: Heading, odds: Prospect, chosen: bool) -> None:
    last, degrees = odds.landings[-1], art.angle_of(heading)
    x, y = grid.at(last.fix.cell)
    if last.cells:
        run = round(x - grid.centre[0]), round(y - grid.centre[1])
        middle = (x + grid.centre[0]) / 2, (y + grid.centre[1]) / 2
        colour, width = (CHOSEN, 22) if chosen else (mix(art.GRID, NAVY, 0.4), 7)
        art.draw_long_segment(canvas, middle, run, colour, width)
    for at in odds.landings:
        if chosen and at.cells:
            canvas.disc(grid.at(at.fix.cell), DISC + 14, CHOSEN)
    if odds.obstacle:
        canvas.put(art.bar(degrees), art.towards((x, y), PITCH * 0.6, degrees))


def _chances(canvas: Canvas, race: Race, boat: Boat, grid: Grid, heading: Heading, odds: Prospect) -> None:
    """The likeliest cell of each heading is filled. Green passes a mark, and red gets a gate wrong."""
    most, misses = max(at.rolls for at in odds.landings), setbacks(race.chart, boat, heading, odds).misses
    level = [at for at in odds.landings if at.fix.rounded == boat.rounded]

    def colour_of(at: Landing) -> str:
        if at.fix.rounded > boat.rounded or race.chart.is_home(at.fix):
            return GAIN
        # The rolls that miss the gate are those that go furthest without rounding the buoy.
        missed = sum(other.rolls for other in level if other.cells >= at.cells) <= misses
        return DANGER if at.fix.rounded < boat.rounded or missed else NAVY

    for at in odds.landings:
        if at.cells:
            centre, colour = grid.at(at.fix.cell), colour_of(at)
            canvas.disc(centre, DISC + 3, WHITE)
            canvas.disc(centre, DISC, colour)
            if at.rolls < most:
                canvas.disc(centre, DISC - 5, WHITE)
            _percent(canvas, centre, round(100 * at.rolls / ROLLS), WHITE if at.rolls == most else colour)


def _percent(canvas: Canvas, centre: Point, share: int, ink: str) -> None:
    size = 44 if share == 100 else 48
    left = centre[0] - (measure(str(share), size, "Black") + measure("%", 32, "Semibold") + 1) / 2
    right = canvas.text((left, centre[1]), str(share), size, ink, "Black").right
    canvas.text((right + 1, centre[1] + 4), "%", 32, ink, "Semibold")


def _notes(canvas: Canvas, words: Words, y: float, heading: Heading, found: list[Note]) -> None:
    """As many as the line holds: the first matter most."""
    canvas.put(art.arrow(art.angle_of(heading), 48, NAVY), (MARGIN + 24, y), "heading")
    canvas.text((MARGIN + 58, y), words.noun("heading", heading), NOTE_SIZE, NAVY, "Black")
    x = NOTE_LEFT
    for text, kind in found:
        if x + measure(capital(text), NOTE_SIZE) <= WIDTH - MARGIN:
            x = canvas.text((x, y), capital(text), NOTE_SIZE, NOTE_INKS[kind]).right + 36

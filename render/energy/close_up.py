"""The table on a phone: prices and programmes, above the stretch of track that matters now."""

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.energy import art
from render.energy.art import GROUND, NIGHT, PAPER
from render.energy.overview import draw_overview, overview_height, put_space_icon, space_colour
from render.energy.trace import Trace, trace
from render.house import CORNER, HEADER, LAST_MOVE, MARGIN, WHITE
from render.presenter import Scene
from rules.energy.components import TRACK
from rules.energy.state import Phase, View

TOP, STRETCH, LAST_LINE = HEADER + 16, 216, 76
SPACES, PITCH, TILE = 13, 89, 84  # a pawn's own space, and as far as two dice go


def draw_close_up(scene: Scene[View]) -> Canvas:
    words, last = scene.words, trace(scene.events)
    bottom = TOP + overview_height(scene.view) + 16
    end = bottom + STRETCH * (not scene.outcome)
    canvas = Canvas(end + LAST_LINE * bool(last.last), GROUND)
    art.masthead(canvas, words, words("picture-round", round=scene.view.board.round))
    draw_overview(canvas, scene, TOP, last)
    if not scene.outcome:
        draw_stretch(canvas, scene, bottom, last)
    _last_move(canvas, scene, Box(0, end, WIDTH, end + LAST_LINE), last)
    return canvas


def draw_stretch(canvas: Canvas, scene: Scene[View], top: int, last: Trace) -> None:
    """The spaces ahead of the pawn, under the throws that reach them; in a trade, those it came by."""
    board = scene.view.board
    throws = {Phase.ROLL: range(2, 13), Phase.FLUCTUATE: range(1, 7)}.get(board.phase, range(0))
    walked = 0 if throws else sum(board.dice)
    start = board.nations[board.active].space - walked
    key = f"picture-track.{board.phase}"
    canvas.text((MARGIN, top + 20), scene.words(key, throw=walked), 36, PAPER, "Semibold")
    for step in range(SPACES):
        space, box = (start + step) % len(TRACK), Box.at(MARGIN + step * PITCH, top + 52, TILE, 148)
        energy, x, y = TRACK[space], box.centre[0], box.bottom - 38
        canvas.rect(box, space_colour(energy), CORNER)
        put_space_icon(canvas, energy, 60, (x, box.top + 39))
        if step == walked:
            canvas.put(house.seat_badge(board.active, 68), (x, y), "pawn")
        elif step in throws:
            canvas.rect(Box(box.left + 6, y - 30, box.right - 6, box.bottom - 6), NIGHT, 10)
            canvas.text((x, y + 1), str(step), 48, WHITE, "Black", "centre")
        elif not step:
            canvas.put(house.seat_badge(board.active, 68, ghost=True), (x, y), "start")
        elif step < walked:
            canvas.put(art.chevron(0, True), (x, y))
        if walked and step == walked:
            house.stitch(canvas, box.grown(5), CORNER + 4)


def _last_move(canvas: Canvas, scene: Scene[View], box: Box, last: Trace) -> None:
    if not last.last or last.seat is None:
        return
    y = box.centre[1]
    canvas.rect(box, NIGHT)
    canvas.rect(box._replace(right=12), LAST_MOVE)
    left, right = (
        canvas.put(house.seat_badge(last.seat, 58), (MARGIN + 29, y), "last mover").right,
        WIDTH - MARGIN,
    )
    for face in reversed(last.dice):
        right = canvas.put(house.die(face, 56), (right - 28, y), "die").left - 10
    said = house.short_names(scene.words, 220).fact(last.last, "short")
    canvas.text((left + 12, y), said, 38, WHITE, "Semibold", width=right - left - 20)

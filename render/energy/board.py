"""The table: the track, the four dials and everyone's programme."""

from render import house
from render.canvas import Box, Canvas
from render.energy import art
from render.energy.art import GROUND, NIGHT, PAPER, SAND, TONES
from render.energy.market import draw_market, market_place
from render.energy.programme import draw_programme
from render.energy.scenery import landscape
from render.energy.trace import Trace, trace
from render.house import CORNER, FOOTER, HEIGHT, INK, MARGIN, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Point, mix
from render.words import Words
from rules.energy.components import BOX, ENERGIES, TRACK, Energy
from rules.energy.state import View
from rules.facts import Seat

SIDE = len(TRACK) // 4
TILE_WIDTH, TILE_HEIGHT, TILE_GAP, TRACK_TOP = 158, 106, 8, 108
NATIONS_TOP, NATION_WIDTH, NATION_HEIGHT = 920, 568, 238


def tile(space: int) -> Box:
    side, step = divmod(space, SIDE)
    column, row = [(step, 0), (SIDE, step), (SIDE - step, SIDE), (0, SIDE - step)][side]
    pitch = (1200 - 2 * MARGIN - TILE_WIDTH) / SIDE
    return Box.at(
        MARGIN + column * pitch, TRACK_TOP + row * (TILE_HEIGHT + TILE_GAP), TILE_WIDTH, TILE_HEIGHT
    )


def _exit(space: int) -> tuple[Point, int]:
    """Where the arrow to the next space goes, and its heading."""
    (x0, y0), (x1, y1), side = tile(space).centre, tile((space + 1) % len(TRACK)).centre, space // SIDE
    return ((x0 + x1) / 2 - (58 if side % 2 else 0), (y0 + y1) / 2), 90 * side


@lasting
def _ground() -> Canvas:
    canvas = Canvas(NATIONS_TOP, GROUND)
    for space, energy in enumerate(TRACK):
        box, colour = tile(space), TONES[energy].main if energy else PAPER
        canvas.rect(box, mix(colour, NIGHT, 0.35), CORNER)
        canvas.rect(box._replace(bottom=box.bottom - 5), colour, CORNER)
    for index, energy in enumerate(ENERGIES):
        box, on_left = market_place(energy)[0], index % 2 == 0
        canvas.put(landscape(energy, box.width, box.height, on_left), box.centre)
    return canvas


def draw_board(scene: Scene[View]) -> Canvas:
    words, board, last = scene.words, scene.view.board, trace(scene.events)
    seats = len(board.nations)
    canvas = Canvas(HEIGHT if seats > 2 else NATIONS_TOP + NATION_HEIGHT + 18 + FOOTER, GROUND)
    canvas.lay(_ground())
    art.masthead(canvas, words, words("picture-round", round=board.round))
    _track(canvas, scene, last)
    for energy in ENERGIES:
        draw_market(canvas, words, energy, board.prices[energy], last)
    for seat in range(seats):
        _nation(canvas, scene, seat, last)
    if seats == 3:
        _goal(canvas, words, _nation_box(seats))
    said = house.short_names(words).fact(last.last, "short") if last.last else ""
    house.footer(canvas, scene, NIGHT, last.seat, said, [house.die(face, 42) for face in last.dice])
    return canvas


def _track(canvas: Canvas, scene: Scene[View], last: Trace) -> None:
    board = scene.view.board
    for space, energy in enumerate(TRACK):
        box = tile(space)
        x, y = box.centre[0], box.centre[1] - 2
        pawns = [(seat, False) for seat, nation in enumerate(board.nations) if nation.space == space]
        if last.seat is not None and last.path[:1] == [space] and not pawns:
            pawns = [(last.seat, True)]
        if pawns:
            _pawns(canvas, (x, y), energy, pawns)
        elif energy:
            canvas.disc(
                (x, y), 43, mix(TONES[energy].main, WHITE if TONES[energy].icon == INK else NIGHT, 0.2)
            )
            canvas.put(art.icon(energy, 68), (x, y))
        else:
            canvas.put(art.swing(72), (x, y - 14))
            canvas.text((x, y + 31), scene.words("picture-fluctuation"), 24, GROUND, align="centre")
    if not scene.outcome and board.active != last.seat:
        house.spotlight(canvas, tile(board.nations[board.active].space).grown(-1))
    if last.path:
        house.stitch(canvas, tile(last.path[-1]).grown(4), CORNER + 4)
    for space in range(len(TRACK)):
        at, heading = _exit(space)
        canvas.put(art.chevron(heading, space in last.path[:-1]), at)


def _pawns(canvas: Canvas, centre: Point, energy: Energy | None, pawns: list[tuple[Seat, bool]]) -> None:
    x, y = centre
    canvas.put(art.icon(energy, 46) if energy else art.swing(44), (x - (40 if len(pawns) == 1 else 47), y))
    if len(pawns) == 1:
        size, places = 76, [(24, 0)]
    else:
        size, places = 47, [(0, 0), (47, 0)] if len(pawns) == 2 else [(0, -24), (47, -24), (0, 24), (47, 24)]
    for (seat, ghost), (dx, dy) in zip(pawns, places, strict=False):
        canvas.put(house.seat_badge(seat, size, ghost), (x + dx, y + dy), "pawn")


def _nation_box(seat: Seat) -> Box:
    row, column = divmod(seat, 2)
    return Box.at(
        MARGIN + column * 584, NATIONS_TOP + row * (NATION_HEIGHT + 14), NATION_WIDTH, NATION_HEIGHT
    )


def _nation(canvas: Canvas, scene: Scene[View], seat: Seat, last: Trace) -> None:
    board, box = scene.view.board, _nation_box(seat)
    nation, y = board.nations[seat], box.top + 35
    colour, ink = house.SEAT_COLOURS[seat], house.SEAT_INKS[seat]
    canvas.rect(box._replace(top=box.top + 30), PAPER, CORNER)
    canvas.rect(box._replace(bottom=box.top + 80), colour, CORNER)
    bar = Box(box.left, box.top + 66, box.right, box.top + 80)
    canvas.rect(bar, SAND)
    canvas.rect(bar._replace(right=bar.left + bar.width * min(nation.cash, BOX.goal) // BOX.goal), INK)
    x = canvas.text((box.right - 16, y + 6), f"/{BOX.goal}", 22, ink, align="right").left
    x = canvas.text((x - 3, y), str(nation.cash), 46, ink, "Black", "right").left
    x = canvas.put(art.coin(36), (x - 24, y), "coin").left
    x = canvas.text((x - 18, y), str(scene.view.hand_sizes[seat]), 36, ink, align="right").left
    x = canvas.put(art.card_backs(42), (x - 26, y), "cards").left
    start = canvas.put(house.seat_badge(seat, 54), (box.left + 38, y), "seat").right + 10
    starred = seat in scene.outcome.winners if scene.outcome else seat == board.active
    end = canvas.text(
        (start, y), scene.words.name(seat), 34, ink, width=x - start - (58 if starred else 10)
    ).right
    if starred:
        canvas.put(house.play_mark(40), (end + 30, y), "to play")
        house.spotlight(canvas, box)
    gains = last.gains if seat == last.seat else None
    draw_programme(canvas, scene.words, nation, box.left + 20, box.top + 97, gains)


def _goal(canvas: Canvas, words: Words, box: Box) -> None:
    """The empty fourth place says how to win."""
    canvas.rect(box, NIGHT, CORNER)
    canvas.text((box.left + 28, box.top + 40), words("picture-goal"), 34, art.ORANGE, "BlackIt")
    for index, line in enumerate(words("picture-goal.lines").splitlines()):
        y = box.top + 88 + 39 * index
        canvas.disc((box.left + 35, y), 6, art.ORANGE)
        canvas.text((box.left + 54, y), line, 30, PAPER, "Semibold")

"""The four prices, each at the head of a column that says what every nation holds and lacks of it."""

from render import house
from render.canvas import CAP_HEIGHT, WIDTH, Box, Canvas
from render.energy import art
from render.energy.art import CREAM, FADED, NIGHT, PAPER, RUST, TONES
from render.energy.market import draw_dial
from render.energy.scenery import illustration
from render.energy.trace import Trace
from render.house import CORNER, INK, LAST_MOVE, MARGIN, SEAT_COLOURS, SEAT_INKS, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Point
from render.typeface import measure
from render.words import Words, capital, signed
from rules.energy.components import BOX, ENERGIES, TRACK, CardId, Energy
from rules.energy.state import Nation, Phase, View
from rules.facts import Seat

SIDE, COLUMN, GAP = 408, 176, 10
HEAD, BAND, ROW = 244, 58, 120
ILLUSTRATED: dict[Energy, CardId] = {
    Energy.OIL: "gusher",
    Energy.COAL: "seam",
    Energy.GAS: "pocket",
    Energy.URANIUM: "lode",
}


def overview_height(view: View) -> int:
    return HEAD + len(view.board.nations) * (ROW + GAP)


def draw_overview(canvas: Canvas, scene: Scene[View], top: int, last: Trace) -> None:
    board = scene.view.board
    _decision(canvas, scene, Box.at(MARGIN, top, SIDE, HEAD))
    for energy in ENERGIES:
        _price(canvas, scene.words, _cell(energy, top, HEAD), energy, board.prices[energy], last)
    seats = range(len(board.nations))
    for place, seat in enumerate(
        sorted(seats, key=scene.outcome.ranks.__getitem__) if scene.outcome else seats
    ):
        y, nation = top + HEAD + GAP + place * (ROW + GAP), board.nations[seat]
        _nation(canvas, scene, Box.at(MARGIN, y, SIDE, ROW), seat)
        for energy in ENERGIES:
            _holding(canvas, scene.words, _cell(energy, y, ROW), nation, energy)
            if seat == last.seat and last.gains[energy]:
                house.stitch(canvas, _cell(energy, y, ROW).grown(4), CORNER + 4)
        if seat in scene.outcome.winners if scene.outcome else seat == board.active:
            canvas.outline(Box(MARGIN, y, WIDTH - MARGIN, y + ROW).grown(7), WHITE, 5, CORNER + 7)


def space_colour(energy: Energy | None) -> str:
    return TONES[energy].main if energy else PAPER


def put_space_icon(canvas: Canvas, energy: Energy | None, size: int, centre: Point) -> None:
    canvas.put(art.icon(energy, size) if energy else art.swing(size), centre, "space")


def _cell(energy: Energy, top: int, height: int) -> Box:
    return Box.at(MARGIN + SIDE + GAP + ENERGIES.index(energy) * (COLUMN + GAP), top, COLUMN, height)


@lasting
def _vignette(card: CardId) -> Canvas:
    canvas = Canvas(HEAD - BAND, NIGHT, SIDE)
    picture = illustration(card, 260, HEAD - BAND)
    canvas.put(picture, (picture.width / 2, picture.height / 2))
    return canvas


def _decision(canvas: Canvas, scene: Scene[View], box: Box) -> None:
    """What is being decided, with its dice or its price."""
    words, board = scene.words, scene.view.board
    cards = {Phase.ROLL: "pylons", Phase.FLUCTUATE: "panic", Phase.OVER: "patent"}
    canvas.rect(box, NIGHT)
    canvas.lay(_vignette(cards.get(board.phase) or ILLUSTRATED[board.market]), box.left, box.top)
    at = box.centre[0], box.bottom - BAND / 2
    canvas.text(at, words(f"picture-phase.{board.phase}"), 40, PAPER, align="centre", width=SIDE - 16)
    x, y = box.right - 74, box.top + (HEAD - BAND) / 2
    if board.phase is Phase.FLUCTUATE:
        for index, face in enumerate(sorted(board.dice, reverse=True)):
            canvas.put(house.die(face, 82), (x, y + 2 + (index - (len(board.dice) - 1) / 2) * 90), "die")
    elif board.phase is Phase.TRADE:
        canvas.put(art.token(board.market, 116), (x, y), "market")
        canvas.outline(_cell(board.market, box.top, HEAD).grown(6), WHITE, 6, CORNER + 6)
    else:
        seats = scene.outcome.winners if scene.outcome else [board.active]
        size = 116 if len(seats) == 1 else 66
        for index, seat in enumerate(seats):
            offset = (0, 0) if len(seats) == 1 else (70 * (index % 2) - 35, 76 * (index // 2) - 38)
            canvas.put(house.seat_badge(seat, size), (x + offset[0], y + offset[1]), "seat")


def _price(canvas: Canvas, words: Words, box: Box, energy: Energy, price: int, last: Trace) -> None:
    tones, x, y = TONES[energy], box.centre[0], box.top + 92
    canvas.rect(box, tones.main, CORNER)
    canvas.rect(box._replace(top=box.bottom - BAND), tones.dark, CORNER)
    canvas.rect(Box(box.left, box.bottom - BAND, box.right, box.bottom - CORNER), tones.dark)
    draw_dial(canvas, (x, y), energy, price, COLUMN - 6)
    canvas.text((x, y - 4), str(price), 88 if price < BOX.ceiling else 76, INK, "Black", "centre")
    name = capital(words.noun("energy", energy))
    canvas.text((x, box.bottom - BAND / 2), name, 40, WHITE, align="centre", width=COLUMN - 8)
    # A price that stays at the ceiling would otherwise show nothing of what it paid.
    if change := last.payouts[energy] or last.shifts[energy]:
        coin = 42 * bool(last.payouts[energy])
        width = measure(signed(change), 44, "Black") + 28 + coin
        pill = Box.at(x - width / 2, y + 40, width, 50)
        canvas.rect(pill, LAST_MOVE, 25)
        canvas.text((pill.left + 14, pill.centre[1]), signed(change), 44, WHITE, "Black")
        if coin:
            canvas.put(art.coin(40), (pill.right - 26, pill.centre[1]), "payout")
    else:
        canvas.put(art.token(energy, 56), (x, y + 62), "energy")


def _nation(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    """Its pawn on the space where it stands, then its name, cash and cards."""
    nation, ink = scene.view.board.nations[seat], SEAT_INKS[seat]
    space, plate = box._replace(right=box.left + 72), box._replace(left=box.left + 78)
    canvas.rect(space, space_colour(TRACK[nation.space]), CORNER)
    put_space_icon(canvas, TRACK[nation.space], 48, (space.centre[0], box.top + 29))
    canvas.put(house.seat_badge(seat, 62), (space.centre[0], box.bottom - 33), "pawn")
    canvas.rect(plate, SEAT_COLOURS[seat], CORNER)
    canvas.text((plate.left + 14, box.top + 28), scene.words.name(seat), 40, ink, width=plate.width - 24)
    y = box.bottom - 36
    x = canvas.put(art.coin(46), (plate.left + 36, y), "coin").right
    x = canvas.text((x + 8, y), str(nation.cash), 60 if nation.cash < 1000 else 52, ink, "Black").right
    if nation.cash < BOX.goal:
        canvas.text((x + 3, y + 9), f"/{BOX.goal}", 32, ink)
    x = canvas.text((plate.right - 14, y), str(scene.view.hand_sizes[seat]), 48, ink, align="right").left
    canvas.put(art.card_backs(52), (x - 30, y), "cards")


def _holding(canvas: Canvas, words: Words, box: Box, nation: Nation, energy: Energy) -> None:
    """Pale while units are missing, and in the energy's dark tone once its sector is full."""
    held, size, tones = nation.units[energy], nation.plan[energy], TONES[energy]
    x, y, full = box.centre[0], box.bottom - 30, held >= size
    canvas.rect(box, tones.dark if full else CREAM, CORNER)
    ink, soft = (WHITE, tones.light) if full else (INK, FADED)
    _run(canvas, (x, box.top + 35), [(str(held), 62, ink), (f"/{size}", 44, soft)], 2)
    if held == size:
        canvas.put(art.tick(44, tones.light), (x, y), "full")
    elif full:
        canvas.rect(Box(box.left + 5, y - 24, box.right - 5, y + 25), art.ORANGE, 10)
        _run(canvas, (x, y), [(str(held - size), 44, INK), (words("picture-spare"), 32, INK)], 7)
    else:
        _run(canvas, (x, y), [(words("picture-lacks"), 32, RUST), (str(size - held), 48, RUST)], 7)


def _run(canvas: Canvas, centre: Point, parts: list[tuple[str, int, str]], gap: int) -> None:
    """Texts of different sizes, centred together on one baseline."""
    x = centre[0] - (sum(measure(text, size) + gap for text, size, _ in parts) - gap) / 2
    largest = max(size for _, size, _ in parts)
    for text, size, colour in parts:
        x = canvas.text((x, centre[1] + (largest - size) * CAP_HEIGHT / 2), text, size, colour).right + gap

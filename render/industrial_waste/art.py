"""The palette, and every symbol drawn as shapes."""

from collections.abc import Callable

from render.canvas import WIDTH, Box, Canvas
from render.house import HEADER, INK, MARGIN, SEAT_COLOURS, WHITE
from render.shelf import lasting
from render.sketch import CLEAR, Sketch, Sprite, arc, mix, polar
from rules.industrial_waste.components import Card, Track, Zone

GROUND, SOOT, SLATE, PAPER, BRICK = "#33312F", "#1E1D1B", "#4A4843", "#F1EBDD", "#A8503A"
ASH, FADED, SKY, CONCRETE, STEEL = "#C9C4B4", "#5C584E", "#E2DDCF", "#BAB5A3", "#B9C4C9"
HAZARD, LAMP, WINDOW, MORTAR = "#F2C230", "#FFF1C2", "#47231B", "#964531"
ZONE_COLOURS = {Zone.GREEN: "#8AD1A8", Zone.YELLOW: HAZARD, Zone.RED: "#C8372D"}
ZONE_INKS = {Zone.GREEN: INK, Zone.YELLOW: INK, Zone.RED: WHITE}
CARD_COLOURS = {
    Card.MATERIALS: "#7D5732",
    Card.PRODUCTION: BRICK,
    Card.GROWTH: "#2C7564",
    Card.STAFF: "#3F6491",
    Card.INNOVATION: "#A8740E",
    Card.RECYCLING: "#4C862E",
    Card.TRANSFER: "#5F646B",
    Card.NEGOTIATION: "#23778F",
    Card.BRIBERY: "#6D3F7F",
    Card.ADVISOR: "#1F3D52",
    Card.ALERT: ZONE_COLOURS[Zone.RED],
}


def _cube(sketch: Sketch, colour: str) -> None:
    sketch.polygon([(50, 6), (90, 27), (50, 48), (10, 27)], colour)
    sketch.polygon([(10, 27), (50, 48), (50, 95), (10, 73)], mix(colour, "#C8914F", 0.45))
    sketch.polygon([(90, 27), (50, 48), (50, 95), (90, 73)], mix(colour, "#4A3018", 0.4))


def _gear(sketch: Sketch, colour: str) -> None:
    teeth = ((-15, 33), (-9, 47), (9, 47), (15, 33))
    sketch.polygon([polar((50, 50), r, a + turn) for a in range(0, 360, 45) for turn, r in teeth], colour)
    sketch.disc((50, 50), 15, CLEAR)


def _bars(sketch: Sketch, colour: str) -> None:
    for index in range(3):
        sketch.rect((9 + 29 * index, 62 - 26 * index, 33 + 29 * index, 90), colour, 4)


def _worker(sketch: Sketch, colour: str) -> None:
    sketch.polygon(arc((50, 34), 26, 180, 360), colour)
    sketch.rect((17, 30, 83, 38), colour, 4)
    sketch.polygon(arc((50, 43), 20, 0, 180), colour)
    sketch.polygon([(x, 94 - (94 - y) * 0.7) for x, y in arc((50, 94), 39, 180, 360)], colour)


def _bulb(sketch: Sketch, colour: str) -> None:
    sketch.disc((50, 36), 31, colour)
    sketch.polygon([(26, 55), (74, 55), (63, 74), (37, 74)], colour)
    sketch.rect((37, 79, 63, 86), colour, 3)
    sketch.rect((42, 89, 58, 96), colour, 3)
    sketch.line(arc((50, 36), 19, 190, 255), CLEAR, 6)


def _loop(sketch: Sketch, colour: str) -> None:
    for start in (-80, 40, 160):
        sketch.line(arc((50, 50), 33, start, start + 62), colour, 13)
        head = [polar((50, 50), radius, start + turn) for radius, turn in ((16, 60), (50, 60), (35, 102))]
        sketch.polygon(head, colour)


def _lorry(sketch: Sketch, colour: str) -> None:
    sketch.rect((3, 22, 60, 70), colour, 4)
    sketch.polygon([(64, 35), (84, 35), (97, 53), (97, 70), (64, 70)], colour)
    sketch.polygon([(70, 41), (81, 41), (89, 53), (70, 53)], CLEAR)
    for x in (24, 77):
        sketch.disc((x, 73), 15, CLEAR)
        sketch.disc((x, 73), 11, colour)


def _talk(sketch: Sketch, colour: str) -> None:
    sketch.rect((38, 38, 97, 79), colour, 11)
    sketch.polygon([(68, 76), (88, 94), (86, 74)], colour)
    sketch.rect((0, 5, 71, 60), CLEAR, 15)
    sketch.rect((4, 10, 66, 55), colour, 11)
    sketch.polygon([(14, 52), (12, 74), (35, 52)], colour)


def _envelope(sketch: Sketch, colour: str) -> None:
    sketch.rect((5, 20, 95, 80), colour, 7)
    sketch.line([(9, 25), (50, 57), (91, 25)], CLEAR, 7)


def _briefcase(sketch: Sketch, colour: str) -> None:
    sketch.rect((33, 12, 67, 38), None, 7, colour, 7)
    sketch.rect((6, 29, 94, 87), colour, 8)
    sketch.rect((6, 54, 94, 59), CLEAR)
    sketch.rect((39, 46, 61, 68), CLEAR, 5)
    sketch.rect((44, 51, 56, 63), colour, 2)


def _warning(sketch: Sketch, colour: str) -> None:
    sketch.polygon([(50, 11), (93, 86), (7, 86)], colour, colour, 9)
    sketch.line([(50, 37), (50, 60)], CLEAR, 11)
    sketch.disc((50, 76), 6.5, CLEAR)


def _drum(sketch: Sketch, colour: str) -> None:
    sketch.rect((20, 6, 80, 94), colour, 10)
    for y in (33, 62):
        sketch.rect((20, y, 80, y + 6), CLEAR)


Shape = Callable[[Sketch, str], None]
CARD_SHAPES: dict[Card, Shape] = {
    Card.MATERIALS: _cube,
    Card.PRODUCTION: _gear,
    Card.GROWTH: _bars,
    Card.STAFF: _worker,
    Card.INNOVATION: _bulb,
    Card.RECYCLING: _loop,
    Card.TRANSFER: _lorry,
    Card.NEGOTIATION: _talk,
    Card.BRIBERY: _envelope,
    Card.ADVISOR: _briefcase,
    Card.ALERT: _warning,
}
TRACK_SHAPES: dict[Track, Shape] = {Track.STAFF: _worker, Track.MATERIALS: _cube, Track.WASTE: _drum}


@lasting
def _symbol(shape: Shape, size: int, colour: str) -> Sprite:
    sketch = Sketch(size, size, 100)
    shape(sketch, colour)
    return sketch.sprite()


def icon(card: Card, size: int, colour: str = WHITE) -> Sprite:
    return _symbol(CARD_SHAPES[card], size, colour)


def track_icon(track: Track, size: int, colour: str = WHITE) -> Sprite:
    return _symbol(TRACK_SHAPES[track], size, colour)


@lasting
def drum(width: int, height: int, colour: str | None) -> Sprite:
    """With no colour, an empty place."""
    sketch = Sketch(width, height)
    edge = SOOT if colour else mix(SLATE, ASH, 0.25)
    sketch.rect((0, 0, width, height), colour, 5, None if colour else edge, 2)
    for share in (1 / 3, 2 / 3):
        sketch.rect((0, height * share - 1, width, height * share + 1), edge)
    return sketch.sprite()


@lasting
def pawn(seat: int, width: int) -> Sprite:
    """A factory with a saw-tooth roof; narrower, with fewer teeth, where several share a space."""
    sketch, teeth, eaves = Sketch(width, 42), max(1, width // 26), width - 13
    roof = [(2 + (eaves - 2) * (t + end) / teeth, 4 if end else 13) for t in range(teeth) for end in (0, 1)]
    chimney = [(eaves, 13), (eaves + 4, 13), (eaves + 4, 2), (width - 2, 2)]
    sketch.polygon([(2, 40), *roof, *chimney, (width - 2, 40)], SEAT_COLOURS[seat], INK, 2.5)
    return sketch.sprite()


@lasting
def flag(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.rect((8, 6, 96, 70), WHITE)
    sketch.rect((4, 4, 12, 100), WHITE, 3)
    for column in range(4):
        for row in range(column % 2, 3, 2):
            sketch.rect((13 + 20 * column, 8 + 20 * row, 33 + 20 * column, 28 + 20 * row), INK)
    return sketch.sprite()


@lasting
def coin(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 50, "#B98A1B")
    sketch.disc((50, 50), 42, HAZARD)
    sketch.line([(32, 68), (32, 33), (50, 56), (68, 33), (68, 68)], "#7A5A0E", 9)
    return sketch.sprite()


@lasting
def silo(width: int, height: int) -> Sprite:
    sketch, dark, hopper = Sketch(width, height), "#566066", height - 40
    sketch.rect((0, 70, 14, 80), dark)
    for x in (24, width - 20):
        sketch.rect((x, hopper, x + 6, height), dark)
    middle = width / 2 + 5
    sketch.polygon(
        [(12, hopper), (width - 2, hopper), (middle + 12, height - 8), (middle - 12, height - 8)], "#7D898F"
    )
    sketch.rect((12, 28, width - 2, hopper), STEEL)
    sketch.rect((width - 22, 28, width - 2, hopper), mix(STEEL, dark, 0.18))
    sketch.polygon([(8, 29), (middle, 2), (width, 29)], dark)
    return sketch.sprite()


@lasting
def roof(seat: int, width: int, height: int) -> Sprite:
    sketch, tooth = Sketch(width, height), (width - 2) / 6
    for index in range(6):
        left, right = 1 + index * tooth, 1 + (index + 1) * tooth
        sketch.polygon([(left, height), (right, 2), (right, height)], SEAT_COLOURS[seat], WINDOW, 1.5)
        sketch.polygon([(right - 24, height - 3), (right - 5, 10), (right - 5, height - 3)], WHITE)
    return sketch.sprite()


@lasting
def skyline(width: int, height: int, colour: str, lights: str) -> Sprite:
    """Works and smoking chimneys, on a sheet 400 units wide."""
    sketch, ground = Sketch(width, height, 400), 400 * height / width
    for left, right, tall in ((0, 48, 24), (62, 116, 33), (128, 170, 21), (170, 228, 40), (242, 290, 28),
                              (290, 350, 18), (362, 400, 30)):  # fmt: skip
        sketch.rect((left, ground - tall, right, ground), colour)
        for x in range(left + 7, right - 8, 11):
            sketch.rect((x, ground - tall + 7, x + 5, ground - tall + 13), lights)
    for x, tall in ((48, 50), (116, 42), (228, 51), (350, 44)):
        sketch.rect((x, ground - tall, x + 14, ground), colour)
        for puff in range(3):
            sketch.disc((x + 9 + 11 * puff, ground - tall - 7 - 4 * puff), 5 + 1.5 * puff, colour)
    return sketch.sprite()


@lasting
def tape(width: int, height: int) -> Sprite:
    sketch = Sketch(width, height)
    sketch.rect((0, 0, width, height), SOOT)
    for x in range(-height, width, 36):
        sketch.polygon([(x, height), (x + height, 0), (x + height + 18, 0), (x + 18, height)], HAZARD)
    return sketch.sprite()


def masthead(canvas: Canvas, caption: str) -> None:
    canvas.rect(Box(0, 0, WIDTH, HEADER), SOOT)
    x = MARGIN
    for word, colour in (("MÜLL", PAPER), ("+", HAZARD), ("MONEY", PAPER)):
        x = canvas.text((x, 44), word, 48, colour, "Black").right + 10
    right = canvas.text((WIDTH - MARGIN, 44), caption, 34, PAPER, align="right", width=WIDTH - x - 48).left
    if right - x > 360:
        canvas.put(skyline(340, 66, SLATE, "#9A7F2E"), ((x + right) // 2, HEADER - 12 - 33))
    canvas.put(tape(WIDTH, 12), (WIDTH / 2, HEADER - 6))


def chip(canvas: Canvas, box: Box, card: Card, title: str, spent: bool = False) -> None:
    """A card in one line: its symbol on its colour, then its title if it has one."""
    colour = mix(CARD_COLOURS[card], SLATE, 0.6 * spent)
    tab = box._replace(right=box.left + (42 if box.height < 56 or box.width < 240 else 56))
    canvas.rect(box, SLATE if spent else PAPER, 8)
    canvas.rect(tab, colour, 8)
    if title:
        canvas.rect(tab._replace(left=tab.right - 8), colour)
        at, room = (tab.right + 6, box.centre[1]), box.right - tab.right - 7
        canvas.text(at, title, 30, ASH if spent else INK, "Semibold", width=room)
    canvas.put(icon(card, tab.width - 10, ASH if spent else WHITE), tab.centre, card)

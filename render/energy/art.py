"""The palette and the small pieces."""

from dataclasses import dataclass

from render.canvas import Box, Canvas
from render.house import INK, LAST_MOVE, WHITE, header
from render.shelf import lasting, passing
from render.sketch import CLEAR, Sketch, Sprite, arc, curve, mix, polar, rounded, stack
from render.words import Words
from rules.energy.components import ENERGIES, Energy

GROUND, NIGHT, PAPER, CREAM = "#12293B", "#0B1825", "#F8EED6", "#FFFBEE"
SAND, FADED, ORANGE, RUST = "#DCCDA8", "#665C48", "#E8702A", "#A8371B"


@dataclass(frozen=True)
class Tones:
    main: str
    light: str
    dark: str
    icon: str


TONES = {
    Energy.OIL: Tones("#F2A33A", "#FAD9A0", "#6B3510", INK),
    Energy.COAL: Tones("#565C6B", "#CFD0D6", "#292B36", PAPER),
    Energy.GAS: Tones("#3FA3D6", "#B9E0F3", "#124C70", WHITE),
    Energy.URANIUM: Tones("#B5D65A", "#DDECB0", "#33501A", INK),
}


@lasting
def icon(energy: Energy, size: int, colour: str | None = None) -> Sprite:
    sketch, colour = Sketch(size, size, 100), colour or TONES[energy].icon
    match energy:
        case Energy.OIL:
            left = curve((20, 64), (20, 44), (40, 28), (50, 4), (60, 28), (80, 44), (80, 64))
            sketch.polygon(left + arc((50, 64), 30, 0, 180), colour)
            sketch.line(arc((50, 64), 19, 115, 170), CLEAR, 5)
        case Energy.COAL:
            sketch.polygon([(18, 36), (28, 20), (39, 23), (50, 9), (63, 21), (72, 18), (82, 36)], colour)
            sketch.polygon([(8, 41), (92, 41), (80, 74), (20, 74)], colour)
            for x in (33, 67):
                sketch.disc((x, 79), 15, CLEAR)
                sketch.disc((x, 79), 11, colour)
        case Energy.GAS:
            flame = curve((18, 64), (18, 50), (24, 42), (28, 32), (31, 38), (33, 41), (37, 44))
            flame += curve((37, 44), (35, 26), (44, 12), (54, 3), (54, 20), (64, 26), (66, 41))
            flame += curve((66, 41), (70, 38), (72, 34), (73, 29), (79, 40), (82, 50), (82, 64))
            sketch.polygon(flame + arc((50, 64), 32, 0, 180), colour)
            core = curve((37, 75), (37, 66), (46, 62), (50, 51), (54, 62), (63, 66), (63, 75))
            sketch.polygon(core + arc((50, 75), 13, 0, 180), CLEAR)
        case Energy.URANIUM:
            for start in (60, 180, 300):
                sketch.polygon(
                    arc((50, 50), 46, start, start + 60) + arc((50, 50), 15, start + 60, start), colour
                )
            sketch.disc((50, 50), 9, colour)
    return sketch.sprite()


@lasting
def token(energy: Energy | None, size: int) -> Sprite:
    """A unit. None is a unit of the player's choice."""
    sketch = Sketch(size, size, 100)
    if energy is None:
        sketch.disc((50, 50), 50, INK)
        for quarter, each in enumerate(ENERGIES):
            sketch.polygon([(50, 50), *arc((50, 50), 46, 90 * quarter, 90 * quarter + 90)], TONES[each].main)
        return sketch.sprite()
    sketch.disc((50, 50), 50, TONES[energy].main, TONES[energy].dark, 4)
    return stack(sketch.sprite(), icon(energy, round(size * 0.7)))


@lasting
def socket(energy: Energy | None, size: int) -> Sprite:
    """The place of a missing unit. It is blank in a free programme's unused sector."""
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 48, WHITE)
    sketch.dashes(arc((50, 50), 47, 0, 360), "#7C7F88", 4, 12)
    if energy is None:
        return sketch.sprite()
    return stack(sketch.sprite(), icon(energy, round(size * 0.56), mix(TONES[energy].main, WHITE, 0.45)))


@lasting
def coin(size: int) -> Sprite:
    sketch, tones = Sketch(size, size, 100), TONES[Energy.OIL]
    sketch.disc((50, 50), 50, tones.main, tones.dark, 5)
    sketch.disc((50, 50), 36, None, mix(tones.main, tones.dark, 0.5), 4)
    sketch.polygon([(57, 22), (35, 55), (48, 55), (43, 78), (65, 45), (52, 45)], tones.dark)
    return sketch.sprite()


@lasting
def card_backs(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.polygon([(x + (y - 50) * 0.18, y) for x, y in rounded((10, 14, 60, 90), 8)], PAPER, INK, 5)
    sketch.polygon([(x - (y - 50) * 0.14, y) for x, y in rounded((34, 8, 88, 88), 8)], PAPER, INK, 5)
    return sketch.sprite()


@lasting
def swing(size: int) -> Sprite:
    """The Fluctuation arrows."""
    sketch = Sketch(size, round(size * 0.75), 100)
    sketch.arrow([(25, 68), (25, 2)], ORANGE, 13, 37)
    sketch.arrow([(75, 7), (75, 73)], GROUND, 13, 37)
    return sketch.sprite()


@lasting
def tick(size: int, colour: str) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.line([(14, 54), (39, 78), (86, 22)], colour, 17)
    return sketch.sprite()


@lasting
def chevron(degrees: int, walked: bool) -> Sprite:
    size = 34 if walked else 22
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 50, LAST_MOVE if walked else GROUND, WHITE if walked else None, 7)
    points = [polar((50, 50), radius, degrees + turn) for radius, turn in ((23, -112), (15, 0), (23, 112))]
    sketch.line(points, WHITE if walked else "#9DB4C4", 12)
    return sketch.sprite()


@passing
def _stripes(width: int) -> Sprite:
    sketch = Sketch(width, 42)
    for index, colour in enumerate(("#F7D482", "#F2A33A", ORANGE, RUST)):
        top, lean = index * 11, 8 - index * 2
        right = width - 8 + lean
        sketch.polygon([(lean, top), (right, top), (right - 2, top + 8), (lean - 2, top + 8)], colour)
    return sketch.sprite()


def masthead(canvas: Canvas, words: Words, caption: str) -> None:
    room: Box = header(canvas, words("game-title").upper(), caption, NIGHT, PAPER)
    if room.width > 40:
        canvas.put(_stripes(room.width), room.centre)

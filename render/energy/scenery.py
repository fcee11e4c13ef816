"""The illustrations behind the dials and on the cards."""

import math

from render.energy.art import CREAM, GROUND, ORANGE, RUST, TONES
from render.house import CORNER, WHITE
from render.shelf import lasting
from render.sketch import Point, Sketch, Sprite, arc, curve, mix, polar
from rules.energy.components import CARDS, CardId, Energy


def _sky(sketch: Sketch, light: str, deep: str, sun: Point) -> None:
    sketch.rect((0, 0, 1000, 1000), light)
    for radius, share in ((200, 0.14), (140, 0.28), (80, 0.42)):
        sketch.disc(sun, radius, mix(light, deep, share))


def _lattice(
    sketch: Sketch, x: float, y: float, foot: float, head: float, height: float, colour: str
) -> None:
    rungs = [(foot + (head - foot) * step / 4, y - height * step / 4) for step in range(5)]
    for side in (-1, 1):
        sketch.line([(x + side * half, level) for half, level in rungs], colour, 5)
    sketch.line([(x + side * half, level) for half, level in rungs for side in (-1, 1)], colour, 3)


def _works(sketch: Sketch, energy: Energy, x: float, y: float) -> None:
    """An energy's plant, 130 wide, standing at `y` from `x`."""
    dark, light = TONES[energy].dark, TONES[energy].light
    match energy:
        case Energy.OIL:
            _lattice(sketch, x + 28, y, 24, 8, 118, dark)
            sketch.rect((x + 15, y - 128, x + 41, y - 116), dark)
            sketch.line([(x + 76, y), (x + 90, y - 46), (x + 104, y)], dark, 5)
            sketch.line([(x + 64, y - 6), (x + 64, y - 38), (x + 116, y - 56)], dark, 6)
            sketch.polygon([(x + 110, y - 70), (x + 124, y - 60), (x + 126, y - 36), (x + 114, y - 48)], dark)
            sketch.line([(x + 123, y - 40), (x + 123, y)], dark, 2)
            sketch.disc((x + 64, y - 8), 10, dark)
        case Energy.COAL:
            sketch.polygon([(x + 50, y), (x + 100, y - 60), (x + 148, y)], mix(dark, light, 0.4))
            _lattice(sketch, x + 34, y - 20, 18, 11, 72, dark)
            sketch.line([(x + 42, y - 94), (x + 94, y)], dark, 5)
            sketch.disc((x + 34, y - 108), 21, None, dark, 5)
            for angle in range(0, 180, 45):
                sketch.line([polar((x + 34, y - 108), reach, angle) for reach in (-18, 18)], dark, 2)
            sketch.rect((x + 2, y - 24, x + 66, y + 1), dark)
            for window in range(3):
                sketch.rect((x + 11 + 18 * window, y - 16, x + 21 + 18 * window, y - 7), light)
        case Energy.GAS:
            sketch.disc((x + 44, y - 52), 42, dark)
            sketch.line(arc((x + 44, y - 190), 140, 74, 106), light, 2)
            sketch.line(arc((x + 44, y - 52), 31, 205, 250), light, 4)
            for leg in (12, 44, 76):
                sketch.line([(x + leg, y - 30), (x + leg, y)], dark, 5)
            sketch.line([(x + 76, y - 12), (x + 126, y - 12), (x + 126, y)], dark, 4)
            sketch.rect((x + 104, y - 100, x + 114, y), dark)
            flame = curve((x + 98, y - 114), (x + 98, y - 124), (x + 108, y - 128), (x + 110, y - 140))
            flame += curve((x + 110, y - 140), (x + 113, y - 128), (x + 120, y - 124), (x + 120, y - 114))
            sketch.polygon(flame + arc((x + 109, y - 114), 11, 0, 180), ORANGE)
        case Energy.URANIUM:
            for dx, dy, radius in ((40, -104, 17), (60, -114, 19), (82, -120, 14), (98, -120, 9)):
                sketch.disc((x + dx, y + dy), radius, WHITE)
            tower = curve((x, y + 1), (x + 14, y - 30), (x + 22, y - 60), (x + 17, y - 92))
            tower += curve((x + 61, y - 92), (x + 56, y - 60), (x + 64, y - 30), (x + 78, y + 1))
            sketch.polygon(tower, dark)
            sketch.line([(x + 20, y - 78), (x + 58, y - 78)], light, 4)
            sketch.polygon([(x + 82, y + 1), *arc((x + 106, y - 26), 24, 180, 360), (x + 130, y + 1)], dark)
            sketch.line([(x + 84, y - 22), (x + 128, y - 22)], light, 2)


def landscape(energy: Energy, width: int, height: int, on_left: bool) -> Sprite:
    """The panel behind a price dial."""
    sketch, tones, horizon = Sketch(width, height), TONES[energy], height - 68
    x = 10 if on_left else width - 140
    _sky(sketch, tones.light, tones.main, (x + 65, horizon))
    _works(sketch, energy, x, horizon)
    sketch.rect((0, horizon, width, height), tones.dark)
    sketch.trim((0, 0, width, height), CORNER)
    return sketch.sprite()


def _waves(sketch: Sketch, y: float, colour: str, phase: float = 0, swell: float = 4) -> None:
    crest = [(x, y + swell * math.sin(x / 9 + phase)) for x in range(0, 245, 2)]
    sketch.polygon([*crest, (244, 300), (0, 300)], colour)


def _crash(sketch: Sketch) -> None:
    sketch.rect((0, 0, 240, 300), "#FAD9A0")
    for angle in range(0, 360, 24):
        sketch.polygon(
            [(120, 85), polar((120, 85), 300, angle), polar((120, 85), 300, angle + 12)], "#F7C273"
        )
    for index, height in enumerate((26, 46, 34, 62, 40, 56, 30, 44)):
        sketch.rect((index * 30 + 1, 180 - height, index * 30 + 29, 300), "#D2722B")
    sketch.arrow([(20, 140), (50, 98), (68, 114), (114, 24)], GROUND, 11, 38)
    sketch.arrow([(134, 22), (164, 84), (184, 66), (222, 146)], RUST, 11, 38)


def _tanker(sketch: Sketch) -> None:
    tones = TONES[Energy.GAS]
    _sky(sketch, tones.light, tones.main, (160, 190))
    sketch.disc((194, 38), 21, CREAM)
    for x, y, radius in ((14, 26, 11), (26, 36, 9), (35, 46, 7)):
        sketch.disc((x, y), radius, WHITE)
    sketch.rect((30, 56, 43, 76), ORANGE)
    sketch.rect((24, 74, 58, 120), CREAM, 0, tones.dark, 2)
    for y in (83, 95):
        sketch.rect((30, y, 52, y + 5), tones.dark)
    for x in (88, 136, 184):
        sketch.disc((x, 114), 24, WHITE, tones.dark, 2)
        sketch.line(arc((x, 114), 16, 205, 255), tones.main, 3)
    sketch.polygon([(12, 116), (200, 116), (206, 108), (232, 108), (212, 156), (24, 156)], tones.dark)
    sketch.line([(22, 129), (216, 129)], ORANGE, 4)
    _waves(sketch, 147, tones.main)
    _waves(sketch, 164, mix(tones.main, tones.dark, 0.5), 2)


def _grid(sketch: Sketch) -> None:
    _sky(sketch, "#F6D9C4", ORANGE, (120, 160))
    sketch.disc((120, 150), 42, "#F2A33A")
    for x in (48, 192):
        _lattice(sketch, x, 152, 20, 3, 122, GROUND)
        for y in (52, 74):
            sketch.line([(x - 26, y), (x + 26, y)], GROUND, 4)
    for y in (52, 74):
        for x in (-70, 74, 218):
            sketch.line(curve((x, y), (x + 30, y + 22), (x + 62, y + 22), (x + 92, y)), GROUND, 1.5)
    sketch.rect((0, 150, 240, 300), GROUND)


def _treasury(sketch: Sketch) -> None:
    gold, green = TONES[Energy.OIL], TONES[Energy.URANIUM]
    _sky(sketch, green.light, green.main, (120, 170))
    sketch.rect((0, 152, 240, 300), green.dark)
    for x, coins in ((24, 3), (74, 5), (124, 7), (174, 10)):
        for level in range(coins):
            lean = (level * 7 + x) % 5 - 2
            sketch.rect(
                (x + lean, 142 - 12 * level, x + 44 + lean, 155 - 12 * level), gold.main, 5, gold.dark, 1.5
            )
    sketch.arrow([(22, 96), (62, 66), (84, 72), (142, 22)], green.dark, 7, 26)


@lasting
def illustration(name: CardId, width: int, height: int) -> Sprite:
    sketch, card = Sketch(width, height, 240), CARDS[name]
    if card.points:
        _crash(sketch)
    elif card.energy and card.kind != "income":
        tones = TONES[card.energy]
        _sky(sketch, tones.light, tones.main, (150, 150))
        sketch.disc((200, 40), 20, CREAM)
        _works(sketch, card.energy, 50, 152)
        sketch.rect((0, 152, 240, 300), tones.dark)
        _waves(sketch, 170, tones.main, swell=2)
    elif card.kind == "income":
        _treasury(sketch)
    elif card.kind == "supply" or name == "tankers":
        _tanker(sketch)
    else:
        _grid(sketch)
    return sketch.sprite()

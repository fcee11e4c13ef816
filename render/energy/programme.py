"""A programme's sectors and reserve, as on the board and under the hand."""

from render.canvas import Box, Canvas
from render.energy.art import FADED, SAND, TONES, socket, token
from render.house import INK, stitch
from render.words import Words
from rules.energy.components import Energy
from rules.energy.state import Nation

WIDTH, ROW, PITCH, UNIT = 528, 58, 50, 44


def draw_programme(
    canvas: Canvas, words: Words, nation: Nation, left: int, top: int, changed: Energy | None = None
) -> None:
    x, y = left, top
    for index, (energy, size) in enumerate(nation.plan.items()):
        if index == 2:
            x, y = left, top + ROW + 8
        held, tones = min(size, nation.units[energy]), TONES[energy]
        assigned = energy if nation.imposed or held else None
        sector = Box.at(x, y, size * PITCH + 8, ROW)
        canvas.rect(sector, tones.dark if held == size else tones.light if assigned else SAND, ROW // 2)
        for place in range(size):
            sprite = token(energy, UNIT) if place < held else socket(assigned, UNIT)
            canvas.put(sprite, (x + 4 + PITCH * (place + 0.5), y + ROW / 2), "unit")
        if energy is changed:
            stitch(canvas, sector.grown(4), ROW // 2 + 4)
        x = sector.right + 12
    _reserve(canvas, words, nation, Box(x, y, left + WIDTH, y + ROW))


def _reserve(canvas: Canvas, words: Words, nation: Nation, box: Box) -> None:
    canvas.outline(box, "#A3957A", 2, 10, dash=7)
    spare = {e: nation.units[e] - size for e, size in nation.plan.items() if nation.units[e] > size}
    y = box.centre[1]
    if len(spare) <= 1:
        canvas.text((box.left + 12, y), words("picture-reserve"), 24, FADED, "Semibold")
    # Four energies with two figures each still have to fit.
    unit, size, gap = (UNIT, 30, 5) if len(spare) <= 2 else (30, 30, 2) if len(spare) == 3 else (24, 26, 1)
    x = box.right - 3 - gap
    for energy, count in reversed(spare.items()):
        x = canvas.put(token(energy, unit), (x - unit / 2, y), "spare unit").left - gap
        x = canvas.text((x, y), str(count), size, INK, align="right").left - 2 * gap

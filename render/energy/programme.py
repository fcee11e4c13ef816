"""A programme's sectors and reserve, as on the full board."""

from collections.abc import Mapping

from render.canvas import Box, Canvas
from render.energy.art import FADED, SAND, TONES, socket, token
from render.house import INK, stitch
from render.words import Words
from rules.energy.components import Energy
from rules.energy.state import Nation

WIDTH, ROW, PITCH, UNIT = 528, 58, 50, 44
MOST_LAID_OUT = 2  # more spare units than this are counted in figures


def draw_programme(
    canvas: Canvas,
    words: Words,
    nation: Nation,
    left: int,
    top: int,
    gains: Mapping[Energy, int] | None = None,
) -> None:
    """The places that `gains` have just filled or emptied are framed."""
    x, y, overflowed = left, top, False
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
        if gains and (gain := gains.get(energy)):
            first, end = sorted((nation.units[energy], nation.units[energy] - gain))
            overflowed |= end > size
            if first < size:
                places = Box.at(x + first * PITCH, y, (min(end, size) - first) * PITCH + 8, ROW)
                stitch(canvas, places.grown(3), ROW // 2 + 3)
        x = sector.right + 12
    reserve = Box(x, y, left + WIDTH, y + ROW)
    if overflowed:
        stitch(canvas, reserve.grown(5))
    else:
        canvas.outline(reserve, "#A3957A", 2, 10, dash=7)
    _reserve(canvas, words, nation, reserve)


def _reserve(canvas: Canvas, words: Words, nation: Nation, box: Box) -> None:
    spare = {e: nation.units[e] - size for e, size in nation.plan.items() if nation.units[e] > size}
    y = box.centre[1]
    units = [energy for energy, count in spare.items() for _ in range(count)]
    if len(spare) <= 1 or len(units) <= MOST_LAID_OUT:
        canvas.text((box.left + 12, y), words("picture-reserve"), 24, FADED, "Semibold")
    if len(units) <= MOST_LAID_OUT:
        for place, energy in enumerate(reversed(units)):
            canvas.put(token(energy, UNIT), (box.right - 4 - PITCH * (place + 0.5), y), "spare unit")
        return
    # Four energies with two figures each still have to fit.
    unit, size, gap = (UNIT, 30, 5) if len(spare) <= 2 else (30, 30, 2) if len(spare) == 3 else (24, 26, 1)
    x = box.right - 3 - gap
    for energy, count in reversed(spare.items()):
        x = canvas.put(token(energy, unit), (x - unit / 2, y), "spare unit").left - gap
        x = canvas.text((x, y), str(count), size, INK, align="right").left - 2 * gap

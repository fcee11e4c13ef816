"""A picture for a phone is a stack of sections, each as wide as the sheet's margins allow."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render.canvas import WIDTH, Box, Canvas
from render.house import HEADER, MARGIN
from render.industrial_waste import art

INSIDE, GAP, BETWEEN = WIDTH - 2 * MARGIN, 8, 12


class Section(NamedTuple):
    height: int
    draw: Callable[[Canvas, Box], None]


def height_of(sections: Sequence[Section]) -> int:
    return HEADER + BETWEEN + sum(section.height + BETWEEN for section in sections)


def stacked(caption: str, sections: Sequence[Section]) -> Canvas:
    canvas, top = Canvas(height_of(sections), art.GROUND), HEADER + BETWEEN
    art.masthead(canvas, caption)
    for section in sections:
        section.draw(canvas, Box.at(MARGIN, top, INSIDE, section.height))
        top += section.height + BETWEEN
    return canvas


def columns(box: Box, count: int) -> list[Box]:
    pitch = (box.width + GAP) / count
    return [Box.at(box.left + index * pitch, box.top, pitch - GAP, box.height) for index in range(count)]


def rows(box: Box, count: int) -> list[Box]:
    pitch = (box.height + GAP) / count
    return [Box.at(box.left, box.top + index * pitch, box.width, pitch - GAP) for index in range(count)]

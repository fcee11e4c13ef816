"""Type for a phone: sentences whose figures are larger than their words, and cards in one line."""

import re

from render.canvas import CAP_HEIGHT, Align, Box, Canvas
from render.house import INK, WHITE
from render.industrial_waste import art
from render.industrial_waste.art import ASH, CARD_COLOURS, PAPER, SLATE
from render.sketch import mix
from render.typeface import Weight, measure
from render.words import Words
from rules.industrial_waste.components import Card

FIGURE, WORD, SPACE, LEADING = 44, 32, 8, 46
Piece = tuple[str, int, Weight]


def write(
    canvas: Canvas, box: Box, text: str, colour: str, align: Align = "centre", size: int = WORD
) -> None:
    """Wrapped, and centred on the box's height. What does not fit ends in an ellipsis."""
    lines: list[str] = []
    for word in re.sub(r"(?<=\d) (?=M\b|points?\b)", "\u00a0", text).split(" "):  # a figure keeps its unit
        fits = lines and _width(_pieces(f"{lines[-1]} {word}", size)) <= box.width
        if fits or len(lines) >= max(1, box.height // LEADING):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    for index, line in enumerate(lines):
        pieces = _pieces(line, size)
        spare = max(0, box.width - _width(pieces))
        x = box.left + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        baseline = box.centre[1] + (index - (len(lines) - 1) / 2) * LEADING + FIGURE * CAP_HEIGHT / 2 - 1
        for part, height, weight in pieces:
            at, room = (x, baseline - height * CAP_HEIGHT / 2), max(1, round(box.right - x) + 1)
            x = canvas.text(at, part, height, colour, weight, width=room).right + SPACE


def _pieces(line: str, size: int) -> list[Piece]:
    parts = re.split(r"((?:[^\s\d]*\d\S*))", line)
    return [
        (part.strip(), max(size, FIGURE), "Bold") if index % 2 else (part.strip(), size, "Semibold")
        for index, part in enumerate(parts)
        if part.strip()
    ]


def _width(pieces: list[Piece]) -> int:
    return sum(measure(*piece) + SPACE for piece in pieces) - SPACE


def card_chip(canvas: Canvas, words: Words, box: Box, card: Card, spent: bool = False) -> None:
    """Its symbol on its colour, then its title, which is as large as the longest title could be."""
    size = 44 if box.width > 320 else 36 if box.width > 255 else WORD
    colour, tab = mix(CARD_COLOURS[card], SLATE, 0.6 * spent), box._replace(right=box.left + size * 3 // 2)
    canvas.rect(box, SLATE if spent else PAPER, 10)
    canvas.rect(tab, colour, 10)
    canvas.rect(tab._replace(left=tab.right - 10), colour)
    canvas.put(art.icon(card, tab.width - 12, ASH if spent else WHITE), tab.centre, card)
    at, room = (tab.right + size // 4, box.centre[1]), box.right - tab.right - size // 4
    canvas.text(at, words.noun("card", card), size, ASH if spent else INK, width=room)

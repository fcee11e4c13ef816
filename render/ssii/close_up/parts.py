"""What every close-up shares: its sections, header and footer, and type that a phone can show."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from render.canvas import WIDTH, Box, Canvas
from render.house import HEIGHT, LAST_MOVE, MARGIN, SEAT_COLOURS, SEAT_INKS, WHITE
from render.names import LETTERS
from render.presenter import Scene
from render.sketch import Point
from render.ssii import art, phrases, story
from render.ssii.art import GROUND, LILAC, LIME, NIGHT, RED
from render.typeface import Weight, measure
from render.words import Words
from rules.facts import Seat
from rules.ssii.components import GRADES
from rules.ssii.state import View

SMALL, FIGURE = 32, 44  # the least for any type, and for a figure that decides a move
HEADER, GAP = 72, 10
ROOM = HEIGHT - HEADER
FIGURES = re.compile(r"([+−]?\$?\d+(?:[.,]\d+)?(?:\s?[%$])?)")


class Section(NamedTuple):
    """A strip across the sheet. `draw` is given its top."""

    height: int
    draw: Callable[[Canvas, int], None]


SPACE = Section(GAP, lambda canvas, top: None)


def room_left(sections: Sequence[Section | None]) -> int:
    return ROOM - sum(section.height for section in sections if section)


def if_room(section: Section | None, beside: Sequence[Section | None]) -> Section | None:
    return section if room_left([section, *beside]) >= 0 else None


def sheet(scene: Scene[View], title: str, sections: Sequence[Section | None]) -> Canvas:
    canvas = Canvas(HEIGHT - room_left(sections), GROUND)
    canvas.rect(Box(0, 0, WIDTH, HEADER), NIGHT)
    y, caption = HEADER / 2, phrases.round_caption(scene.words, scene.view.board)
    left = canvas.text((MARGIN, y), "SSII", 52, WHITE, "Black").right
    canvas.rect(Box.at(left + 6, y + 10, 24, 7), LIME)
    right = canvas.text((WIDTH - MARGIN, y), caption, 40, WHITE, align="right").left
    canvas.text((left + 54, y), title, 40, LIME, width=right - left - 78)
    top = HEADER
    for section in filter(None, sections):
        section.draw(canvas, top)
        top += section.height
    return canvas


def across(top: int, height: int) -> Box:
    """From margin to margin."""
    return Box(MARGIN, top, WIDTH - MARGIN, top + height)


def fitting(text: str, width: float, largest: int = FIGURE, weight: Weight = "Bold") -> int:
    return max(SMALL, art.fitting(text, width, largest, weight))


def figure(canvas: Canvas, centre: Point, text: str, width: float, colour: str, size: int = FIGURE) -> None:
    """Centred, and smaller than `size` only if it outgrows `width`."""
    canvas.text(centre, text, fitting(text, width, size), colour, align="centre")


def _runs(text: str, size: int) -> list[tuple[str, int]]:
    return [(run, FIGURE if index % 2 else size) for index, run in enumerate(FIGURES.split(text)) if run]


def phrase_width(text: str, size: int = SMALL) -> int:
    return sum(measure(*run) for run in _runs(text, size))


def phrase(canvas: Canvas, at: Point, text: str, width: float, colour: str, centred: bool = False) -> None:
    """One line, whose words shrink to fit `width` while its figures stay large."""
    size = next((size for size in range(FIGURE, SMALL, -2) if phrase_width(text, size) <= width), SMALL)
    x = at[0] - centred * phrase_width(text, size) / 2
    first = len(canvas.marks)
    for run, run_size in _runs(text, size):
        x = canvas.text((x, at[1] + (FIGURE - run_size) / 3), run, run_size, colour).right
    # One mark for the line, since neighbouring runs touch.
    runs = canvas.marks[first:]
    top, bottom = min(run.box.top for run in runs), max(run.box.bottom for run in runs)
    box = Box(runs[0].box.left, top, runs[-1].box.right, bottom)
    canvas.marks[first:] = [runs[0]._replace(what=text, box=box, size=size)]


def chip(canvas: Canvas, box: Box, seat: Seat) -> None:
    """A seat's colour and letter. A badge's letter would be too small at this size."""
    canvas.rect(box, WHITE, 10)
    canvas.rect(box.grown(-2), SEAT_COLOURS[seat], 8)
    canvas.text(box.centre, LETTERS[seat], FIGURE, SEAT_INKS[seat], "Black", "centre")


def nameplate(canvas: Canvas, words: Words, box: Box, seat: Seat, size: int = 40) -> None:
    """A seat's letter and name, on a ground that already has its colour."""
    y, ink = box.centre[1], SEAT_INKS[seat]
    x = canvas.text((box.left + 14, y), LETTERS[seat], FIGURE, ink, "Black").right + 12
    canvas.text((x, y + 1), words.name(seat), size, ink, "Semibold", width=box.right - x - 8)


def key(words: Words) -> Section:
    def draw(canvas: Canvas, top: int) -> None:
        entries = [(art.figure(grade, LILAC, 40), words.noun("grade", grade)) for grade in GRADES]
        entries += [
            (art.icon("diary", 36), words("picture-appointment")),
            (art.icon("door", 36, RED), words("picture-resigns")),
        ]
        widths = [sprite.width + 4 + measure(label, SMALL, "Semibold") for sprite, label in entries]
        x, y, gap = float(MARGIN), top + 24, (WIDTH - 2 * MARGIN - sum(widths)) / (len(entries) - 1)
        for (sprite, label), width in zip(entries, widths, strict=True):
            canvas.put(sprite, (x + sprite.width / 2, y), "key")
            canvas.text((x + sprite.width + 4, y), label, SMALL, LILAC, "Semibold")
            x += width + gap

    return Section(54, draw)


def last_move(scene: Scene[View]) -> Section | None:
    seat, said = story.last_move(scene)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.rect(Box.at(0, top, WIDTH, 68), NIGHT)
        tag, y = scene.words("picture-last-move"), top + 34
        pill = Box.at(MARGIN, y - 24, measure(tag, SMALL) + 36, 48)
        canvas.rect(pill, LAST_MOVE, 24)
        canvas.text(pill.centre, tag, SMALL, WHITE, align="centre")
        x = pill.right + 14
        if seat is not None:
            chip(canvas, Box.at(x, y - 26, 52, 52), seat)
            x += 66
        canvas.text((x, y), said, fitting(said, WIDTH - MARGIN - x, 40, "Semibold"), WHITE, "Semibold")

    return Section(68, draw) if said else None

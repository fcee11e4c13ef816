"""The house style that every board shares: seats, dice, the header, the footer and the last move's mark."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PIL import Image

from render.canvas import WIDTH, Box, Canvas
from render.names import LETTERS, Name
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Point, Sketch, Sprite, curve, polar, rounded, stack
from render.typeface import clip, ink, measure
from render.words import Words
from rules.contract import blocking_seats
from rules.facts import Seat

HEIGHT, HEADER, FOOTER, MARGIN, GUTTER, CORNER = 1500, 92, 72, 24, 16, 14
INK, WHITE = "#1B1B24", "#FFFFFF"
LAST_MOVE = "#E0127C"  # used for nothing else
SEAT_COLOURS = ("#D1451B", "#1F66C9", "#F7CB2D", "#7FDCCB", "#5E2750", "#C9A7F5", "#7C7F78", "#173D17")
SEAT_INKS = (WHITE, WHITE, INK, INK, WHITE, INK, WHITE, WHITE)


def _seat_shape(seat: Seat) -> list[Point]:
    """On a square of 100: a shape as well as a colour, for colour-blind readers."""

    def regular(sides: int, start: float, radius: float, y: float = 50) -> list[Point]:
        return [polar((50, y), radius, start + 360 * side / sides) for side in range(sides)]

    shield = curve((90, 52), (90, 76), (68, 90), (50, 96), (32, 90), (10, 76), (10, 52))
    return [
        regular(48, 0, 45),
        rounded((8, 8, 92, 92), 16),
        regular(6, 30, 47),
        [(10, 8), (90, 8), *shield],
        regular(4, 0, 47),
        regular(5, -90, 48, 53),
        regular(8, 22.5, 48),
        [(x, 100 - y) for x, y in [(10, 8), (90, 8), *shield]],
    ][seat]


@lasting
def seat_badge(seat: Seat, size: int, ghost: bool = False) -> Sprite:
    """A ghost marks where a pawn came from."""
    shape, sketch = _seat_shape(seat), Sketch(size, size, 100)
    if ghost:
        sketch.polygon(shape, WHITE)
        sketch.dashes([*shape, shape[0]], LAST_MOVE, 6, 11)
    else:
        sketch.polygon(shape, WHITE, INK, 5)
        sketch.polygon([(50 + (x - 50) * 0.83, 50 + (y - 50) * 0.83) for x, y in shape], SEAT_COLOURS[seat])
    mask = ink(LETTERS[seat], round(size * 0.58), "Black")[0]
    letter = Image.new("RGBA", mask.size, LAST_MOVE if ghost else SEAT_INKS[seat])
    letter.putalpha(mask)
    return stack(sketch.sprite(), letter)


@lasting
def die(face: int, size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.rect((0, 0, 100, 100), WHITE, 20)
    pairs = [((27, 73), 2), ((27, 27), 4), ((27, 50), 6)]
    pips = [pip for (x, y), least in pairs if face >= least for pip in ((x, y), (100 - x, 100 - y))]
    for pip in pips + [(50, 50)] * (face % 2):
        sketch.disc(pip, 10, INK)
    return sketch.sprite()


@lasting
def play_mark(size: int, ground: str = INK, colour: str = WHITE) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 50, ground)
    sketch.polygon([(36, 25), (78, 50), (36, 75)], colour)
    return sketch.sprite()


def stitch(canvas: Canvas, box: Box, radius: int = CORNER) -> None:
    """Frame what the last move changed. The white stitches survive colour blindness; the pink does not."""
    canvas.outline(box, LAST_MOVE, 9, radius)
    canvas.outline(box.grown(-3), WHITE, 3, radius - 3, dash=8)


def spotlight(canvas: Canvas, box: Box, radius: int = CORNER, colour: str = WHITE) -> None:
    """Outline what belongs to the awaited seat."""
    canvas.outline(box.grown(7), colour, 4, radius + 7)


def header(canvas: Canvas, title: str, caption: str, ground: str, paper: str) -> Box:
    """Returns the room between the title and the caption, for the game's motif."""
    canvas.rect(Box(0, 0, WIDTH, HEADER), ground)
    left = canvas.text((MARGIN, HEADER / 2), title, 48, paper, "BlackIt").right
    room = WIDTH - left - 3 * MARGIN
    right = canvas.text((WIDTH - MARGIN, HEADER / 2), caption, 36, paper, align="right", width=room).left
    return Box(left + MARGIN, MARGIN, right - MARGIN, HEADER - MARGIN)


def short_names(words: Words, width: int = 150) -> Words:
    """So that a long name leaves room for the rest of a sentence."""
    return replace(words, names=[Name(clip(name.display, width, 30)) for name in words.names])


def footer(
    canvas: Canvas,
    scene: Scene[Any],
    ground: str,
    seat: Seat | None,
    said: str,
    extras: Sequence[Sprite] = (),
) -> None:
    """The last move on the left, by `seat` and with its dice; who is awaited, or who won, on the right."""
    top = canvas.image.height - FOOTER
    y = top + FOOTER / 2
    canvas.rect(Box(0, top, WIDTH, top + FOOTER), ground)
    limit = _call(canvas, scene, y) - GUTTER
    if not said:
        return
    tag = scene.words("picture-last-move")
    pill = Box.at(MARGIN, y - 21, measure(tag, 22, "Black") + 32, 42)
    canvas.rect(pill, LAST_MOVE, 21)
    canvas.text(pill.centre, tag, 22, WHITE, "Black", "centre")
    x = pill.right + 12
    if seat is not None:
        x = canvas.put(seat_badge(seat, 46), (x + 23, y), "last mover").right + 10
    room = limit - x - sum(sprite.width + 8 for sprite in extras) - 6
    x = canvas.text((x, y), said, 30, WHITE, "Semibold", width=room).right + 6
    for sprite in extras:
        x = canvas.put(sprite, (x + 8 + sprite.width / 2, y), "die").right


def _call(canvas: Canvas, scene: Scene[Any], y: float) -> int:
    words = scene.words
    seats = scene.outcome.winners if scene.outcome else blocking_seats(scene.awaited)
    key = "picture-wins" if scene.outcome else "picture-to-play"
    # Several seats are not named: who is ready changes without a new picture.
    name = short_names(words).name(seats[0]) if len(seats) == 1 and not _together(scene) else ""
    text = words(key, name=name, count=1 if name else 2)
    width = measure(text, 30) + 70
    pill = Box.at(WIDTH - MARGIN - width, y - 23, width, 46)
    canvas.rect(pill, WHITE, 23)
    canvas.put(play_mark(40, WHITE, INK), (pill.left + 26, y))
    canvas.text((pill.left + 50, y), text, 30, INK)
    return pill.left


def _together(scene: Scene[Any]) -> bool:
    return any(decision.ask.together for decision in scene.awaited if decision.blocking)

"""The palette, the people and the small icons."""

from render.canvas import WIDTH, Box, Canvas
from render.house import HEADER, MARGIN, SEAT_COLOURS, WHITE
from render.shelf import lasting
from render.sketch import Sketch, Sprite, arc, curve, mix, star
from render.typeface import Weight, measure
from render.words import Words
from rules.facts import Seat
from rules.ssii.components import Grade
from rules.ssii.state import Person

GROUND, NIGHT, PAPER, LIME = "#2B2150", "#17122B", "#F4F1EA", "#B6F05A"
LILAC, FADED, LAMP, YELLOW = "#CBC2F0", "#5B5478", "#FFF1CF", "#FFE36E"
GREEN, RED, BLACK, GREY = "#17623F", "#B02419", "#14121C", "#ABA7BC"


def fitting(text: str, width: float, largest: int, weight: Weight = "Bold") -> int:
    """The largest type, down to the smallest allowed, in which a line fits."""
    return next((size for size in range(largest, 22, -2) if measure(text, size, weight) <= width), 22)


def masthead(canvas: Canvas, words: Words, caption: str) -> None:
    canvas.rect(Box(0, 0, WIDTH, HEADER), NIGHT)
    end = canvas.text((MARGIN, HEADER / 2), "SSII", 58, WHITE, "Black").right
    canvas.rect(Box.at(end + 8, 58, 28, 8), LIME)
    canvas.text((end + 56, HEADER / 2 + 4), words("picture-motto"), 30, LILAC, "It")
    canvas.text((WIDTH - MARGIN, HEADER / 2), caption, 36, WHITE, align="right")


@lasting
def figure(grade: Grade, colour: str, size: int, cap: str | None = None) -> Sprite:
    """The experienced wear a tie and a star. A non-IT recruit is still blank, but for the hem."""
    sketch, fill = Sketch(size, size, 100), WHITE if grade is Grade.NOVICE else colour
    body = [(8, 95), *curve((8, 84), (8, 62), (24, 54), (44, 54), (64, 54), (80, 62), (80, 84)), (80, 95)]
    sketch.polygon(body, fill, BLACK, 5)
    if grade is Grade.NOVICE:
        sketch.rect((10, 79, 78, 93), colour)
    sketch.disc((44, 31), 25, fill, BLACK, 5)
    if cap:
        sketch.polygon([*arc((44, 29), 24, 180, 360), (68, 32), (3, 32), (3, 25), (20, 25)], cap, BLACK, 4)
    if grade is Grade.EXPERIENCED:
        sketch.polygon([(38, 58), (50, 58), (48, 66), (53, 85), (44, 93), (35, 85), (40, 66)], WHITE)
        sketch.polygon(star((78, 25), 21), YELLOW, BLACK, 3.5)
    return sketch.sprite()


def pawn(person: Person, size: int) -> Sprite:
    """In the owner's colour, under the borrower's cap if lent."""
    cap = SEAT_COLOURS[person.cap] if person.cap is not None and person.cap != person.owner else None
    return figure(person.grade, colour_of(person.owner), size, cap)


def colour_of(seat: Seat | None) -> str:
    return BLACK if seat is None else SEAT_COLOURS[seat]


@lasting
def icon(name: str, size: int, colour: str = BLACK) -> Sprite:
    sketch = Sketch(size, size, 100)
    match name:
        case "bug":
            for y, reach in ((42, -12), (58, 0), (74, 14)):
                sketch.line([(10, y + reach), (26, y), (74, y), (90, y + reach)], BLACK, 6)
            sketch.line([(34, 6), (50, 26), (66, 6)], BLACK, 5)
            sketch.disc((50, 28), 15, BLACK)
            sketch.ellipse((23, 28, 77, 96), "#D8352A", BLACK, 5)
            sketch.line([(50, 32), (50, 92)], BLACK, 4)
            for spot in ((38, 54), (62, 54), (39, 74), (61, 74)):
                sketch.disc(spot, 5, BLACK)
        case "diary":
            sketch.rect((8, 12, 92, 94), WHITE, 12)
            sketch.rect((8, 12, 92, 38), "#EF6A5B", 10)
            for x in (20, 43, 66):
                for y in (48, 70):
                    sketch.rect((x, y, x + 14, y + 14), NIGHT, 2)
            for x in (30, 70):
                sketch.line([(x, 6), (x, 20)], WHITE, 8)
        case "door":
            sketch.rect((20, 4, 80, 96), colour, 8)
            sketch.rect((31, 16, 69, 42), mix(colour, WHITE, 0.35), 4)
            sketch.disc((67, 58), 6, WHITE)
        case "chair":
            sketch.rect((32, 12, 68, 50), colour, 12)
            sketch.line([(26, 60), (74, 60)], colour, 10)
            sketch.line([(50, 60), (50, 82)], colour, 7)
            sketch.line([(30, 88), (50, 80), (70, 88)], colour, 7)
        case "onward":
            sketch.line([(42, 32), (60, 50), (42, 68)], colour, 8)
        case "diploma":
            sketch.rect((27, 46, 73, 76), colour, 10)
            sketch.polygon([(50, 20), (98, 42), (50, 62), (2, 42)], colour)
            sketch.line([(88, 44), (88, 72)], colour, 5)
        case "cards":
            sketch.polygon([(6, 22), (52, 8), (72, 78), (26, 92)], PAPER, BLACK, 5)
            sketch.polygon([(52, 10), (92, 10), (92, 92), (36, 92), (36, 26)], PAPER, BLACK, 5)
            for x, y in ((50, 40), (64, 58), (76, 34), (52, 70)):
                sketch.rect((x, y, x + 7, y + 13), BLACK)
        case "contract":
            sketch.polygon([(18, 6), (64, 6), (84, 26), (84, 94), (18, 94)], WHITE, BLACK, 6)
            for y in (32, 48):
                sketch.line([(32, y), (66, y)], FADED, 6)
            sketch.line(
                curve((30, 78), (44, 52), (44, 92), (54, 74), (58, 68), (62, 80), (72, 74)), "#1F66C9", 6
            )
        case "crash":
            sketch.rect((4, 8, 96, 92), RED, 16)
            sketch.arrow([(18, 28), (38, 52), (52, 40), (84, 80)], WHITE, 9, 30)
        case "tower":
            sketch.rect((22, 6, 78, 96), colour, 6)
            for x in (32, 54):
                for y in (18, 40, 62):
                    sketch.rect((x, y, x + 14, y + 14), YELLOW, 2)
        case "coin":
            sketch.disc((50, 50), 45, YELLOW, BLACK, 5)
            sketch.line(curve((63, 36), (52, 24), (24, 36), (50, 50), (76, 62), (50, 78), (36, 64)), BLACK, 7)
            sketch.line([(50, 22), (50, 78)], BLACK, 5)
        case "star":
            sketch.polygon(star((50, 54), 48), YELLOW, BLACK, 6)
        case "arrow":
            sketch.arrow([(6, 50), (96, 50)], colour, 16, 44)
        case "bolt":
            sketch.polygon([(60, 4), (18, 56), (46, 56), (38, 96), (84, 40), (54, 40)], YELLOW, BLACK, 5)
        case "up" | "down":
            sketch.disc((50, 50), 47, colour)
            sketch.arrow([(50, 76), (50, 18)] if name == "up" else [(50, 24), (50, 82)], WHITE, 14, 38)
    return sketch.sprite()

"""The palette and the sprites: trains, tickets and stars."""

from render.house import INK, WHITE
from render.shelf import lasting
from render.sketch import Sketch, Sprite, mix, star

GROUND, NIGHT, PAPER, GOLD = "#16423A", "#0D2823", "#F7F0DE", "#D6AE55"
SHADE, RULE, FADED = "#EBE1C6", "#BFB08A", "#62584A"  # on paper
MIST, RAIL = "#B9D3CB", "#4F7D72"  # on the ground
GAIN, LOSS, IRON = "#14633C", "#B3261E", "#6E746F"
TIER_COLOURS = ("#F08C7E", "#F7B267", "#F6E27F", "#9CD3A0", "#9CC5F0")
TICKET_WIDTH, TICKET_HEIGHT, STUB = 178, 100, 62
WAGON_HEIGHT = 56
ACCENT = 0xD6AE55


def tone(amount: int) -> str:
    return GAIN if amount > 0 else LOSS if amount < 0 else FADED


@lasting
def stars(count: int, size: int, colour: str = NIGHT) -> Sprite:
    sketch = Sketch(count * size, size)
    for index in range(count):
        sketch.polygon(star(((index + 0.5) * size, size * 0.54), size * 0.52), colour)
    return sketch.sprite()


@lasting
def locomotive(width: int, body: str = GROUND, trim: str = GOLD) -> Sprite:
    """Facing left, ahead of its wagons. The boiler has room for a code."""
    sketch = Sketch(width, round(width * 0.54), 120)
    sketch.polygon([(19, 20), (16, 4), (34, 4), (31, 20)], body)
    sketch.rect((14, 1, 36, 6), trim, 2)
    sketch.disc((55, 17), 8, trim)
    sketch.rect((8, 16, 92, 50), body, 12)
    sketch.rect((82, 7, 116, 50), body, 3)
    sketch.rect((78, 2, 120, 8), trim, 3)
    sketch.rect((92, 14, 108, 28), PAPER, 3)
    sketch.polygon([(0, 63), (14, 46), (14, 63)], trim)
    for x, radius in ((27, 8), (46, 8), (65, 8), (98, 14)):
        sketch.disc((x, 64 - radius), radius, trim, NIGHT, 2)
        sketch.disc((x, 64 - radius), radius / 3.2, NIGHT)
    return sketch.sprite()


@lasting
def wagon(tier: int, width: int, scale: float) -> Sprite:
    sketch = Sketch(round((width + 6) * scale), round(WAGON_HEIGHT * scale), width + 6)
    sketch.line([(1, 42), (8, 42)], NIGHT, 3)
    for x in (20, width - 8):
        sketch.disc((x, 50), 6, NIGHT)
    sketch.rect((6, 0, width + 6, 49), TIER_COLOURS[tier - 1], 6, NIGHT, 2)
    for index in range(tier):
        sketch.polygon(star((6 + width / 2 + (index - (tier - 1) / 2) * 11.5, 11), 6), NIGHT)
    return sketch.sprite()


@lasting
def ticket(tier: int, pale: bool) -> Sprite:
    colour, edge = mix(TIER_COLOURS[tier - 1], "#C9CCC4", 0.7 * pale), TICKET_WIDTH - STUB
    sketch, whole = Sketch(TICKET_WIDTH, TICKET_HEIGHT), (0, 0, TICKET_WIDTH, TICKET_HEIGHT)
    sketch.rect(whole, colour)
    sketch.rect((edge, 0, TICKET_WIDTH, TICKET_HEIGHT), mix(colour, WHITE, 0.62))
    sketch.trim(whole, 9)
    sketch.dashes([(edge, 6), (edge, TICKET_HEIGHT - 2)], NIGHT, 1.6, 5)
    sketch.rect(whole, None, 9, NIGHT, 2)
    for index in range(tier):
        sketch.polygon(star((16 + index * 13.5, 18), 7), NIGHT)
    return sketch.sprite()


@lasting
def bank(size: int) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 47, IRON)
    sketch.polygon([(22, 40), (50, 20), (78, 40)], WHITE)
    for x in (29, 45, 61):
        sketch.rect((x, 45, x + 10, 66), WHITE)
    sketch.rect((24, 69, 76, 76), WHITE)
    return sketch.sprite()


@lasting
def socket(size: int, colour: str = RULE) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 44, None, colour, 6)
    return sketch.sprite()


@lasting
def hat(width: int, colour: str = INK) -> Sprite:
    sketch = Sketch(width, round(width * 0.62), 100)
    sketch.rect((22, 0, 78, 52), colour, 8)
    sketch.rect((22, 32, 78, 44), GOLD)
    sketch.rect((0, 47, 100, 62), colour, 7)
    return sketch.sprite()


@lasting
def globe(size: int, colour: str = GOLD) -> Sprite:
    sketch = Sketch(size, size, 100)
    sketch.disc((50, 50), 48, None, colour, 6)
    sketch.ellipse((28, 2, 72, 98), None, colour, 5)
    for y, reach in ((28, 38), (50, 44), (72, 38)):
        sketch.line([(50 - reach, y), (50 + reach, y)], colour, 5)
    return sketch.sprite()


@lasting
def flag() -> Sprite:
    sketch = Sketch(52, 68)
    sketch.line([(3, 3), (3, 65)], PAPER, 4)
    for column in range(4):
        for row in range(3):
            x, y = 6 + 11 * column, 3 + 11 * row
            sketch.rect((x, y, x + 11, y + 11), NIGHT if (column + row) % 2 else PAPER)
    return sketch.sprite()


@lasting
def chevron() -> Sprite:
    sketch = Sketch(10, 16)
    sketch.line([(2, 2), (8, 8), (2, 14)], RAIL, 3)
    return sketch.sprite()


@lasting
def express(tiers: int) -> Sprite:
    """The header's train. It gains a wagon for each tier that the deck has reached."""
    sketch = Sketch(330, 86)
    for x, y, radius in ((26, 24, 6), (42, 15, 9), (66, 12, 11), (92, 13, 8)):
        sketch.disc((x, y), radius, RAIL)
    for index, colour in enumerate(TIER_COLOURS):
        x, paint = 102 + 46 * index, colour if index < tiers else GROUND
        sketch.rect((x, 54, x + 42, 78), paint, 4)
        for wheel in (10, 32):
            sketch.disc((x + wheel, 80), 6, GOLD if index < tiers else GROUND, NIGHT, 2)
    image, engine = sketch.sprite(), locomotive(98, GOLD, GOLD)
    image.alpha_composite(engine, (0, 86 - engine.height))
    return image


@lasting
def padlock(width: int = 24) -> Sprite:
    sketch = Sketch(width, round(width * 1.25), 24)
    sketch.rect((4, 1, 20, 24), None, 8, NIGHT, 3.5)
    sketch.rect((0, 12, 24, 30), NIGHT, 4)
    return sketch.sprite()

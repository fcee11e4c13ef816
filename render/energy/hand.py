"""A player's cards, above the prices and everyone's programme and cash."""

from render.canvas import WIDTH, Box, Canvas
from render.energy import art
from render.energy.art import GROUND, PAPER, TONES
from render.energy.close_up import STRETCH, draw_stretch
from render.energy.overview import draw_overview, overview_height
from render.energy.scenery import illustration
from render.energy.trace import trace
from render.house import HEADER, HEIGHT, INK, MARGIN, WHITE
from render.presenter import Scene
from render.sketch import Sprite
from render.typeface import clip, measure
from render.words import Words, capital, signed
from rules.energy.components import CARDS, CardId, Energy
from rules.energy.state import View

ACROSS, MOST_SHOWN, GAP = 3, 9, 12
CARD_WIDTH = (WIDTH - 2 * MARGIN - 2 * GAP) // ACROSS
# Short of room, a card loses its illustration first, then the sentence that explains its figures.
ILLUSTRATED, EXPLAINED, BARE = CARD_HEIGHTS = 546, 294, 186
KIND_COLOURS = {
    "boom-krach": art.RUST,
    "bill": TONES[Energy.GAS].dark,
    "income": TONES[Energy.URANIUM].dark,
    "supply": TONES[Energy.COAL].dark,
}


def card_rule(words: Words, name: CardId) -> str:
    """In lower case. It is made from the card's figures, so that the two cannot disagree."""
    card = CARDS[name]
    if card.points:
        return words("rule-boom-krach", first=card.points[0], second=card.points[1])
    parts = []
    if card.cash:
        parts.append(words("rule-receive" if card.cash > 0 else "rule-pay", cash=abs(card.cash)))
    if card.units:
        energy = words(f"energy-{card.energy}.of") if card.energy else "any"
        parts.append(
            words("rule-take" if card.units > 0 else "rule-give", units=abs(card.units), energy=energy)
        )
    return words.join(parts)


def draw_hand(scene: Scene[View]) -> Canvas:
    view, words = scene.view, scene.words
    assert view.seat is not None
    shown = view.hand[:MOST_SHOWN]
    rows = -(-len(shown) // ACROSS)
    room = HEIGHT - (HEADER + 14) - (overview_height(view) + 16)
    stretch = STRETCH if not scene.outcome and rows * (EXPLAINED + GAP) + STRETCH <= room else 0
    height = next(height for height in CARD_HEIGHTS if rows * (height + GAP) + stretch <= room)
    bottom = HEADER + 14 + rows * (height + GAP)
    end = bottom + overview_height(view) + 16
    canvas = Canvas(end + stretch, GROUND)
    art.masthead(canvas, words, words("picture-hand", name=clip(words.name(view.seat), 240, 36)))
    for index in range(ACROSS * rows):
        row, column = divmod(index, ACROSS)
        box = Box.at(
            MARGIN + column * (CARD_WIDTH + GAP), HEADER + 12 + row * (height + GAP), CARD_WIDTH, height
        )
        if index < len(shown):
            _card(canvas, words, box, index + 1, shown[index])
        else:
            canvas.outline(box, "#35546C", 3, 20, dash=12)
    last = trace(scene.events)
    draw_overview(canvas, scene, bottom, last)
    if stretch:
        draw_stretch(canvas, scene, end, last)
    return canvas


def _card(canvas: Canvas, words: Words, box: Box, number: int, name: CardId) -> None:
    card, x = CARDS[name], box.centre[0]
    colour = KIND_COLOURS[card.kind]
    canvas.rect(box, PAPER, 20)
    band = Box(box.left + 8, box.top + 8, box.right - 8, box.top + 62)
    canvas.rect(band._replace(bottom=band.bottom + 20 * (box.height == ILLUSTRATED)), colour, 13)
    canvas.disc((band.left + 30, band.centre[1]), 23, PAPER)
    canvas.text((band.left + 30, band.centre[1]), str(number), 44, colour, "Black", "centre")
    canvas.text((band.left + 66, band.centre[1]), words(f"kind-{card.kind}").upper(), 34, WHITE, "Black")
    y = band.bottom
    if box.height == ILLUSTRATED:
        y = canvas.put(illustration(name, band.width, 244), (x, y + 122)).bottom
    title = words.noun("card", name)
    size = next((size for size in (44, 40, 36) if measure(title, size, "BoldIt") <= band.width), 32)
    canvas.text((x, y + 28), title, size, INK, "BoldIt", "centre", band.width)
    figures: list[tuple[str, Sprite | None]] = [(f"±{points}", None) for points in card.points]
    figures += [(signed(card.cash), art.coin(58))] * bool(card.cash)
    figures += [(signed(card.units), art.token(card.energy, 58))] * bool(card.units)
    widths = [measure(text, 64, "Black") + (62 if sprite else 0) for text, sprite in figures]
    left = x - (sum(widths) + 26 * (len(widths) - 1)) / 2
    for (text, sprite), width in zip(figures, widths, strict=True):
        canvas.text((left, y + 86), text, 64, colour, "Black")
        if sprite:
            canvas.put(sprite, (left + width - 29, y + 86), "figure")
        left += width + 26
    if box.height != BARE:
        canvas.paragraph(
            Box(band.left, y + 116, band.right, box.bottom - 2), capital(card_rule(words, name)), 32, INK
        )

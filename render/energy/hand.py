"""A player's cards, with the prices and their programme alongside."""

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.energy import art
from render.energy.art import FADED, GROUND, NIGHT, PAPER, SAND, TONES
from render.energy.programme import draw_programme
from render.energy.scenery import illustration
from render.house import CORNER, GUTTER, INK, MARGIN, WHITE
from render.presenter import Scene
from render.sketch import Sprite
from render.typeface import clip, measure
from render.words import Words, capital, signed
from rules.energy.components import BOX, CARDS, ENERGIES, CardId, Energy
from rules.energy.state import View

CARD_WIDTH, CARD_HEIGHT, SMALL_HEIGHT, CARDS_TOP, SUMMARY = 368, 620, 326, 202, 222
MOST_SHOWN = 9
KIND_COLOURS = {
    "boom-krach": art.RUST,
    "bill": TONES[Energy.GAS].dark,
    "income": TONES[Energy.URANIUM].dark,
    "supply": TONES[Energy.COAL].dark,
}


def card_rule(words: Words, name: CardId) -> str:
    """Made from the card's figures, so that the two cannot disagree."""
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
    return capital(words.join(parts))


def draw_hand(scene: Scene[View]) -> Canvas:
    view, words = scene.view, scene.words
    assert view.seat is not None
    shown = view.hand[:MOST_SHOWN]
    rows = -(-len(shown) // 3)
    height = CARD_HEIGHT if rows == 1 else SMALL_HEIGHT
    bottom = CARDS_TOP + rows * (height + GUTTER) + 8
    canvas = Canvas(bottom + SUMMARY + MARGIN, GROUND)
    art.masthead(canvas, words, words("picture-hand", name=clip(words.name(view.seat), 240, 36)))
    for index, energy in enumerate(ENERGIES):
        pill = Box.at(MARGIN + index * 292, 108, 276, 72)
        canvas.rect(pill, TONES[energy].light, 36)
        canvas.put(art.token(energy, 58), (pill.left + 37, 144), "energy")
        canvas.text((pill.left + 76, 144), capital(words.noun("energy", energy)), 30, INK)
        canvas.text((pill.right - 22, 144), str(view.board.prices[energy]), 48, INK, "Black", "right")
    for index in range(3 * rows):
        row, column = divmod(index, 3)
        box = Box.at(
            MARGIN + column * (CARD_WIDTH + 24), CARDS_TOP + row * (height + GUTTER), CARD_WIDTH, height
        )
        if index < len(shown):
            _card(canvas, words, box, index + 1, shown[index])
        else:
            canvas.outline(box, "#35546C", 3, 20, dash=12)
    _summary(canvas, scene, Box(MARGIN, bottom, WIDTH - MARGIN, bottom + SUMMARY))
    return canvas


def _card(canvas: Canvas, words: Words, box: Box, number: int, name: CardId) -> None:
    card, x, large = CARDS[name], box.centre[0], box.height == CARD_HEIGHT
    colour = KIND_COLOURS[card.kind]
    canvas.rect(box._replace(top=box.top + 40, bottom=box.bottom + 6), NIGHT, 20)
    canvas.rect(box, PAPER, 20)
    band = Box(box.left + 14, box.top + 14, box.right - 14, box.top + 74)
    canvas.rect(band._replace(bottom=band.bottom + (20 if large else 0)), colour, 12)
    canvas.disc((band.left + 34, band.centre[1]), 22, PAPER)
    canvas.text((band.left + 34, band.centre[1]), str(number), 32, colour, "Black", "centre")
    canvas.text((band.left + 68, band.centre[1]), words(f"kind-{card.kind}").upper(), 30, WHITE, "Black")
    y = band.bottom
    if large:
        y = canvas.put(illustration(name, band.width, 260), (x, y + 130)).bottom + 8
    title = words.noun("card", name)
    size = next((size for size in (42, 38, 34) if measure(title, size, "BoldIt") <= band.width), 30)
    canvas.text((x, y + 34), title, size, INK, "BoldIt", "centre", band.width)
    figures: list[tuple[str, Sprite | None]] = [(f"±{points}", None) for points in card.points]
    figures += [(signed(card.cash), art.coin(50))] * bool(card.cash)
    figures += [(signed(card.units), art.token(card.energy, 50))] * bool(card.units)
    widths = [measure(text, 60, "Black") + (56 if sprite else 0) for text, sprite in figures]
    left = x - (sum(widths) + 30 * (len(widths) - 1)) / 2
    for (text, sprite), width in zip(figures, widths, strict=True):
        canvas.text((left, y + 100), text, 60, colour, "Black")
        if sprite:
            canvas.put(sprite, (left + width - 25, y + 100), "figure")
        left += width + 30
    canvas.paragraph(Box(band.left, y + 134, band.right, box.bottom - 8), card_rule(words, name), 30, INK)


def _summary(canvas: Canvas, scene: Scene[View], box: Box) -> None:
    view, words = scene.view, scene.words
    assert view.seat is not None
    nation, y = view.board.nations[view.seat], box.top + 44
    canvas.rect(box, PAPER, CORNER)
    canvas.put(house.seat_badge(view.seat, 52), (box.left + 46, y), "seat")
    canvas.text((box.left + 84, y), words("picture-programme"), 34, INK)
    draw_programme(canvas, words, nation, box.left + 20, box.top + 82)
    canvas.rect(Box.at(box.left + 572, box.top + 24, 2, box.height - 48), SAND)
    left, width = box.left + 598, box.width - 598 - 24
    canvas.put(art.coin(46), (left + 23, y + 4), "coin")
    end = canvas.text((left + 56, y + 4), str(nation.cash), 64, INK, "Black").right
    canvas.text((end + 12, y + 14), words("picture-cash", goal=BOX.goal), 30, FADED, "Semibold")
    canvas.rect(Box.at(left, y + 46, width, 14), SAND, 7)
    canvas.rect(Box.at(left, y + 46, width * min(nation.cash, BOX.goal) / BOX.goal, 14), INK, 7)
    more = len(view.hand) - MOST_SHOWN
    first = words("picture-more-cards", count=more) if more > 0 else words("picture-one-card")
    canvas.text((left, y + 98), first, 30, INK, "Semibold", width=width)
    canvas.text((left, y + 138), words("picture-empty-hand"), 30, FADED, "Semibold", width=width)

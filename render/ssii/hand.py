"""A player's Batch cards, as punched cards."""

from functools import cache

from render.canvas import WIDTH, Box, Canvas
from render.house import FOOTER, GUTTER, HEADER, INK, MARGIN, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Sketch, Sprite
from render.ssii import art, phrases
from render.ssii.art import BLACK, FADED, GREEN, GROUND, LILAC, NIGHT, PAPER, RED, YELLOW
from render.typeface import Weight, clip, wrap
from render.words import Words
from rules.chance import Chance
from rules.ssii.components import BOX, CARDS, CardId, Do, Grade
from rules.ssii.state import View

MOST_SHOWN, CARD_WIDTH, TALL, SHORT, BAND = 12, 373, 420, 314, 56
CLIENT, SERVEUR = "#1D6670", "#5A3C9C"
ICONS = {
    Do.OPEN: ("tower", GREEN),
    Do.CLOSE: ("tower", RED),
    Do.NEW_SITE: ("tower", SERVEUR),
    Do.APPOINTMENT: ("diary", BLACK),
    Do.CANCEL: ("diary", BLACK),
    Do.PROMOTION: ("up", GREEN),
    Do.SMEAR: ("down", RED),
    Do.CASH: ("coin", BLACK),
    Do.UPSKILL: ("diploma", BLACK),
    Do.CRAM: ("diploma", BLACK),
    Do.REST: ("chair", FADED),
    Do.POACH: ("door", RED),
}


def draw_hand(scene: Scene[View]) -> Canvas:
    view, words = scene.view, scene.words
    assert view.seat is not None
    shown = view.hand[:MOST_SHOWN]
    rows = max(2, -(-len(shown) // 3))
    height = TALL if rows < 4 else SHORT
    bottom = HEADER + GUTTER + rows * (height + GUTTER)
    canvas = Canvas(bottom + FOOTER, GROUND)
    art.masthead(canvas, words, words("picture-hand", name=clip(words.name(view.seat), 300, 36)))
    for index in range(3 * rows):
        row, column = divmod(index, 3)
        left, top = MARGIN + column * (CARD_WIDTH + GUTTER), HEADER + GUTTER + row * (height + GUTTER)
        box = Box.at(left, top, CARD_WIDTH, height)
        if index < len(shown):
            _card(canvas, words, box, index + 1, shown[index])
        else:
            canvas.outline(box, "#463A7A", 3, 14, dash=12)
            if index == 1 and not shown:
                canvas.paragraph(box.grown(-30), words("picture-no-card"), 36, LILAC)
    more = len(view.hand) - MOST_SHOWN
    note = (
        words("picture-hand-note.more", count=more) if more > 0 else words("picture-hand-note", most=BOX.hand)
    )
    canvas.rect(Box.at(0, bottom, WIDTH, FOOTER), NIGHT)
    canvas.text((WIDTH / 2, bottom + FOOTER / 2), note, 30, LILAC, "Semibold", "centre")
    return canvas


@lasting
def _blank(client: bool, bug: bool, height: int) -> Sprite:
    sketch, right = Sketch(CARD_WIDTH, height), CARD_WIDTH
    sketch.rect((0, 0, right, height), "#FBF0BC" if bug else PAPER)
    sketch.rect((0, 0, right, BAND), CLIENT if client else SERVEUR)
    sketch.polygon([(right - 34, 0), (right, 0), (right, 34)], GROUND)
    sketch.disc((32, BAND / 2), 21, PAPER)
    sketch.disc((50, BAND + 50), 38, YELLOW if bug else "#DDD8E8")
    sketch.trim((0, 0, right, height), 14)
    return sketch.sprite()


@cache
def _holes(name: CardId) -> list[tuple[int, int]]:
    chance = Chance.named("holes", name)
    return [(x, 13 * chance.below(2)) for x in range(18, CARD_WIDTH - 20, 13) if chance.below(3)]


def _emblem(name: CardId) -> Sprite:
    card = CARDS[name]
    effect = card.effects[0]
    if card.bug or effect.do is Do.DEBUG:
        return art.icon("bug", 54)
    if effect.do in (Do.CANDIDATES, Do.HEADHUNT):
        return art.figure(effect.grade or Grade.EXPERIENCED, BLACK, 52)
    shape, colour = ICONS.get(effect.do, ("bolt", BLACK))
    return art.icon(shape, 52, colour)


def _fitted(
    canvas: Canvas, box: Box, text: str, largest: int, colour: str, weight: Weight, left: bool = False
) -> None:
    sizes = range(largest, 22, -2)
    size = next(
        (s for s in sizes if len(wrap(text, box.width, s, weight)) * round(s * 1.2) <= box.height), 22
    )
    canvas.paragraph(box, text, size, colour, weight, "left" if left else "centre")


def _card(canvas: Canvas, words: Words, box: Box, number: int, name: CardId) -> None:
    card, (left, top, right, bottom) = CARDS[name], box
    colour = CLIENT if card.client else SERVEUR
    canvas.put(_blank(card.client, card.bug, box.height), box.centre)
    canvas.text((left + 32, top + BAND / 2), str(number), 30, colour, "Black", "centre")
    canvas.text((left + 64, top + BAND / 2), phrases.card_kind(name), 26, WHITE, "Semibold")
    canvas.put(_emblem(name), (left + 50, top + BAND + 49), "emblem")
    title = Box(left + 100, top + BAND + 8, right - 10, top + BAND + 92)
    _fitted(canvas, title, words.noun("card", name), 34, INK, "Black", left=True)
    rule = Box(left + 14, title.bottom + 4, right - 14, top + SHORT - 10)
    _fitted(canvas, rule, phrases.card_rule(words, name), 32, colour, "Bold")
    if box.height == TALL:
        line = Box(rule.left, rule.bottom, rule.right, bottom - 38)
        _fitted(canvas, line, words(f"card-{name}.line"), 24, FADED, "It")
        for x, y in _holes(name):
            canvas.rect(Box.at(left + x, bottom - 33 + y, 6, 11), GROUND)

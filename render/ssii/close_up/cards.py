"""Cards, as punched cards: a player's hand, and the one that has just been played."""

from functools import cache

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import INK, MARGIN, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Sketch, Sprite
from render.ssii import art, phrases
from render.ssii.art import BLACK, FADED, GREEN, GROUND, LILAC, PAPER, RED, YELLOW
from render.ssii.close_up import parts
from render.ssii.close_up.parts import FIGURE, GAP, SMALL, Section
from render.typeface import wrap
from render.words import Words, capital
from rules.chance import Chance
from rules.ssii import events
from rules.ssii.components import CARDS, CardId, Do, Grade
from rules.ssii.state import View

MOST_SHOWN, FEW = 10, 4
SHORT, TALL, BAND, BETWEEN = 92, 236, 42, 6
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


def hand(scene: Scene[View], in_full: bool = False) -> Section:
    """Each card has its whole rule if asked, or if they are few; otherwise the gist of it."""
    words, shown = scene.words, scene.view.hand[:MOST_SHOWN]
    step = (TALL if in_full or len(shown) <= FEW else SHORT) + BETWEEN
    width = (WIDTH - 2 * MARGIN - GAP) // 2

    def draw(canvas: Canvas, top: int) -> None:
        if not shown:
            canvas.text((WIDTH / 2, top + 26), words("picture-no-card"), 36, LILAC, "It", "centre")
        for index, name in enumerate(shown):
            row, column = divmod(index, 2)
            box = Box.at(MARGIN + column * (width + GAP), top + row * step, width, step - BETWEEN)
            _card(canvas, words, box, name, index + 1)

    return Section(-(-len(shown) // 2) * step + BETWEEN if shown else 60, draw)


def played(scene: Scene[View]) -> Section | None:
    """The card that the last move played or turned up."""
    names = [event.card for event in scene.last if isinstance(event, events.Played | events.DrewTp)]

    def draw(canvas: Canvas, top: int) -> None:
        box = parts.across(top + GAP, 156)
        _card(canvas, scene.words, box, names[-1])
        house.stitch(canvas, box.grown(7), 18)

    return Section(156 + 2 * GAP, draw) if names else None


@cache
def _holes(name: CardId, width: int) -> list[tuple[int, int]]:
    chance = Chance.named("holes", name)
    return [(x, 7 * chance.below(2)) for x in range(18, width - 20, 15) if chance.below(3)]


@lasting
def _corner() -> Sprite:
    sketch = Sketch(28, 28)
    sketch.polygon([(-2, -2), (30, -2), (30, 30)], GROUND)
    return sketch.sprite()


def emblem(name: CardId, size: int) -> Sprite:
    card = CARDS[name]
    effect = card.effects[0]
    if card.bug or effect.do is Do.DEBUG:
        return art.icon("bug", size)
    if effect.do in (Do.CANDIDATES, Do.HEADHUNT):
        return art.figure(effect.grade or Grade.EXPERIENCED, BLACK, size)
    shape, colour = ICONS.get(effect.do, ("bolt", BLACK))
    return art.icon(shape, size, colour)


def _card(canvas: Canvas, words: Words, box: Box, name: CardId, number: int | None = None) -> None:
    card, (left, top, right, bottom) = CARDS[name], box
    colour, paper = CLIENT if card.client else SERVEUR, "#FBF0BC" if card.bug else PAPER
    canvas.rect(Box(left, top, right, top + BAND + 10), colour, 10)
    canvas.rect(Box(left, bottom - 20, right, bottom), paper, 10)
    canvas.rect(Box(left, top + BAND, right, bottom - 10), paper)
    canvas.put(_corner(), (right - 14, top + 14))
    x, y = left + 14, top + BAND / 2
    if number:
        x = canvas.text((x, y), str(number), 36, YELLOW, "Black").right + 12
    canvas.text((x, y), words.noun("card", name), 34, WHITE, "Semibold")
    if box.height == SHORT:
        gist, y = capital(phrases.card_gist(words, name)), (top + BAND + bottom) / 2 - 1
        x = left + 12
        if parts.phrase_width(gist, 36) <= box.width - 72:
            x = canvas.put(emblem(name, 42), (x + 20, y + 1), "emblem").right + 8
        parts.phrase(canvas, (x, y), gist, right - x - 10, INK)
        return
    rule, area = phrases.card_rule(words, name), Box(left + 88, top + BAND + 4, right - 10, bottom - 24)
    canvas.put(emblem(name, 64), (left + 46, area.centre[1]), "emblem")
    sizes = range(FIGURE, SMALL, -2)
    size = next((s for s in sizes if len(wrap(rule, area.width, s)) * round(s * 1.2) <= area.height), SMALL)
    canvas.paragraph(area, rule, size, INK, "Bold", "left")
    for across, down in _holes(name, box.width):
        canvas.rect(Box.at(left + across, bottom - 22 + down, 6, 10), GROUND)

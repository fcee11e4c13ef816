"""An offer on the table: what changes hands, who pays what and when, and what breaking it costs."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, SEAT_COLOURS
from render.presenter import Scene
from render.sketch import Sprite
from render.ssii import art, phrases
from render.ssii.art import FADED, GREEN, PAPER, RED
from render.ssii.close_up import cards, parts
from render.ssii.close_up.parts import FIGURE, GAP, SMALL, Section
from render.words import Words
from rules.facts import Seat
from rules.ssii import contracts, events
from rules.ssii.components import CardId
from rules.ssii.state import Proposal, Subject, Terms, View

HEIGHT, SIDE = 396, 490


def deal(scene: Scene[View], offer: Proposal) -> Section:
    words, board, terms = scene.words, scene.view.board, offer.terms
    card, value = scene.view.aside.get(offer.number), contracts.value_date(board, terms, offer.host)
    breakable = value > board.round or terms.rounds > 0

    def draw(canvas: Canvas, top: int) -> None:
        box = parts.across(top + GAP, HEIGHT)
        canvas.rect(box, PAPER, CORNER)
        if any(isinstance(event, events.Offered) and event.number == offer.number for event in scene.last):
            house.stitch(canvas, box.grown(7), 18)
        x = box.centre[0]
        parts.phrase(
            canvas, (x, box.top + 38), _object(words, terms, card), box.width - 28, INK, centred=True
        )
        for seat, left in ((terms.seller, box.left + 14), (terms.buyer, box.right - 14 - SIDE)):
            _side(canvas, scene, terms, seat, Box.at(left, box.top + 74, SIDE, 150), breakable)
        canvas.put(_emblem(terms, card), (x, box.top + 126), "object")
        canvas.put(art.icon("arrow", 64, FADED), (x, box.top + 198))
        _payments(canvas, words, terms, Box(box.left + 14, box.top + 234, box.right - 14, box.top + 332))
        dates = phrases.contract_dates(words, terms, value, value == board.round)
        parts.phrase(canvas, (x, box.bottom - 33), dates, box.width - 28, INK, centred=True)

    return Section(HEIGHT + 2 * GAP, draw)


def _object(words: Words, terms: Terms, card: CardId | None) -> str:
    """A promise's own words are left to the message, which can show any script."""
    if card:
        return words("labelled", label=words.noun("card", card), value=phrases.card_gist(words, card))
    return words(f"picture-deal.{terms.subject}", **phrases.grade_args(words, terms.grade))


def _emblem(terms: Terms, card: CardId | None) -> Sprite:
    if card:
        return cards.emblem(card, 84)
    if terms.subject is Subject.TRAINING:
        return art.icon("diploma", 84)
    if terms.grade:
        return art.figure(terms.grade, SEAT_COLOURS[terms.seller], 84)
    return art.icon("cards" if terms.subject is Subject.CARD else "contract", 84)


def _side(canvas: Canvas, scene: Scene[View], terms: Terms, seat: Seat, box: Box, breakable: bool) -> None:
    words, cash = scene.words, scene.view.board.firms[seat].cash
    canvas.rect(box, "#E7E2D6", 10)
    plate = Box(box.left, box.top, box.right, box.top + 56)
    canvas.rect(plate, SEAT_COLOURS[seat], 10)
    parts.nameplate(canvas, words, plate, seat)
    figures = [(words("picture-accounts"), cash, RED if cash < 0 else INK)]
    figures += [(words("picture-penalty"), terms.penalty(seat), RED)] * breakable
    for index, (label, amount, colour) in enumerate(figures):
        x = box.left + box.width * (index + 0.5) / len(figures)
        canvas.text((x, box.top + 78), label, SMALL, FADED, "Semibold", "centre")
        canvas.text((x, box.top + 121), phrases.money(words, amount), FIGURE, colour, align="centre")


def _payments(canvas: Canvas, words: Words, terms: Terms, box: Box) -> None:
    canvas.rect(box, "#DCEBD5", 10)
    y = box.centre[1]
    parts.chip(canvas, Box.at(box.left + 14, y - 28, 56, 56), terms.buyer)
    left = canvas.text((box.left + 82, y), words("picture-pays"), 40, INK).right + 10
    due = phrases.payments(terms) or {"value": 0}
    for index, (when, amount) in enumerate(due.items()):
        x = left + (box.right - left) * (index + 0.5) / len(due)
        canvas.text((x, box.top + 30), phrases.money(words, amount), 52, GREEN, "Black", "centre")
        label = words.noun("field", when)
        canvas.text((x, box.top + 75), label, SMALL, INK, "Semibold", "centre")

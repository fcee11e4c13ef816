"""The private picture: a player's cash and score, then the lots on offer or the cards in hand."""

import re

from render import house
from render.canvas import WIDTH, Align, Box, Canvas
from render.house import CORNER, GUTTER, INK, MARGIN, WHITE
from render.industrial_waste import art
from render.industrial_waste.advice import Advice, advise
from render.industrial_waste.art import ASH, CARD_COLOURS, FADED, HAZARD, PAPER, SLATE, SOOT
from render.presenter import Scene
from render.sketch import mix
from render.typeface import clip
from render.words import Words, figure
from rules.facts import Seat
from rules.industrial_waste.components import BOX, Card, Track, Zone
from rules.industrial_waste.state import Board, View

RIGHT = WIDTH - MARGIN
LEDGER = Box(MARGIN, 108, RIGHT, 332)
LOT_HEIGHT, CARD_HEIGHT, LEAST_HEIGHT = 176, 528, 900
BLOCKED = "#A92A21"


def lots_on_offer(board: Board, seat: Seat) -> list[int]:
    dealt = board.lots and all(len(lot.cards) == BOX.lot_size for lot in board.lots)
    return board.free_lots if dealt and seat in board.unserved else []


def draw_hand(scene: Scene[View]) -> Canvas:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    cards, top = board.factories[seat].cards, LEDGER.bottom + GUTTER
    rows = [(str(number), board.lots[number - 1].cards) for number in lots_on_offer(board, seat)]
    rows += [("", cards)] if rows and cards else []
    canvas = Canvas(max(LEAST_HEIGHT, top + len(rows) * (LOT_HEIGHT + 12) + 12), art.GROUND)
    art.masthead(canvas, words("picture-office", name=clip(words.name(seat), 240, 34)))
    _ledger(canvas, words, board, seat)
    for index, (number, lot) in enumerate(rows):
        pitch = (canvas.image.height - top - 12) // len(rows)  # two lots share the room of three
        _row(canvas, scene, Box.at(MARGIN, top + index * pitch, LEDGER.width, pitch - 12), number, lot)
    if not rows:
        _cards(canvas, scene, top)
    return canvas


def _ledger(canvas: Canvas, words: Words, board: Board, seat: Seat) -> None:
    factory, (left, top, right, bottom) = board.factories[seat], LEDGER
    canvas.rect(LEDGER, PAPER, CORNER)
    canvas.put(house.seat_badge(seat, 44), (left + 42, top + 36), "seat")
    canvas.text((left + 74, top + 36), words("picture-cash"), 30, FADED)
    canvas.put(art.coin(64), (left + 52, top + 108), "coin")
    canvas.text((left + 96, top + 108), str(factory.cash), 96, INK, "Black")
    canvas.text((left + 22, top + 188), words("picture-due", wages=factory.staff), 30, INK, "Semibold")
    for x in (left + 300, left + 640):
        canvas.rect(Box(x, top + 20, x + 2, bottom - 20), ASH)
    zone = board.zone(board.waste(seat))
    stocks = (
        (Track.STAFF, art.CARD_COLOURS[Card.STAFF], factory.staff, factory.tracks[Track.STAFF]),
        (Track.MATERIALS, "#D9A866", factory.materials, factory.tracks[Track.MATERIALS]),
        (
            Track.WASTE,
            mix(art.ZONE_COLOURS[zone], INK, 0.2 * (zone is not Zone.RED)),
            board.waste(seat),
            board.store[0],
        ),
    )
    for row, (track, colour, held, mark) in enumerate(stocks):
        y = top + 44 + 68 * row
        canvas.put(art.track_icon(track, 44, colour), (left + 342, y), track)
        canvas.text((left + 402, y), str(held), 44, INK, "Black", "centre")
        canvas.text((left + 440, y), words(f"picture-mark.{track}", mark=mark), 30, FADED, "Semibold")
    canvas.text((left + 664, top + 36), words("picture-score-now"), 30, FADED)
    labels = words("picture-scores.parts").splitlines()
    for row, (label, points) in enumerate(zip(labels, factory.score, strict=False)):
        canvas.text((left + 664, top + 80 + 37 * row), label, 30, INK, "Semibold")
        canvas.text((left + 940, top + 80 + 37 * row), figure(points), 30, INK, align="right")
    total = Box(left + 964, top + 66, right - 20, bottom - 20)
    canvas.rect(total, SOOT, CORNER)
    canvas.text(total.centre, figure(factory.score.total), 84, HAZARD, "Black", "centre")


def _row(canvas: Canvas, scene: Scene[View], box: Box, number: str, cards: list[Card]) -> None:
    """A lot; with no number, the card kept from the last round."""
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    canvas.rect(box, SOOT, CORNER)
    x, y = box.left + 40, box.centre[1]
    canvas.text(
        (x, y - 36 * bool(number)),
        words("picture-row" if number else "picture-row.kept"),
        22,
        ASH,
        align="centre",
    )
    canvas.text((x, y + 12), number, 64, HAZARD, "Black", "centre")
    for index, card in enumerate(cards):
        face = Box.at(box.left + 80 + index * 357, box.top + 7, 350, box.height - 14)
        advice = advise(words, board, seat, card)
        canvas.rect(face, PAPER, 10)
        canvas.rect(face._replace(bottom=face.top + 46), CARD_COLOURS[card], 10)
        canvas.rect(Box(face.left, face.top + 20, face.right, face.top + 46), CARD_COLOURS[card])
        canvas.put(art.icon(card, 34), (face.left + 28, face.top + 23), card)
        canvas.text((face.left + 54, face.top + 23), words.noun("card", card), 32, WHITE)
        body = Box(face.left + 10, face.top + 48, face.right - 6, face.bottom - 4)
        _write(canvas, body, advice, "left", 34 if box.height > 240 else 30)


def _cards(canvas: Canvas, scene: Scene[View], top: int) -> None:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    cards = board.factories[seat].cards
    count = max(BOX.lot_size, len(cards))
    width = (LEDGER.width - GUTTER * (count - 1)) // count
    for index in range(count):
        box = Box.at(MARGIN + index * (width + GUTTER), top, width, CARD_HEIGHT)
        if index >= len(cards):
            canvas.outline(box, SLATE, 3, 20, dash=12)
            if index == 1 and not cards:
                canvas.paragraph(box.grown(-30), words("picture-no-card"), 34, ASH)
            continue
        card, x, advice = cards[index], box.centre[0], advise(words, board, seat, cards[index])
        colour = mix(CARD_COLOURS[card], ASH, 0.45 * advice.blocked)
        picture = Box(box.left + 12, box.top + 12, box.right - 12, box.top + 252)
        canvas.rect(box, PAPER, 20)
        canvas.rect(picture, colour, 12)
        town = art.skyline(picture.width, 72, mix(colour, SOOT, 0.35), mix(colour, art.LAMP, 0.5))
        canvas.put(town, (x, picture.bottom - 48))
        canvas.put(art.tape(picture.width, 12), (x, picture.bottom - 6))
        canvas.put(art.icon(card, 136), (x, picture.top + 92), card)
        canvas.text((x, picture.bottom + 36), words.noun("card", card), 40, INK, "Black", "centre")
        body = Box(picture.left + 2, picture.bottom + 66, picture.right - 2, box.bottom - 12)
        _write(canvas, body, advice, "centre")


def _write(canvas: Canvas, box: Box, advice: Advice, align: Align, size: int = 30) -> None:
    text = re.sub(r"(?<=\d) (?=M\b|points?\b)", "\u00a0", advice.text)  # a figure keeps its unit
    canvas.paragraph(box, text, size, BLOCKED if advice.blocked else INK, align=align)

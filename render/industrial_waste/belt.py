"""The top of the board, where the current choice is: lots, or hands, or the final scores."""

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import CORNER, INK, MARGIN, WHITE
from render.industrial_waste import art
from render.industrial_waste.art import ASH, HAZARD, PAPER, SLATE, SOOT
from render.presenter import Scene
from render.words import Words, capital, figure
from rules.facts import Seat
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Auction, Board, Phase, View

TOP, HEIGHT, HEAD, GAP = 108, 248, 52, 8


def draw_belt(canvas: Canvas, scene: Scene[View]) -> None:
    board = scene.view.board
    count = len(board.factories) + 1
    width = (WIDTH - 2 * MARGIN - GAP * (count - 1)) // count
    boxes = [Box.at(MARGIN + index * (width + GAP), TOP, width, HEIGHT) for index in range(count)]
    for box in boxes:
        canvas.rect(box, SOOT, CORNER)
    if board.phase is Phase.OVER:
        _scores(canvas, scene, boxes)
    elif board.lots:
        for number, box in enumerate(boxes, 1):
            _lot(canvas, scene, box, number)
    else:
        for seat, box in enumerate(boxes[:-1]):
            _hand(canvas, scene, box, seat)
        _notice(canvas, scene.words, board, boxes[-1])


def _slot(box: Box, row: int, rows: int) -> Box:
    pitch = (HEIGHT - HEAD - 2) / rows
    return Box.at(box.left + 6, box.top + HEAD + row * pitch, box.width - 12, pitch - 5)


def _lot(canvas: Canvas, scene: Scene[View], box: Box, number: int) -> None:
    words, board = scene.words, scene.view.board
    lot, y, taken = board.lots[number - 1], box.top + 27, number not in board.free_lots
    canvas.text((box.left + 12, y), words("picture-lot", lot=number), 32, ASH if taken else HAZARD, "Black")
    for row in range(BOX.lot_size):
        slot = _slot(box, row, BOX.lot_size)
        if row < len(lot.cards):
            art.chip(canvas, slot, lot.cards[row], words.noun("card", lot.cards[row]), taken)
        else:
            canvas.outline(slot, SLATE, 2, 8, dash=7)
    sale = board.auction if board.auction and board.auction.lot == number else None
    if (seat := sale.leader if sale else lot.taker) is not None:
        canvas.put(house.seat_badge(seat, 40), (box.right - 28, y), "taker")
    if sale:
        canvas.outline(box.grown(3), HAZARD, 4, CORNER + 3)
        if sale.bid:
            canvas.text((box.right - 54, y), words("money", amount=sale.bid), 30, WHITE, align="right")
    elif taken:
        canvas.text((box.right - 54, y), words("picture-taken"), 22, ASH, "Semibold", "right")
        if any(isinstance(event, events.TookLot) and event.lot == number for event in scene.last):
            house.stitch(canvas, box.grown(5), CORNER + 4)


def _owner(canvas: Canvas, words: Words, box: Box, seat: Seat, colour: str) -> None:
    canvas.put(house.seat_badge(seat, 40), (box.left + 28, box.top + 27), "owner")
    canvas.text((box.left + 54, box.top + 27), words.name(seat), 30, colour, width=box.width - 62)


def _hand(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    words, board = scene.words, scene.view.board
    factory, playing = board.factories[seat], board.phase is Phase.PLAY and seat == board.active
    _owner(canvas, words, box, seat, WHITE if playing else ASH)
    rows = max(BOX.lot_size, *(len(each.cards) for each in board.factories))
    for row in range(rows):
        slot = _slot(box, row, rows)
        if row < len(factory.cards):
            art.chip(canvas, slot, factory.cards[row], words.noun("card", factory.cards[row]), factory.kept)
        elif row == 1 and factory.kept:
            kept = words("picture-kept.last" if board.last_round else "picture-kept")
            canvas.text(slot.centre, kept, 22, ASH, "Semibold", "centre")
        else:
            canvas.outline(slot, art.GROUND, 2, 8)
    if playing:
        canvas.outline(box.grown(3), WHITE, 4, CORNER + 3)


def _notice(canvas: Canvas, words: Words, board: Board, box: Box) -> None:
    """What is for sale or put to the vote; otherwise, the threat of an alert."""
    if board.auction:
        _auction(canvas, words, board.auction, box)
        return
    if board.motion:
        card, colour, title = (
            Card.NEGOTIATION,
            INK,
            words("picture-repeal" if board.motion.repeal else "picture-vote"),
        )
        text = capital(words.noun("rule", board.motion.rule))
        canvas.rect(box, HAZARD, CORNER)
    else:
        last = board.last_round
        card, colour, title = Card.ALERT, HAZARD if last else ASH, words("picture-alert")
        where = "final" if last else "drawn" if board.alert_drawn else "waiting"
        text = words(f"picture-alert.{where}", cards=board.unseen.total())
    canvas.text((box.centre[0], box.top + 27), title, 32, colour, "Black", "centre")
    canvas.put(art.icon(card, 70, colour), (box.centre[0], box.top + 92), "notice")
    canvas.paragraph(Box(box.left + 8, box.top + 132, box.right - 8, box.bottom - 6), text, 30, colour)


def _auction(canvas: Canvas, words: Words, sale: Auction, box: Box) -> None:
    x = box.centre[0]
    canvas.rect(box, HAZARD, CORNER)
    canvas.text((x, box.top + 27), words("picture-for-sale"), 32, INK, "Black", "centre")
    canvas.put(art.icon(Card.MATERIALS, 76, "#FFF6E0"), (x + 40, box.top + 104), "goods")
    canvas.text((x - 6, box.top + 104), str(sale.materials), 76, INK, "Black", "right")
    plate = Box(box.left + 8, box.bottom - 80, box.right - 8, box.bottom - 8)
    canvas.rect(plate, SOOT, 9)
    if sale.leader is None:
        canvas.text(plate.centre, words("picture-no-bid"), 30, PAPER, "Semibold", "centre")
    else:
        canvas.put(house.seat_badge(sale.leader, 48), (x - 60, plate.centre[1]), "leader")
        canvas.text((x - 26, plate.centre[1]), words("money", amount=sale.bid), 48, WHITE, "Black")


def _scores(canvas: Canvas, scene: Scene[View], boxes: list[Box]) -> None:
    words, factories = scene.words, scene.view.board.factories
    assert scene.outcome
    heights = [TOP + 70 + 36 * row for row in range(4)] + [TOP + HEIGHT - 26]
    canvas.text((boxes[0].left + 14, TOP + 27), words("picture-scores"), 32, HAZARD, "Black")
    for y, part in zip(heights, words("picture-scores.parts").splitlines(), strict=True):
        canvas.text((boxes[0].left + 14, y), part, 30, ASH, "Semibold")
    for seat, (factory, box) in enumerate(zip(factories, boxes[1:], strict=True)):
        won, right = seat in scene.outcome.winners, box.right - 16
        _owner(canvas, words, box, seat, WHITE)
        for y, points in zip(heights, factory.score, strict=False):
            canvas.text((right, y), figure(points), 30, PAPER, align="right")
        canvas.text((box.left + 14, heights[2]), words("money", amount=factory.cash), 30, ASH, "Semibold")
        total = Box(box.left + 6, box.bottom - 48, box.right - 6, box.bottom - 5)
        canvas.rect(total, HAZARD if won else SLATE, 9)
        points_text = figure(factory.score.total)
        canvas.text((right, heights[-1]), points_text, 40, INK if won else WHITE, "Black", "right")
        if won:
            canvas.put(art.flag(32), (box.left + 34, heights[-1]), "winner")

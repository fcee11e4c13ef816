"""The sections that show what is being decided: lots, hands, an auction, a vote, the rules in force."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, WHITE
from render.industrial_waste import art
from render.industrial_waste.art import ASH, HAZARD, PAPER, SLATE, SOOT
from render.industrial_waste.lettering import card_chip, write
from render.industrial_waste.sections import GAP, INSIDE, Section, columns, rows
from render.presenter import Scene
from render.typeface import measure
from render.words import capital
from rules.facts import Seat
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.state import Auction, Motion, View

LOT, HAND, RULE = 78, 84, 54


def lots(scene: Scene[View], numbers: list[int]) -> Section:
    words, board = scene.words, scene.view.board

    def draw(canvas: Canvas, area: Box) -> None:
        for number, box in zip(numbers, rows(area, len(numbers)), strict=True):
            canvas.rect(box, SOOT, CORNER)
            canvas.text((box.left + 14, box.centre[1]), words("picture-lot", lot=number), 46, HAZARD, "Black")
            slots = columns(box.grown(-4)._replace(left=box.left + 136), BOX.lot_size)
            for card, slot in zip(board.lots[number - 1].cards, slots, strict=True):
                card_chip(canvas, words, slot, card)

    return Section(len(numbers) * LOT - GAP, draw)


def hands(scene: Scene[View]) -> Section:
    words, board = scene.words, scene.view.board
    most = max(BOX.lot_size, *(len(factory.cards) for factory in board.factories))

    def draw(canvas: Canvas, area: Box) -> None:
        for seat, box in enumerate(rows(area, len(board.factories))):
            factory = board.factories[seat]
            canvas.rect(box, SOOT, CORNER)
            canvas.put(house.seat_badge(seat, 64), (box.left + 42, box.centre[1]), "owner")
            slots = columns(box.grown(-6)._replace(left=box.left + 84), most)
            for card, slot in zip(factory.cards, slots, strict=False):
                card_chip(canvas, words, slot, card, factory.kept)
            if factory.kept:
                kept = words("picture-kept.last" if board.last_round else "picture-kept")
                canvas.text((slots[1].left + 8, box.centre[1]), kept, 36, ASH, "Semibold")
            elif not factory.cards:
                canvas.text((slots[0].left + 8, box.centre[1]), words("picture-no-card"), 36, ASH, "Semibold")
            if seat == board.active:
                canvas.outline(box.grown(4), WHITE, 5, CORNER + 4)

    return Section(len(board.factories) * HAND - GAP, draw)


def auction(scene: Scene[View], sale: Auction) -> Section:
    """The goods and the bid to beat, above the bidders in the order in which they speak."""
    words, board = scene.words, scene.view.board
    bidders = [seat for seat in board.clockwise(board.active + 1) if not sale.lot or seat in board.unserved]

    def draw(canvas: Canvas, area: Box) -> None:
        canvas.rect(area, HAZARD, CORNER)
        goods, price = columns(area.grown(-12)._replace(bottom=area.bottom - 124), 2)
        if sale.lot:
            left = goods._replace(right=goods.left + 190)
            canvas.text((left.centre[0], goods.top + 60), words("picture-for-sale"), 40, INK, align="centre")
            title = words("picture-lot", lot=sale.lot)
            canvas.text((left.centre[0], goods.top + 126), title, 68, INK, "Black", "centre")
            slots = rows(goods._replace(left=left.right + GAP), BOX.lot_size)
            for card, slot in zip(board.lots[sale.lot - 1].cards, slots, strict=True):
                card_chip(canvas, words, slot, card)
        else:
            x, y = goods.centre[0], goods.top + 130
            canvas.text((x, goods.top + 30), words("picture-for-sale.materials"), 44, INK, align="centre")
            canvas.text((x - 8, y), str(sale.materials), 150, INK, "Black", "right")
            canvas.put(art.icon(Card.MATERIALS, 130, "#FFF6E0"), (x + 76, y), "goods")
        x, y = price.centre[0], price.top + 130
        canvas.rect(price, SOOT, 10)
        if sale.leader is None:
            canvas.text(price.centre, words("picture-no-bid"), 60, PAPER, align="centre")
        else:
            canvas.text((x, price.top + 32), words("picture-bid"), 40, ASH, align="centre")
            canvas.put(house.seat_badge(sale.leader, 100), (x - 150, y), "leader")
            canvas.text((x - 84, y), words("money", amount=sale.bid), 124, WHITE, "Black")
            if any(isinstance(event, events.BidMade) for event in scene.last):
                house.stitch(canvas, price.grown(4), CORNER)
        places = columns(area.grown(-12)._replace(top=area.bottom - 112), len(bidders))
        for seat, place in zip(bidders, places, strict=True):
            _bidder(canvas, scene, place, sale, seat)

    return Section(344, draw)


def _bidder(canvas: Canvas, scene: Scene[View], box: Box, sale: Auction, seat: Seat) -> None:
    words, speaks = scene.words, sale.bidders[0] == seat
    if seat in sale.bidders:
        status = "speaks" if speaks else "seller" if seat == scene.view.board.active else "waits"
    else:
        status = "leads" if seat == sale.leader else "out"
    ink = INK if speaks else ASH if status == "out" else WHITE
    canvas.rect(box, WHITE if speaks else SLATE if status == "out" else SOOT, 10)
    left = canvas.put(house.seat_badge(seat, 60), (box.left + 38, box.centre[1]), "bidder").right + 8
    room = box.right - left - 6
    canvas.text((left, box.top + 27), words.name(seat), 36, ink, width=room)
    canvas.text((left, box.bottom - 29), words(f"picture-bidder.{status}"), 34, ink, "Semibold", width=room)


def vote(scene: Scene[View], motion: Motion) -> Section:
    """It does not say who has voted, which changes without a new picture, nor any rival's weight."""
    words, view = scene.words, scene.view
    second, third = BOX.variant.vote_steps
    sums = (f"0–{second - 1}", f"{second}–{third - 1}", f"{third}+")

    def draw(canvas: Canvas, area: Box) -> None:
        canvas.rect(area, HAZARD, CORNER)
        canvas.put(art.icon(Card.NEGOTIATION, 140, INK), (area.left + 100, area.top + 120), "motion")
        left = area.left + 200
        canvas.put(house.seat_badge(view.board.active, 60), (area.right - 46, area.top + 44), "proposer")
        key = "picture-motion.repeal" if motion.repeal else "picture-motion"
        canvas.text((left, area.top + 54), words(key, rule=words.noun("rule", motion.rule)), 56, INK, "Black")
        text = capital(words(f"rule-{motion.rule}.text")) + "."
        write(canvas, Box(left, area.top + 100, area.right - 20, area.top + 220), text, INK, "left", 42)
        places = columns(area.grown(-12)._replace(top=area.bottom - 88), len(sums))
        for votes, (amount, place) in enumerate(zip(sums, places, strict=True), 1):
            own = view.seat is not None and view.board.factories[view.seat].votes == votes
            canvas.rect(place, WHITE if own else SOOT, 10)
            write(
                canvas,
                place,
                words("picture-weight", amount=amount, votes=votes),
                INK if own else PAPER,
                size=40,
            )

    return Section(324, draw)


def rules_in_force(scene: Scene[View]) -> Section:
    words = scene.words
    names = [words("picture-rules"), *(capital(words.noun("rule", rule)) for rule in scene.view.board.rules)]
    plates, x, y = [], 0, 0
    for name in names:
        width = measure(name, 36) + 28
        if x + width > INSIDE:
            x, y = 0, y + RULE
        plates.append(Box.at(x, y, width, RULE - 6))
        x += width + GAP

    def draw(canvas: Canvas, area: Box) -> None:
        for index, (name, plate) in enumerate(zip(names, plates, strict=True)):
            box = plate.moved(area.left, area.top)
            canvas.rect(box, HAZARD if index else SOOT, 8)
            canvas.text(box.centre, name, 36, INK if index else PAPER, align="centre")
        if any(isinstance(event, events.Counted) and event.passed for event in scene.last):
            house.stitch(canvas, area.grown(8))

    return Section(plates[-1].bottom, draw)

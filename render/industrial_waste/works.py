"""One player's factory: its three tracks, its silo and its waste store."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, SEAT_COLOURS, SEAT_INKS
from render.industrial_waste import art
from render.industrial_waste.art import ASH, BRICK, PAPER, SLATE, SOOT, ZONE_COLOURS, ZONE_INKS
from render.presenter import Scene
from render.sketch import mix
from render.typeface import measure
from render.words import Words, signed
from rules.facts import Seat
from rules.industrial_waste.components import BOX, FINES, TRACK_START, TRACKS, ZONES, Card
from rules.industrial_waste.state import Board, Phase, View

WIDTH, BAND, BUILDING, STORE = 568, 54, 224, 92
CELL, FLOOR, MOST_CUBES, NAME_ROOM = 59, 53, 9, 250


def _cell(box: Box, row: int, value: int) -> Box:
    return Box.at(box.left + 140 + (TRACK_START - value) * CELL, box.top + BAND + 37 + row * FLOOR, 54, 48)


def draw_shell(canvas: Canvas, words: Words, box: Box, seat: Seat) -> None:
    """All that never changes."""
    ground = box.top + BAND + BUILDING
    canvas.rect(box, art.SKY, CORNER)
    canvas.rect(box._replace(bottom=box.top + BAND), SEAT_COLOURS[seat], CORNER)
    canvas.rect(Box(box.left, box.top + 20, box.right, box.top + BAND), SEAT_COLOURS[seat])
    if box.bottom > ground:
        canvas.rect(box._replace(top=ground), SLATE, CORNER)
        canvas.rect(Box(box.left, ground, box.right, ground + 20), SLATE)
    canvas.put(house.seat_badge(seat, 44), (box.left + 32, box.top + BAND / 2), "seat")
    wall = Box(box.left + 14, box.top + BAND + 30, box.left + 438, ground - 28)
    canvas.put(art.roof(seat, wall.width, 24), (wall.centre[0], wall.top - 12))
    canvas.rect(wall, BRICK)
    for y in range(wall.top + 3, wall.bottom, 9):
        canvas.rect(Box(wall.left, y, wall.right, y + 1), art.MORTAR)
    canvas.rect(wall._replace(top=wall.bottom, bottom=ground), art.CONCRETE)
    canvas.put(art.silo(118, BUILDING - 8), (wall.right + 59, ground - BUILDING / 2 + 4))
    for row, track in enumerate(TRACKS):
        sign = _cell(box, row, TRACK_START)._replace(left=wall.left + 7, right=box.left + 135)
        canvas.rect(sign, mix(art.WINDOW, BRICK, 0.25), 6)
        canvas.put(art.track_icon(track, 28), (sign.left + 18, sign.centre[1]), track)
        canvas.text((sign.left + 35, sign.centre[1]), words(f"track-{track}.verb"), 22, PAPER, "Semibold")
    y = wall.bottom + 14
    canvas.text((box.left + 130, y), words("picture-points"), 22, INK, "Semibold", "right")
    for step, points in enumerate(BOX.track_points):
        canvas.text((_cell(box, 0, TRACK_START - step).centre[0], y), str(points), 22, INK, align="centre")


def draw_factory(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    board = scene.view.board
    factory = board.factories[seat]
    _band(canvas, scene, box, seat)
    for row, track in enumerate(TRACKS):
        for value in range(1, TRACK_START + 1):
            cell, lit = _cell(box, row, value), value == factory.tracks[track]
            if lit:
                canvas.rect(cell.grown(2), INK, 8)
                canvas.rect(cell, art.LAMP, 6)
                canvas.text(cell.centre, str(value), 42, INK, "Black", "centre")
            else:
                canvas.rect(cell, art.WINDOW, 6)
                canvas.text(cell.centre, str(value), 28, "#C39A8C", "Semibold", "centre")
    x, top = box.left + 502, box.top + BAND
    canvas.text((x, top + 66), str(factory.materials), 46, INK, "Black", "centre")
    for index in range(min(factory.materials, MOST_CUBES)):
        row, column = divmod(index, 3)
        canvas.put(art.icon(Card.MATERIALS, 32, "#E2B679"), (x + 29 * (column - 1), top + 166 - 28 * row))
    if not board.options.variant:
        draw_store(canvas, scene.words, board, box._replace(top=box.bottom - STORE), factory.waste)


def _band(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    words, board = scene.words, scene.view.board
    factory, y, right = board.factories[seat], box.top + BAND / 2, box.right - 8
    tags = []
    if board.options.open_cash and board.phase is not Phase.OVER:
        tags.append((words("money", amount=factory.cash), art.HAZARD))
    if factory.loans:
        tags.append((words("picture-loans", debt=signed(-BOX.loan * factory.loans)), PAPER))
    for text, colour in tags:
        width = measure(text, 30) + 18
        tag = Box.at(right - width, y - 20, width, 40)
        canvas.rect(tag, SOOT, 8)
        canvas.text(tag.centre, text, 30, colour, align="centre")
        right -= width + 6
    # While the lots are out, the top of the board has no room for the card kept from the last round.
    if board.lots and len(factory.cards) % BOX.lot_size:
        title = words.noun("card", factory.cards[0])
        width = measure(title, 30, "Semibold") + 56
        if right - width < box.left + min(NAME_ROOM, measure(words.name(seat), 34) + 116):
            title, width = "", 42
        art.chip(canvas, Box.at(right - width, y - 20, width, 40), factory.cards[0], title)
        right -= width + 6
    awaited = board.phase is not Phase.VOTE and seat in board.waiting_for
    room = right - box.left - 64 - 44 * awaited
    end = canvas.text((box.left + 62, y), words.name(seat), 34, SEAT_INKS[seat], width=room).right
    if awaited:
        canvas.put(house.play_mark(36), (end + 26, y), "awaited")
        house.spotlight(canvas, box)


def draw_store(canvas: Canvas, words: Words, board: Board, box: Box, waste: int) -> None:
    """A row of drums over its three zones, in a factory or for the whole table."""
    zone, capacity = board.zone(waste), board.store[-1]
    gauge = Box.at(box.left + 12, box.centre[1] - 33, 66, 66)
    canvas.rect(gauge.grown(2), SOOT, 10)
    canvas.rect(gauge, ZONE_COLOURS[zone], 8)
    canvas.text(gauge.centre, str(waste), 46, ZONE_INKS[zone], "Black", "centre")
    left = gauge.right + 10
    pitch = (box.right - 10 - left) / capacity
    for space in range(1, capacity + 1):
        colour = ZONE_COLOURS[board.zone(space)] if space <= waste else None
        canvas.put(
            art.drum(min(30, int(pitch) - 5), 36, colour), (left + (space - 0.5) * pitch, gauge.top + 17)
        )
    for each, start, end in zip(ZONES, (0, *board.store), board.store, strict=False):
        strip = Box.at(left + start * pitch + 2, gauge.bottom - 26, (end - start) * pitch - 4, 28)
        canvas.rect(strip, ZONE_COLOURS[each], 5)
        key = "picture-zone.wide" if board.options.variant else "picture-zone"
        text = words(key, fine=FINES[each], low=start + bool(start), high=end)
        canvas.text(strip.centre, text, 22, ZONE_INKS[each], align="centre", width=strip.width)


def draw_reminder(canvas: Canvas, words: Words, box: Box) -> None:
    """In the place of a fourth factory."""
    canvas.rect(box, SOOT, CORNER)
    canvas.text((box.left + 28, box.top + 38), words("picture-scoring"), 30, art.HAZARD, "Black")
    symbols = (
        art.icon(Card.GROWTH, 34),
        art.icon(Card.INNOVATION, 34),
        art.coin(34),
        art.icon(Card.ADVISOR, 34),
    )
    pitch = (box.height - 84) / len(symbols)
    for index, line in enumerate(words("picture-scoring.lines").splitlines()):
        y = box.top + 70 + (index + 0.5) * pitch
        canvas.put(symbols[index], (box.left + 46, y), "symbol")
        canvas.text((box.left + 80, y), line, 30, ASH, "Semibold", width=box.width - 96)

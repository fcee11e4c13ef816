"""The full board. It shows no cash before the end, unless the table plays with open cash."""

from collections import defaultdict
from typing import NamedTuple

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import CORNER, FOOTER, GUTTER, INK, MARGIN, SEAT_INKS, WHITE
from render.industrial_waste import art, belt, works
from render.industrial_waste.art import ASH, BRICK, FADED, HAZARD, PAPER, SLATE, SOOT
from render.names import LETTERS
from render.presenter import Scene
from render.shelf import lasting
from render.typeface import measure
from render.words import Words, capital, fact_key
from rules.facts import Event, Seat
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX, Card
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.state import Board, Phase, View

RIGHT = WIDTH - MARGIN
CHART = Box(MARGIN, 384, RIGHT, 640)
COMMON, RULES = Box(MARGIN, 652, RIGHT, 736), Box(MARGIN, 744, RIGHT, 826)
LABELS, COLUMN, ROW = 150, 142, 41
GROWTHS = range(BOX.least_growth, BOX.most_growth + 1)
PAWN_WIDTHS = {1: 84, 2: 66, 3: 45, 4: 35}
CHART_MOVES = (events.Grew, events.Restaffed)
FACTORY_MOVES = (
    events.Produced, events.Innovated, events.BoughtMaterials, events.Borrowed, events.Repaid, events.Fined,
    events.Bribed,
)  # fmt: skip
WASTE_MOVES = (events.Produced, events.Recycled, events.Transferred, events.CleanedUp)


class Layout(NamedTuple):
    places: list[Box]  # for the factories, two to a row
    height: int


def layout(seats: int, variant: bool) -> Layout:
    top = RULES.bottom + 14 if variant else CHART.bottom + GUTTER
    height = works.BAND + works.BUILDING + works.STORE * (not variant)
    places = [
        Box.at(MARGIN + column * (works.WIDTH + GUTTER), top + row * (height + GUTTER), works.WIDTH, height)
        for row in range((seats + 1) // 2)
        for column in range(2)
    ]
    return Layout(places, places[-1].bottom + GUTTER + FOOTER)


def draw_board(scene: Scene[View]) -> Canvas:
    words, board = scene.words, scene.view.board
    seats, variant = len(board.factories), board.options.variant
    places, height = layout(seats, variant)
    canvas = Canvas(height, art.GROUND)
    _ground(canvas, words, places, seats, variant)
    art.masthead(canvas, caption(words, board))
    belt.draw_belt(canvas, scene)
    _pawns(canvas, scene)
    if variant:
        works.draw_store(canvas, words, board, COMMON._replace(left=COMMON.left + LABELS), board.common_waste)
        _rules(canvas, words, board)
    for seat in range(seats):
        works.draw_factory(canvas, scene, places[seat], seat)
    last = last_move(scene)
    mover = getattr(last, "seat", None)
    if variant and isinstance(last, (*WASTE_MOVES, events.Counted)):
        house.stitch(canvas, (RULES if isinstance(last, events.Counted) else COMMON).grown(4), CORNER + 3)
    elif mover is not None and isinstance(last, FACTORY_MOVES + WASTE_MOVES):
        house.stitch(canvas, places[mover].grown(4), CORNER + 3)
    house.footer(canvas, scene, SOOT, mover, house.short_names(words).fact(last, "short") if last else "")
    return canvas


def caption(words: Words, board: Board) -> str:
    last = board.phase is not Phase.OVER and board.last_round
    return words(
        "text-round.last" if last else "text-round", round=board.round, phase=words(f"phase-{board.phase}")
    )


def last_move(scene: Scene[View]) -> Event | None:
    """The outcome of an auction or a vote says more than the bid or the ballot that closed it."""
    told = [event for event in scene.last if scene.words.has(f"{fact_key(event)}.short")]
    outcomes = (events.Counted, events.Proposed, events.BoughtMaterials, events.TookLot)
    return next((event for event in told if isinstance(event, outcomes)), told[0] if told else None)


@lasting
def _upper_ground(language: str) -> Canvas:
    canvas = Canvas(CHART.bottom, art.GROUND)
    rail = Box(MARGIN, belt.TOP + belt.HEIGHT + 7, RIGHT, belt.TOP + belt.HEIGHT + 21)
    canvas.rect(rail, SOOT, 7)
    for x in range(rail.left + 9, rail.right, 27):
        canvas.disc((x, rail.centre[1]), 4, "#8E979B")
    _chart(canvas, Words(language, IndustrialWasteGame.id))
    return canvas


def _ground(canvas: Canvas, words: Words, places: list[Box], seats: int, variant: bool) -> None:
    canvas.lay(_upper_ground(words.language))
    if variant:
        for box, ground, key in ((COMMON, SLATE, "picture-common"), (RULES, SOOT, "picture-rules")):
            canvas.rect(box, ground, CORNER)
            label = Box(box.left + 16, box.top, box.left + LABELS, box.bottom)
            canvas.paragraph(label, words(key), 26, PAPER, "Bold", "left")
    for seat, box in enumerate(places):
        if seat < seats:
            works.draw_shell(canvas, words, box, seat)
        else:
            works.draw_reminder(canvas, words, box)


def _space(growth: int, staff: int) -> Box:
    left = CHART.left + LABELS + 4 + (growth - BOX.least_growth) * COLUMN
    return Box.at(left, CHART.top + 49 + (BOX.most_staff - staff) * ROW, COLUMN - 4, ROW - 3)


def _chart(canvas: Canvas, words: Words) -> None:
    y, x = CHART.top + 23, CHART.left + 62
    canvas.rect(CHART, PAPER, CORNER)
    canvas.rect(CHART._replace(bottom=CHART.top + 44), BRICK, CORNER)
    canvas.rect(Box(CHART.left, CHART.top + 20, CHART.right, CHART.top + 44), BRICK)
    canvas.put(art.icon(Card.GROWTH, 28), (CHART.left + 28, y), "growth")
    canvas.text((CHART.left + 48, y), words.noun("card", Card.GROWTH), 28, WHITE)
    canvas.put(art.icon(Card.STAFF, 56, art.CARD_COLOURS[Card.STAFF]), (x, CHART.top + 116), "staff")
    canvas.text((x, CHART.top + 166), words("picture-staff"), 24, INK, align="centre")
    canvas.text((x, CHART.top + 194), words("picture-wages"), 22, FADED, "Semibold", "centre")
    for growth in GROWTHS:
        colour = "#F2D77E" if growth == BOX.most_growth else ("#DDD6C1", "#CFCBB3")[growth % 2]
        canvas.text((_space(growth, 1).centre[0], y), str(growth), 34, WHITE, "Black", "centre")
        for staff in range(1, BOX.most_staff + 1):
            canvas.rect(_space(growth, staff), colour, 6)
    canvas.put(art.flag(30), (_space(BOX.most_growth, 1).centre[0] + 40, y), "flag")
    for staff in range(1, BOX.most_staff + 1):
        at = (CHART.left + LABELS - 18, _space(BOX.least_growth, staff).centre[1])
        canvas.text(at, str(staff), 32, INK, "Black", "centre")


def _pawns(canvas: Canvas, scene: Scene[View]) -> None:
    spaces = defaultdict[tuple[int, int], list[Seat]](list)
    for seat, factory in enumerate(scene.view.board.factories):
        spaces[factory.growth, factory.staff].append(seat)
    if all(growth < BOX.most_growth for growth, _ in spaces):
        space = _space(BOX.most_growth, 3)
        canvas.text(space.centre, scene.words("picture-finish"), 22, "#6B5210", align="centre")
    moved = {event.seat for event in scene.last if isinstance(event, CHART_MOVES)}
    for (growth, staff), seats in spaces.items():
        space, width = _space(growth, staff), PAWN_WIDTHS[len(seats)]
        if moved.intersection(seats):
            house.stitch(canvas, space.grown(7), 12)
        for index, seat in enumerate(seats):
            x, y = space.centre[0] + (index - (len(seats) - 1) / 2) * width, space.centre[1]
            canvas.put(art.pawn(seat, width), (x, y - 1))
            canvas.text((x, y + 3), LETTERS[seat], 30, SEAT_INKS[seat], "Black", "centre")


def _rules(canvas: Canvas, words: Words, board: Board) -> None:
    left, room = RULES.left + LABELS + 10, RULES.width - LABELS - 20
    if not board.rules:
        canvas.text((left, RULES.centre[1]), words("picture-no-rule"), 30, ASH, "Semibold")
    rows: list[list[tuple[str, int]]] = []
    for rule in board.rules:
        name = capital(words.noun("rule", rule))
        width = measure(name, 30, "Semibold") + 24
        if not rows or sum(taken + 8 for _, taken in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append((name, width))
    for index, row in enumerate(rows):
        x, y = left, RULES.centre[1] + (index - (len(rows) - 1) / 2) * 39
        for name, width in row:
            plate = Box.at(x, y - 18, width, 36)
            canvas.rect(plate, HAZARD, 8)
            canvas.text((plate.centre[0], y - 1), name, 30, INK, "Semibold", "centre")
            x += width + 8

"""The factories as the rows of a table, and their final scores. Only those, or open cash, show any cash."""

from collections.abc import Iterator, Sequence

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, SEAT_COLOURS, SEAT_INKS, WHITE
from render.industrial_waste import art
from render.industrial_waste.art import ASH, BRICK, HAZARD, LAMP, PAPER, SOOT, WINDOW, ZONE_COLOURS, ZONE_INKS
from render.industrial_waste.lettering import write
from render.industrial_waste.sections import GAP, Section, rows
from render.presenter import Scene
from render.words import figure, signed
from rules.facts import Seat
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX, TRACKS, Card, Track
from rules.industrial_waste.state import Phase, View

HEAD, ROW, SCORE_ROW, CELL = 42, 124, 168, 160
SHORT = "#FF9C8F"  # too little to produce with


def factories(scene: Scene[View], seats: Sequence[Seat]) -> Section:
    """Each stock stands above the lit window that says what one production does with it."""
    words, board = scene.words, scene.view.board
    names = ["growth", *TRACKS]
    if board.options.open_cash or any(board.factories[seat].loans for seat in seats):
        names.append("cash" if board.options.open_cash else "debt")
    changed = set(_changes(scene))

    def draw(canvas: Canvas, area: Box) -> None:
        if board.options.variant:
            canvas.text((area.left, area.top + 16), words("picture-common"), 32, ASH, "Semibold")
        for name, cell in zip(names, _cells(area, len(names)), strict=True):
            canvas.text(
                (cell.centre[0], area.top + 16), words(f"picture-column.{name}"), 32, PAPER, align="centre"
            )
        for seat, box in zip(seats, rows(area._replace(top=area.top + HEAD), len(seats)), strict=True):
            cells = _cells(box, len(names))
            canvas.rect(box, BRICK, CORNER)
            _owner(canvas, scene, box._replace(right=cells[0].left - 6), seat)
            _growth(canvas, scene, cells[0], seat)
            for track, cell in zip(TRACKS, cells[1:], strict=False):
                _stock(canvas, scene, cell, seat, track)
            if len(names) > 1 + len(TRACKS):
                _money(canvas, scene, cells[-1], seat)
            if not board.motion and seat in board.waiting_for:
                canvas.outline(box.grown(5), WHITE, 5, CORNER + 5)
            if (seat, "cards") in changed:
                house.stitch(canvas, box._replace(right=cells[0].left - 6).grown(4), CORNER + 4)
            for name, cell in zip(names, cells, strict=True):
                if (seat, "debt" if name == "cash" else name) in changed:
                    house.stitch(canvas, cell.grown(7))

    return Section(HEAD + len(seats) * ROW - GAP, draw)


def _cells(box: Box, count: int) -> list[Box]:
    starts = (box.right - (count - index) * (CELL + 6) for index in range(count))
    return [Box(left, box.top + 5, left + CELL, box.bottom - 5) for left in starts]


def _changes(scene: Scene[View]) -> Iterator[tuple[Seat, str]]:
    """The cells that the last move changed."""
    board = scene.view.board
    everyone = range(len(board.factories))
    for event in scene.last:
        match event:
            case events.Grew() | events.Fined(steps=1 | 2):
                yield event.seat, "growth"
            case events.TookLot() if board.lots:
                yield event.seat, "cards"
            case events.Restaffed():
                yield event.seat, Track.STAFF
            case events.Innovated():
                yield from ((event.seat, track) for track in (event.track, event.second) if track)
            case events.Borrowed() | events.HadToBorrow() | events.Repaid():
                yield event.seat, "debt"
            case events.BoughtMaterials() | events.Produced():
                yield event.seat, Track.MATERIALS
        if isinstance(event, events.Produced | events.Recycled | events.CleanedUp | events.Transferred):
            shared = board.options.variant or isinstance(event, events.Transferred)
            yield from ((seat, Track.WASTE) for seat in (everyone if shared else [event.seat]))


def _owner(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    """With the cards in hand as symbols, except while they are laid out above."""
    board = scene.view.board
    cards = [] if board.phase in (Phase.PLAY, Phase.OVER) else board.factories[seat].cards
    canvas.rect(box, SEAT_COLOURS[seat], CORNER)
    left = canvas.put(house.seat_badge(seat, 64), (box.left + 40, box.centre[1]), "seat").right + 8
    y = box.top + 30 if cards else box.centre[1]
    canvas.text((left, y), scene.words.name(seat), 42, SEAT_INKS[seat], width=box.right - left - 8)
    for index, card in enumerate(cards):
        tile = Box.at(left + 57 * index, box.bottom - 57, 52, 50)
        canvas.rect(tile.grown(2), PAPER, 10)
        canvas.rect(tile, art.CARD_COLOURS[card], 8)
        canvas.put(art.icon(card, 42), tile.centre, card)


def _growth(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    """Above the points of its innovations, the other half of what everyone knows of its score."""
    factory, x, y = scene.view.board.factories[seat], box.centre[0], box.bottom - 24
    canvas.rect(box, WINDOW, 10)
    canvas.put(
        art.flag(40) if factory.growth == BOX.most_growth else art.icon(Card.GROWTH, 40),
        (x - 42, box.top + 30),
        "growth",
    )
    canvas.text((x - 12, box.top + 30), str(factory.growth), 60, WHITE, "Black")
    canvas.put(art.icon(Card.INNOVATION, 38, HAZARD), (x - 42, y), "innovations")
    canvas.text((x - 12, y), str(factory.score.innovation), 44, HAZARD)


def _stock(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat, track: Track) -> None:
    board = scene.view.board
    factory, waste = board.factories[seat], board.waste(seat)
    held = {Track.STAFF: factory.staff, Track.MATERIALS: factory.materials, Track.WASTE: waste}[track]
    ground, ink = WINDOW, SHORT if held < factory.tracks[track] else WHITE
    if track is Track.WASTE:
        ground, ink = ZONE_COLOURS[board.zone(waste)], ZONE_INKS[board.zone(waste)]
    canvas.rect(box, ground, 10)
    canvas.put(art.track_icon(track, 40, ink), (box.left + 28, box.top + 30), track)
    canvas.text((box.left + 104, box.top + 30), str(held), 60 if held < 100 else 52, ink, "Black", "centre")
    window = box._replace(top=box.bottom - 46)
    canvas.rect(window, LAMP, 10)
    write(canvas, window, f"{scene.words(f'track-{track}.verb')} {factory.tracks[track]}", INK)


def _money(canvas: Canvas, scene: Scene[View], box: Box, seat: Seat) -> None:
    board = scene.view.board
    factory = board.factories[seat]
    lines = [(scene.words("money", amount=factory.cash), HAZARD)] if board.options.open_cash else []
    lines += [(signed(factory.score.loans), SHORT)] * bool(factory.loans)
    canvas.rect(box, WINDOW, 10)
    for index, (text, colour) in enumerate(lines):
        at = box.centre[0], box.centre[1] + 52 * (index - (len(lines) - 1) / 2)
        canvas.text(at, text, 48, colour, "Black", "centre")


def scores(scene: Scene[View]) -> Section:
    words, board, outcome = scene.words, scene.view.board, scene.outcome
    assert outcome
    seats = sorted(range(len(board.factories)), key=outcome.ranks.__getitem__)
    titles = words("picture-column.scores").splitlines()

    def draw(canvas: Canvas, area: Box) -> None:
        canvas.put(art.skyline(300, 56, art.SLATE, "#9A7F2E"), (area.left + 156, area.top + 30))
        for title, cell in zip(titles, _cells(area, len(titles)), strict=True):
            canvas.text((cell.centre[0], area.top + 32), title, 32, PAPER, align="centre")
        for seat, box in zip(seats, rows(area._replace(top=area.top + 58), len(seats)), strict=True):
            factory, won = board.factories[seat], seat in outcome.winners
            *parts, total = cells = _cells(box, len(titles))
            canvas.rect(box, BRICK, CORNER)
            _owner(canvas, scene, box._replace(right=cells[0].left - 6), seat)
            for points, cell, note in zip(
                factory.score, parts, (None, None, factory.cash, None), strict=True
            ):
                x, y = cell.centre
                canvas.rect(cell, WINDOW, 10)
                lift = 22 * (note is not None)
                canvas.text((x, y - lift), figure(points), 64, SHORT if points < 0 else WHITE, align="centre")
                if note is not None:
                    canvas.text((x, y + 36), words("money", amount=note), 44, ASH, "Semibold", "centre")
            x, y = total.centre
            canvas.rect(total, HAZARD if won else SOOT, 10)
            points = factory.score.total
            size = 84 if -100 < points < 1000 else 64
            canvas.text((x, y - 20 * won), figure(points), size, INK if won else WHITE, "Black", "centre")
            if won:
                canvas.put(art.flag(44), (x, y + 40), "winner")
                canvas.outline(box.grown(5), HAZARD, 5, CORNER + 5)

    return Section(58 + len(seats) * SCORE_ROW - GAP, draw)

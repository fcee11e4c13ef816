"""What close-ups are made of: trains, shares, tables, and panels of tickets or of owners."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, WHITE
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, GOLD, GROUND, MIST, NIGHT, PAPER, SHADE
from render.rolling_stock_stars.close_ups.sheet import BADGE, FIGURE, LABEL
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, Block
from render.sketch import mix
from render.typeface import Weight, measure
from render.words import signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, events
from rules.rolling_stock_stars.components import BOTTOM, CARDS, TOP, Company, Corp
from rules.rolling_stock_stars.state import Board, Corporation, View

ENGINE, WAGON_SCALE, WAGON_ROW = 136, 1.25, 74
HEAD, ROW = 50, 80
TICKET, TICKET_ROW, MOST_ACROSS = 164, 174, 6
TALK = (
    events.Proposed,
    events.Announced,
    events.Declined,
    events.Withdrew,
    events.StoodAside,
    events.DidNotIssue,
)


class Cell(NamedTuple):
    text: str
    colour: str = INK
    size: int = FIGURE


class Column(NamedTuple):
    """Its cells are centred on `x`. One that is `left` starts there instead."""

    x: int
    heading: str
    left: bool = False


class Row(NamedTuple):
    """`draw` adds whatever is not a cell."""

    cells: Sequence[Cell | None]
    draw: Callable[[Canvas, Box], None] | None = None
    changed: bool = False
    below: int = 0  # room under the cells


class Ticket(NamedTuple):
    company: Company
    price: str
    income: int
    owned: bool = False  # the stub names its owner
    locked: bool = False


NO_FIGURE = Cell("–", FADED)


def changed(scene: Scene[View], field: str) -> object:
    """The company or the corporation of the last move, unless that move left it as it was."""
    return None if isinstance(pieces.last_move(scene), TALK) else pieces.touched(scene, field)


def income_cell(amount: int) -> Cell:
    return Cell(signed(amount), art.tone(amount))


def stars_cell(corp: Corp, corporation: Corporation) -> Cell:
    """Stars held and needed, in the colour of the way that they send the price."""
    if corporation.price in (BOTTOM, TOP):
        return NO_FIGURE
    held = accounts.stars(corp, corporation.companies, corporation.cash)
    needed = accounts.required_stars(corporation)
    return Cell(f"{held}/{needed}", art.tone(held - needed))


def write(canvas: Canvas, x: float, y: float, cell: Cell, left: bool = False) -> Box:
    weight: Weight = "Semibold" if cell.colour == FADED else "Bold"
    return canvas.text((x, y), cell.text, cell.size, cell.colour, weight, "left" if left else "centre")


def engine(canvas: Canvas, left: float, y: float, corp: Corp, running: bool = True) -> int:
    box = canvas.put(art.locomotive(ENGINE, GROUND if running else art.IRON), (left + ENGINE / 2, y))
    canvas.text((box.left + 54, box.top + 37), corp, 40, WHITE, "Black", "centre")
    return box.right


def badge(canvas: Canvas, left: float, y: float, seat: Seat | None) -> int:
    """With no seat, the bank's."""
    sprite = art.bank(BADGE) if seat is None else house.seat_badge(seat, BADGE)
    return canvas.put(sprite, (left + BADGE / 2, y), "badge").right


def named(canvas: Canvas, scene: Scene[View], left: int, y: float, seat: Seat, right: int) -> int:
    x = badge(canvas, left, y, seat) + 12
    return canvas.text((x, y), scene.words.name(seat), 40, INK, width=right - x).right


def trains(companies: Sequence[Company], width: int) -> list[list[Company]]:
    return pieces.trains(companies, int(width / WAGON_SCALE) - 4)


def wagons(canvas: Canvas, left: int, top: int, tracks: Sequence[Sequence[Company]]) -> None:
    for index, companies in enumerate(tracks):
        pieces.wagons(canvas, left, top + (index + 0.5) * WAGON_ROW, companies, WAGON_SCALE)


def shares(canvas: Canvas, left: float, y: float, board: Board, corp: Corp) -> None:
    pieces.shares(canvas, left, y, board, corp, BADGE)


def table(columns: Sequence[Column], rows: Sequence[Row], row_height: int = ROW) -> Block:
    height = HEAD + sum(row_height + row.below for row in rows)

    def draw(canvas: Canvas, top: int) -> None:
        whole = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(whole, PAPER, CORNER)
        pieces.band(canvas, whole, HEAD, GOLD)
        for column in columns:
            at = column.x, top + HEAD / 2
            canvas.text(at, column.heading, LABEL, NIGHT, "Semibold", "left" if column.left else "centre")
        y, marked = top + HEAD, []
        for index, row in enumerate(rows):
            box = Box(LEFT, y, RIGHT, y + row_height + row.below)
            if index % 2:
                canvas.rect(box, SHADE, CORNER * (box.bottom == whole.bottom))
                canvas.rect(box._replace(bottom=y + CORNER), SHADE)
            for column, cell in zip(columns, row.cells, strict=False):
                if cell:
                    write(canvas, column.x, y + row_height / 2, cell, column.left)
            if row.draw:
                row.draw(canvas, box._replace(bottom=y + row_height))
            marked += [box] * row.changed
            y = box.bottom
        for box in marked:
            house.stitch(canvas, box.grown(5), 12)

    return Block(height, draw)


def panel(canvas: Canvas, top: int, height: int, title: str, note: str = "") -> None:
    """A dark ground under a title and what its figures mean."""
    canvas.rect(Box(LEFT, top, RIGHT, top + height), NIGHT, CORNER)
    x = canvas.text((LEFT + 16, top + 28), title, 36, GOLD, "Black").right
    canvas.text((x + 16, top + 29), note, LABEL, MIST, "Semibold")


def cells(count: int, across: int, top: int, height: int, pitch: int) -> list[Box]:
    """The boxes of a grid inside a panel."""
    step = (SPAN - 14) / across
    return [
        Box.at(LEFT + 12 + index % across * step, top + index // across * pitch, step - 10, height)
        for index in range(count)
    ]


def ticket(canvas: Canvas, scene: Scene[View], box: Box, shown: Ticket, ground: str = NIGHT) -> None:
    """Stars, code and price, and on the stub the income."""
    company, tier = shown.company, CARDS[shown.company].tier
    colour, x = mix(art.TIER_COLOURS[tier - 1], "#C9CCC4", 0.75 * shown.locked), box.centre[0]
    stub = box._replace(top=box.bottom - BADGE - 2)
    canvas.rect(box, mix(colour, WHITE, 0.7), 10)
    pieces.band(canvas, box, box.height - stub.height, colour)
    canvas.put(art.stars(tier, 24), (x, box.top + 15))
    canvas.text((x, box.top + 45), company, FIGURE, NIGHT, "Black", "centre")
    canvas.text((x, box.top + 85), shown.price, FIGURE, NIGHT, "Semibold", "centre")
    for edge in (box.left, box.right):
        canvas.disc((edge, stub.top), 5, ground)
    y, income = stub.centre[1], income_cell(shown.income)
    if shown.locked:
        canvas.put(art.padlock(36), (box.left + 28, y), "padlock")
    if not shown.owned:
        write(canvas, x, y, income)
        return
    canvas.text((box.right - 10, y), income.text, FIGURE, income.colour, align="right")
    seat, corp = scene.view.board.holder(company)
    if corp:
        plate = Box.at(box.left + 7, y - 22, max(measure(corp, 38, "Black") + 16, 52), 44)
        canvas.rect(plate, GROUND, 10)
        canvas.text(plate.centre, corp, 38, WHITE, "Black", "centre")
    elif seat is not None:
        badge(canvas, box.left + 7, y, seat)
    elif company in scene.view.board.foreign.companies:
        canvas.put(art.globe(48, NIGHT), (box.left + 34, y), "globe")


def tickets(scene: Scene[View], title: str, note: str, shown: Sequence[Ticket], room: int) -> Block:
    """As many as `room` holds, and then a count of the rest."""
    most = max(1, (room - HEAD - 6) // TICKET_ROW) * MOST_ACROSS
    kept = shown if len(shown) <= most else shown[: most - 1]
    count = len(kept) + (len(kept) < len(shown))
    rows = -(-count // MOST_ACROSS)
    across, height = max(3, -(-count // rows)), HEAD + 6 + rows * TICKET_ROW

    def draw(canvas: Canvas, top: int) -> None:
        panel(canvas, top, height, title, note)
        boxes = cells(count, across, top + HEAD + 4, TICKET, TICKET_ROW)
        for one, box in zip(kept, boxes, strict=False):
            ticket(canvas, scene, box, one)
        for one, box in zip(kept, boxes, strict=False):
            if one.company == changed(scene, "company"):
                house.stitch(canvas, box.grown(7), 14)
        if len(kept) < len(shown):
            canvas.paragraph(
                boxes[-1], scene.words("picture-more", count=len(shown) - len(kept)), FIGURE, MIST
            )

    return Block(height, draw)


def owners(scene: Scene[View], title: str, note: str, shown: dict[Corp | Seat, Sequence[Cell]]) -> Block:
    """A plate for each corporation or player, with a figure or two."""
    board = scene.view.board
    across = 4 if all(len(figures) == 1 for figures in shown.values()) and len(shown) > 3 else 3
    height = HEAD + 6 + (ROW + 10) * -(-len(shown) // across)

    def draw(canvas: Canvas, top: int) -> None:
        panel(canvas, top, height, title, note)
        boxes = cells(len(shown), across, top + HEAD + 4, ROW, ROW + 10)
        for (owner, figures), box in zip(shown.items(), boxes, strict=True):
            canvas.rect(box, PAPER, 10)
            y, x = box.centre[1], box.right - 8
            if isinstance(owner, str):
                president = board.corps[owner].president
                end = engine(canvas, box.left + 2, y, owner, president is not None)
                if len(figures) == 1 and president is not None:
                    badge(canvas, end, y, president)
            else:
                badge(canvas, box.left + 10, y, owner)
            for cell in reversed(figures):
                x = canvas.text((x, y), cell.text, cell.size, cell.colour, align="right").left - 22
            if owner == changed(scene, "corp"):
                house.stitch(canvas, box.grown(7), 14)

    return Block(height, draw)


def key(scene: Scene[View]) -> Block:
    """What a corporation's stars and share tokens mean."""

    def draw(canvas: Canvas, top: int) -> None:
        x, y = RIGHT, top + 16
        for sprite, name in (
            (art.socket(34, MIST), "unissued"),
            (art.bank(38), "bank-short"),
            (art.hat(40, PAPER), "president"),
        ):
            x = canvas.text(
                (x, y), scene.words(f"picture-legend.{name}"), LABEL, MIST, "Semibold", "right"
            ).left
            x = canvas.put(sprite, (x - 26, y), name).left - 22
        canvas.text((LEFT, y), scene.words("picture-legend.stars"), LABEL, MIST, "Semibold")

    return Block(32, draw)


def figures(canvas: Canvas, box: Box, shown: dict[str, Cell]) -> None:
    """Side by side, each under its label."""
    for index, (label, cell) in enumerate(shown.items()):
        x = box.left + (index + 0.5) * box.width / len(shown)
        canvas.text((x, box.top + 28), label, LABEL, FADED, "Semibold", "centre")
        canvas.text((x, box.top + 82), cell.text, 64, cell.colour, "Black", "centre")

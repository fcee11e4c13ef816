"""What every picture is made of: blocks stacked on sheets, and companies as wagons or tickets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import FOOTER, HEADER, HEIGHT, INK, MARGIN, WHITE
from render.presenter import Scene
from render.rolling_stock_stars import art
from render.rolling_stock_stars.art import (
    FADED,
    GOLD,
    GROUND,
    NIGHT,
    PAPER,
    STUB,
    TICKET_HEIGHT,
    TICKET_WIDTH,
)
from render.sketch import Point
from render.typeface import measure
from render.words import Words, fact_key, signed
from rules.facts import Event, Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import CARDS, CHARTERS, TIERS, Company, Corp
from rules.rolling_stock_stars.events import Finished
from rules.rolling_stock_stars.state import Board, View

LEFT, RIGHT, SPAN = MARGIN, WIDTH - MARGIN, WIDTH - 2 * MARGIN
GAP, LEAST_HEIGHT = 14, 900
WAGON_ROW, TICKET_ROW, TICKET_STEP = 60, TICKET_HEIGHT + 8, TICKET_WIDTH + 8
TOKEN = 34


@dataclass(frozen=True)
class Block:
    """A band across the sheet. `draw` is given its top."""

    height: int
    draw: Callable[[Canvas, int], None]


def last_move(scene: Scene[View]) -> Event | None:
    """A move's own event comes before all that follows from it. Being done with closing is not told."""
    moves = (move[0] for move in reversed(scene.history))
    told = (event for event in moves if not (isinstance(event, Finished) and event.closing))
    return next((event for event in told if scene.words.has(f"{fact_key(event)}.short")), None)


def touched(scene: Scene[View], field: str) -> object:
    return getattr(last_move(scene), field, None)


def _room(blocks: Sequence[Block]) -> int:
    return sum(block.height + GAP for block in blocks) + GAP


def fit(blocks: Sequence[Block], foot: int = FOOTER) -> bool:
    return HEADER + _room(blocks) + foot <= HEIGHT


def _parts(blocks: Sequence[Block]) -> list[Sequence[Block]]:
    """One sheet if it holds them all, or else two that are as even as can be."""
    if fit(blocks):
        return [blocks]
    cut = min(range(1, len(blocks)), key=lambda at: max(_room(blocks[:at]), _room(blocks[at:]) + FOOTER))
    return [blocks[:cut], blocks[cut:]]


def fit_two_sheets(blocks: Sequence[Block]) -> bool:
    parts = _parts(blocks)
    return fit(parts[0], foot=0) and fit(parts[-1])


def sheets(scene: Scene[View], blocks: Sequence[Block]) -> list[Canvas]:
    parts = _parts(blocks)
    caption = scene.words("picture-turn", turn=scene.view.board.turn)
    drawn = [sheet(scene.view.board, caption, part, FOOTER * (part is parts[-1])) for part in parts]
    _footer(drawn[-1], scene)
    return drawn


def sheet(board: Board, caption: str, blocks: Sequence[Block], foot: int = 0) -> Canvas:
    needed = HEADER + _room(blocks) + foot
    canvas = Canvas(max(LEAST_HEIGHT, needed), GROUND)
    _header(canvas, board, caption)
    gap = GAP + min(2 * GAP, (canvas.image.height - needed) // (len(blocks) + 1))
    top = HEADER + gap
    for block in blocks:
        block.draw(canvas, top)
        top += block.height + gap
    return canvas


def _header(canvas: Canvas, board: Board, caption: str) -> None:
    canvas.rect(Box(0, 0, WIDTH, HEADER), NIGHT)
    canvas.rect(Box(0, HEADER - 4, WIDTH, HEADER), GOLD)
    x = canvas.text((LEFT, 45), "ROLLING STOCK", 46, PAPER, "Black").right
    x = canvas.put(art.stars(1, 42, GOLD), (x + 30, 43)).right
    x = canvas.text((x + 9, 45), "STARS", 46, GOLD, "Black").right
    canvas.put(art.express(min(board.era + 1, len(TIERS))), (x + 205, 45), "train")
    canvas.text((RIGHT, 45), caption, 36, PAPER, align="right")


def _footer(canvas: Canvas, scene: Scene[View]) -> None:
    event, words = last_move(scene), house.short_names(scene.words)
    if event is None:
        house.footer(canvas, scene, NIGHT, None, "")
    else:
        house.footer(canvas, scene, NIGHT, getattr(event, "seat", None), words.fact(event, "short"))


def heading(canvas: Canvas, at: Point, text: str) -> Box:
    return canvas.text(at, text.upper(), 22, GOLD, "Black")


def figure(canvas: Canvas, at: Point, label: str, value: str, colour: str = INK, faded: str = FADED) -> int:
    """A small label and its value. Returns where the next one may start."""
    x = canvas.text(at, label, 22, faded, "Semibold").right
    return canvas.text((x + 8, at[1]), value, 32, colour, "Black").right + 22


def engine(canvas: Canvas, left: float, y: float, corp: Corp, running: bool = True) -> int:
    box = canvas.put(art.locomotive(112, GROUND if running else art.IRON), (left + 56, y))
    canvas.text((box.left + 45, box.top + 30), corp, 30, WHITE, "Black", "centre")
    return box.right


@cache
def _wagon_width(company: Company) -> int:
    return max(measure(company, 30) + 14, 12 * CARDS[company].tier + 10, 50)


def trains(companies: Sequence[Company], width: int) -> list[list[Company]]:
    """Dearest first, on as many tracks as they need."""
    rows: list[list[Company]] = []
    used = width
    for company in reversed(companies):
        if used + _wagon_width(company) + 6 > width:
            rows.append([])
            used = 0
        rows[-1].append(company)
        used += _wagon_width(company) + 6
    return rows


def wagons(canvas: Canvas, left: int, y: float, companies: Sequence[Company], scale: float = 1) -> int:
    for company in companies:
        sprite = art.wagon(CARDS[company].tier, _wagon_width(company), scale)
        box = canvas.put(sprite, (left + sprite.width / 2, y))
        at = box.centre[0] + 3 * scale, box.top + 32 * scale
        canvas.text(at, company, round(30 * scale), NIGHT, align="centre")
        left = box.right
    return left


def ticket(
    canvas: Canvas,
    at: Point,
    board: Board,
    company: Company,
    pale: bool = False,
    auction: bool = False,
) -> Box:
    """The stub shows the net income. At auction the face value leads, not the range."""
    card = CARDS[company]
    box = canvas.put(art.ticket(card.tier, pale), (at[0] + TICKET_WIDTH / 2, at[1] + TICKET_HEIGHT / 2))
    canvas.text((box.left + 10, box.top + 46), company, 30, NIGHT, "Black")
    if auction:
        canvas.text((box.left + 10, box.top + 78), str(card.face), 36, NIGHT, "Black")
    else:
        canvas.text((box.right - STUB - 7, box.top + 18), str(card.face), 24, NIGHT, align="right")
        canvas.text((box.left + 10, box.top + 79), f"{card.low}–{card.high}", 30, NIGHT, "Semibold")
    amount = accounts.net_income(board.costs, [company])
    canvas.text(
        (box.right - STUB / 2 - 1, box.centre[1]), signed(amount), 30, art.tone(amount), "Black", "centre"
    )
    return box


def shares(canvas: Canvas, left: float, y: float, board: Board, corp: Corp, size: int = TOKEN) -> None:
    """A token for each share: the president's first, under a hat, then the bank's and the unissued."""
    president = board.corps[corp].president
    holders = sorted(board.order, key=lambda seat: seat != president)
    tokens = [
        house.seat_badge(seat, size)
        for seat in holders
        for _ in range(board.players[seat].shares.get(corp, 0))
    ]
    tokens += [art.bank(size)] * board.in_bank(corp)
    tokens += [art.socket(size)] * (CHARTERS[corp].shares - len(tokens))
    for index, token in enumerate(tokens):
        canvas.put(token, (left + (index + 0.5) * size, y), "share")
    if president is not None:
        canvas.put(art.hat(size // 2 + 9), (left + size / 2, y - size / 2 - 6))


def name_plate(canvas: Canvas, box: Box, words: Words, seat: Seat, height: int, spare: int) -> None:
    """A paper card with a band in the seat's colour. `spare` is kept free on the band's right."""
    canvas.rect(box, PAPER, house.CORNER)
    band(canvas, box, height, house.SEAT_COLOURS[seat])
    y = box.top + height / 2
    canvas.put(house.seat_badge(seat, 40), (box.left + 28, y), "seat")
    canvas.text((box.left + 56, y), words.name(seat), 32, house.SEAT_INKS[seat], width=box.width - 64 - spare)


def band(canvas: Canvas, box: Box, height: int, colour: str) -> None:
    canvas.rect(Box(box.left, box.top, box.right, box.top + height), colour, house.CORNER)
    if height < box.height:
        canvas.rect(Box(box.left, box.top + height // 2, box.right, box.top + height), colour)


def columns(count: int, top: int, height: int) -> list[Box]:
    width = (SPAN - GAP * (count - 1)) / count
    return [Box.at(LEFT + index * (width + GAP), top, width, height) for index in range(count)]

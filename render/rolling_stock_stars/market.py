"""The stock market's blocks: the row of prices, the corporations as trains, and those still to be formed."""

from collections.abc import Iterator, Sequence

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, GOLD, GROUND, MIST, NIGHT, PAPER, RAIL, RULE, SHADE
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, WAGON_ROW, Block
from render.shelf import lasting
from render.sketch import Sketch, Sprite, mix
from render.typeface import measure
from render.words import signed
from rules.rolling_stock_stars import accounts, market
from rules.rolling_stock_stars.components import BOTTOM, CARDS, CHARTERS, PRICES, TOP, Corp
from rules.rolling_stock_stars.phases import dividends, ipo, issue
from rules.rolling_stock_stars.state import Board, Phase, View

STOPS, STOP, LINE = 14, SPAN / 14, 82
HEAD, ROW, LEGEND = 42, 68, 34
TRAIN_LEFT, TRAIN_RIGHT, SHARES_LEFT = 144, 484, 932
CELLS = (532, 620, 700, 786, 880)
HEADINGS = {
    Phase.DIVIDENDS: ("stars", "price", "next", "cash", "most"),
    Phase.ISSUE: ("stars", "price", "issue", "cash", "income"),
}
TRADING = ("sell", "price", "buy", "cash", "income")


@lasting
def rails(length: int) -> Sprite:
    sketch = Sketch(length, 20)
    for x in range(4, length, 12):
        sketch.rect((x, 0, x + 4, 20), mix(GROUND, RAIL, 0.5))
    for y in (4, 14):
        sketch.rect((0, y, length, y + 2.5), RAIL)
    return sketch.sprite()


def price_row(scene: Scene[View]) -> Block:
    board = scene.view.board
    floating = board.phase is Phase.IPO
    open_to = ipo.OPENING_PRICES[CARDS[board.queue[0]].tier] if floating else ()

    def draw(canvas: Canvas, top: int) -> None:
        for line, length in enumerate((SPAN, round(SPAN - STOP))):
            canvas.put(rails(length), (LEFT + length / 2, top + line * LINE + 57))
        canvas.put(art.flag(), (RIGHT - 40, top + LINE + 38))
        for index, price in enumerate(PRICES):
            box = Box.at(LEFT + index % STOPS * STOP + 3, top + index // STOPS * LINE, STOP - 6, 74)
            x, here = box.centre[0], [corp for corp in board.price_order if board.corps[corp].price == price]
            if here:
                canvas.rect(box, GOLD, CORNER)
                pieces.band(canvas, box, 39, PAPER)
                canvas.text((x, box.top + 20), str(price), 32, INK, "Black", "centre")
                canvas.text((x, box.top + 56), here[0] + "+" * (len(here) > 1), 30, NIGHT, "Black", "centre")
                if pieces.touched(scene, "corp") in here:
                    house.stitch(canvas, box.grown(5), CORNER + 3)
                continue
            colour = art.TIER_COLOURS[0] if price == BOTTOM else GOLD if price == TOP else MIST
            if price in open_to:
                canvas.rect(
                    Box(box.left + 6, box.top, box.right - 6, box.top + 40),
                    art.TIER_COLOURS[CARDS[board.queue[0]].tier - 1],
                    20,
                )
                colour = NIGHT
            canvas.text((x, box.top + 20), str(price), 30, colour, "Semibold", "centre")
            canvas.disc((x, box.top + 57), 9, NIGHT)
            canvas.disc((x, box.top + 57), 7, PAPER)

    return Block(LINE + 74, draw)


def _cells(board: Board, corp: Corp, names: tuple[str, ...]) -> Iterator[tuple[str, int, str]]:
    corporation = board.corps[corp]
    for name in names:
        match name:
            case "price":
                yield str(corporation.price), 40, INK
            case "cash":
                yield str(corporation.cash), 32, INK
            case "income":
                yield signed(income := accounts.income(board, corp)), 32, art.tone(income)
            case "sell":
                yield "–" if corporation.president is None else str(market.next_down(board, corp)), 30, FADED
            case "buy":
                on_sale = board.in_bank(corp) and corporation.price != TOP
                yield str(market.next_up(board, corp)) if on_sale else "–", 30, FADED
            case "stars" if corporation.price != TOP:
                held = accounts.stars(corp, corporation.companies, corporation.cash)
                required = accounts.required_stars(corporation)
                yield f"{held}/{required}", 30, art.tone(held - required)
            case "next" if corp in board.queue:
                price = dividends.adjusted(board, corp, corporation.cash)
                yield str(price), 32, art.tone(price - corporation.price)
            case "most" if corp in board.queue and corporation.president is not None:
                yield str(dividends.most(corporation)), 32, INK
            case "issue" if corp in board.queue:
                yield str(issue.issue_price(board, corp)), 32, INK
            case _:
                yield "–", 30, FADED


def corporations(scene: Scene[View], corps: Sequence[Corp]) -> Block:
    board, words = scene.view.board, scene.words
    names = HEADINGS.get(board.phase, TRADING)
    tracks = {corp: pieces.trains(board.corps[corp].companies, TRAIN_RIGHT - TRAIN_LEFT) for corp in corps}
    heights = {corp: ROW + WAGON_ROW * (len(rows) - 1) for corp, rows in tracks.items()}
    height = HEAD + sum(heights.values()) + 6

    def draw(canvas: Canvas, top: int) -> None:
        table = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(table, PAPER, CORNER)
        pieces.band(canvas, table, HEAD, GOLD)
        y = top + HEAD / 2
        canvas.text((LEFT + 16, y), words("picture-column.corporations").upper(), 22, NIGHT, "Black")
        canvas.text((SHARES_LEFT + 8, y), words("picture-column.shares").upper(), 22, NIGHT, "Black")
        for x, name in zip(CELLS, names, strict=True):
            canvas.text((x, y), words(f"picture-column.{name}").upper(), 22, NIGHT, "Bold", "centre")
        boxes, below = {}, top + HEAD
        for index, corp in enumerate(tracks):
            box = boxes[corp] = Box(LEFT, below, RIGHT, below + heights[corp])
            ground = (
                "#FFFDF4" if board.queue[:1] == [corp] and names != TRADING else SHADE if index % 2 else PAPER
            )
            last = corp == corps[-1]
            canvas.rect(box._replace(bottom=box.bottom + 6 * last), ground, CORNER * last)
            canvas.rect(box._replace(bottom=box.top + CORNER), ground)
            canvas.rect(
                Box(CELLS[1] - 38, box.top, CELLS[1] + 38, box.bottom + 6 * last), mix(ground, GOLD, 0.24)
            )
            row(canvas, box, corp)
            below = box.bottom
        if (moved := pieces.touched(scene, "corp")) in boxes:
            house.stitch(canvas, boxes[str(moved)].grown(4), 10)
        if names != TRADING:
            canvas.outline(boxes[board.queue[0]].grown(2), INK, 4, 8)
            canvas.put(house.play_mark(30, PAPER, INK), (LEFT - 7, boxes[board.queue[0]].centre[1]))
        _legend(canvas, scene, top + height + LEGEND / 2 + 6, names)

    def row(canvas: Canvas, box: Box, corp: Corp) -> None:
        running = board.corps[corp].president is not None
        for index, companies in enumerate(tracks[corp]):
            rail = box.top + 63 + index * WAGON_ROW
            canvas.rect(Box(LEFT + 8, rail, TRAIN_RIGHT, rail + 2), RULE)
            end = pieces.wagons(canvas, TRAIN_LEFT, rail - 28, companies)
        pieces.engine(canvas, LEFT + 10, box.top + 33, corp, running)
        note = words("picture-receiver")
        if not running and end + 14 + measure(note, 26, "It") < TRAIN_RIGHT:
            canvas.text((end + 14, rail - 28), note, 26, FADED, "It")
        for x, (text, size, colour) in zip(CELLS, _cells(board, corp, names), strict=True):
            canvas.text(
                (x, box.centre[1]), text, size, colour, "Semibold" if colour == FADED else "Black", "centre"
            )
        pieces.shares(canvas, SHARES_LEFT, box.centre[1] + 6, board, corp)

    return Block(height + LEGEND, draw)


def _legend(canvas: Canvas, scene: Scene[View], y: float, names: tuple[str, ...]) -> None:
    x: float = RIGHT
    for sprite, name in (
        (art.socket(26, MIST), "unissued"),
        (art.bank(28), "bank"),
        (art.hat(28, PAPER), "president"),
    ):
        x = canvas.text((x, y), scene.words(f"picture-legend.{name}"), 22, MIST, "Semibold", "right").left
        x = canvas.put(sprite, (x - 22, y), name).left - 22
    if names != TRADING:
        canvas.text((LEFT, y), scene.words(f"picture-legend.{names[2]}"), 22, MIST, "Semibold")


def charters(scene: Scene[View], title: str, corps: Sequence[Corp]) -> Block:
    words = scene.words
    height = 46 + ROW * -(-len(corps) // 2)

    def draw(canvas: Canvas, top: int) -> None:
        panel = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(panel, PAPER, CORNER)
        pieces.band(canvas, panel, 38, GOLD)
        canvas.text((LEFT + 16, top + 19), title.upper(), 22, NIGHT, "Black")
        for index, corp in enumerate(corps):
            y = top + 42 + ROW * (index // 2 + 0.5)
            x = pieces.engine(canvas, LEFT + 12 + index % 2 * SPAN // 2, y, corp) + 12
            end = canvas.text((x, y - 15), CHARTERS[corp].name, 26, INK).right
            canvas.text(
                (end + 12, y - 14),
                words("picture-shares", count=CHARTERS[corp].shares),
                22,
                FADED,
                "Semibold",
            )
            canvas.text((x, y + 15), words(f"power-{corp}"), 26, FADED, "Semibold")

    return Block(height, draw)

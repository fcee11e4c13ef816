"""Net worth by turn, as a chart and in words."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.names import LETTERS
from render.presenter import Page, Scene
from render.rolling_stock_stars import pieces
from render.rolling_stock_stars.art import FADED, PAPER, SHADE
from render.rolling_stock_stars.pieces import LEFT, RIGHT, Block
from render.sketch import Sketch
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.events import TurnBegan
from rules.rolling_stock_stars.state import View

CHART, ROW = 720, 56


def entries(scene: Scene[View]) -> list[tuple[str, tuple[int, ...]]]:
    """At the start of each turn, and now."""
    began = [(str(event.turn), event.worths) for event in scene.events if isinstance(event, TurnBegan)]
    last = scene.words("text-ledger.end" if scene.outcome else "text-ledger.now")
    return [*began, (last, accounts.worths(scene.view.board))]


def text(scene: Scene[View], _: None) -> list[str]:
    words, seats = scene.words, range(len(scene.view.board.players))
    rows = [(words("text-ledger.turn"), [LETTERS[seat] for seat in seats]), *entries(scene)]
    table = [label.ljust(6) + "".join(f"{cell:>5}" for cell in cells) for label, cells in rows]
    key = ", ".join(f"{LETTERS[seat]} {words.name(seat)}" for seat in seats)
    return [words("text-ledger"), key, *(["```", *table, "```"] if words.markdown else table)]


def picture(scene: Scene[View], _: None) -> Canvas:
    rows, words = entries(scene), scene.words
    now, highest = rows[-1][1], max(max(worths) for _, worths in rows)
    step = next(size for size in (10, 20, 50, 100, 200, 500, 1000) if highest < 8 * size)
    ceiling = (highest // step + 1) * step
    ranking = sorted(scene.view.board.order, key=lambda seat: -now[seat])
    height = ROW * -(-len(now) // 2) + 16

    def chart(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, RIGHT, top + CHART), PAPER, CORNER)
        canvas.text((LEFT + 20, top + 32), words("text-ledger"), 32, INK)
        plot = Box(LEFT + 96, top + 90, RIGHT - 56, top + CHART - 64)
        xs = [plot.left + plot.width * index / max(1, len(rows) - 1) for index in range(len(rows))]

        def level(worth: int) -> float:
            return plot.bottom - plot.height * worth / ceiling

        for worth in range(0, ceiling + 1, step):
            canvas.rect(Box.at(plot.left, level(worth) - 1, plot.width, 2), SHADE)
            canvas.text((plot.left - 24, level(worth)), str(worth), 30, FADED, "Semibold", "right")
        for index, (x, (label, _)) in enumerate(zip(xs, rows, strict=True)):
            if index == len(rows) - 1 or (index % (1 + len(rows) // 22) == 0 and xs[-1] - x > 72):
                canvas.text((x, plot.bottom + 38), label, 30, FADED, "Semibold", "centre")
        area = plot.grown(8)
        sketch = Sketch(area.width, area.height)
        for seat in reversed(ranking):
            points = [
                (x - area.left, level(worths[seat]) - area.top)
                for x, (_, worths) in zip(xs, rows, strict=True)
            ]
            sketch.line(points, INK, 9)
            sketch.line(points, house.SEAT_COLOURS[seat], 6)
        canvas.put(sketch.sprite(), area.centre)
        # Badges are pushed apart where two lines end together.
        y = float(top)
        for seat in ranking:
            y = max(y + 38, min(level(now[seat]), plot.bottom - 38 * ranking[::-1].index(seat)))
            canvas.put(house.seat_badge(seat, 36), (plot.right + 28, y), "seat")

    def standings(canvas: Canvas, top: int) -> None:
        canvas.rect(Box(LEFT, top, RIGHT, top + height), PAPER, CORNER)
        for index, seat in enumerate(ranking):
            box = pieces.columns(2, top + 8 + index // 2 * ROW, ROW)[index % 2]
            y = box.centre[1]
            canvas.put(house.seat_badge(seat, 44), (box.left + 38, y), "seat")
            canvas.text((box.left + 72, y), words.name(seat), 32, INK, width=box.width - 200)
            canvas.text((box.right - 20, y), str(now[seat]), 40, INK, "Black", "right")

    return pieces.sheet(
        scene.view.board, words("picture-card.ledger"), [Block(CHART, chart), Block(height, standings)]
    )


PAGE: Page[View] = Page("ledger", text, picture)

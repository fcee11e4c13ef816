"""The end: the ranking, and what each fortune is made of."""

from collections.abc import Sequence

from render.canvas import Box, Canvas
from render.house import INK
from render.presenter import Scene
from render.rolling_stock_stars import art
from render.rolling_stock_stars.art import FADED, GOLD
from render.rolling_stock_stars.close_ups import parts
from render.rolling_stock_stars.close_ups.parts import Cell, Column, Row
from render.rolling_stock_stars.pieces import LEFT, Block
from rules.contract import Outcome
from rules.facts import Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import Corp, face
from rules.rolling_stock_stars.state import View

COLUMNS = {"cash": 580, "shares": 720, "companies": 884, "worth": 1076}


def blocks(scene: Scene[View], outcome: Outcome) -> Sequence[Block]:
    board, words = scene.view.board, scene.words

    def row(seat: Seat) -> Row:
        player, worth, won = board.players[seat], accounts.worth(board, seat), seat in outcome.winners
        companies = sum(map(face, player.companies))

        def draw(canvas: Canvas, box: Box) -> None:
            y = box.centre[1]
            if won:
                canvas.put(art.stars(1, 68, GOLD), (LEFT + 42, y - 3), "winner")
            else:
                parts.write(canvas, LEFT + 42, y, Cell(str(outcome.ranks[seat]), FADED, 52))
            parts.named(canvas, scene, LEFT + 84, y, seat, 524)

        made_of = (player.cash, worth - player.cash - companies, companies)
        total = Cell(str(worth), art.GAIN if won else INK, 68)
        return Row([*(Cell(str(amount), FADED) for amount in made_of), total], draw)

    columns = [Column(x, words(f"picture-figure.{name}")) for name, x in COLUMNS.items()]
    ranking = parts.table(columns, [row(s) for s in sorted(board.order, key=outcome.ranks.__getitem__)], 100)
    prices: dict[Corp | Seat, Sequence[Cell]] = {
        c: [Cell(str(board.corps[c].price))] for c in board.price_order
    }
    return [ranking, *([parts.owners(scene, words("picture-final-prices"), "", prices)] if prices else [])]

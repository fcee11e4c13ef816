"""The company or the corporation that a picture is about, drawn across the sheet."""

from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, NIGHT, PAPER, SHADE
from render.rolling_stock_stars.close_ups import parts
from render.rolling_stock_stars.close_ups.parts import WAGON_ROW, Cell
from render.rolling_stock_stars.close_ups.sheet import BADGE, LABEL
from render.rolling_stock_stars.pieces import LEFT, RIGHT, SPAN, Block
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import CARDS, CHARTERS, Company, Corp
from rules.rolling_stock_stars.state import View

FIGURES = 124


def company(scene: Scene[View], code: Company, more: dict[str, Cell], note: str) -> Block:
    """Its face value and net income, and `more` figures by their labels. The `note` follows its code."""
    words, card, band = scene.words, CARDS[code], 140
    shown = {
        words("picture-figure.face"): Cell(str(card.face)),
        words("picture-figure.net"): parts.income_cell(accounts.net_income(scene.view.board.costs, [code])),
    }

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + band + FIGURES)
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, band, art.TIER_COLOURS[card.tier - 1])
        x = canvas.text((LEFT + 24, top + 48), code, 84, NIGHT, "Black").right
        canvas.text((x + 20, top + 58), note, 40, NIGHT, "Semibold", width=RIGHT - 70 - 60 * card.tier - x)
        canvas.put(art.stars(card.tier, 60), (RIGHT - 24 - 30 * card.tier, top + 46))
        canvas.text((LEFT + 24, top + 111), card.name, 34, NIGHT, "It")
        parts.figures(canvas, box._replace(top=top + band), shown | more)

    return Block(band + FIGURES, draw)


def corporation(scene: Scene[View], corp: Corp, wagons: bool = True) -> Block:
    board, words = scene.view.board, scene.words
    held = board.corps[corp]
    tracks = parts.trains(held.companies, SPAN - 32) if wagons else []
    height = 104 + FIGURES + (WAGON_ROW * len(tracks) + 8) * bool(tracks)
    shown = {
        words("picture-column.price"): Cell(str(held.price)),
        words("picture-treasury"): Cell(str(held.cash)),
        words("picture-income"): parts.income_cell(accounts.income(board, corp)),
        words("picture-figure.stars"): parts.stars_cell(corp, held),
    }

    def draw(canvas: Canvas, top: int) -> None:
        box = Box(LEFT, top, RIGHT, top + height)
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, 104, SHADE)
        x = parts.engine(canvas, LEFT + 12, top + 54, corp, held.president is not None) + 16
        canvas.text((x, top + 31), CHARTERS[corp].name, 40, INK)
        canvas.text((x, top + 76), words(f"power-{corp}"), LABEL + 2, FADED, "Semibold")
        parts.shares(canvas, RIGHT - 12 - BADGE * CHARTERS[corp].shares, top + 62, board, corp)
        parts.figures(canvas, Box(LEFT, top + 104, RIGHT - 60, top + height), shown)
        parts.wagons(canvas, LEFT + 16, top + 104 + FIGURES, tracks)

    return Block(height, draw)

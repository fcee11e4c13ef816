"""A close-up's sheet: the phase and the turn above its blocks, and the last move below."""

from collections.abc import Iterable, Sequence

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import HEADER, HEIGHT, LAST_MOVE, WHITE
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import GOLD, GROUND, NIGHT, PAPER
from render.rolling_stock_stars.pieces import GAP, LEFT, RIGHT, Block
from render.typeface import measure
from rules.rolling_stock_stars.components import TIERS
from rules.rolling_stock_stars.state import Board, Phase, View

FIGURE, LABEL = 44, 32  # the least type for a figure that decides a move, and for anything
BADGE = 56  # the least seat badge whose letter is as large as a label
FOOTER, LEAST_HEIGHT = 72, 500


def spare(blocks: Iterable[Block]) -> int:
    """The height that is left for one more block. The blocks fit if it is at least `-GAP`."""
    return HEIGHT - HEADER - FOOTER - 2 * GAP - sum(block.height + GAP for block in blocks)


def first_that_fits(layouts: Iterable[Sequence[Block]]) -> Sequence[Block]:
    """The last layout is the barest, and must always fit."""
    for blocks in layouts:
        if spare(blocks) >= -GAP:
            break
    return blocks


def sheet(scene: Scene[View], title: str, blocks: Sequence[Block]) -> Canvas:
    event = pieces.last_move(scene)
    needed = HEADER + GAP + sum(block.height + GAP for block in blocks) + FOOTER * bool(event)
    canvas = Canvas(max(LEAST_HEIGHT, needed), GROUND)
    board = scene.view.board
    caption = "picture-last-turn" if _in_last_turn(board) else "picture-turn"
    canvas.rect(Box(0, 0, WIDTH, HEADER), NIGHT)
    canvas.rect(Box(0, HEADER - 4, WIDTH, HEADER), GOLD)
    x = canvas.text((LEFT, 44), title, 56, GOLD, "Black").right
    canvas.put(art.express(min(board.era + 1, len(TIERS))), (x + 195, 45), "train")
    canvas.text((RIGHT, 45), scene.words(caption, turn=board.turn), 40, PAPER, align="right")
    top = HEADER + GAP + (canvas.image.height - needed) // 2
    for block in blocks:
        block.draw(canvas, top)
        top += block.height + GAP
    if event:
        said = house.short_names(scene.words, 200).fact(event, "short")
        _footer(canvas, scene.words("picture-last-move"), getattr(event, "seat", None), said)
    return canvas


def _in_last_turn(board: Board) -> bool:
    # The end card is flipped in phase 7 of the turn before the last.
    return board.flipped and not board.over and board.phase < Phase.END_CARD


def _footer(canvas: Canvas, tag: str, seat: int | None, said: str) -> None:
    top = canvas.image.height - FOOTER
    y = top + FOOTER / 2
    canvas.rect(Box(0, top, WIDTH, top + FOOTER), NIGHT)
    pill = Box.at(LEFT, y - 25, measure(tag, LABEL, "Black") + 36, 50)
    canvas.rect(pill, LAST_MOVE, 25)
    canvas.text(pill.centre, tag, LABEL, WHITE, "Black", "centre")
    x = pill.right + 16
    if seat is not None:
        x = canvas.put(house.seat_badge(seat, BADGE), (x + BADGE / 2, y), "last mover").right + 12
    canvas.text((x, y), said, 38, WHITE, "Semibold", width=RIGHT - x)

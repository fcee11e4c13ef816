"""Each owner as a card of tickets, with the price ranges and incomes that deals and closings need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK
from render.presenter import Scene
from render.rolling_stock_stars import art, pieces
from render.rolling_stock_stars.art import FADED, GOLD, NIGHT, PAPER, SHADE
from render.rolling_stock_stars.pieces import TICKET_ROW, TICKET_STEP, Block
from render.words import signed
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, deals
from rules.rolling_stock_stars.components import CHARTERS, TOP, Company, Corp
from rules.rolling_stock_stars.state import Phase, View

ACROSS = 3  # tickets on a card of half the width
BAND = 52


@dataclass(frozen=True)
class Holding:
    companies: Sequence[Company]
    head: int
    draw_head: Callable[[Canvas, Box], None]

    @property
    def wide(self) -> bool:
        return len(self.companies) > 2 * ACROSS


def of_corporation(scene: Scene[View], corp: Corp) -> Holding:
    board, words, corporation = scene.view.board, scene.words, scene.view.board.corps[corp]

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, 70, SHADE)
        president = corporation.president
        x = pieces.engine(canvas, box.left + 10, box.top + 39, corp, president is not None) + 12
        canvas.text((x, box.top + 20), CHARTERS[corp].name, 28, INK)
        canvas.text((x, box.top + 50), words(f"power-{corp}"), 24, FADED, "Semibold")
        badge = art.bank(44) if president is None else house.seat_badge(president, 46)
        canvas.put(badge, (box.right - 32, box.top + 35), "president")
        x = canvas.text(
            (box.right - 64, box.top + 20), str(corporation.price), 32, INK, "Black", "right"
        ).left
        canvas.text((x - 8, box.top + 21), words("picture-column.price"), 22, FADED, "Semibold", "right")
        y, income = box.top + 94, accounts.income(board, corp)
        label = words("picture-spendable" if board.phase is Phase.ACQUISITION else "picture-treasury")
        x = pieces.figure(canvas, (box.left + 14, y), label, str(deals.spendable(board, corp)))
        pieces.figure(canvas, (x, y), words("picture-income"), signed(income), art.tone(income))
        if corporation.price != TOP:
            held = accounts.stars(corp, corporation.companies, corporation.cash)
            text = f"{held}/{accounts.required_stars(corporation)}"
            x = canvas.text((box.right - 14, y), text, 30, INK, align="right").left
            canvas.put(art.stars(1, 28, GOLD), (x - 18, y - 1), "star")

    return Holding(corporation.companies, 118, draw)


def _purse(canvas: Canvas, box: Box, cash: int, income: int, colour: str) -> None:
    y = box.top + BAND / 2
    x = canvas.text((box.right - 14, y), f"({signed(income)})", 30, colour, "Semibold", "right").left
    canvas.text((x - 8, y), str(cash), 34, colour, "Black", "right")


def of_player(scene: Scene[View], seat: Seat) -> Holding:
    board = scene.view.board

    def draw(canvas: Canvas, box: Box) -> None:
        pieces.name_plate(canvas, box, scene.words, seat, BAND, 170)
        _purse(
            canvas, box, board.players[seat].cash, accounts.player_income(board, seat), house.SEAT_INKS[seat]
        )

    return Holding(board.players[seat].companies, BAND + 8, draw)


def of_foreigner(scene: Scene[View]) -> Holding:
    board = scene.view.board

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.rect(box, PAPER, CORNER)
        pieces.band(canvas, box, BAND, NIGHT)
        canvas.put(art.globe(38), (box.left + 28, box.top + BAND / 2), "globe")
        canvas.text((box.left + 56, box.top + BAND / 2), scene.words("picture-foreign"), 30, GOLD)
        _purse(canvas, box, board.foreign.cash, accounts.foreign_income(board), PAPER)

    return Holding(board.foreign.companies, BAND + 8, draw)


def shelf(scene: Scene[View], cards: Sequence[Holding]) -> Block:
    """One card across the sheet, or two side by side."""
    board, across = scene.view.board, 2 * ACROSS // len(cards)
    height = max(card.head + TICKET_ROW * -(-len(card.companies) // across) for card in cards) + 2
    sold = board.bargaining.sold if board.bargaining else []

    def draw(canvas: Canvas, top: int) -> None:
        for card, box in zip(cards, pieces.columns(len(cards), top, height), strict=True):
            card.draw_head(canvas, box)
            for index, company in enumerate(reversed(card.companies)):
                at = (
                    box.left + 10 + index % across * TICKET_STEP,
                    top + card.head + index // across * TICKET_ROW,
                )
                ticket = pieces.ticket(canvas, at, board, company, pale=company in sold)
                if company == pieces.touched(scene, "company"):
                    house.stitch(canvas, ticket.grown(5), 12)

    return Block(height, draw)


def shelves(scene: Scene[View]) -> Iterator[Block]:
    board = scene.view.board
    cards = [of_corporation(scene, corp) for corp in board.price_order]
    cards += [of_player(scene, seat) for seat in board.order if board.players[seat].companies]
    cards += [of_foreigner(scene)] if board.foreign.companies else []
    while cards:
        first = cards.pop(0)
        second = None if first.wide else next((card for card in cards if not card.wide), None)
        cards = [card for card in cards if card is not second]
        yield shelf(scene, [first, second] if second else [first])


def legend(scene: Scene[View]) -> Block:
    def draw(canvas: Canvas, top: int) -> None:
        canvas.text((pieces.LEFT, top + 12), scene.words("picture-legend.tickets"), 22, art.MIST, "Semibold")

    return Block(24, draw)

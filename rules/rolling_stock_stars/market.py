"""The row of share prices, and bankruptcy at the foot of it."""

from collections.abc import Iterator

from rules.facts import Event, Seat
from rules.rolling_stock_stars.components import BOTTOM, PRICES, TOP, Corp
from rules.rolling_stock_stars.events import Cause, WentBankrupt
from rules.rolling_stock_stars.state import Board


def standing_on(board: Board, price: int) -> Corp | None:
    return next((corp for corp, corporation in board.corps.items() if corporation.price == price), None)


def moved(board: Board, corp: Corp, places: int) -> int:
    """So many places along the full row, then on in the same direction to the first free price."""
    price = board.corps[corp].price
    if not places:
        return price
    taken = {corporation.price for corporation in board.corps.values()} - {BOTTOM, TOP}
    index = min(max(PRICES.index(price) + places, 0), len(PRICES) - 1)
    while PRICES[index] in taken:
        index += 1 if places > 0 else -1
    return PRICES[index]


def next_up(board: Board, corp: Corp) -> int:
    return moved(board, corp, 1)


def next_down(board: Board, corp: Corp) -> int:
    return moved(board, corp, -1)


def go_bankrupt(board: Board, corp: Corp, cause: Cause, seat: Seat | None) -> Iterator[Event]:
    corporation = board.corps.pop(corp)
    board.gone += corporation.companies
    for player in board.players:
        player.shares.pop(corp, None)
    yield WentBankrupt(corp, cause, tuple(corporation.companies), seat)

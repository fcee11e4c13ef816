"""Payments and loans."""

from collections.abc import Iterator

from rules.facts import Event, Seat
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX
from rules.industrial_waste.figures import loans_needed
from rules.industrial_waste.state import Board, Factory


def lend(factory: Factory, loans: int) -> None:
    factory.loans += loans
    factory.cash += loans * BOX.loan


def pay(board: Board, seat: Seat, cost: int) -> Iterator[Event]:
    """What cash cannot cover is borrowed, in tens."""
    factory = board.factories[seat]
    if loans := loans_needed(factory, cost):
        lend(factory, loans)
        yield events.HadToBorrow(seat, loans * BOX.loan)
    factory.cash -= cost


def borrow(board: Board, seat: Seat) -> Iterator[Event]:
    lend(board.factories[seat], 1)
    board.factories[seat].chosen_loans += 1
    yield events.Borrowed(seat)

"""Phase 2: a new player order, and the foreign investor's purchases."""

from collections.abc import Iterator

from rules.facts import Event
from rules.rolling_stock_stars import deck
from rules.rolling_stock_stars.components import face
from rules.rolling_stock_stars.events import ForeignBought, Reordered
from rules.rolling_stock_stars.state import State


def run(state: State) -> Iterator[Event]:
    board = state.board
    order = sorted(board.order, key=lambda seat: -board.players[seat].cash)
    if order != board.order:
        board.order = order
        yield Reordered(tuple(order))
    for company in board.available:
        if face(company) <= board.foreign.cash:
            board.foreign.cash -= face(company)
            board.foreign.take(company)
            yield ForeignBought(company, face(company))
            yield from deck.replace(state, company)
    board.unavailable = []

"""Phase 7: the game ends, or the end card is flipped for one last turn."""

from collections.abc import Iterator

from rules.facts import Event
from rules.rolling_stock_stars import deck, market
from rules.rolling_stock_stars.components import TOP
from rules.rolling_stock_stars.events import EndCardFlipped
from rules.rolling_stock_stars.state import State


def run(state: State) -> Iterator[Event]:
    board = state.board
    if board.flipped or market.standing_on(board, TOP):
        board.over = True
    elif not board.deck_left and not board.offer:
        board.flipped = True
        yield EndCardFlipped()
        yield deck.new_cost(board)

"""Phase 5: every owner collects its income, or pays its loss."""

from collections.abc import Iterator

from rules.facts import Event
from rules.rolling_stock_stars import accounts, market
from rules.rolling_stock_stars.events import Cause, Earned
from rules.rolling_stock_stars.state import State


def run(state: State) -> Iterator[Event]:
    board = state.board
    earned = Earned(
        {seat: accounts.player_income(board, seat) for seat in board.order if board.players[seat].companies},
        {corp: accounts.income(board, corp) for corp in board.price_order},
        accounts.foreign_income(board),
    )
    for seat, amount in earned.players.items():
        board.players[seat].cash += amount
    board.foreign.cash += earned.foreign
    yield earned
    for corp, amount in earned.corps.items():
        corporation = board.corps[corp]
        corporation.cash += amount
        if corporation.cash < 0:
            yield from market.go_bankrupt(board, corp, Cause.INCOME, corporation.president)

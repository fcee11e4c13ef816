"""What an answer given ahead is expected to bring, if the other corporations' prices stay as they are."""

from collections.abc import Collection
from copy import copy

from msgspec import structs

from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import BOTTOM, Corp
from rules.rolling_stock_stars.phases import dividends, issue
from rules.rolling_stock_stars.state import Board, Corporation, Phase


def to_come(board: Board, phase: Phase, subject: str) -> bool:
    """Whether a corporation or a company has yet to act in a phase of this turn."""
    return board.phase < phase or (board.phase is phase and subject in board.queue)


def after_income(board: Board, corp: Corp) -> Corporation:
    corporation = board.corps[corp]
    income = accounts.income(board, corp) if board.phase < Phase.INCOME else 0
    return structs.replace(corporation, cash=corporation.cash + income)


def price_after(board: Board, corp: Corp, amount: int) -> int:
    corporation = after_income(board, corp)
    return dividends.adjusted(board, corp, corporation.cash - amount * corporation.issued)


def amounts(board: Board, corp: Corp) -> list[int]:
    """The dividends that it can pay and survive. With a loss that it cannot cover, there is none."""
    most = dividends.most(after_income(board, corp))
    return [amount for amount in range(most + 1) if price_after(board, corp, amount) != BOTTOM]


def issue_prices(board: Board, corp: Corp) -> dict[int, list[int]]:
    """Each price that an issue could fetch, with the dividends that lead to it if one is still to be paid."""
    found: dict[int, list[int]] = {}
    if to_come(board, Phase.DIVIDENDS, corp):
        later = copy(board)
        for amount in amounts(board, corp):
            moved = structs.replace(board.corps[corp], price=price_after(board, corp, amount))
            later.corps = board.corps | {corp: moved}
            found.setdefault(issue.issue_price(later, corp), []).append(amount)
    else:
        found[issue.issue_price(board, corp)] = []
    found.pop(BOTTOM, None)
    return found


def span(numbers: Collection[int]) -> str:
    return "–".join(map(str, sorted({min(numbers), max(numbers)})))

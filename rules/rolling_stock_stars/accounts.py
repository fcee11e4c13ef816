"""The arithmetic of income, stars and net worth. Nothing here changes the board."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.facts import Seat
from rules.rolling_stock_stars.components import BOX, CARDS, POWERS, Company, Corp, face
from rules.rolling_stock_stars.state import Board, Corporation


class Earnings(NamedTuple):
    printed: int
    cost: int
    synergy: int
    power: int

    @property
    def total(self) -> int:
        return self.printed - self.cost + self.synergy + self.power


def net_income(costs: Sequence[int], companies: Iterable[Company]) -> int:
    return sum(CARDS[company].income - costs[CARDS[company].tier - 1] for company in companies)


def pair_value(one: Company, other: Company) -> int:
    return BOX.synergy_by_tier[min(CARDS[one].tier, CARDS[other].tier) - 1]


def synergy_with(company: Company, others: Iterable[Company]) -> int:
    partners = CARDS[company].partners
    return sum(pair_value(company, other) for other in others if other in partners)


def earnings(costs: Sequence[int], corp: Corp, companies: Collection[Company]) -> Earnings:
    pairs = [
        pair_value(one, other) for one, other in combinations(companies, 2) if other in CARDS[one].partners
    ]
    cost = sum(costs[CARDS[company].tier - 1] for company in companies)
    match corp:
        case "PR":
            power = POWERS.pr_per_company * len(companies)
        case "DA":
            power = CARDS[max(companies, key=face)].income
        case "S":
            power = len(pairs) // POWERS.s_pairs_per_coin
        case "VM":
            power = min(cost, POWERS.vm_waives)
        case _:
            power = 0
    return Earnings(sum(CARDS[company].income for company in companies), cost, sum(pairs), power)


def income(board: Board, corp: Corp) -> int:
    return earnings(board.costs, corp, board.corps[corp].companies).total


def income_with(board: Board, corp: Corp, company: Company) -> int:
    return earnings(board.costs, corp, [*board.corps[corp].companies, company]).total


def income_without(board: Board, corp: Corp, company: Company) -> int:
    return earnings(
        board.costs, corp, [kept for kept in board.corps[corp].companies if kept != company]
    ).total


def player_income(board: Board, seat: Seat) -> int:
    return net_income(board.costs, board.players[seat].companies)


def foreign_income(board: Board) -> int:
    return BOX.foreign_income + net_income(board.costs, board.foreign.companies)


def stars(corp: Corp, companies: Iterable[Company], cash: int) -> int:
    extra = POWERS.si_stars if corp == "SI" else 0
    return sum(CARDS[company].tier for company in companies) + cash // BOX.cash_per_star + extra


def required_stars(corporation: Corporation) -> int:
    return BOX.prices[corporation.price].stars[corporation.issued - 2]


def worth(board: Board, seat: Seat) -> int:
    player = board.players[seat]
    shares = sum(count * board.corps[corp].price for corp, count in player.shares.items())
    return player.cash + sum(map(face, player.companies)) + shares


def worths(board: Board) -> tuple[int, ...]:
    return tuple(worth(board, seat) for seat in range(len(board.players)))

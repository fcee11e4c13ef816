"""What shares, companies and deals are worth to one seat."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from players.rolling_stock_stars.weights import Weights
from rules.facts import Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import BOTTOM, BOX, PRICES, TOP, Company, Corp, face
from rules.rolling_stock_stars.phases.dividends import MOST_PLACES
from rules.rolling_stock_stars.state import Board

T = TypeVar("T")
MOST_RIVALRY = 0.9  # below 1, so that a president never gains by harming a corporation shared equally


def best(scores: Mapping[T, float]) -> T:
    """The earliest among equals. Rounded, so that the last bits of a float do not choose."""
    return max(scores, key=lambda choice: round(scores[choice], 6))


def clip(value: float, most: float) -> float:
    return max(-most, min(value, most))


def later_costs(era: int) -> tuple[int, ...]:
    return BOX.costs[min(era + 1, len(BOX.costs) - 1)]


class Books(NamedTuple):
    income: int
    later_income: int  # at the next cost of ownership
    stars: int  # without cash


@lru_cache(maxsize=4096)
def _books(era: int, corp: Corp, companies: frozenset[Company]) -> Books:
    now, later = (accounts.earnings(c, corp, companies).total for c in (BOX.costs[era], later_costs(era)))
    return Books(now, later, accounts.stars(corp, companies, 0))


def lead(stars: int, cash: int, price: int, issued: int) -> float:
    """Stars above those required, counting part of a star for odd cash."""
    return stars + cash / BOX.cash_per_star - price * issued / BOX.cash_per_star


class Judge:
    def __init__(self, board: Board, seat: Seat, weights: Weights) -> None:
        self.board, self.seat, self.weights = board, seat, weights
        self.player, self.era = board.players[seat], board.era

    def books(self, corp: Corp, companies: Iterable[Company] | None = None) -> Books:
        owned = self.board.corps[corp].companies if companies is None else companies
        return _books(self.era, corp, frozenset(owned))

    def net(self, company: Company) -> int:
        return accounts.net_income(BOX.costs[self.era], [company])

    def later_net(self, company: Company) -> int:
        return accounts.net_income(later_costs(self.era), [company])

    def concern(self, seat: Seat) -> float:
        """What a coin in this seat's pocket is worth to ours."""
        rivalry = min(self.weights.rivalry, MOST_RIVALRY)
        return 1 if seat == self.seat else -rivalry / (len(self.board.players) - 1)

    def stake(self, corp: Corp) -> float:
        """Our shares, less some of our rivals'."""
        players = enumerate(self.board.players)
        return sum(self.concern(seat) * p.shares[corp] for seat, p in players if corp in p.shares)

    def payoff(self, corp: Corp, books: Books, cash: int, price: int) -> int:
        """The most that a share brings in this turn's phase 6, as dividend and new price."""
        cash, issued = cash + books.income, self.board.corps[corp].issued
        if cash < 0 or price in (BOTTOM, TOP):
            return 0 if cash < 0 else price
        card, index = BOX.prices[price], PRICES.index(price)
        taken = {other.price for name, other in self.board.corps.items() if name != corp} - {TOP}
        most = 0
        for amount in range(min(card.max_dividend, cash // issued) + 1):
            ahead = books.stars + (cash - amount * issued) // BOX.cash_per_star - card.stars[issued - 2]
            place = min(max(index + max(-MOST_PLACES, min(ahead, MOST_PLACES)), 0), len(PRICES) - 1)
            while PRICES[place] in taken:
                place += 1 if ahead > 0 else -1
            most = max(most, amount + PRICES[place])
        return most

    def share(self, corp: Corp, companies: Iterable[Company], cash: int) -> float:
        """A share's worth before phase 5, if the corporation had these companies and this cash."""
        w, corporation, books = self.weights, self.board.corps[corp], self.books(corp, companies)
        price, issued = corporation.price, corporation.issued
        if self.board.flipped:
            return self.payoff(corp, books, cash, price)
        if (cash := cash + books.income) < 0:
            return cash / issued
        trend = clip(lead(books.stars, cash, price, issued), MOST_PLACES + 1)
        assets = w.treasury * cash + 5 * w.stars * books.stars
        earnings = 3 * (w.income * books.income + w.later_income * books.later_income)
        return price * (1 + w.momentum * trend / 10) + (assets + earnings) / issued

    def change(self, corp: Corp, companies: Iterable[Company], paid: int) -> float:
        """What we gain if a corporation comes to own these companies, and is paid so much."""
        corporation = self.board.corps[corp]
        before = self.share(corp, corporation.companies, corporation.cash)
        return self.stake(corp) * (self.share(corp, companies, corporation.cash + paid) - before)

    def kept(self, company: Company) -> float:
        """A company's worth to the player who owns it."""
        w, net = self.weights, self.net(company)
        if self.board.flipped:
            return face(company) + net
        earnings = w.kept_income * net + w.kept_later_income * self.later_net(company)
        return w.kept_face * face(company) + (earnings if net >= 0 else 3 * net)

    def parting(self, company: Company, price: int) -> float:
        """What we gain if a company's owner gives it up for a price."""
        seat, source = self.board.holder(company)
        if source:
            return self.change(source, (c for c in self.board.corps[source].companies if c != company), price)
        return 0 if seat is None else self.concern(seat) * (price - self.kept(company))

    def deal(self, corp: Corp, company: Company, price: int) -> float:
        bought = self.change(corp, [*self.board.corps[corp].companies, company], -price)
        return round(bought + self.parting(company, price), 6)

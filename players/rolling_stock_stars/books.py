"""The accounts of many positions at once: incomes, stars, and what the next dividend can bring."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.position import CORP, CORPS, Position, Stage
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.components import BOX, CARDS, CHARTERS, POWERS, PRICES, TIERS, TOP
from rules.rolling_stock_stars.phases.dividends import MOST_PLACES

Array = NDArray[Any]


def floats(values: Any) -> Array:
    return np.asarray(values, np.float32)


def dot(one: Array, other: Array) -> Array:
    total: Array = np.einsum("ij,ij->j", one, other)
    return total


FACE, LOW, HIGH, PRINTED, TIER = floats([[c.face, c.low, c.high, c.income, c.tier] for c in CARDS.values()]).T
SYNERGY = floats([[accounts.synergy_with(one, [other]) for other in CARDS] for one in CARDS])
PARTNERS = floats(SYNERGY > 0)
COSTS = floats([[row[card.tier - 1] for row in BOX.costs] for card in CARDS.values()])  # by company and era
LAST_ERA = len(BOX.costs) - 1
ROW = floats(PRICES)
PLACES = np.arange(len(PRICES))
PLACE = np.searchsorted(PRICES, np.arange(TOP + 1))
MOST_DIVIDEND = floats([card.max_dividend for card in BOX.prices.values()])
REQUIRED = floats([(0, 0, *(card.stars or [0] * 6)) for card in BOX.prices.values()])  # by place and shares
CHARTERED = floats([charter.shares for charter in CHARTERS.values()])
STEPS = np.arange(-MOST_PLACES, MOST_PLACES + 1)[:, None]


class Books:
    """The last axis of each array runs over the positions, or in `Corporations` over those of them all."""

    def __init__(self, positions: Sequence[Position], seats: int) -> None:
        whole = np.ascontiguousarray(np.frombuffer(b"".join(positions), np.int16).reshape(-1, at.LENGTH).T)
        self.whole, self.rows, self.seats, self.count = whole, floats(whole), seats, len(positions)
        rows, self.stage, self.owner = self.rows, whole[at.STAGE], whole[at.OWNER : at.PRICE]
        piles = np.cumsum([0, *reversed(BOX.setups[seats].deck_by_tier)])
        pile = np.searchsorted(piles, whole[at.DECK])
        self.era = len(TIERS) - pile + whole[at.FLIPPED]
        self.until_next_era = floats(whole[at.DECK] - piles[np.maximum(pile - 1, 0)])
        self.costs = COSTS.take(self.era, 1)
        self.later_costs = COSTS.take(np.minimum(np.maximum(self.era, 2) + 1, LAST_ERA), 1)
        self.net = PRINTED[:, None] - self.costs
        self.prices = rows[at.PRICE : at.TREASURY]
        self.shares = rows[at.SHARES : at.SHARES + seats * CORPS].reshape(seats, CORPS, -1)
        self.private = floats(self.owner == at.PLAYER + np.arange(seats, dtype=np.int16)[:, None, None])
        self.income = np.einsum("scp,cp->sp", self.private, self.net)
        self.dealing = self.stage == Stage.DEALING
        self.cash = rows[at.CASH : at.CASH + seats] + self.dealing * self.income
        self.faces = FACE @ self.private
        self.stock = np.einsum("scp,cp->sp", self.shares, self.prices)
        self.worth = self.cash + self.faces + self.stock
        ending = (whole[at.FLIPPED] > 0) | (self.prices.max(0) == TOP)
        # Nothing but this turn's dividends is left to happen.
        self.settled = (self.stage == Stage.OVER) | (ending & (self.dealing | (self.stage == Stage.PAYING)))
        self.free = np.ones((len(PRICES), self.count), bool)
        self.free[PLACE[whole[at.PRICE : at.TREASURY]], np.arange(self.count)] = False
        self.free[[0, -1]] = True


class Corporations:
    def __init__(self, books: Books) -> None:
        self.number, self.position = number, where = np.nonzero(books.prices)
        self.price, treasury, self.issued, president, self.waiting = books.rows[at.PRICE : at.SHARES].reshape(
            5, CORPS, -1
        )[:, number, where]
        self.presided = president != at.NOBODY
        self.president = np.maximum(president, 0).astype(np.intp)
        self.held = books.shares[:, number, where]
        self.owned = owned = floats(books.owner.take(where, 1) == number.astype(np.int16))
        self.synergy = SYNERGY @ owned  # that each company would have here
        self.companies = owned.sum(0)
        self.stars = TIER @ owned + (number == CORP["SI"]) * np.float32(POWERS.si_stars)
        self.gross = (
            PRINTED @ owned
            + dot(self.synergy, owned) / 2
            + (number == CORP["PR"]) * self.companies * POWERS.pr_per_company
            + (number == CORP["DA"]) * (owned * PRINTED[:, None]).max(0)
            + (number == CORP["S"]) * np.floor(dot(PARTNERS @ owned, owned) / (2 * POWERS.s_pairs_per_coin))
        )
        self.income = self._net(dot(owned, books.costs.take(where, 1)))
        self.later_income = self._net(dot(owned, books.later_costs.take(where, 1)))
        self.last_income = self._net(COSTS[:, LAST_ERA] @ owned)
        self.treasury = treasury + books.dealing[where] * self.income
        self.paying = (self.waiting > 0) & (books.stage[where] <= Stage.PAYING)
        self.purse = self.treasury + ~self.paying * self.income  # at its next dividend
        self._foresee_dividend(books)

    def _net(self, costs: Array) -> Array:
        net: Array = self.gross - costs + (self.number == CORP["VM"]) * np.minimum(costs, POWERS.vm_waives)
        return net

    def _foresee_dividend(self, books: Books) -> None:
        place = PLACE[self.price.astype(np.intp)]
        targets = np.minimum(np.maximum(place + STEPS, 0), len(PRICES) - 1)
        while (taken := ~books.free[targets, self.position] & (STEPS != 0)).any():
            targets += taken * np.sign(STEPS)
        prices = ROW[targets]
        self.down, self.up = prices[MOST_PLACES - 1], prices[MOST_PLACES + 1]
        self.required = REQUIRED[place, self.issued.astype(np.intp)]
        kept = np.maximum(self.required - self.stars + floats(STEPS), 0) * BOX.cash_per_star
        kept[0] = 0
        amounts = np.minimum(
            np.floor((self.purse - kept) / self.issued), MOST_DIVIDEND[place] * self.presided
        )
        self.most_dividend = np.maximum(amounts[0], 0)
        self.best_price = (prices * (amounts >= 0)).max(0)
        # The most that a share can come to, as dividend and new price.
        self.payoff = np.where(self.price == TOP, self.price, ((amounts + prices) * (amounts >= 0)).max(0))

"""What the networks are told of each corporation, each private company and each player."""

from typing import NamedTuple

import numpy as np

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.books import (
    CHARTERED,
    FACE,
    HIGH,
    LAST_ERA,
    LOW,
    PRINTED,
    SYNERGY,
    TIER,
    Array,
    Books,
    Corporations,
    dot,
    floats,
)
from players.rolling_stock_stars.position import CORP, CORPS, Stage
from rules.rolling_stock_stars.components import BOX, CARDS, PRICES, TOP
from rules.rolling_stock_stars.phases import ipo

NEVER = 200  # dearer than anything
FLOAT_COSTS = floats(
    [
        [
            ipo.terms(code, p)[1] if p in ipo.OPENING_PRICES[card.tier] else NEVER
            for code, card in CARDS.items()
        ]
        for p in PRICES
    ]
)


class Features(NamedTuple):
    """A column for each holding. A holder is a seat times the number of positions, plus a position."""

    corporations: Array
    companies: Array
    players: Array
    company_holders: Array
    company_numbers: Array


def _clip(values: Array, low: float, high: float) -> Array:
    clipped: Array = np.minimum(np.maximum(values, low), high)
    return clipped


def _money(amounts: Array) -> Array:
    """Compressed, so that the first coins count for most."""
    compressed: Array = np.sqrt(np.maximum(amounts, 0) + 4) / 4 - 1
    return compressed


def _table(*rows: Array) -> Array:
    return np.concatenate([row if row.ndim == 2 else row[None] for row in rows], dtype=np.float32)


def _one_hot(values: Array, count: int) -> Array:
    hot: Array = values == np.arange(count)[:, None]
    return hot


class Survey:
    """Works out once what the kinds of feature have in common."""

    def __init__(self, books: Books, corps: Corporations) -> None:
        self.books, self.corps = books, corps
        seats, count, rows = books.seats, books.count, books.rows
        self.offer, self.foreign = floats(books.owner == at.AVAILABLE), floats(books.owner == at.FOREIGN)
        self.offered = self.offer.sum(0)
        self.dearest = (self.offer * FACE[:, None]).max(0)
        self.cheapest = np.minimum(NEVER - (self.offer * (NEVER - FACE[:, None])).max(0), 70)
        # The companies that may be drawn soon.
        self.coming = floats((books.owner == at.UNSEEN) & (TIER[:, None] <= floats(books.era) + 2))
        self.coming *= (TIER[:, None] >= floats(books.era)) & (rows[at.DECK] > 0)
        self.coming /= np.maximum(self.coming.sum(0), 1)
        self.mean_worth = books.worth.mean(0) + 10
        self.standing = _clip((books.worth + 10) / self.mean_worth - 1, -1, 1) * 2
        ranked = np.sort(books.cash, 0)
        self.rival_cash = np.where(books.cash == ranked[-1], ranked[-2], ranked[-1])
        waits = rows[at.ORDER : at.ORDER + seats] - rows[at.ACTIVE]
        self.waits = waits + (waits < 0) * np.float32(seats)
        self.may_act = (books.stage == Stage.INVESTING) & (self.waits < seats - rows[at.PASSES])
        self.private_count, self.private_high = books.private.sum(1), HIGH @ books.private
        self.bank = corps.issued - corps.held.sum(0)
        self.chair = corps.president * count + corps.position
        self.own = corps.held[corps.president, np.arange(len(self.chair))]
        self.presides = np.zeros((seats, CORPS, count), np.float32)
        self.presides[corps.president, corps.number, corps.position] = corps.presided
        self.presided = self.presides.sum(1)
        self.treasuries = self._by_president(corps.treasury)
        self.richest = (self.presides * self._spread(corps.treasury)).max(1)
        self.context = self._context()

    def _spread(self, values: Array) -> Array:
        """A figure of each corporation, by charter and position."""
        spread = np.zeros((CORPS, self.books.count), np.float32)
        spread[self.corps.number, self.corps.position] = values
        return spread

    def _by_president(self, values: Array) -> Array:
        sums = np.bincount(self.chair, values * self.corps.presided, self.books.cash.size)
        return floats(sums).reshape(self.books.seats, -1)

    def _context(self) -> Array:
        books, rows, seats = self.books, self.books.rows, self.books.seats
        deck, foreign_cash, top = rows[at.DECK], rows[at.FOREIGN_CASH], books.prices.max(0)
        ones = np.ones(books.count, np.float32)
        return _table(
            _one_hot(books.stage, Stage.OVER),
            _one_hot(books.era, LAST_ERA + 1),
            deck * (2 / sum(BOX.setups[seats].deck_by_tier)) - 1,
            np.minimum((deck + self.offered) / seats, 3) / 2,
            deck + self.offered == 0,
            books.until_next_era / seats,
            ones * (4 / seats - 1),
            ones * (seats == 2),
            _money(foreign_cash),
            foreign_cash >= self.cheapest,
            self.foreign.sum(0) / 3,
            dot(self.foreign, books.net) / 10,
            self.offered / seats,
            self.cheapest / 30 - 1,
            self.dearest / 30 - 1,
            top / 40 - 1,
            np.maximum(top - 45, 0) / 20,
            floats(books.prices > 0).sum(0) / 4 - 1,
            books.prices.min(0) > 0,
            rows[at.PASSES] / seats,
            rows[at.PASSES] == seats,
            _money(self.mean_worth) - 1.5,
            _money(books.cash.mean(0)),
        )

    def corporations(self) -> Array:
        books, corps = self.books, self.corps
        where, price, treasury, issued = corps.position, corps.price, corps.treasury, corps.issued
        capital, chair, presided = price * issued, self.chair, corps.presided

        def president(values: Array) -> Array:
            found: Array = values.take(chair) * presided
            return found

        rival = (corps.held * (np.arange(books.seats)[:, None] != corps.president)).max(0)
        lead = corps.stars + np.floor(corps.purse / BOX.cash_per_star) - corps.required
        private = books.private[corps.president, :, where].T * presided
        high, cash = president(self.private_high), president(books.cash)
        gains = corps.synergy + books.net.take(where, 1)
        foreign_prices = np.where(corps.number == CORP["OS"], FACE[:, None], HIGH[:, None])
        bargains = self.foreign.take(where, 1) * gains / foreign_prices
        budget = treasury + (books.stage[where] == Stage.PAYING) * corps.down
        return _table(
            self.context.take(where, 1),
            _one_hot(corps.number, CORPS),
            price / 25 - 1,
            10 / price,
            corps.up == TOP,
            corps.best_price == TOP,
            (corps.up / price - 1.1) * 5,
            (corps.down / price - 0.9) * 5,
            issued / 2 - 2,
            2 / issued,
            (CHARTERED[corps.number] - issued) / 3,
            CHARTERED[corps.number] == issued,
            self.bank / issued,
            self.bank == 0,
            self.own / issued * 2,
            self.own / 2,
            rival / issued * 2,
            self.own == rival,
            rival + self.bank > self.own,
            ~presided,
            corps.waiting,
            corps.companies / 3,
            corps.companies == 1,
            _money(treasury),
            _clip(treasury / capital, -1, 3) * 2,
            _clip(corps.stars * 10 / capital, 0, 3),
            _clip(lead, -3, 3) / 2,
            _clip((corps.stars * 10 + corps.purse) / capital - 1, -1, 2) * 2,
            _clip(FACE @ corps.owned / capital, 0, 3),
            _money(corps.income),
            _clip(corps.income / capital, -1, 1) * 5,
            _clip(corps.later_income / capital, -1, 1) * 5,
            _clip(corps.last_income / capital, -1, 1) * 2,
            corps.purse < 0,
            _clip(corps.payoff / price - 1, -0.5, 1) * 4,
            _clip(corps.best_price / price - 1, -0.5, 1) * 4,
            corps.most_dividend / price * 4,
            _money(cash),
            cash >= corps.up,
            cash >= self.cheapest[where],
            president(self.rival_cash) >= corps.up,
            _clip((cash - president(self.rival_cash)) / 20, -1.5, 1.5),
            president(self.standing),
            president(self.may_act),
            president(self.waits == 0),
            president(self.private_count) / 2,
            np.minimum(high / capital, 2),
            _clip(np.minimum(high, treasury) / capital, 0, 2) * 2,
            (private * (LOW[:, None] <= treasury)).max(0),
            np.minimum(dot(private, gains) / capital, 1) * 4,
            np.minimum((corps.synergy * self.offer.take(where, 1)).max(0) / capital, 1) * 6,
            np.minimum(dot(corps.synergy, self.coming.take(where, 1)) / capital, 1) * 10,
            (bargains * (foreign_prices <= treasury)).max(0) * 3,
            (bargains * (foreign_prices <= budget)).max(0) * 3,
            _clip(treasury / (self.cheapest[where] + 4), 0, 3) / 2,
            president(self.presided - 1) / 2,
            _clip((president(self.treasuries) - treasury * presided) / capital, 0, 2),
            _clip((president(self._by_president(corps.income)) - corps.income * presided) / capital, -1, 1)
            * 2,
            president(self._by_president(corps.companies - 1)) / 3,
            np.minimum(dot(corps.synergy, self._siblings()) / capital, 1) * 4,
        )

    def _siblings(self) -> Array:
        """For each corporation, the companies of its president's other corporations."""
        corps, books = self.corps, self.books
        presidents = np.full((at.UNSEEN + 1, books.count), at.NOBODY, np.int16)
        presidents[:CORPS] = books.whole[at.PRESIDENT : at.WAITING]
        deciders = presidents[books.owner, np.arange(books.count)].take(corps.position, 1)
        siblings: Array = (deciders == corps.president.astype(np.int16)) * corps.presided * (1 - corps.owned)
        return siblings

    def companies(self, seat: Array, number: Array, where: Array) -> Array:
        books, holder = self.books, seat * self.books.count + where
        face, high, synergy = FACE[number], HIGH[number], SYNERGY.take(number, 1)
        net, later = books.net[number, where], PRINTED[number] - books.later_costs[number, where]
        cash, richest = books.cash.take(holder), self.richest.take(holder)
        costs = np.where(books.free.take(where, 1), FLOAT_COSTS.take(number, 1), NEVER)
        column = np.zeros((CORPS, books.count), np.intp)
        column[self.corps.number, self.corps.position] = np.arange(1, len(self.chair) + 1)
        padded = np.concatenate([np.zeros((len(FACE), 1), np.float32), self.corps.synergy], 1)
        mine = self.presides[seat, :, where].T
        fits = padded[number, column.take(where, 1)] * mine
        treasuries = self._spread(self.corps.treasury).take(where, 1) * mine
        buyers = treasuries >= LOW[number]
        others = self._spread(1 - self.own / self.corps.issued).take(where, 1)
        stage = books.stage[where]
        return _table(
            self.context.take(where, 1),
            face / 25 - 1,
            3 / (face + 2),
            TIER[number] / 2 - 1.5,
            _clip(net / (face + 3), -1, 1) * 4,
            _clip(later / (face + 3), -1, 1) * 4,
            (stage != Stage.FLOATING) | (face < books.rows[at.FLOATING, where]),
            _money(cash),
            costs.min(0) <= cash,
            np.minimum(costs.min(0) / (face + 3), 2),
            floats(costs <= cash).sum(0) / 3,
            _clip(richest / high, 0, 1.5),
            richest >= LOW[number],
            richest >= high,
            _clip(self.treasuries.take(holder) / self.private_high.take(holder), 0, 2),
            (np.minimum(treasuries, high) * others * buyers).max(0) / high * 2,
            fits.max(0) / (face + 5) * 4,
            (fits * buyers).max(0) / (face + 5) * 4,
            dot(synergy, books.private[seat, :, where].T) / (face + 5) * 4,
            dot(synergy, self.offer.take(where, 1)) / (face + 5) * 3,
            dot(synergy, self.foreign.take(where, 1)) / (face + 5) * 3,
            dot(synergy, self.coming.take(where, 1)) / (face + 5) * 10,
            self.private_count.take(holder) / 2 - 1,
            self.presided.take(holder) / 2,
            self.presided.take(holder) == 0,
            self.standing.take(holder),
        )

    def players(self) -> Array:
        books, corps = self.books, self.corps
        cash, unit, cheapest = books.cash, self.mean_worth, self.cheapest
        ups = self._spread(corps.up)
        returns = self._spread((self.bank > 0) * np.maximum(corps.payoff / corps.up - 0.9, 0))
        sales = books.shares * self._spread(corps.down)
        due = np.einsum("scp,cp->sp", books.shares, self._spread(corps.most_dividend * corps.paying))
        affordable = self.offer * (FACE[:, None] <= cash[:, None])
        liquid = cash + sales.sum(1)
        figures = [
            _money(cash),
            np.minimum(cash / unit, 2) * 3,
            _clip(cash / (cheapest + 2), 0, 3) / 1.5,
            cash >= cheapest,
            cash >= self.dearest,
            cash + sales.max(1) >= cheapest,
            cash + due >= cheapest,
            np.minimum(liquid / (cheapest + 2), 6) / 3,
            affordable.sum(1) / books.seats,
            (affordable * (books.net / (FACE[:, None] + 3))).max(1) * 4,
            _clip((cash - self.rival_cash) / (cheapest + 5), -1.5, 1.5),
            cash > self.rival_cash,
            self.rival_cash >= cheapest,
            (returns * (ups <= cash[:, None])).max(1) * 3,
            self.standing,
            self.waits / books.seats,
            self.waits == 0,
            self.may_act,
            self.private_count / 2,
            books.faces / unit * 2,
            books.income / unit * 10,
            books.stock / unit,
            due / unit * 5,
            self.presided / 2,
            self.presided == 0,
            np.minimum(self.treasuries / unit, 3),
            _clip((self.treasuries - self.private_high) / (cheapest + 4), -2, 3) / 2,
            _clip(self.richest / (cheapest + 4), 0, 3) / 2,
            self._by_president(corps.income) / unit * 4,
        ]
        return _table(np.tile(self.context, books.seats), *(figure.ravel() for figure in figures))

    def features(self) -> Features:
        owner = self.books.owner
        number, where = np.nonzero((owner >= at.PLAYER) & (owner < at.FOREIGN))
        seat = owner[number, where].astype(np.intp) - at.PLAYER
        companies = self.companies(seat, number, where)
        return Features(
            self.corporations(), companies, self.players(), seat * self.books.count + where, number
        )

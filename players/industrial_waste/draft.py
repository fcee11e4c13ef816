"""Which lot to take, counting what it leaves to the rivals, and what to bid for one in the variant."""

from itertools import permutations

import numpy as np

from players.industrial_waste.bidding import STEPS
from players.industrial_waste.forecast import Forecast, Option, Start
from rules.facts import Seat
from rules.industrial_waste.state import Auction

PURSE_SHARES = 4  # a lot gets one at most


class Draft:
    """Every way to share out the lots among those still to choose, the seat first."""

    def __init__(self, forecast: Forecast, seat: Seat) -> None:
        board = forecast.board
        self.forecast, self.seat, self.lots = forecast, seat, board.free_lots
        self.takers = [seat, *(other for other in board.unserved if other != seat)]
        course = forecast.course([other for other in forecast.seats if other not in self.takers])
        places = np.array(list(permutations(range(len(self.lots)), len(self.takers))))
        self.shares = np.array(self.lots)[places]  # by way and taker
        self.courses = np.repeat(course[None], len(places), axis=0)
        for turn, taker in enumerate(self.takers):
            ends = forecast.best(course, taker, [self.start(taker, lot) for lot in self.lots])
            self.courses[:, :, taker] = ends[places[:, turn]]
        self.odds, self.ends = forecast.verdict(self.courses)
        # From the last taker back, each picks its best. That leaves one way for each of the seat's choices.
        ways = np.arange(len(places))
        for turn in range(len(self.takers) - 1, 0, -1):
            choices = ways.reshape(-1, len(self.lots) - turn)
            ways = choices[np.arange(len(choices)), self.odds[choices, self.takers[turn]].argmax(axis=1)]
        self.ways: dict[int, int] = dict(zip(self.lots, ways.tolist(), strict=True))

    def start(self, seat: Seat, lot: int, price: int = 0) -> Start:
        forecast = self.forecast
        cards = [*forecast.hands[seat], *forecast.board.lots[lot - 1].cards]
        return forecast.plants[seat].paying(price), cards

    def ranked_lots(self) -> list[int]:
        return sorted(self.lots, key=lambda lot: -self.odds[self.ways[lot], self.seat])

    def option(self, lot: int, price: int = 0) -> Option:
        """The seat's best plan with a lot."""
        course = self.courses[self.ways[lot]]
        return self.forecast.options(course, self.seat, self.start(self.seat, lot, price))[0]

    def denied(self, lot: int, other: int) -> Seat | None:
        """The rival who would take a lot, if only that makes it better than the other."""
        way, shares = self.ways[lot], self.shares[self.ways[other]].tolist()
        unanswered = self.courses[way].copy()
        unanswered[:, self.seat] = self.courses[self.ways[other], :, self.seat]
        if (
            lot in shares
            and self.forecast.verdict(unanswered[None]).odds[0, self.seat] > self.odds[way, self.seat]
        ):
            return self.takers[int(shares.index(lot))]
        return None

    def limit(self, auction: Auction) -> int:
        """The price above which another lot is as good, if that beats the standing bid."""
        lot = auction.lot
        assert lot
        holder = self.forecast.board.active if auction.leader is None else auction.leader
        lost = self.shares[:, 0] != lot
        if holder != self.seat:
            lost &= self.shares[:, self.takers.index(holder)] == lot
        others = sorted(
            self.odds[lost & (self.shares[:, 0] == other), self.seat].mean()
            for other in self.lots
            if other != lot
        )
        # The rivals may get the best of the rest.
        otherwise = np.mean(others[1 - len(self.takers) :])
        # A lot is for sale every round, and a table that pays each one's full worth bids itself into debt.
        plant = self.forecast.plants[self.seat]
        most, budget = auction.bid, min((plant.cash - plant.staff) // PURSE_SHARES, STEPS)
        while most < budget and self.option(lot, most + 1).odds > otherwise:
            most += 1
        return most

"""Which lot to take, counting what it leaves to the rivals, and what to bid for one in the variant."""

from players.industrial_waste.bidding import STEPS, bid_of
from players.industrial_waste.forecast import Forecast, Start, seated
from players.industrial_waste.outlook import Tables
from rules.facts import Move, Seat
from rules.industrial_waste.state import Auction

PURSE_SHARES = 4  # a lot gets one at most


class Draft:
    def __init__(self, forecast: Forecast, seat: Seat) -> None:
        board = forecast.board
        self.forecast, self.seat, self.lots = forecast, seat, board.free_lots
        self.table = forecast.table([other for other in forecast.seats if other not in board.unserved])
        # For each rival still to choose, in turn: where each lot would leave it, its favourite first.
        self.wishes: dict[Seat, dict[int, Tables]] = {}
        for rival in board.unserved:
            if rival != seat:
                ends = forecast.best(self.table, rival, [self.start(rival, lot) for lot in self.lots])
                leads = forecast.leads(seated(self.table, rival, ends))[:, rival]
                self.wishes[rival] = {self.lots[at]: ends[at] for at in (-leads).argsort(kind="stable")}

    def start(self, seat: Seat, lot: int, price: int = 0) -> Start:
        forecast = self.forecast
        return forecast.plants[seat].paying(price), [
            *forecast.hands[seat],
            *forecast.board.lots[lot - 1].cards,
        ]

    def odds(self, lot: int, price: int = 0, sold: tuple[Seat, int] | None = None) -> float:
        """With this lot, once each rival has taken its favourite of the rest, or the one `sold` to it."""
        table, takers = self.table.copy(), dict([sold] if sold else [])
        for rival, wishes in self.wishes.items():
            left = (wish for wish in wishes if wish != lot and wish not in takers.values())
            table[rival] = wishes[takers.setdefault(rival, next(left))]
        return self.forecast.choose(table, self.seat, self.start(self.seat, lot, price))[1]

    def best_lot(self) -> int:
        return max(self.lots, key=self.odds)

    def bid(self, auction: Auction) -> Move:
        """Up to the price at which another lot is as good. An early bidder speaks once, and offers half."""
        lot = auction.lot
        assert lot
        sold = (self.forecast.board.active if auction.leader is None else auction.leader, lot)
        others = sorted(self.odds(other, sold=sold) for other in self.lots if other != lot)
        # The rivals may get the best of the rest.
        otherwise = sum(others[-len(self.wishes) :]) / len(self.wishes)
        # A lot is for sale every round, and a table that pays each one's full worth bids itself into debt.
        plant = self.forecast.plants[self.seat]
        most, budget = auction.bid, min((plant.cash - plant.staff) // PURSE_SHARES, STEPS)
        while most < budget and self.odds(lot, most + 1) > otherwise:
            most += 1
        aim = max(auction.bid + 1, most // 2 if auction.bidders[1:] else 0)
        return bid_of(auction, min(aim, most))

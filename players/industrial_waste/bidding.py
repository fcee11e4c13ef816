"""What to bid for materials, given what the later bidders can be expected to answer."""

import numpy as np

from players.industrial_waste.forecast import Forecast, Start
from rules.facts import Move, Seat
from rules.industrial_waste import moves
from rules.industrial_waste.components import BOX
from rules.industrial_waste.state import Auction

STEPS = 14  # bids weighed above the standing one
SLACK = 0.6  # in points: a rival may value a sale differently, so its answer is a matter of odds


def bid_for_materials(forecast: Forecast, seat: Seat, auction: Auction) -> Move:
    seller, later = forecast.board.active, auction.bidders[1:]
    top = min(auction.bid + (STEPS if later else 1), BOX.most_bid)
    prices = range(auction.bid, top + 1)
    holder = seller if auction.leader is None else auction.leader
    buyers = list(dict.fromkeys([*auction.bidders, holder]))
    table = forecast.table(forecast.board.clockwise(seat + 1))

    def start(who: Seat, materials: int, price: int) -> Start:
        return forecast.plants[who].buying(materials, price), forecast.hands[who]

    # The round's end for each buyer at each price.
    tables = np.tile(table, (len(buyers), len(prices), 1, 1))
    tables[:, :, seller] = forecast.best(table, seller, [start(seller, 0, -price) for price in prices])
    for place, buyer in enumerate(buyers):
        bought = [start(buyer, auction.materials, price) for price in prices]
        tables[place, :, buyer] = forecast.best(table, buyer, bought)
    flat, shape = tables.reshape(-1, *table.shape), tables.shape[:2]
    # What each seat gets if that bid stands, then our own odds.
    results = np.column_stack([forecast.outlook.scores(flat), forecast.odds(flat, seat)]).reshape(*shape, -1)
    points = results[..., :-1]
    points -= points.mean(axis=2, keepdims=True)

    # From the last bidder back: each lets the bid stand, or makes its own best one.
    for bidder in reversed(later):
        own = results[buyers.index(bidder)].copy()
        for step in range(len(prices) - 1):
            answer = own[step + 1 + own[step + 1 :, bidder].round(6).argmax()]
            gain = answer[bidder] - results[:, step, bidder]
            outbids = (1 + np.tanh(gain / SLACK / 2)) / 2 * bool(prices[step] or bidder != seller)
            results[:, step] += outbids[:, None] * (answer - results[:, step])

    choices = np.append(results[buyers.index(holder), 0, -1], results[0, 1:, -1])
    # The highest bid cannot be answered within `prices`, which would flatter it.
    return bid_of(auction, prices[choices[: STEPS - 1].round(6).argmax()])


def bid_of(auction: Auction, amount: int) -> Move:
    if amount <= auction.bid:
        return moves.Pass()
    return moves.Raise() if amount == auction.bid + 1 else moves.Bid(amount)

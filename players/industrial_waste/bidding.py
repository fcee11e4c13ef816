"""What to bid for materials, given what the later bidders can be expected to answer."""

from typing import NamedTuple

import numpy as np

from players.industrial_waste.forecast import Forecast, Start
from players.industrial_waste.outlook import LOANS
from rules.facts import Move, Seat
from rules.industrial_waste import moves
from rules.industrial_waste.components import BOX
from rules.industrial_waste.state import Auction

STEPS = 12  # bids weighed above the standing one
SLACK = 0.15  # in log-odds: a rival may value a sale differently, so its answer is a matter of chance


class Offer(NamedTuple):
    price: int  # the standing bid, for a pass
    odds: float
    outbid: float  # the chance that a later bidder tops it
    borrows: bool  # it would take a loan that a pass would not, now or for the wages


def offers(forecast: Forecast, seat: Seat, auction: Auction) -> list[Offer]:
    """The seat's bids and its pass, best first. A seller that would have to borrow puts its pass first."""
    seller, later = forecast.board.active, auction.bidders[1:]
    top = min(auction.bid + (STEPS if later else 1), BOX.most_bid)
    prices = range(auction.bid, top + 1)
    holder = seller if auction.leader is None else auction.leader
    buyers = list(dict.fromkeys([*auction.bidders, holder]))
    course = forecast.course(forecast.board.clockwise(seat + 1))

    def start(who: Seat, materials: int, price: int) -> Start:
        return forecast.plants[who].buying(materials, price), forecast.hands[who]

    # The round's course for each buyer at each price.
    courses = np.tile(course, (len(buyers), len(prices), 1, 1, 1))
    courses[:, :, :, seller] = forecast.best(course, seller, [start(seller, 0, -price) for price in prices])
    for place, buyer in enumerate(buyers):
        bought = [start(buyer, auction.materials, price) for price in prices]
        courses[place, :, :, buyer] = forecast.best(course, buyer, bought)
    odds, ends = forecast.verdict(courses.reshape(-1, *course.shape))
    shape = courses.shape[:2]
    loans = np.where(ends.reshape(shape), courses[:, :, 1, seat, LOANS], courses[:, :, 0, seat, LOANS])
    # Each seat's odds if that bid stands, then whether it was topped.
    results = np.column_stack([odds, np.zeros(len(odds))]).reshape(*shape, -1)

    # From the last bidder back: each lets the bid stand, or makes its own best one.
    for bidder in reversed(later):
        own = results[buyers.index(bidder)].copy()
        own[:, -1] = 1
        for step in range(len(prices) - 1):
            answer = own[step + 1 + own[step + 1 :, bidder].round(6).argmax()]
            gain = answer[bidder] - results[:, step, bidder]
            outbids = (1 + np.tanh(gain / SLACK / 2)) / 2 * bool(prices[step] or bidder != seller)
            results[:, step] += outbids[:, None] * (answer - results[:, step])

    def offer(place: int, step: int) -> Offer:
        short = bool(step) and prices[step] > forecast.plants[seat].cash
        borrows = short or bool(loans[place, step] > loans[buyers.index(holder), 0])
        result = results[place, step].round(6).tolist()
        return Offer(prices[step], result[seat], result[-1], borrows)

    # The highest bids cannot be answered within `prices`, which would flatter them.
    found = [offer(buyers.index(holder), 0), *(offer(0, step) for step in range(1, len(prices)))][: STEPS - 1]
    return sorted(found, key=lambda each: (seat == seller and each.borrows, -each.odds))


def bid_of(auction: Auction, amount: int) -> Move:
    if amount <= auction.bid:
        return moves.Pass()
    return moves.Raise() if amount == auction.bid + 1 else moves.Bid(amount)

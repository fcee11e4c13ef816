"""Lots change hands, and auctions run once round the table with the seller last."""

from collections.abc import Iterator

from rules.facts import Event, Seat
from rules.industrial_waste import events
from rules.industrial_waste.bank import pay
from rules.industrial_waste.components import BOX, Rule
from rules.industrial_waste.state import Auction, Board, Phase


def lots_are_auctioned(board: Board) -> bool:
    """The last player without a lot has nobody to bid against."""
    return Rule.AUCTIONS in board.rules and len(board.unserved) > 1


def choose_lot(board: Board, seat: Seat, number: int) -> Iterator[Event]:
    if lots_are_auctioned(board):
        bidders = [other for other in board.clockwise(seat + 1) if other in board.unserved]
        board.phase, board.auction = Phase.AUCTION, Auction(bidders, lot=number)
        yield events.OfferedLot(seat, number, tuple(board.lots[number - 1].cards))
    else:
        yield from take_lot(board, seat, number, 0)


def take_lot(board: Board, seat: Seat, number: int, price: int) -> Iterator[Event]:
    lot = board.lots[number - 1]
    lot.taker = seat
    board.factories[seat].cards += lot.cards
    yield events.TookLot(seat, number, tuple(lot.cards), price)
    yield from pay(board, seat, price)


def speak(board: Board, auction: Auction, bid: int | None) -> Iterator[Event]:
    """The next bidder bids or passes."""
    seat = auction.bidders.pop(0)
    if bid is None:
        yield events.Passed(seat)
    else:
        auction.bid, auction.leader = bid, seat
        yield events.BidMade(seat, bid)
    unopposed = auction.leader is None and auction.bidders == [board.active]
    if unopposed or not auction.bidders or auction.bid == BOX.most_bid:
        yield from knock_down(board, auction)


def knock_down(board: Board, auction: Auction) -> Iterator[Event]:
    seller, price = board.active, auction.bid
    buyer = seller if auction.leader is None else auction.leader
    board.auction = None
    if auction.lot:
        yield from take_lot(board, buyer, auction.lot, price)
        return
    board.factories[buyer].materials += auction.materials
    yield events.BoughtMaterials(buyer, auction.materials, price, None if buyer == seller else seller)
    yield from pay(board, buyer, price)
    if buyer != seller:
        board.factories[seller].cash += price

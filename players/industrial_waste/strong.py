"""A strong player for Müll + Money. It plans the whole round, and counts everyone's cash."""

from players.industrial_waste import politics
from players.industrial_waste.bidding import bid_for_materials
from players.industrial_waste.draft import Draft
from players.industrial_waste.forecast import Forecast
from players.industrial_waste.outlook import Network, trained
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.industrial_waste import moves
from rules.industrial_waste.components import Card
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.state import Board, Phase, View


def strong(game: IndustrialWasteGame, view: View, chance: Chance) -> Move:
    assert view.seat is not None
    return decide(view.board, view.seat, trained())


def decide(board: Board, seat: Seat, network: Network) -> Move:
    if board.phase is Phase.ALERT:
        return moves.Bribe()
    forecast = Forecast(board, network)
    if board.motion:
        return politics.vote(forecast, seat, board.motion)
    if board.auction and board.auction.lot:
        return Draft(forecast, seat).bid(board.auction)
    if board.auction:
        return bid_for_materials(forecast, seat, board.auction)
    if board.phase is Phase.DRAFT:
        return moves.Take(Draft(forecast, seat).best_lot())
    return play_card(forecast, seat)


def play_card(forecast: Forecast, seat: Seat) -> Move:
    hand = forecast.hands[seat]
    table = forecast.table(forecast.board.clockwise(seat + 1)[:-1])
    move, _ = forecast.choose(table, seat, (forecast.plants[seat], hand))
    # Plans see a Negotiation only as a clean-up, so its proposal is chosen when the card's turn comes.
    cleans = isinstance(move, moves.Negotiate)
    unused = move == moves.Discard(Card.NEGOTIATION) or hand == [Card.NEGOTIATION]
    if cleans or unused:
        return politics.proposal(forecast, seat, cleans) or move
    return move

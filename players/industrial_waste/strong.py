"""A strong player for Müll + Money. It plans the whole round, and counts everyone's cash."""

from players.advice import Hint
from players.industrial_waste import politics, reasons
from players.industrial_waste.bidding import bid_of, offers
from players.industrial_waste.draft import Draft
from players.industrial_waste.explaining import Explainer, for_offer
from players.industrial_waste.forecast import Forecast
from players.industrial_waste.outlook import trained
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, FINES, Card
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.state import Auction, Phase, View


def strong(game: IndustrialWasteGame, view: View, chance: Chance) -> Move:
    return advise(game, view, chance).move


def advise(game: IndustrialWasteGame, view: View, chance: Chance) -> Hint:
    board, seat = view.board, view.seat
    assert seat is not None
    if board.phase is Phase.ALERT:
        zone = board.zone(board.waste(seat))
        escapes = reasons.Escapes(BOX.bribe, FINES[zone], figures.steps_back(board.factories[seat], zone))
        return Hint(moves.Bribe(), [escapes], moves.Pay())
    forecast = Forecast(board, trained())
    if board.motion:
        return politics.vote(forecast, seat, board.motion)
    if board.auction:
        return (bid_for_lot if board.auction.lot else bid_for_materials)(forecast, seat, board.auction)
    return (take_lot if board.phase is Phase.DRAFT else play_card)(forecast, seat)


def take_lot(forecast: Forecast, seat: Seat) -> Hint:
    draft = Draft(forecast, seat)
    lot, other, *_ = draft.ranked_lots()
    explainer, rival = Explainer(forecast, seat, draft.option(lot)), draft.denied(lot, other)
    second = explainer.round_end() if rival is None else reasons.DeniesLot(rival)
    return Hint(moves.Take(lot), [explainer.lot(), second], moves.Take(other))


def bid_for_lot(forecast: Forecast, seat: Seat, auction: Auction) -> Hint:
    """An early bidder speaks only once, and offers half of its limit."""
    assert auction.lot
    draft, plant, least = Draft(forecast, seat), forecast.plants[seat], auction.bid + 1
    if (most := draft.limit(auction)) < least:
        return Hint(moves.Pass(), [reasons.LotTooDear(least, plant.cash, plant.staff)], moves.Raise())
    price = max(least, most // 2 if auction.bidders[1:] else 0)
    plan = Explainer(forecast, seat, draft.option(auction.lot, price)).lot()
    return Hint(bid_of(auction, price), [plan, reasons.LotWorth(most, plant.cash)], moves.Pass())


def bid_for_materials(forecast: Forecast, seat: Seat, auction: Auction) -> Hint:
    best, other, *_ = ranked = offers(forecast, seat, auction)
    why = list(for_offer(forecast, seat, auction, ranked))
    return Hint(bid_of(auction, best.price), why, None if other.borrows else bid_of(auction, other.price))


def play_card(forecast: Forecast, seat: Seat) -> Hint:
    hand = forecast.hands[seat]
    course = forecast.course(forecast.board.clockwise(seat + 1)[:-1])
    options = forecast.options(course, seat, (forecast.plants[seat], hand))
    move, explainer = options[0].plan[0], Explainer(forecast, seat, options[0])
    # Plans see a Negotiation only as a clean-up, so its proposal is chosen when the card's turn comes.
    cleans = isinstance(move, moves.Negotiate)
    unused = move == moves.Discard(Card.NEGOTIATION) or hand == [Card.NEGOTIATION]
    if (cleans or unused) and (motion := politics.proposal(forecast, seat, cleans)):
        return Hint(motion.move, [*motion.reasons, *[explainer.card(move)] * cleans], move)
    other = next((option.plan[0] for option in options if option.plan[0] != move), None)
    return Hint(move, [explainer.card(move), explainer.round_end(options)], other)

"""Reads the reasons for a move off the plan that it belongs to."""

from collections.abc import Iterator, Sequence

from players.advice import Why
from players.industrial_waste import reasons
from players.industrial_waste.bidding import Offer
from players.industrial_waste.forecast import PATIENCE, Forecast, Option
from players.industrial_waste.plans import CARDS, NO_CARD, Plant
from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, FINES, Card, Track, Zone, track_points
from rules.industrial_waste.state import Auction


def points(plant: Plant) -> int:
    """The score without cash."""
    tracks = sum(map(track_points, (plant.needs, plant.uses, plant.makes)))
    return plant.growth + tracks - BOX.loan * plant.loans


class Explainer:
    """For a seat that means to follow `option`."""

    def __init__(self, forecast: Forecast, seat: Seat, option: Option) -> None:
        self.forecast, self.board, self.seat, self.option = forecast, forecast.board, seat, option
        self.plant, self.end, self.factory = forecast.plants[seat], option.end, forecast.board.factories[seat]
        self.kinds = [type(move) for move in option.plan]
        self.kept = None if self.end.kept == NO_CARD else CARDS[self.end.kept]
        self.alert = 100 if option.ends else round(100 * forecast.outlook.alert_odds)

    def lot(self) -> Why:
        cards = []
        for move in self.option.plan:
            if card := moves.CARD_OF.get(type(move)):
                cards += [card, *[Card.ADVISOR] * moves.advised(move)]
        return reasons.PlaysLot(tuple(cards), None if self.option.ends else self.kept)

    def round_end(self, options: Sequence[Option] = ()) -> Why:
        """Whether it ends the game, where it could. Otherwise how the factory will stand."""
        end, top = self.end, BOX.most_growth
        if not self.board.last_round:
            if end.growth == top:
                if self.option.ahead:
                    return reasons.EndsAhead(top, points(end))
                return reasons.EndsAnyway(top, self.board.round > max(PATIENCE.values()))
            ending = next((option for option in options if option.end.growth == top), None)
            if ending and not ending.ahead:
                return reasons.PlaysOn(top, points(ending.end))
            if self.option.ends:
                return reasons.MayEnd(top, points(end))
        cash = None if moves.Sell in self.kinds else end.cash
        loans = max(0, end.loans - self.plant.loans)
        return reasons.RoundEnd(points(end), points(end) - points(self.plant), end.waste, cash, loans)

    def card(self, move: Move) -> Why:
        board, plant, end = self.board, self.plant, self.end
        advisor = moves.advised(move)
        times = 1 + advisor
        match move:
            case moves.Produce():
                income, waste = figures.income(board, self.factory, advisor), plant.waste + plant.makes
                return reasons.Earns(income, end.staff, waste, board.zone(waste))
            case moves.Grow():
                income = figures.income(board, self.factory) + times
                return reasons.Grows(times, income, moves.Produce in self.kinds)
            case moves.Innovate(track, second):
                steps, tracks = [track, *([Track(second)] if advisor else [])], dict(self.factory.tracks)
                for step in steps:
                    tracks[step] -= 1
                gain = sum(map(track_points, tracks.values())) - self.factory.score.innovation
                cost = sum(figures.innovation_cost(board, step) for step in steps)
                value = tracks[track]
                following = track_points(value - 1) - track_points(value) if value > 1 else 0
                return reasons.Innovates(gain, cost, track, value, 0 if self.option.ends else following)
            case moves.Fire():
                return reasons.SavesWages(times, plant.staff - times, plant.needs, self.option.ends)
            case moves.Hire():
                return reasons.NeedsStaff(plant.staff, plant.needs)
            case moves.Repay():
                return reasons.Repays(BOX.loan, BOX.loan)
            case moves.Sell():
                return reasons.Auctions(times * plant.uses, plant.materials, plant.uses, not end.sold)
            case moves.Keep() if self.kept is Card.BRIBERY:
                return reasons.KeepsBribery(end.waste, board.store[0], self.alert)
            case moves.Keep():
                return self._unplayed(card := self.factory.cards[0]) or reasons.Keeps(card)
            case moves.Discard(card):
                assert card
                return self._unplayed(card) or reasons.Spares(card, None if self.kept is card else self.kept)
        if moves.Produce in self.kinds and plant.waste + plant.makes > board.store[-1]:
            return reasons.MakesRoom(plant.waste, plant.makes, board.store[-1])
        return reasons.Cleans(end.waste, board.zone(end.waste), board.store[0], self.alert)

    def _unplayed(self, card: Card) -> Why | None:
        """What stands in the way of a card that the plan does not play."""
        board, plant = self.board, self.plant
        cost = min(self.forecast.planners[self.seat].costs)
        if card is Card.INNOVATION and plant.cash < cost + plant.staff:
            return reasons.Unaffordable(cost, plant.cash, plant.staff)
        if card is Card.STAFF and plant.staff == plant.needs:
            return reasons.StaffNeeded(plant.needs)
        if card is not Card.PRODUCTION:
            return None
        for track, needed, held in (
            (Track.STAFF, plant.needs, plant.staff),
            (Track.MATERIALS, plant.uses, plant.materials),
            (Track.WASTE, plant.makes, board.store[-1] - plant.waste),
        ):
            if held < needed:
                return reasons.Lacks(track, needed, held)
        zone = board.zone(waste := plant.waste + plant.makes)
        return None if zone is Zone.GREEN else reasons.Pollutes(waste, zone, FINES[zone], self.alert)


def for_offer(forecast: Forecast, seat: Seat, auction: Auction, offers: Sequence[Offer]) -> Iterator[Why]:
    plant, best, least = forecast.plants[seat], offers[0], auction.bid + 1
    if best.price > auction.bid:
        productions = (plant.materials + auction.materials) // plant.uses
        income = figures.income(forecast.board, forecast.board.factories[seat])
        if best.outbid > 0.5:
            yield reasons.DrivesPrice(best.price)
        yield reasons.Stocks(auction.materials, plant.materials, productions, income)
        return
    borrows = next(offer.borrows for offer in offers if offer.price == least)
    if borrows:
        yield reasons.WouldBorrow(least, plant.cash, plant.staff)
    if seat == forecast.board.active:
        yield reasons.TakesBid(auction.bid, least)
    if not borrows:
        yield reasons.TooDear(least, plant.materials, plant.uses)

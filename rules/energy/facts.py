"""The game's moves, events, questions, refusals and endings."""

from rules.energy.components import CardId, Energy
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Signed


class Roll(Move, frozen=True):
    pass


class Buy(Move, frozen=True):
    units: int
    energy: Energy | None = None


class Sell(Move, frozen=True):
    units: int
    energy: Energy | None = None


class Pass(Move, frozen=True):
    pass


class Fluctuate(Move, frozen=True):
    energy: Energy
    points: Signed
    other: Energy | None = None
    other_points: Signed | None = None


class Play(Move, frozen=True):
    card: CardId
    energy: Energy | None = None
    points: Signed | None = None
    other: Energy | None = None
    other_points: Signed | None = None


class Opened(Event):
    reveals = True
    oil: int
    coal: int
    gas: int
    uranium: int
    seat: Seat


class Dealt(Event):
    reveals = True
    cards: tuple[CardId, ...]


class Rolled(Event):
    reveals = True
    seat: Seat
    dice: tuple[int, ...]
    start: int
    end: int
    energy: Energy | None


class DrewCard(Event):
    reveals = True
    seat: Seat


class SawCard(Event):
    reveals = True
    card: CardId


class Reshuffled(Event):
    reveals = True


class NoCardLeft(Event):
    seat: Seat


class PlayedCard(Event):
    seat: Seat
    card: CardId


class Settled(Event):
    """What an Energy card gave or took."""

    seat: Seat
    cash: Signed
    units: Signed
    energy: Energy | None


class Bought(Event):
    seat: Seat
    units: int
    energy: Energy
    price: int
    total: int


class Sold(Event):
    seat: Seat
    units: int
    energy: Energy
    price: int
    total: int


class Passed(Event):
    seat: Seat


class CouldNotTrade(Event):
    seat: Seat
    energy: Energy


class Fluctuated(Event):
    seat: Seat


class PriceMoved(Event):
    energy: Energy
    before: int
    after: int


class PaidOut(Event):
    energy: Energy
    each: int
    totals: dict[int, int]  # by seat


class Won(Event):
    seat: Seat

    def warns(self, seat: int) -> bool:
        return seat != self.seat


class ToRoll(Ask):
    cards: int  # that could be played first, as far as everyone knows


class ToFluctuate(Ask):
    dice: tuple[int, ...]


class ToTrade(Ask):
    energy: Energy
    price: int


class CannotAfford(Refusal):
    public = True
    units: int
    energy: Energy
    price: int
    total: int
    cash: int


class BuyLimit(Refusal):
    public = True
    most: int


class SellLimit(Refusal):
    public = True
    most: int


class TooFewUnits(Refusal):
    units: int
    energy: Energy
    held: int


class WrongMarket(Refusal):
    public = True
    energy: Energy


class AtFloor(Refusal):
    energy: Energy


class SameEnergy(Refusal):
    pass


class WrongPoints(Refusal):
    points: tuple[int, ...]


class NotInHand(Refusal):
    card: CardId


class OneCardATurn(Refusal):
    public = True


class CardAfterRoll(Refusal):
    public = True


class NoUnitsInFirstRound(Refusal):
    pass


class CannotPay(Refusal):
    cost: int
    cash: int


class NothingToGive(Refusal):
    units: int


class Completed(Ending):
    seat: Seat


class RoundLimit(Ending):
    rounds: int

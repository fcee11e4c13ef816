"""The game's moves, events, questions, refusals and endings."""

from rules.energy.components import CardId, Energy
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Signed


class Roll(Move, frozen=True, tag="roll"):
    pass


class Buy(Move, frozen=True, tag="buy"):
    units: int
    energy: Energy | None = None


class Sell(Move, frozen=True, tag="sell"):
    units: int
    energy: Energy | None = None


class Pass(Move, frozen=True, tag="pass"):
    pass


class Fluctuate(Move, frozen=True, tag="fluctuate"):
    energy: Energy
    points: Signed
    other: Energy | None = None
    other_points: Signed | None = None


class Play(Move, frozen=True, tag="play"):
    card: CardId
    energy: Energy | None = None
    points: Signed | None = None
    other: Energy | None = None
    other_points: Signed | None = None


class Opened(Event, tag="opened"):
    reveals = True
    oil: int
    coal: int
    gas: int
    uranium: int
    seat: Seat


class Dealt(Event, tag="dealt"):
    reveals = True
    cards: tuple[CardId, ...]


class Rolled(Event, tag="rolled"):
    reveals = True
    seat: Seat
    dice: tuple[int, ...]
    start: int
    end: int
    energy: Energy | None


class DrewCard(Event, tag="drew-card"):
    reveals = True
    seat: Seat


class SawCard(Event, tag="saw-card"):
    reveals = True
    card: CardId


class Reshuffled(Event, tag="reshuffled"):
    reveals = True


class NoCardLeft(Event, tag="no-card-left"):
    seat: Seat


class PlayedCard(Event, tag="played-card"):
    seat: Seat
    card: CardId


class Settled(Event, tag="settled"):
    """What an Energy card gave or took."""

    seat: Seat
    cash: Signed
    units: Signed
    energy: Energy | None


class Bought(Event, tag="bought"):
    seat: Seat
    units: int
    energy: Energy
    price: int
    total: int


class Sold(Event, tag="sold"):
    seat: Seat
    units: int
    energy: Energy
    price: int
    total: int


class Passed(Event, tag="passed"):
    seat: Seat


class CouldNotTrade(Event, tag="could-not-trade"):
    seat: Seat
    energy: Energy


class Fluctuated(Event, tag="fluctuated"):
    seat: Seat


class PriceMoved(Event, tag="price-moved"):
    energy: Energy
    before: int
    after: int


class PaidOut(Event, tag="paid-out"):
    energy: Energy
    each: int
    totals: dict[int, int]  # by seat


class Won(Event, tag="won"):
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


class CannotAfford(Refusal, tag="cannot-afford"):
    public = True
    units: int
    energy: Energy
    price: int
    total: int
    cash: int


class BuyLimit(Refusal, tag="buy-limit"):
    public = True
    most: int


class SellLimit(Refusal, tag="sell-limit"):
    public = True
    most: int


class TooFewUnits(Refusal, tag="too-few-units"):
    units: int
    energy: Energy
    held: int


class WrongMarket(Refusal, tag="wrong-market"):
    public = True
    energy: Energy


class AtFloor(Refusal, tag="at-floor"):
    energy: Energy


class SameEnergy(Refusal, tag="same-energy"):
    pass


class WrongPoints(Refusal, tag="wrong-points"):
    points: tuple[int, ...]


class NotInHand(Refusal, tag="not-in-hand"):
    card: CardId


class OneCardATurn(Refusal, tag="one-card-a-turn"):
    public = True


class CardAfterRoll(Refusal, tag="card-after-roll"):
    public = True


class NoUnitsInFirstRound(Refusal, tag="no-units-in-first-round"):
    pass


class CannotPay(Refusal, tag="cannot-pay"):
    cost: int
    cash: int


class NothingToGive(Refusal, tag="nothing-to-give"):
    units: int


class Completed(Ending, tag="completed"):
    seat: Seat


class RoundLimit(Ending, tag="round-limit"):
    rounds: int

"""What happens, in the order of the phases."""

from enum import StrEnum

from rules.facts import Event, Seat, Signed
from rules.rolling_stock_stars.components import Company, Corp


class Opened(Event, tag="opened"):
    reveals = True
    order: tuple[Seat, ...]
    cash: int
    offer: tuple[Company, ...]


class TurnBegan(Event, tag="turn-began"):
    turn: int
    worths: tuple[int, ...]  # by seat, for the ledger


class Drawn(Event, tag="drawn"):
    reveals = True
    company: Company


class CostRose(Event, tag="cost-rose"):
    cost: int
    tier: int  # the highest that pays it


class Cause(StrEnum):
    SALE = "sale"
    INCOME = "income"
    STARS = "stars"
    ISSUE = "issue"


class WentBankrupt(Event, tag="went-bankrupt"):
    corp: Corp
    cause: Cause
    companies: tuple[Company, ...]
    seat: Seat | None  # who sold the share, or else the president

    def warns(self, seat: int) -> bool:
        return seat == self.seat


# Phases 1 and 2


class Passed(Event, tag="passed"):
    seat: Seat


class CouldOnlyPass(Event, tag="could-only-pass"):
    seats: tuple[Seat, ...]


class AuctionOpened(Event, tag="auction-opened"):
    seat: Seat
    company: Company
    bid: int


class Raised(Event, tag="raised"):
    seat: Seat
    company: Company
    bid: int


class Left(Event, tag="left"):
    seat: Seat
    company: Company


class PricedOut(Event, tag="priced-out"):
    seats: tuple[Seat, ...]


class AuctionWon(Event, tag="auction-won"):
    seat: Seat
    company: Company
    bid: int


class ShareBought(Event, tag="share-bought"):
    seat: Seat
    corp: Corp
    price: int


class ShareSold(Event, tag="share-sold"):
    seat: Seat
    corp: Corp
    price: int


class PresidentChanged(Event, tag="president-changed"):
    corp: Corp
    seat: Seat


class ReceivershipBegan(Event, tag="receivership-began"):
    corp: Corp


class Reordered(Event, tag="reordered"):
    order: tuple[Seat, ...]


class ForeignBought(Event, tag="foreign-bought"):
    company: Company
    price: int


# Phases 3 and 4


class Proposed(Event, tag="proposed"):
    seat: Seat
    addressee: Seat
    corp: Corp
    company: Company
    price: int
    buying: bool
    counter: bool


class Declined(Event, tag="declined"):
    seat: Seat
    corp: Corp
    company: Company


class Withdrew(Event, tag="withdrew"):
    seat: Seat
    corp: Corp
    company: Company


class Lapsed(Event, tag="lapsed"):
    corp: Corp
    company: Company
    price: int
    unanswered_by: tuple[Seat, ...] = ()  # both sides, when the end of the phase is the cause

    def warns(self, seat: int) -> bool:
        return seat in self.unanswered_by


class Announced(Event, tag="announced"):
    corp: Corp
    company: Company
    price: int
    rivals: tuple[Corp, ...]  # with those of its own president, who are not asked


class Intervened(Event, tag="intervened"):
    seat: Seat
    corp: Corp
    company: Company
    against: Corp


class StoodAside(Event, tag="stood-aside"):
    seat: Seat
    corp: Corp
    company: Company
    forced: bool = False


class Acquired(Event, tag="acquired"):
    corp: Corp
    company: Company
    price: int
    seller: Seat | None  # None is the foreign investor
    source: Corp | None
    synergy: int
    income: Signed


class Finished(Event, tag="finished"):
    seat: Seat
    closing: bool


class Resumed(Event, tag="resumed"):
    seat: Seat


class NoDeal(Event, tag="no-deal"):
    seats: tuple[Seat, ...]
    everyone: bool


class NothingToClose(Event, tag="nothing-to-close"):
    seats: tuple[Seat, ...]
    everyone: bool


class Closed(Event, tag="closed"):
    company: Company
    seat: Seat | None  # None for a receiver or the foreign investor
    corp: Corp | None
    bonus: int
    change: Signed  # in its owner's income
    forced: bool = False

    def warns(self, seat: int) -> bool:
        return seat == self.seat and self.change <= 0 and not self.forced


# Phases 5 to 9


class Earned(Event, tag="earned"):
    players: dict[int, int]
    corps: dict[str, int]
    foreign: Signed


class DividendPaid(Event, tag="dividend-paid"):
    corp: Corp
    seat: Seat | None
    amount: int
    totals: dict[int, int]
    forced: bool


class PriceAdjusted(Event, tag="price-adjusted"):
    corp: Corp
    seat: Seat | None
    stars: int
    required: int
    before: int
    after: int


class ReachedTop(Event, tag="reached-top"):
    corp: Corp
    seat: Seat | None

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class EndCardFlipped(Event, tag="end-card-flipped"):
    pass


class GameEnded(Event, tag="game-ended"):
    worths: tuple[int, ...]

    def warns(self, seat: int) -> bool:
        return True


class Issued(Event, tag="issued"):
    corp: Corp
    seat: Seat | None
    price: int
    cash: int


class DidNotIssue(Event, tag="did-not-issue"):
    corp: Corp
    seat: Seat


class Floated(Event, tag="floated"):
    seat: Seat
    corp: Corp
    company: Company
    price: int
    shares: int
    paid: int
    cash: int


class KeptPrivate(Event, tag="kept-private"):
    seat: Seat
    company: Company
    forced: bool = False

"""What happens, in the order of the phases."""

from enum import StrEnum

from rules.facts import Event, Seat, Signed
from rules.rolling_stock_stars.components import Company, Corp


class Opened(Event):
    reveals = True
    order: tuple[Seat, ...]
    cash: int
    offer: tuple[Company, ...]


class TurnBegan(Event):
    turn: int
    worths: tuple[int, ...]  # by seat, for the ledger


class Drawn(Event):
    reveals = True
    company: Company


class CostRose(Event):
    cost: int
    tier: int  # the highest that pays it


class Cause(StrEnum):
    SALE = "sale"
    INCOME = "income"
    STARS = "stars"
    ISSUE = "issue"


class WentBankrupt(Event):
    corp: Corp
    cause: Cause
    companies: tuple[Company, ...]
    seat: Seat | None  # who sold the share, or else the president

    def warns(self, seat: int) -> bool:
        return seat == self.seat


# Phases 1 and 2


class Passed(Event):
    seat: Seat


class CouldOnlyPass(Event):
    seats: tuple[Seat, ...]


class AuctionOpened(Event):
    seat: Seat
    company: Company
    bid: int


class Raised(Event):
    seat: Seat
    company: Company
    bid: int


class Left(Event):
    seat: Seat
    company: Company


class PricedOut(Event):
    seats: tuple[Seat, ...]


class AuctionWon(Event):
    seat: Seat
    company: Company
    bid: int


class ShareBought(Event):
    seat: Seat
    corp: Corp
    price: int


class ShareSold(Event):
    seat: Seat
    corp: Corp
    price: int


class PresidentChanged(Event):
    corp: Corp
    seat: Seat


class ReceivershipBegan(Event):
    corp: Corp


class Reordered(Event):
    order: tuple[Seat, ...]


class ForeignBought(Event):
    company: Company
    price: int


# Phases 3 and 4


class Proposed(Event):
    seat: Seat
    addressee: Seat
    corp: Corp
    company: Company
    price: int
    buying: bool
    counter: bool


class Declined(Event):
    seat: Seat
    corp: Corp
    company: Company


class Withdrew(Event):
    seat: Seat
    corp: Corp
    company: Company


class Lapsed(Event):
    corp: Corp
    company: Company
    price: int
    unanswered_by: tuple[Seat, ...] = ()  # both sides, when the end of the phase is the cause

    def warns(self, seat: int) -> bool:
        return seat in self.unanswered_by


class Announced(Event):
    corp: Corp
    company: Company
    price: int
    rivals: tuple[Corp, ...]  # with those of its own president, who are not asked


class Intervened(Event):
    seat: Seat
    corp: Corp
    company: Company
    against: Corp


class StoodAside(Event):
    seat: Seat
    corp: Corp
    company: Company
    forced: bool = False


class Acquired(Event):
    corp: Corp
    company: Company
    price: int
    seller: Seat | None  # None is the foreign investor
    source: Corp | None
    synergy: int
    income: Signed


class Finished(Event):
    seat: Seat
    closing: bool


class Resumed(Event):
    seat: Seat


class NoDeal(Event):
    seats: tuple[Seat, ...]
    everyone: bool


class NothingToClose(Event):
    seats: tuple[Seat, ...]
    everyone: bool


class Closed(Event):
    company: Company
    seat: Seat | None  # None for a receiver or the foreign investor
    corp: Corp | None
    bonus: int
    change: Signed  # in its owner's income
    forced: bool = False

    def warns(self, seat: int) -> bool:
        return seat == self.seat and self.change <= 0 and not self.forced


# Phases 5 to 9


class Earned(Event):
    players: dict[int, int]
    corps: dict[str, int]
    foreign: Signed


class DividendPaid(Event):
    corp: Corp
    seat: Seat | None
    amount: int
    totals: dict[int, int]
    forced: bool


class PriceAdjusted(Event):
    corp: Corp
    seat: Seat | None
    stars: int
    required: int
    before: int
    after: int


class ReachedTop(Event):
    corp: Corp
    seat: Seat | None

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class EndCardFlipped(Event):
    pass


class GameEnded(Event):
    worths: tuple[int, ...]

    def warns(self, seat: int) -> bool:
        return True


class Issued(Event):
    corp: Corp
    seat: Seat | None
    price: int
    cash: int


class DidNotIssue(Event):
    corp: Corp
    seat: Seat


class Floated(Event):
    seat: Seat
    corp: Corp
    company: Company
    price: int
    shares: int
    paid: int
    cash: int


class KeptPrivate(Event):
    seat: Seat
    company: Company
    forced: bool = False

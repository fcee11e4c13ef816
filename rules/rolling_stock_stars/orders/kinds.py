"""The orders, and the reasons why they stop. Fields from `turn` on are filled in when an order is lodged."""

from typing import Annotated

from rules.facts import Noun, Seat
from rules.orders import Order, Reason
from rules.rolling_stock_stars.components import Company, Corp

ANY_PRICE = 0


class BidUpTo(Order, frozen=True, tag="bid-up-to"):
    company: Company
    most: int
    turn: int = 0


class KeepPassing(Order, frozen=True, tag="keep-passing"):
    turn: int = 0
    actions: int = 0


class NoDeals(Order, frozen=True, tag="no-deals"):
    turn: int = 0
    resumed: int = 0


class CloseNothing(Order, frozen=True, tag="close-nothing"):
    pass


class PayAhead(Order, frozen=True, tag="pay-ahead"):
    corp: Corp
    amount: int
    strict: bool  # stop unless the price is the one shown
    turn: int = 0
    price: int = 0
    mine: int = 0


class IssueAhead(Order, frozen=True, tag="issue-ahead"):
    corp: Corp
    issues: bool
    only_at: int | None = None  # one of the prices shown, or ANY_PRICE
    turn: int = 0
    prices: str = ""  # those expected, as they were shown


class FloatAhead(Order, frozen=True, tag="float-ahead"):
    """Its company and price settle its result, which therefore cannot differ from the one shown."""

    company: Company
    floats: Annotated[bool, Noun("floats")]
    corp: Corp | None = None
    price: int | None = None
    turn: int = 0
    shares: int = 0
    paid: int = 0


ORDERS = (BidUpTo, KeepPassing, NoDeals, CloseNothing, PayAhead, IssueAhead, FloatAhead)


class WonAuction(Reason, tag="won-auction"):
    expected = True
    company: Company


class Outbid(Reason, tag="outbid"):
    winner: Seat
    company: Company


class AuctionOver(Reason, tag="auction-over"):
    """No player holds the company any longer, so the position does not tell who won it."""


class OutOfAuction(Reason, tag="out-of-auction"):
    pass


class SomeoneActed(Reason, tag="someone-acted"):
    pass


class PhaseOver(Reason, tag="phase-over"):
    expected = True


class Offered(Reason, tag="offered"):
    author: Seat
    company: Company


class DealingAgain(Reason, tag="dealing-again"):
    pass


class Settled(Reason, tag="settled"):
    """Its question has come and gone."""


class CorporationGone(Reason, tag="corporation-gone"):
    corp: Corp


class CompanyGone(Reason, tag="company-gone"):
    company: Company


class NeverAsked(Reason, tag="never-asked"):
    """No corporation or price was open to the company."""

    company: Company


class Ruinous(Reason, tag="ruinous"):
    corp: Corp


class OtherResult(Reason, tag="other-result"):
    price: int
    shown: int

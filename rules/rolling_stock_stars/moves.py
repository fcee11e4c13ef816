"""What a player can do. A field that only names the matter in hand comes last, and may be left out."""

from rules.facts import Move
from rules.rolling_stock_stars.components import Company, Corp


class Auction(Move, frozen=True):
    company: Company
    bid: int | None = None


class Bid(Move, frozen=True):
    bid: int


class Buy(Move, frozen=True):
    corp: Corp


class Sell(Move, frozen=True):
    corp: Corp


class Pass(Move, frozen=True):
    """Also leaves an auction, and turns down an intervention, an issue or an IPO."""


class Acquire(Move, frozen=True):
    """The buyer's move: a deal with oneself, a proposal, or an announcement to the foreign investor."""

    company: Company
    corp: Corp | None = None
    price: int | None = None


class Offer(Move, frozen=True):
    """The seller's move: a deal with oneself, or a proposal."""

    company: Company
    corp: Corp | None = None
    price: int | None = None


class Accept(Move, frozen=True):
    company: Company | None = None
    corp: Corp | None = None
    price: int | None = None


class Decline(Move, frozen=True):
    company: Company | None = None
    corp: Corp | None = None


class Counter(Move, frozen=True):
    price: int
    company: Company | None = None
    corp: Corp | None = None


class Withdraw(Move, frozen=True):
    company: Company | None = None
    corp: Corp | None = None


class Intervene(Move, frozen=True):
    pass


class Close(Move, frozen=True):
    company: Company


class Done(Move, frozen=True):
    pass


class Resume(Move, frozen=True):
    pass


class Dividend(Move, frozen=True):
    amount: int
    corp: Corp | None = None


class Issue(Move, frozen=True):
    corp: Corp | None = None


class Ipo(Move, frozen=True):
    corp: Corp
    price: int
    company: Company | None = None


MOVES = (
    *(Auction, Bid, Buy, Sell, Pass),
    *(Acquire, Offer, Accept, Decline, Counter, Withdraw, Intervene),
    *(Close, Done, Resume, Dividend, Issue, Ipo),
)

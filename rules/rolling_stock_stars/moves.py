"""What a player can do. A field that only names the matter in hand comes last, and may be left out."""

from rules.facts import Move
from rules.rolling_stock_stars.components import Company, Corp


class Auction(Move, frozen=True, tag="auction"):
    company: Company
    bid: int | None = None


class Bid(Move, frozen=True, tag="bid"):
    bid: int


class Buy(Move, frozen=True, tag="buy"):
    corp: Corp


class Sell(Move, frozen=True, tag="sell"):
    corp: Corp


class Pass(Move, frozen=True, tag="pass"):
    """Also leaves an auction, and turns down an intervention, an issue or an IPO."""


class Acquire(Move, frozen=True, tag="acquire"):
    """The buyer's move: a deal with oneself, a proposal, or an announcement to the foreign investor."""

    company: Company
    corp: Corp | None = None
    price: int | None = None


class Offer(Move, frozen=True, tag="offer"):
    """The seller's move: a deal with oneself, or a proposal."""

    company: Company
    corp: Corp | None = None
    price: int | None = None


class Accept(Move, frozen=True, tag="accept"):
    company: Company | None = None
    corp: Corp | None = None
    price: int | None = None


class Decline(Move, frozen=True, tag="decline"):
    company: Company | None = None
    corp: Corp | None = None


class Counter(Move, frozen=True, tag="counter"):
    price: int
    company: Company | None = None
    corp: Corp | None = None


class Withdraw(Move, frozen=True, tag="withdraw"):
    company: Company | None = None
    corp: Corp | None = None


class Intervene(Move, frozen=True, tag="intervene"):
    pass


class Close(Move, frozen=True, tag="close"):
    company: Company


class Done(Move, frozen=True, tag="done"):
    pass


class Resume(Move, frozen=True, tag="resume"):
    pass


class Dividend(Move, frozen=True, tag="dividend"):
    amount: int
    corp: Corp | None = None


class Issue(Move, frozen=True, tag="issue"):
    corp: Corp | None = None


class Ipo(Move, frozen=True, tag="ipo"):
    corp: Corp
    price: int
    company: Company | None = None


MOVES = (
    *(Auction, Bid, Buy, Sell, Pass),
    *(Acquire, Offer, Accept, Decline, Counter, Withdraw, Intervene),
    *(Close, Done, Resume, Dividend, Issue, Ipo),
)

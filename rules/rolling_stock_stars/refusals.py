"""Why a move is illegal. Nothing here is secret, so each may be said in the channel."""

from rules.facts import Refusal, Signed
from rules.rolling_stock_stars.components import Company, Corp


class NotOnOffer(Refusal, tag="not-on-offer"):
    public = True
    company: Company


class NotYetAvailable(Refusal, tag="not-yet-available"):
    public = True
    company: Company


class BelowFace(Refusal, tag="below-face"):
    public = True
    company: Company
    face: int
    bid: int


class BidTooLow(Refusal, tag="bid-too-low"):
    public = True
    bid: int
    standing: int


class BidBeyondCash(Refusal, tag="bid-beyond-cash"):
    public = True
    bid: int
    cash: int


class NotFormed(Refusal, tag="not-formed"):
    public = True
    corp: Corp


class NoShareInBank(Refusal, tag="no-share-in-bank"):
    public = True
    corp: Corp


class ShareTooDear(Refusal, tag="share-too-dear"):
    public = True
    corp: Corp
    price: int
    cash: int


class NoShareHeld(Refusal, tag="no-share-held"):
    public = True
    corp: Corp


class NotPresident(Refusal, tag="not-president"):
    public = True
    corp: Corp


class NotYours(Refusal, tag="not-yours"):
    public = True
    company: Company


class NotForSale(Refusal, tag="not-for-sale"):
    public = True
    company: Company


class AlreadyOwned(Refusal, tag="already-owned"):
    public = True
    corp: Corp
    company: Company


class AlreadyTraded(Refusal, tag="already-traded"):
    public = True
    company: Company


class OnlyCompany(Refusal, tag="only-company"):
    public = True
    corp: Corp
    company: Company


class InReceivership(Refusal, tag="in-receivership"):
    public = True
    corp: Corp


class OutsideRange(Refusal, tag="outside-range"):
    public = True
    company: Company
    low: int
    high: int
    price: int


class ForeignPrice(Refusal, tag="foreign-price"):
    public = True
    corp: Corp
    company: Company
    price: int


class CannotSpend(Refusal, tag="cannot-spend"):
    public = True
    corp: Corp
    company: Company
    price: int
    spendable: int
    held_back: int


class AnnouncementPending(Refusal, tag="announcement-pending"):
    public = True
    corp: Corp
    company: Company


class TooManyProposals(Refusal, tag="too-many-proposals"):
    public = True
    most: int


class NoSuchProposal(Refusal, tag="no-such-proposal"):
    public = True


class OtherPrice(Refusal, tag="other-price"):
    public = True
    price: int


class NothingToBuy(Refusal, tag="nothing-to-buy"):
    public = True
    corp: Corp
    spendable: int


class NothingToSell(Refusal, tag="nothing-to-sell"):
    public = True


class NoBuyer(Refusal, tag="no-buyer"):
    public = True
    company: Company
    low: int


class NoCorporation(Refusal, tag="no-corporation"):
    public = True


class SaidDone(Refusal, tag="said-done"):
    public = True


class MustClose(Refusal, tag="must-close"):
    public = True
    cash: int
    income: Signed


class DividendOverCard(Refusal, tag="dividend-over-card"):
    public = True
    price: int
    most: int


class DividendOverCash(Refusal, tag="dividend-over-cash"):
    public = True
    corp: Corp
    amount: int
    issued: int
    total: int
    cash: int


class OtherCorporation(Refusal, tag="other-corporation"):
    public = True
    corp: Corp


class OtherCompany(Refusal, tag="other-company"):
    public = True
    company: Company


class AlreadyFormed(Refusal, tag="already-formed"):
    public = True
    corp: Corp


class NotAnIpoPrice(Refusal, tag="not-an-ipo-price"):
    public = True
    company: Company
    tier: int
    prices: tuple[int, ...]


class PriceTaken(Refusal, tag="price-taken"):
    public = True
    price: int
    corp: Corp


class IpoTooDear(Refusal, tag="ipo-too-dear"):
    public = True
    price: int
    shares: int
    face: int
    cost: int
    cash: int

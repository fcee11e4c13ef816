"""Why a move is illegal. Nothing here is secret, so each may be said in the channel."""

from rules.facts import Refusal, Signed
from rules.rolling_stock_stars.components import Company, Corp


class NotOnOffer(Refusal):
    public = True
    company: Company


class NotYetAvailable(Refusal):
    public = True
    company: Company


class BelowFace(Refusal):
    public = True
    company: Company
    face: int
    bid: int


class BidTooLow(Refusal):
    public = True
    bid: int
    standing: int


class BidBeyondCash(Refusal):
    public = True
    bid: int
    cash: int


class NotFormed(Refusal):
    public = True
    corp: Corp


class NoShareInBank(Refusal):
    public = True
    corp: Corp


class ShareTooDear(Refusal):
    public = True
    corp: Corp
    price: int
    cash: int


class NoShareHeld(Refusal):
    public = True
    corp: Corp


class NotPresident(Refusal):
    public = True
    corp: Corp


class NotYours(Refusal):
    public = True
    company: Company


class NotForSale(Refusal):
    public = True
    company: Company


class AlreadyOwned(Refusal):
    public = True
    corp: Corp
    company: Company


class AlreadyTraded(Refusal):
    public = True
    company: Company


class OnlyCompany(Refusal):
    public = True
    corp: Corp
    company: Company


class InReceivership(Refusal):
    public = True
    corp: Corp


class OutsideRange(Refusal):
    public = True
    company: Company
    low: int
    high: int
    price: int


class ForeignPrice(Refusal):
    public = True
    corp: Corp
    company: Company
    price: int


class CannotSpend(Refusal):
    public = True
    corp: Corp
    company: Company
    price: int
    spendable: int
    held_back: int


class AnnouncementPending(Refusal):
    public = True
    corp: Corp
    company: Company


class TooManyProposals(Refusal):
    public = True
    most: int


class NoSuchProposal(Refusal):
    public = True


class OtherPrice(Refusal):
    public = True
    price: int


class NothingToBuy(Refusal):
    public = True
    corp: Corp
    spendable: int


class NothingToSell(Refusal):
    public = True


class NoBuyer(Refusal):
    public = True
    company: Company
    low: int


class NoCorporation(Refusal):
    public = True


class SaidDone(Refusal):
    public = True


class MustClose(Refusal):
    public = True
    cash: int
    income: Signed


class DividendOverCard(Refusal):
    public = True
    price: int
    most: int


class DividendOverCash(Refusal):
    public = True
    corp: Corp
    amount: int
    issued: int
    total: int
    cash: int


class OtherCorporation(Refusal):
    public = True
    corp: Corp


class OtherCompany(Refusal):
    public = True
    company: Company


class AlreadyFormed(Refusal):
    public = True
    corp: Corp


class NotAnIpoPrice(Refusal):
    public = True
    company: Company
    tier: int
    prices: tuple[int, ...]


class PriceTaken(Refusal):
    public = True
    price: int
    corp: Corp


class IpoTooDear(Refusal):
    public = True
    price: int
    shares: int
    face: int
    cost: int
    cash: int

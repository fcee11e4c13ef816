"""Why not. No move is ever refused for want of cash, so each of these can be said in public."""

from rules.facts import Refusal
from rules.industrial_waste.components import Card, Rule, Track


class NotInHand(Refusal, tag="not-in-hand"):
    public = True
    card: Card


class NoSuchLot(Refusal, tag="no-such-lot"):
    public = True
    free: tuple[int, ...]


class TooFewStaff(Refusal, tag="too-few-staff"):
    public = True
    needed: int
    staff: int


class TooFewMaterials(Refusal, tag="too-few-materials"):
    public = True
    needed: int
    held: int


class NoRoom(Refusal, tag="no-room"):
    public = True
    waste: int
    room: int


class ShutDown(Refusal, tag="shut-down"):
    public = True
    waste: int
    most: int


class FullyGrown(Refusal, tag="fully-grown"):
    public = True
    most: int


class GrowthUnadvised(Refusal, tag="growth-unadvised"):
    public = True


class FullyStaffed(Refusal, tag="fully-staffed"):
    public = True
    most: int


class LastWorker(Refusal, tag="last-worker"):
    public = True


class TrackAtEnd(Refusal, tag="track-at-end"):
    public = True
    track: Track


class NothingToInnovate(Refusal, tag="nothing-to-innovate"):
    public = True


class NoWaste(Refusal, tag="no-waste"):
    public = True


class NoLoan(Refusal, tag="no-loan"):
    public = True


class SaleIsCompulsory(Refusal, tag="sale-is-compulsory"):
    public = True


class KeepOnlyLast(Refusal, tag="keep-only-last"):
    public = True
    held: int


class BriberyWaits(Refusal, tag="bribery-waits"):
    public = True


class BidTooLow(Refusal, tag="bid-too-low"):
    public = True
    least: int


class BidTooHigh(Refusal, tag="bid-too-high"):
    public = True
    most: int


class LoanLimit(Refusal, tag="loan-limit"):
    public = True
    most: int


class NotOnTheMenu(Refusal, tag="not-on-the-menu"):
    public = True
    rule: Rule


class AlreadyInForce(Refusal, tag="already-in-force"):
    public = True
    rule: Rule


class NotInForce(Refusal, tag="not-in-force"):
    public = True
    rule: Rule


class NothingToRepeal(Refusal, tag="nothing-to-repeal"):
    public = True


class NothingToNegotiate(Refusal, tag="nothing-to-negotiate"):
    public = True


class MustCleanUp(Refusal, tag="must-clean-up"):
    public = True


class AlreadyVoted(Refusal, tag="already-voted"):
    public = True


class IdleNegotiation(Refusal, tag="idle-negotiation"):
    public = True

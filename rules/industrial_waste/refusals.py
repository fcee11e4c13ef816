"""Why not. No move is ever refused for want of cash, so each of these can be said in public."""

from rules.facts import Refusal
from rules.industrial_waste.components import Card, Rule, Track


class NotInHand(Refusal):
    public = True
    card: Card


class NoSuchLot(Refusal):
    public = True
    free: tuple[int, ...]


class TooFewStaff(Refusal):
    public = True
    needed: int
    staff: int


class TooFewMaterials(Refusal):
    public = True
    needed: int
    held: int


class NoRoom(Refusal):
    public = True
    waste: int
    room: int


class ShutDown(Refusal):
    public = True
    waste: int
    most: int


class FullyGrown(Refusal):
    public = True
    most: int


class GrowthUnadvised(Refusal):
    public = True


class FullyStaffed(Refusal):
    public = True
    most: int


class LastWorker(Refusal):
    public = True


class TrackAtEnd(Refusal):
    public = True
    track: Track


class NothingToInnovate(Refusal):
    public = True


class NoWaste(Refusal):
    public = True


class NoLoan(Refusal):
    public = True


class SaleIsCompulsory(Refusal):
    public = True


class KeepOnlyLast(Refusal):
    public = True
    held: int


class BriberyWaits(Refusal):
    public = True


class BidTooLow(Refusal):
    public = True
    least: int


class BidTooHigh(Refusal):
    public = True
    most: int


class LoanLimit(Refusal):
    public = True
    most: int


class NotOnTheMenu(Refusal):
    public = True
    rule: Rule


class AlreadyInForce(Refusal):
    public = True
    rule: Rule


class NotInForce(Refusal):
    public = True
    rule: Rule


class NothingToRepeal(Refusal):
    public = True


class NothingToNegotiate(Refusal):
    public = True


class MustCleanUp(Refusal):
    public = True


class AlreadyVoted(Refusal):
    public = True


class IdleNegotiation(Refusal):
    public = True

"""Why a move is not allowed, with the figures."""

from rules.facts import Refusal, Seat
from rules.ssii.components import CardId, Grade, Money, Site


class NoActionLeft(Refusal, tag="no-action-left"):
    reserved: int  # by offers that await an answer


class ActivePeriodOver(Refusal, tag="active-period-over"):
    pass


class BookLater(Refusal, tag="book-later"):
    pass


class NoSuchSite(Refusal, tag="no-such-site"):
    site: Site


class AlreadyVisited(Refusal, tag="already-visited"):
    site: Site


class NoAppointment(Refusal, tag="no-appointment"):
    site: Site | None


class NoWayIn(Refusal, tag="no-way-in"):
    site: Site | None


class NoFreePlace(Refusal, tag="no-free-place"):
    site: Site
    places: int


class NeedsTraining(Refusal, tag="needs-training"):
    pass


class NotYourRank(Refusal, tag="not-your-rank"):
    site: Site
    ranks: tuple[int, ...]


class CannotPromote(Refusal, tag="cannot-promote"):
    site: Site
    ranks: tuple[int, ...]


class NobodyOnSite(Refusal, tag="nobody-on-site"):
    site: Site | None


class NoCandidate(Refusal, tag="no-candidate"):
    grade: Grade | None


class AlreadyInterviewed(Refusal, tag="already-interviewed"):
    pass


class NotOnBench(Refusal, tag="not-on-bench"):
    seat: Seat
    grade: Grade


class BenchFull(Refusal, tag="bench-full"):
    seat: Seat
    most: int


class NobodyToTrain(Refusal, tag="nobody-to-train"):
    pass


class NoTrainer(Refusal, tag="no-trainer"):
    seat: Seat


class ClassroomFull(Refusal, tag="classroom-full"):
    seat: Seat
    most: int


class NotInHand(Refusal, tag="not-in-hand"):
    card: CardId


class NotForSale(Refusal, tag="not-for-sale"):
    card: CardId


class CardNotHeld(Refusal, tag="card-not-held"):
    pass


class NoCards(Refusal, tag="no-cards"):
    pass


class AlreadyBooked(Refusal, tag="already-booked"):
    site: Site


class FullyBooked(Refusal, tag="fully-booked"):
    site: Site
    most: int


class NothingToDiscuss(Refusal, tag="nothing-to-discuss"):
    site: Site


class NotAPartner(Refusal, tag="not-a-partner"):
    active: Seat


class NoOffersNow(Refusal, tag="no-offers-now"):
    pass


class TooManyOffers(Refusal, tag="too-many-offers"):
    most: int


class TooManyCounters(Refusal, tag="too-many-counters"):
    most: int


class TooManyContracts(Refusal, tag="too-many-contracts"):
    seat: Seat
    most: int


class CannotPay(Refusal, tag="cannot-pay"):
    seat: Seat
    amount: Money
    cash: Money


class NoSuchOffer(Refusal, tag="no-such-offer"):
    pass


class NoSuchContract(Refusal, tag="no-such-contract"):
    pass

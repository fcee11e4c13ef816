"""Why a move is not allowed, with the figures."""

from rules.facts import Refusal, Seat
from rules.ssii.components import CardId, Grade, Money, Site


class NoActionLeft(Refusal):
    reserved: int  # by offers that await an answer


class ActivePeriodOver(Refusal):
    pass


class BookLater(Refusal):
    pass


class NoSuchSite(Refusal):
    site: Site


class AlreadyVisited(Refusal):
    site: Site


class NoAppointment(Refusal):
    site: Site | None


class NoWayIn(Refusal):
    site: Site | None


class NoFreePlace(Refusal):
    site: Site
    places: int


class NeedsTraining(Refusal):
    pass


class NotYourRank(Refusal):
    site: Site
    ranks: tuple[int, ...]


class CannotPromote(Refusal):
    site: Site
    ranks: tuple[int, ...]


class NobodyOnSite(Refusal):
    site: Site | None


class NoCandidate(Refusal):
    grade: Grade | None


class AlreadyInterviewed(Refusal):
    pass


class NotOnBench(Refusal):
    seat: Seat
    grade: Grade


class BenchFull(Refusal):
    seat: Seat
    most: int


class NobodyToTrain(Refusal):
    pass


class NoTrainer(Refusal):
    seat: Seat


class ClassroomFull(Refusal):
    seat: Seat
    most: int


class NotInHand(Refusal):
    card: CardId


class NotForSale(Refusal):
    card: CardId


class CardNotHeld(Refusal):
    pass


class NoCards(Refusal):
    pass


class AlreadyBooked(Refusal):
    site: Site


class FullyBooked(Refusal):
    site: Site
    most: int


class NothingToDiscuss(Refusal):
    site: Site


class NotAPartner(Refusal):
    active: Seat


class NoOffersNow(Refusal):
    pass


class TooManyOffers(Refusal):
    most: int


class TooManyCounters(Refusal):
    most: int


class TooManyContracts(Refusal):
    seat: Seat
    most: int


class CannotPay(Refusal):
    seat: Seat
    amount: Money
    cash: Money


class NoSuchOffer(Refusal):
    pass


class NoSuchContract(Refusal):
    pass

"""What happens in a game, what a player is asked, and how it ends."""

from enum import StrEnum

from rules.facts import Ask, Ending, Event, Seat, Signed
from rules.ssii.components import CardId, Grade, Money, Site
from rules.ssii.odds import Odds
from rules.ssii.state import Terms


class Mishap:
    """Its victim is asked first, before a move of theirs that leads to it."""

    __slots__ = ()
    seat: Seat

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class Opened(Event):
    reveals = True
    seat: Seat


class Dealt(Event):
    reveals = True
    cards: tuple[CardId, ...]


class RoundBegan(Event):
    round: int
    last: bool


class Counted(Event):
    seat: Seat
    change: Money
    balance: Money


class Resigned(Mishap, Event):
    """For want of room on the bench."""

    seat: Seat
    grade: Grade
    to: Seat | None


class GaveUp(Event):
    """After too long on the bench."""

    seat: Seat
    grade: Grade
    to: Seat | None


class Graduated(Event):
    seat: Seat
    grade: Grade


class Drew(Event):
    reveals = True
    seat: Seat


class SawCard(Event):
    reveals = True
    card: CardId


class DrewTp(Event):
    reveals = True
    seat: Seat
    card: CardId


class Played(Event):
    seat: Seat
    card: CardId


class Struck(Event):
    reveals = True
    site: Site


class Fizzled(Mishap, Event):
    seat: Seat


class BugLaid(Event):
    card: CardId
    site: Site | None = None
    office: Seat | None = None


class BugLifted(Event):
    card: CardId


class PlacesChanged(Event):
    site: Site
    change: Signed


class SiteOpened(Event):
    site: Site


class OutsiderCame(Event):
    site: Site
    rank: int


class OutsiderLeft(Event):
    site: Site


class SentBack(Event):
    seat: Seat
    site: Site
    grade: Grade


class ReservationLost(Mishap, Event):
    seat: Seat
    site: Site


class Applied(Event):
    seat: Seat
    grade: Grade
    number: int


class CashChanged(Event):
    seat: Seat
    change: Money


class ActionsGained(Event):
    seat: Seat
    actions: int


class Boosted(Event):
    seat: Seat
    boost: int


class Drifted(Event):
    seat: Seat


class Rested(Event):
    seat: Seat


class Crammed(Event):
    seat: Seat


class Poached(Event):
    seat: Seat
    rival: Seat
    grade: Grade


class Cancelled(Event):
    seat: Seat
    site: Site


class Visited(Event):
    seat: Seat
    site: Site


class Pitched(Event):
    seat: Seat
    site: Site
    grade: Grade
    odds: Odds
    staffed: bool  # the bench holds someone to send

    def warns(self, seat: int) -> bool:
        return not self.staffed


class Interviewed(Event):
    seat: Seat
    grade: Grade
    odds: Odds
    room: bool  # on the bench

    def warns(self, seat: int) -> bool:
        return not self.room


class Result(StrEnum):
    RESERVED = "reserved"
    REFUSED = "refused"
    HIRED = "hired"
    HESITATES = "hesitates"
    LEAVES = "leaves"
    SURVIVES = "survives"
    FAILS = "fails"


class Rolled(Event):
    reveals = True
    roll: int
    result: Result
    to: Seat | None = None  # whose desk a candidate leaves for


class Promoted(Event):
    seat: Seat
    site: Site
    rank: int


class Demoted(Event):
    seat: Seat
    site: Site
    rank: int


class Enrolled(Event):
    seat: Seat
    grade: Grade
    new_trainer: bool


class Withdrew(Event):
    seat: Seat
    site: Site
    grade: Grade


class Filled(Event):
    seat: Seat
    site: Site
    grade: Grade
    rank: int


class Unfilled(Mishap, Event):
    seat: Seat
    site: Site
    grade: Grade


class Missed(Mishap, Event):
    seat: Seat
    site: Site


class Deserted(Mishap, Event):
    """A withdrawal that was not part of a visit."""

    seat: Seat
    site: Site


class InDebt(Mishap, Event):
    seat: Seat
    debt: Money
    odds: Odds


class Wrapped(Event):
    seat: Seat


class Booked(Event):
    seat: Seat
    site: Site


class Discarded(Event):
    seat: Seat


class Audited(Event):
    seat: Seat
    debt: Money
    odds: Odds


class Bankrupt(Event):
    seat: Seat


class Restarted(Event):
    seat: Seat


class SatOut(Event):
    seat: Seat


class FortuneReached(Event):
    seat: Seat
    fortune: int


class Offered(Event):
    seat: Seat
    partner: Seat
    number: int
    terms: Terms
    value: int  # the value date, if it is accepted now
    at_once: bool
    counter: bool


class CardShown(Event):
    number: int
    card: CardId


class Declined(Event):
    seat: Seat
    number: int


class Retracted(Event):
    seat: Seat
    number: int


class Lapsed(Event):
    number: int


class Agreed(Event):
    seat: Seat
    number: int
    terms: Terms
    value: int
    at_once: bool


class Paid(Event):
    number: int
    payer: Seat
    payee: Seat
    amount: Money


class Delivered(Event):
    number: int
    terms: Terms
    at_once: bool


class CameHome(Event):
    seat: Seat
    grade: Grade


class Fulfilled(Event):
    number: int


class Breach(StrEnum):
    CHOICE = "choice"
    CASH = "cash"
    DELIVERY = "delivery"
    NEGLECT = "neglect"


class Broken(Mishap, Event):
    seat: Seat
    number: int
    breach: Breach
    partner: Seat
    penalty: Money  # as far as it could be paid


class Voided(Event):
    number: int


class ToAct(Ask):
    actions: int


class ToBook(Ask):
    left: int


class ToDiscard(Ask):
    cards: int


class ToRestart(Ask):
    pass


class ToAnswer(Ask):
    number: int
    author: Seat


class LastRound(Ending):
    rounds: int


class Fortune(Ending):
    seat: Seat
    fortune: int


class RoundLimit(Ending):
    rounds: int

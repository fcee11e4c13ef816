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


class Opened(Event, tag="opened"):
    reveals = True
    seat: Seat


class Dealt(Event, tag="dealt"):
    reveals = True
    cards: tuple[CardId, ...]


class RoundBegan(Event, tag="round-began"):
    round: int
    last: bool


class Counted(Event, tag="counted"):
    seat: Seat
    change: Money
    balance: Money


class Resigned(Mishap, Event, tag="resigned"):
    """For want of room on the bench."""

    seat: Seat
    grade: Grade
    to: Seat | None


class GaveUp(Event, tag="gave-up"):
    """After too long on the bench."""

    seat: Seat
    grade: Grade
    to: Seat | None


class Graduated(Event, tag="graduated"):
    seat: Seat
    grade: Grade


class Drew(Event, tag="drew"):
    reveals = True
    seat: Seat


class SawCard(Event, tag="saw-card"):
    reveals = True
    card: CardId


class DrewTp(Event, tag="drew-tp"):
    reveals = True
    seat: Seat
    card: CardId


class Played(Event, tag="played"):
    seat: Seat
    card: CardId


class Struck(Event, tag="struck"):
    reveals = True
    site: Site


class Fizzled(Mishap, Event, tag="fizzled"):
    seat: Seat


class BugLaid(Event, tag="bug-laid"):
    card: CardId
    site: Site | None = None
    office: Seat | None = None


class BugLifted(Event, tag="bug-lifted"):
    card: CardId


class PlacesChanged(Event, tag="places-changed"):
    site: Site
    change: Signed


class SiteOpened(Event, tag="site-opened"):
    site: Site


class OutsiderCame(Event, tag="outsider-came"):
    site: Site
    rank: int


class OutsiderLeft(Event, tag="outsider-left"):
    site: Site


class SentBack(Event, tag="sent-back"):
    seat: Seat
    site: Site
    grade: Grade


class ReservationLost(Mishap, Event, tag="reservation-lost"):
    seat: Seat
    site: Site


class Applied(Event, tag="applied"):
    seat: Seat
    grade: Grade
    number: int


class CashChanged(Event, tag="cash-changed"):
    seat: Seat
    change: Money


class ActionsGained(Event, tag="actions-gained"):
    seat: Seat
    actions: int


class Boosted(Event, tag="boosted"):
    seat: Seat
    boost: int


class Drifted(Event, tag="drifted"):
    seat: Seat


class Rested(Event, tag="rested"):
    seat: Seat


class Crammed(Event, tag="crammed"):
    seat: Seat


class Poached(Event, tag="poached"):
    seat: Seat
    rival: Seat
    grade: Grade


class Cancelled(Event, tag="cancelled"):
    seat: Seat
    site: Site


class Visited(Event, tag="visited"):
    seat: Seat
    site: Site


class Pitched(Event, tag="pitched"):
    seat: Seat
    site: Site
    grade: Grade
    odds: Odds
    staffed: bool  # the bench holds someone to send

    def warns(self, seat: int) -> bool:
        return not self.staffed


class Interviewed(Event, tag="interviewed"):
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


class Rolled(Event, tag="rolled"):
    reveals = True
    roll: int
    result: Result
    to: Seat | None = None  # whose desk a candidate leaves for


class Promoted(Event, tag="promoted"):
    seat: Seat
    site: Site
    rank: int


class Demoted(Event, tag="demoted"):
    seat: Seat
    site: Site
    rank: int


class Enrolled(Event, tag="enrolled"):
    seat: Seat
    grade: Grade
    new_trainer: bool


class Withdrew(Event, tag="withdrew"):
    seat: Seat
    site: Site
    grade: Grade


class Filled(Event, tag="filled"):
    seat: Seat
    site: Site
    grade: Grade
    rank: int


class Unfilled(Mishap, Event, tag="unfilled"):
    seat: Seat
    site: Site
    grade: Grade


class Missed(Mishap, Event, tag="missed"):
    seat: Seat
    site: Site


class Deserted(Mishap, Event, tag="deserted"):
    """A withdrawal that was not part of a visit."""

    seat: Seat
    site: Site


class InDebt(Mishap, Event, tag="in-debt"):
    seat: Seat
    debt: Money
    odds: Odds


class Wrapped(Event, tag="wrapped"):
    seat: Seat


class Booked(Event, tag="booked"):
    seat: Seat
    site: Site


class Discarded(Event, tag="discarded"):
    seat: Seat


class Audited(Event, tag="audited"):
    seat: Seat
    debt: Money
    odds: Odds


class Bankrupt(Event, tag="bankrupt"):
    seat: Seat


class Restarted(Event, tag="restarted"):
    seat: Seat


class SatOut(Event, tag="sat-out"):
    seat: Seat


class FortuneReached(Event, tag="fortune-reached"):
    seat: Seat
    fortune: int


class Offered(Event, tag="offered"):
    seat: Seat
    partner: Seat
    number: int
    terms: Terms
    value: int  # the value date, if it is accepted now
    at_once: bool
    counter: bool


class CardShown(Event, tag="card-shown"):
    number: int
    card: CardId


class Declined(Event, tag="declined"):
    seat: Seat
    number: int


class Retracted(Event, tag="retracted"):
    seat: Seat
    number: int


class Lapsed(Event, tag="lapsed"):
    number: int


class Agreed(Event, tag="agreed"):
    seat: Seat
    number: int
    terms: Terms
    value: int
    at_once: bool


class Paid(Event, tag="paid"):
    number: int
    payer: Seat
    payee: Seat
    amount: Money


class Delivered(Event, tag="delivered"):
    number: int
    terms: Terms
    at_once: bool


class CameHome(Event, tag="came-home"):
    seat: Seat
    grade: Grade


class Fulfilled(Event, tag="fulfilled"):
    number: int


class Breach(StrEnum):
    CHOICE = "choice"
    CASH = "cash"
    DELIVERY = "delivery"
    NEGLECT = "neglect"


class Broken(Mishap, Event, tag="broken"):
    seat: Seat
    number: int
    breach: Breach
    partner: Seat
    penalty: Money  # as far as it could be paid


class Voided(Event, tag="voided"):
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


class LastRound(Ending, tag="last-round"):
    rounds: int


class Fortune(Ending, tag="fortune"):
    seat: Seat
    fortune: int


class RoundLimit(Ending, tag="round-limit"):
    rounds: int

"""What signing a contract is worth, if it is kept and if the other side breaks it at the worst moment."""

from collections.abc import Iterator
from typing import NamedTuple

from players.ssii import promised
from players.ssii.worth import Side, horizon
from rules.facts import Seat
from rules.ssii import contracts, offer_forms
from rules.ssii.components import BOX, DOLLAR, CardId, Grade
from rules.ssii.state import Subject, Terms, View

RESERVE = 6  # dollars that a buyer keeps against bankruptcy
SPENDING = 3  # dollars a round by which a debtor could run their cash down
RIVALRY = 0.6  # how much the rivals' gains count, when there are several and only one will matter
MISHAP = 0.25  # the chance of failing to deliver, though meaning to


class Appraisal(NamedTuple):
    """In dollars, for one side."""

    worth: float  # the object's, to this side
    theirs: float  # the object's, to the other side
    price: float
    kept: float  # the gain if both keep their word, less a share of what the rival gains
    broken: float  # the same at the worst moment for a breach
    feasible: bool  # this side can do its part, on top of what it has already promised

    @property
    def pays(self) -> bool:
        return self.feasible and round(self.kept, 6) > 0 and round(self.broken, 6) >= 0


class Bargain:
    """An object that the viewer and one rival might trade. Any terms for it can then be appraised."""

    def __init__(self, view: View, terms: Terms, host: Seat, card: CardId | None = None) -> None:
        assert view.seat is not None
        board, seat = view.board, view.seat
        self.board, self.seat, self.host, self.card = board, seat, host, card
        self.buying = seat == terms.buyer
        self.me = Side(board, seat, view.hand, high=not self.buying)
        self.them = Side(board, terms.other(seat), None, high=not self.buying)
        self.spite = 1.0 if len(board.firms) == 2 else RIVALRY / (len(board.firms) - 1)

    def appraise(self, terms: Terms) -> Appraisal:
        wait, rounds, price = self._schedule(terms)
        kept = self.kept(terms)
        broken = min(self._breaches(terms, wait, rounds), default=kept)
        usual = offer_forms.usual_terms(terms.subject, *terms.sides, terms.grade)
        excess = (terms.penalty(self.seat) - usual.penalty(self.seat)) / DOLLAR
        if excess > 0 and self._could_fail(terms, wait):
            # A rival can bring a failure about, so an unusual penalty counts as lost.
            broken = min(broken, self._gain(terms.at_signing / DOLLAR, 0, 0) - excess)
        feasible = wait <= horizon(self.board) and self._can_honour(terms, price, wait + rounds)
        return Appraisal(*self._object(terms, rounds), price, kept, broken, feasible)

    def kept(self, terms: Terms) -> float:
        """The gain if the other side keeps its word."""
        wait, rounds, price = self._schedule(terms)
        neglect = self.buying and terms.subject is Subject.LOAN and rounds >= BOX.patience
        risk = self._could_fail(terms, wait) * (1 if neglect else MISHAP)
        return self._gain(price, *self._object(terms, rounds)) - risk * terms.penalty(self.seat) / DOLLAR

    def _schedule(self, terms: Terms) -> tuple[int, int, float]:
        """The rounds until delivery, the rounds from then that the game has room for, and the price."""
        board = self.board
        wait = contracts.value_date(board, terms, self.host) - board.round
        rounds = max(0, min(terms.rounds, horizon(board) - wait))
        # In a race to a fortune the end is a guess, so a buyer counts on paying to the term.
        due = min(terms.rounds, board.last_round - board.round - wait) if self.buying else rounds
        return wait, rounds, _paid(terms, max(0, due))

    def _gain(self, paid: float, worth: float, theirs: float) -> float:
        """A dollar that changes hands counts for both sides, and so does the object."""
        surplus = (worth + self.spite * theirs) / (1 + self.spite) - paid
        return surplus if self.buying else -surplus

    def _object(self, terms: Terms, rounds: int) -> tuple[float, float]:
        """Its worth to the viewer and to the rival, if a loan lasts so many rounds."""
        buyer, seller = (self.me, self.them) if self.buying else (self.them, self.me)
        grade = terms.grade
        if self.card:
            gets, gives = buyer.card(self.card), seller.card(self.card)
        elif not grade:
            gets = gives = 0.0  # nothing holds anyone to a promise
        elif terms.subject is Subject.SALE:
            gets, gives = buyer.person(grade, owned=False), seller.person(grade, owned=True)
        elif terms.subject is Subject.LOAN:
            gets, gives = buyer.borrowed(grade, rounds), seller.absence(grade, rounds)
        else:
            gets = buyer.diploma(grade) * (rounds >= BOX.course or buyer.high) - self._schooling(terms)
            gives = seller.absence(Grade.EXPERIENCED, BOX.course) if seller.high else 0
            gives = min(gives, BOX.pay[Grade.EXPERIENCED] * BOX.course) if seller.firm.trainer else gives
        if terms.delay and self.buying:
            gets, gives = min(gets, gets * 0.5**terms.delay), min(gives, 0)  # it may be of no use by then
        elif terms.delay and grade:
            gives += BOX.pay[grade] * terms.delay
        return (gets, gives) if self.buying else (gives, gets)

    def _schooling(self, terms: Terms) -> float:
        """What the viewer loses while its own pupil is away."""
        if not (self.buying and terms.grade):
            return 0
        return Side(self.board, self.seat, self.me.hand, high=True).absence(terms.grade, BOX.course)

    def _breaches(self, terms: Terms, wait: int, rounds: int) -> Iterator[float]:
        """The gain at each moment when the other side could walk away."""
        if wait:
            yield self._breach(terms, 0, terms.at_signing / DOLLAR, self._held_back(terms), 0)
        for done in range(min(rounds + 1, terms.rounds)):
            worth, theirs = self._object(terms, done + 1 if terms.subject is Subject.LOAN else rounds)
            if self.buying and terms.subject is Subject.LOAN and terms.grade:
                worth = self.me.borrowed(terms.grade, done)
            elif self.buying and terms.subject is Subject.TRAINING and done < BOX.course:
                worth = -self._schooling(terms)
            yield self._breach(terms, wait + done, _paid(terms, done), worth, theirs)

    def _held_back(self, terms: Terms) -> float:
        """What waiting for a delivery that never comes does to the object's worth."""
        if not terms.delay:
            return 0
        if self.buying:
            return -self._schooling(terms) if terms.subject is Subject.TRAINING else 0
        return self._object(terms, terms.delay)[0] * (1 + self.spite)

    def _breach(self, terms: Terms, after: int, paid: float, worth: float, theirs: float) -> float:
        """Nobody pays more than they have, so a penalty counts only as far as it is sure to be there."""
        rival = self.them.seat
        cash = (self.them.firm.cash - promised.debts(self.board, rival)) / DOLLAR - paid * (not self.buying)
        spent = (after + 1) * max(0, SPENDING - self.board.forecast(rival) / DOLLAR)
        penalty = min(terms.penalty(rival) / DOLLAR, max(0, cash - spent))
        return self._gain(paid, worth, theirs) + penalty

    def _could_fail(self, terms: Terms, wait: int) -> bool:
        """Whether the viewer has anything left to do after signing."""
        return bool(wait or terms.rounds) if self.buying else bool(wait and terms.grade)

    def _can_honour(self, terms: Terms, price: float, rounds: int) -> bool:
        me, board, grade = self.me, self.board, terms.grade
        if self.buying and price:
            losses = max(0, -board.forecast(self.seat)) * min(BOX.patience, max(rounds, 2), me.left)
            free = (me.firm.cash - promised.debts(board, self.seat) - losses) / DOLLAR
            if price > free - min(RESERVE, 2 * me.left):
                return False
        if not grade:
            return True
        if terms.subject is Subject.TRAINING and not self.buying:
            owed = sum(t.subject is Subject.TRAINING for t in promised.undelivered(board, self.seat))
            teacher = (me.firm.trainer and not terms.delay) or self._can_spare(Grade.EXPERIENCED, terms.delay)
            return bool(teacher) and len(me.firm.classroom) + owed < BOX.classroom
        return self._can_spare(grade, terms.delay) if terms.employer == self.seat else me.seats > 0

    def _can_spare(self, grade: Grade, delay: int) -> bool:
        """Whether one of the firm's own is free, and will not have resigned by then."""
        firm = self.me.firm
        borrowed = sum(person.grade is grade and person.owner != self.seat for person in firm.bench)
        idle = firm.idle(grade)
        return bool(idle and self.me.spare[grade] > borrowed and idle.steps + delay < BOX.patience)


def _paid(terms: Terms, rounds: int) -> float:
    """By the time that so many instalments have fallen due."""
    last = terms.at_term * (rounds == terms.rounds)
    return (terms.at_signing + terms.at_value + terms.each_round * rounds + last) / DOLLAR

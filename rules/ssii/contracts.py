"""Signed contracts: deliveries, payments, and the three ways in which one ends."""

from collections.abc import Iterator

from rules.facts import Event, Refusal, Seat
from rules.ssii import events, refusals, staff
from rules.ssii.components import BOX, GRADES, Grade, Money
from rules.ssii.events import Breach
from rules.ssii.state import Board, Contract, Person, State, Subject, Terms


def value_date(board: Board, terms: Terms, host: Seat) -> int:
    """If signed now. A partner who has played this round has closed its accounts."""
    return board.round + board.has_played(terms.other(host)) + terms.delay


def obstacle(board: Board, terms: Terms) -> tuple[Seat, Refusal] | None:
    """Who could not deliver at this moment, and why."""
    if terms.grade is None:
        return None
    owner = terms.employer
    if not board.firms[owner].idle(terms.grade):
        return owner, refusals.NotOnBench(owner, terms.grade)
    if terms.subject is Subject.TRAINING and (refusal := staff.cannot_teach(board, terms.seller)):
        return terms.seller, refusal
    if terms.subject is Subject.LOAN and len(board.firms[terms.buyer].bench) >= BOX.bench:
        return terms.buyer, refusals.BenchFull(terms.buyer, BOX.bench)
    return None


def foreseeable(board: Board, terms: Terms) -> bool:
    """Whether the people needed are on the payroll or in class, and so could be ready at a later date."""

    def has(seat: Seat, grade: Grade | None) -> bool:
        pupils = (p for school in board.firms for p in school.classroom if p.owner == seat)
        return grade in board.payroll(seat) or any(GRADES[GRADES.index(p.grade) + 1] is grade for p in pupils)

    staffed = terms.subject is not Subject.TRAINING or has(terms.seller, Grade.EXPERIENCED)
    return staffed and has(terms.employer, terms.grade)


def due_at_value(terms: Terms) -> Money:
    return terms.at_value + (0 if terms.rounds else terms.at_term)


def sign(state: State, deal: Contract) -> Iterator[Event]:
    state.board.contracts.append(deal)
    for seat in deal.terms.sides:
        state.board.firms[seat].signed += 1
    yield from _pay(state.board, deal, deal.terms.at_signing)
    if deal.value == state.board.round:
        yield from _deliver(state, deal)


def open_round(state: State) -> Iterator[Event]:
    """Deliveries come first in their round, so that they fall on the same line of both sheets."""
    for deal in list(state.board.contracts):
        if not deal.delivered and deal.value == state.board.round:
            yield from _deliver(state, deal)


def fall_due(state: State) -> Iterator[Event]:
    """The instalments and terms of the contracts that were negotiated in the active player's turns."""
    board = state.board
    for deal in list(board.contracts):
        if deal.host != board.active or board.round <= deal.value:
            continue
        ends = board.round >= deal.term
        amount = deal.terms.each_round + deal.terms.at_term * ends
        if not can_pay(board, deal.terms.buyer, amount):
            yield from breach(state, deal, deal.terms.buyer, Breach.CASH)
            continue
        yield from _pay(board, deal, amount)
        if ends:
            yield from _fulfil(state, deal)


def can_pay(board: Board, seat: Seat, amount: Money) -> bool:
    return amount <= max(0, board.firms[seat].cash)


def breach(state: State, deal: Contract, seat: Seat, why: Breach) -> Iterator[Event]:
    firms, partner = state.board.firms, deal.terms.other(seat)
    penalty = min(deal.terms.penalty(seat), max(0, firms[seat].cash))
    firms[seat].book(-penalty)
    firms[partner].book(penalty)
    yield events.Broken(seat, deal.number, why, partner, penalty)
    yield from _unwind(state, deal)


def void(state: State, seat: Seat) -> Iterator[Event]:
    """A bankrupt firm's contracts end with no penalty."""
    for deal in state.board.contracts_of(seat):
        yield events.Voided(deal.number)
        yield from _unwind(state, deal)


def recall(state: State) -> Iterator[Event]:
    """Someone lent who would resign from the borrower's bench goes home, and the borrower is in breach."""
    board = state.board
    for deal in list(board.contracts):
        if deal.delivered and deal.terms.subject is Subject.LOAN and not _person(board, deal):
            terms = deal.terms
            assert terms.grade
            yield from breach(state, deal, terms.buyer, Breach.NEGLECT)
            yield from _go_home(board, Person(terms.grade, terms.seller))


def _pay(board: Board, deal: Contract, amount: Money) -> Iterator[Event]:
    if amount:
        board.firms[deal.terms.buyer].book(-amount)
        board.firms[deal.terms.seller].book(amount)
        yield events.Paid(deal.number, deal.terms.buyer, deal.terms.seller, amount)


def _deliver(state: State, deal: Contract) -> Iterator[Event]:
    board, terms = state.board, deal.terms
    if fault := obstacle(board, terms):
        yield from breach(state, deal, fault[0], Breach.DELIVERY)
        return
    if not can_pay(board, terms.buyer, due_at_value(terms)):
        yield from breach(state, deal, terms.buyer, Breach.CASH)
        return
    deal.delivered = True
    yield from _pay(board, deal, due_at_value(terms))
    yield events.Delivered(deal.number, terms, deal.value == deal.signed)
    if terms.subject is Subject.CARD:
        state.hands[terms.buyer].append(state.aside.pop(deal.number))
    elif terms.grade:
        home = board.firms[terms.employer]
        person = home.idle(terms.grade)
        assert person
        staff.take(home.bench, person)
        if terms.subject is Subject.SALE:
            person.owner = terms.buyer
        else:
            person.contract = deal.number
        if terms.subject is Subject.TRAINING:
            staff.enrol(board.firms[terms.seller], person)
        else:
            person.cap = terms.buyer
            yield from staff.to_bench(board, person)
    if not terms.rounds:
        yield from _fulfil(state, deal)


def _fulfil(state: State, deal: Contract) -> Iterator[Event]:
    if deal.terms.subject is Subject.TRAINING and (pupil := _person(state.board, deal)):
        pupil.contract = 0  # a course that is paid for is finished, though the term comes a turn early
    yield events.Fulfilled(deal.number)
    yield from _unwind(state, deal)


def _person(board: Board, deal: Contract) -> Person | None:
    return next((person for person in board.everyone() if person.contract == deal.number), None)


def _unwind(state: State, deal: Contract) -> Iterator[Event]:
    """Whoever is lent or in class goes home, and a card not yet delivered stays its seller's."""
    board = state.board
    board.contracts.remove(deal)
    if card := state.aside.pop(deal.number, None):
        state.hands[deal.terms.seller].append(card)
    if person := _person(board, deal):
        school = board.firms[deal.terms.seller]
        places = [school.classroom, board.firms[deal.terms.buyer].bench]
        places += [client.staff for client in board.sites.values()]
        staff.take(next(people for people in places if any(p is person for p in people)), person)
        yield from _go_home(board, person)
        yield from staff.release_trainer(board, school)


def _go_home(board: Board, person: Person) -> Iterator[Event]:
    assert person.owner is not None
    person.cap, person.contract = person.owner, 0
    yield events.CameHome(person.owner, person.grade)
    yield from staff.to_bench(board, person)

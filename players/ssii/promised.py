"""What a firm has already promised, by contract or by an offer that could be signed at any moment."""

from rules.facts import Seat
from rules.ssii.components import GRADES, Grade, Money
from rules.ssii.state import Board, Subject, Terms


def undelivered(board: Board, seat: Seat) -> list[Terms]:
    signed = [deal.terms for deal in board.contracts_of(seat) if not deal.delivered]
    return signed + [offer.terms for offer in board.offers if offer.author == seat]


def spare(board: Board, seat: Seat) -> dict[Grade, int]:
    """Who is on the bench with nothing ahead. Below zero when a place or a contract waits for someone."""
    firm, found = board.firms[seat], dict.fromkeys(GRADES, 0)
    for person in firm.bench:
        found[person.grade] += 1
    for grade in board.agenda.reserved.values() if seat == board.active else ():
        found[grade] -= 1
    if board.contracts or board.offers:
        owed = undelivered(board, seat)
        for terms in owed:
            if terms.grade and terms.employer == seat:
                found[terms.grade] -= 1
        if not firm.trainer and any(t.subject is Subject.TRAINING and t.seller == seat for t in owed):
            found[Grade.EXPERIENCED] -= 1
    return found


def arrivals(board: Board, seat: Seat) -> list[Grade]:
    """Who is to come to the bench: bought, borrowed, or back from a loan or from a rival's class."""
    ordered = (t for t in undelivered(board, seat) if t.buyer == seat and t.subject is not Subject.TRAINING)
    away = (
        deal.terms for deal in board.contracts if deal.delivered and deal.terms.subject is not Subject.SALE
    )
    return [t.grade for t in (*ordered, *(t for t in away if t.employer == seat)) if t.grade]


def debts(board: Board, seat: Seat) -> Money:
    """The most that a firm's contracts and offers could still cost it, whether kept or broken."""
    total = 0
    for deal in board.contracts_of(seat):
        terms, rounds = deal.terms, min(deal.terms.rounds, deal.term - board.round + 1)
        due = terms.at_value * (not deal.delivered) + terms.each_round * rounds + terms.at_term
        total += max(due * (seat == terms.buyer), terms.penalty(seat))
    for terms in (offer.terms for offer in board.offers if offer.author == seat):
        total += max(full_price(terms) * (seat == terms.buyer), terms.penalty(seat))
    return total


def full_price(terms: Terms) -> Money:
    return terms.at_signing + terms.at_value + terms.each_round * terms.rounds + terms.at_term

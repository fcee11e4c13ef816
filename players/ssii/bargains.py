"""The strong player's answer to an offer: it must gain, and gain more than it hands to a rival."""

from players.ssii import plans
from players.ssii.casual import card_worth, offer_worth
from players.ssii.outlook import EFFECTS, Outlook
from players.ssii.weights import WEIGHTS
from rules.facts import Move
from rules.ssii import moves, offer_forms
from rules.ssii.components import BOX, DOLLAR, GRADES, Do, Grade
from rules.ssii.state import Proposal, Subject, Terms, View

# The tuned weights only rank moves. Against a price in dollars, a mission counts for its real pay.
BILLED = 0.9  # the share of it that closing places leave


def answer(view: View, offer: Proposal) -> Move:
    if offer_forms.cannot_accept(view, offer):
        return moves.Decline(offer.number)
    gain = offer_worth(view, offer, _fair_price) - (0 if offer.reserved else _action(view, offer))
    return moves.Accept(offer.number) if round(gain, 6) > 0 else moves.Decline(offer.number)


def _action(view: View, offer: Proposal) -> float:
    """What the action spent on signing could have done."""
    me, actions = Outlook(view.board, offer.reader, view.hand, WEIGHTS), view.board.agenda.actions
    best = max([0.0, *(worth for worth, _ in plans.plans(me, actions))])
    return best if actions == 1 else min(best, WEIGHTS.effort)


def _fair_price(view: View, offer: Proposal, rounds: int) -> float:
    """The object's worth to us, moved against the deal as far as the rival's gain hurts."""
    terms, buying = offer.terms, offer.reader == offer.terms.buyer
    me = Outlook(view.board, offer.reader, view.hand, WEIGHTS)
    warier = min if buying else max
    if terms.subject is Subject.CARD:
        name = view.aside[offer.number]
        return warier(card_worth(name), me.keeping(name) + abs(EFFECTS[name].get(Do.CASH, 0)) / DOLLAR)
    if not terms.grade:
        return 0
    mine = _worth(me, terms, terms.grade, rounds)
    theirs = _worth(Outlook(view.board, offer.author, (), WEIGHTS), terms, terms.grade, rounds)
    if buying and terms.subject is Subject.SALE and terms.grade in me.firm.desk:
        mine = min(mine, BOX.points[terms.grade] + WEIGHTS.effort)  # an interview would do as well
    # Someone kept on the bench for a later delivery is paid meanwhile.
    idle = BOX.pay[terms.grade] * terms.delay * (offer.reader == terms.employer)
    return warier(mine, (mine + me.spite * theirs) / (1 + me.spite)) + (-idle if buying else idle)


def _worth(side: Outlook, terms: Terms, grade: Grade, rounds: int) -> float:
    """What a loan, a sale or a course brings its buyer, or costs its seller."""
    board, buying = side.board, side.seat == terms.buyer
    left = side.left + (side.seat != board.active and not board.has_played(side.seat))
    left = max(0, left - terms.delay)
    if terms.subject is Subject.LOAN:
        work = _work(side, grade, min(rounds, left), owned=not buying)
        return work if buying else max(0, work)
    if terms.subject is Subject.SALE:
        worth = BOX.points[grade] + _work(side, grade, left, owned=not buying)
        return worth if buying else max(worth, BOX.points[grade] / 2)
    if not buying:
        pay = BOX.pay[Grade.EXPERIENCED] * BOX.course
        return 0 if side.firm.trainer else _absence(side, Grade.EXPERIENCED, left) + pay / 2
    if min(rounds, left) < BOX.course:
        return 0
    points = BOX.points[GRADES[GRADES.index(grade) + 1]] - BOX.points[grade]
    return points + BILLED * (left - BOX.course) - _absence(side, grade, left)


def _absence(side: Outlook, grade: Grade, left: int) -> float:
    """What is lost by having one of the firm's people in class, and not ready for a site."""
    rounds = min(left, BOX.course)
    return _work(side, grade, rounds, owned=True) + BOX.pay[grade] * rounds


def _work(side: Outlook, grade: Grade, rounds: int, owned: bool) -> float:
    """What someone on the bench earns in so many rounds, less their pay while they wait for a place."""
    if grade is Grade.NOVICE:
        return 0
    if side.spare[grade] < owned:  # a place or a contract is waiting for them
        return BILLED * BOX.pay[grade] * rounds + BOX.client_points
    wait = min(rounds, side.wait(max(0, side.ready - owned)))
    if wait >= BOX.patience:
        return -BOX.pay[grade] * BOX.patience
    return BOX.pay[grade] * (BILLED * (rounds - wait) - wait)

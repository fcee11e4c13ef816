"""Answering an offer: signing it, sending back terms that would pay, or declining."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from players.advice import Why
from players.ssii import promised, reasons
from players.ssii.bargains import Appraisal, Bargain
from players.ssii.outlook import Option
from players.ssii.reasons import money
from rules.facts import Seat
from rules.ssii import moves, offer_forms
from rules.ssii.components import BOX, DOLLAR, Money
from rules.ssii.state import Proposal, Subject, Terms, View

PROFIT = 0.5  # dollars that it asks beyond breaking even
REACH = 2.5  # terms further than so many times from the price offered are not worth sending


def answers(view: View, offer: Proposal, action: float) -> Iterator[Option]:
    """Best first. `action` is the worth of the action that signing takes, if none is set aside."""
    decline, card = moves.Decline(offer.number), view.aside.get(offer.number)
    if offer.asks_for_card and card not in view.hand:
        yield Option(0, decline, (reasons.CannotSign(),))
        return
    # The offer in hand is not among what its author has already promised.
    board = structs.replace(view.board, offers=[other for other in view.board.offers if other is not offer])
    bargain = Bargain(structs.replace(view, board=board), offer.terms, offer.host, card)
    found, cost = bargain.appraise(offer.terms), 0 if offer.reserved else action
    found = found._replace(kept=found.kept - cost, broken=found.broken - cost)
    blocked = offer_forms.cannot_accept(view, offer)
    if found.pays and not blocked:
        why = reasons.GoodPrice(*_exchange(bargain, found))
        yield Option(min(found.kept, found.broken), moves.Accept(offer.number), (why,))
        yield Option(0, decline, ())
        return
    objection = reasons.CannotSign() if blocked else _objection(bargain, offer, found, cost)
    if not blocked and (terms := _counter(bargain, offer)):
        counter = moves.Counter(offer.number, **fields(terms, offer.reader))
        yield Option(PROFIT, counter, (objection, fair_terms(bargain, terms)))
    yield Option(0, decline, (objection,))


def _counter(bargain: Bargain, offer: Proposal) -> Terms | None:
    """Only to a first offer: its terms are already the best that it will give."""
    asked = offer.terms
    if not offer.reserved or offer.counters or asked.subject is Subject.PROMISE:
        return None
    usual = offer_forms.usual_terms(asked.subject, *asked.sides, asked.grade)
    if asked.subject is Subject.LOAN:
        usual = structs.replace(usual, rounds=min(asked.rounds, 2 * usual.rounds))
    terms = priced(bargain, usual)
    if not terms:
        return None
    offered, quoted = promised.full_price(asked), promised.full_price(terms)
    if bargain.buying and quoted > offered:
        return None  # never bid a seller up
    near = quoted * REACH >= offered if bargain.buying else quoted <= (offered + DOLLAR) * REACH
    return secured(bargain, terms) if near else None


def priced(bargain: Bargain, usual: Terms) -> Terms | None:
    """Plain terms that pay if they are kept: one price, on delivery or as rent."""
    terms = structs.replace(usual, at_value=0, each_round=0)
    field, times = ("each_round", terms.rounds) if terms.subject is Subject.LOAN else ("at_value", 1)
    free = round((bargain.kept(terms) - PROFIT) * DOLLAR / times, 6)
    price = math.floor(free) if bargain.buying else max(1, math.ceil(-free))
    affordable = 1 <= price <= min(BOX.most_price * DOLLAR, bargain.board.firms[terms.buyer].cash)
    return structs.replace(terms, **{field: price}) if affordable else None


def secured(bargain: Bargain, terms: Terms) -> Terms | None:
    """The same terms with a penalty that covers a breach, if any does."""
    if (short := math.ceil(round(-bargain.appraise(terms).broken * DOLLAR, 6))) > 0:
        theirs = "seller_penalty" if bargain.buying else "buyer_penalty"
        terms = structs.replace(
            terms, **{theirs: min(BOX.most_price * DOLLAR, getattr(terms, theirs) + short)}
        )
    return terms if bargain.appraise(terms).pays else None


def fields(terms: Terms, seat: Seat) -> dict[str, Any]:
    """Terms as one side writes them in a move."""
    sums: dict[str, Money] = {"value": terms.at_value, "signing": terms.at_signing}
    sums |= {"each": terms.each_round, "term": terms.at_term} if terms.rounds else {}
    sums |= {"penalty": terms.penalty(seat), "their_penalty": terms.penalty(terms.other(seat))}
    prices = {name: moves.price(amount) for name, amount in sums.items()}
    return {"rounds": terms.rounds, "delay": terms.delay, **prices}


def fair_terms(bargain: Bargain, terms: Terms) -> Why:
    found = bargain.appraise(terms)
    return reasons.FairTerms(money(found.price), max(0, money(found.worth)), max(0, money(found.theirs)))


def _exchange(bargain: Bargain, found: Appraisal) -> tuple[Money, Money]:
    """What the viewer gets, and what it gives."""
    worth, price = money(found.worth), money(found.price)
    gets, gives = (worth, price) if bargain.buying else (price, worth)
    return max(0, gets) + max(0, -gives), max(0, gives) + max(0, -gets)


def _objection(bargain: Bargain, offer: Proposal, found: Appraisal, action: float) -> Why:
    gets, gives = _exchange(bargain, found)
    if not found.feasible:
        return reasons.CannotHonour()
    if round(found.kept, 6) > 0:
        terms = offer.terms
        return reasons.CouldBreak(offer.author, terms.penalty(offer.author), terms.penalty(offer.reader))
    if gets <= (gives := gives + money(action)):
        return reasons.BadPrice(gets, gives)
    theirs = money((found.price - found.theirs) * (1 if bargain.buying else -1))
    if theirs * bargain.spite >= gets - gives:
        return reasons.HelpsRival(offer.author, theirs, gets - gives)
    return reasons.RisksPenalty(gets - gives, offer.terms.penalty(offer.reader))
